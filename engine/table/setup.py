"""How a table is set up: its mode, its game, its limits, its kind of chips and its shoes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random

from engine.blackjack.cards import Card
from engine.blackjack.notation import TypedCard, check_possible
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges
from engine.boards.entries import Board
from engine.errors import BadInput
from engine.players.profile import Coaching
from engine.table.exam import Exam
from engine.table.shoes import ShoeKind, new_shoe
from engine.table.wallet import STARTING_BANKROLL

DEFAULT_TIMER = 30
DEFAULT_CHECKS = 1
# How long a table waits when nobody is being kept waiting: for the first bet, or a lone player.
IDLE_SECONDS = 300

_SHOES_IN_A_NIGHT = 3


class Mode(StrEnum):
    """The three kinds of table."""

    CASUAL = "casual"  # no questions, bets are not graded, and the coach waits to be asked
    COUNTING = "counting"
    NIGHT = "night"  # equal stacks, a set number of shoes, and standings


@dataclass(frozen=True, slots=True)
class Limits:
    """The smallest and the largest bet on one spot. The smallest is one unit of a ramp."""

    least: int = 10 * CHIP
    most: int = 200 * CHIP

    def allow(self, bet: int) -> bool:
        return self.least <= bet <= self.most

    def __str__(self) -> str:
        return f"{self.least // CHIP}-{self.most // CHIP}"


@dataclass(frozen=True, slots=True)
class Setup:
    """All that is fixed when a table opens.

    Its chips are of one of three kinds. A practice table has none. A night gives everyone the same
    `buyin`, apart from their bank. Any other table plays for the chips in their wallets.
    """

    rules: Rules = field(default_factory=Rules)
    rules_typed: RuleChanges = NO_CHANGES  # so that the opening can say which were assumed
    limits: Limits = field(default_factory=Limits)
    mode: Mode = Mode.COUNTING
    computers: int = 0
    pitch: bool = False  # the computers' first cards stay face down until they are shown
    emoji: bool = False  # cards are shown as text, and not in a picture
    timer: float = DEFAULT_TIMER  # seconds for a bet, a turn or a count
    checks: float = DEFAULT_CHECKS  # count questions a deck, on average
    coach: Coaching | None = None  # for those who do not choose; None leaves it to the mode
    # Off, it is for a learner who knows only the running count, and says nothing of ramps.
    grades_bets: bool = True
    seconds_a_card: float | None = None  # None shows each turn's cards all at once
    buyin: int | None = None
    shoes: int | None = None  # the table closes after this many
    rounds: int | None = None  # or after this many
    practice: bool = False
    count_shown: bool = False
    stack: Sequence[TypedCard] = ()  # cards to deal first
    shoe_kinds: Sequence[ShoeKind] = (ShoeKind.FAIR,)  # dealt in turn, over and over
    sloppy_dealer: bool = False
    exam: Exam | None = None

    @property
    def is_casual(self) -> bool:
        return self.mode is Mode.CASUAL

    @property
    def is_night(self) -> bool:
        return self.mode is Mode.NIGHT

    @property
    def bets_follow_a_ramp(self) -> bool:
        """Whether bets are offered, hinted at and graded by each player's ramp."""
        return self.grades_bets and not self.is_casual

    @property
    def has_chosen_shoes(self) -> bool:
        return any(kind is not ShoeKind.FAIR for kind in self.shoe_kinds)

    @property
    def can_restart(self) -> bool:
        """Whether the shoe may be dealt again from the top."""
        return self.practice and not self.exam

    @property
    def uses_wallets(self) -> bool:
        return not self.practice and self.buyin is None

    @property
    def board(self) -> Board | None:
        """The leaderboard that its chips count for. Practice counts for none."""
        if self.is_night:
            return Board.NIGHTS
        return Board.CHIPS if self.uses_wallets else None

    def exam_for(self, player_id: str) -> Exam | None:
        """The test-out that this player is taking here, if they are."""
        if self.exam and self.exam.candidate == player_id:
            return self.exam
        return None

    def coach_for(self, saved: Coaching) -> Coaching:
        """The coach of a player who chose none at this table, and has this one in their settings.

        A table's default can quieten someone's coach, but never overrules a quiet one.
        """
        if self.coach is None and self.is_casual:
            return Coaching.OFF
        if self.coach is None or saved is not Coaching.ON:
            return saved
        return self.coach

    def first_shoe(self, random: Random) -> list[Card]:
        return new_shoe(self.rules, self.shoe_kinds[0], random, self.stack)

    def later_shoe(self, shoes_done: int, random: Random) -> list[Card]:
        kind = self.shoe_kinds[shoes_done % len(self.shoe_kinds)]
        return new_shoe(self.rules, kind, random)


def completed(asked: Setup, mode: Mode | None = None) -> Setup:
    """Adds what follows from the setup and the mode that someone asked for, or raises BadInput.

    Anything that makes the game easier or unfair makes it practice. With no mode, a buyin or a
    number of shoes makes it a night.
    """
    check_possible(asked.stack, asked.rules.decks)
    if why := _why_practice(asked):
        if asked.buyin is not None:
            raise BadInput(f"{why} is for practice, with no chips, so it takes no buyin.")
        if mode is Mode.NIGHT:
            raise BadInput(f"{why} is for practice, with no chips, so it can't be a night.")
        return replace(asked, practice=True, mode=mode or Mode.COUNTING)

    has_terms_of_a_night = asked.buyin is not None or asked.shoes is not None
    if mode is Mode.NIGHT:
        return _as_a_night(asked, usual_shoes=_SHOES_IN_A_NIGHT)
    if not has_terms_of_a_night:
        return replace(asked, mode=mode or Mode.COUNTING)
    if mode is not None:
        raise BadInput(f"buyin and shoes are for a night, and not for a {mode} table.")
    return _as_a_night(asked, usual_shoes=1)


def _why_practice(asked: Setup) -> str | None:
    """Names what makes this a practice table, if anything does."""
    if asked.has_chosen_shoes:
        return "A hot shoe"
    if asked.sloppy_dealer:
        return "A sloppy dealer"
    if asked.stack:
        return "A stack"
    if asked.count_shown:
        return "A shown count"
    if asked.practice:
        return "This table"
    return None


def _as_a_night(asked: Setup, *, usual_shoes: int) -> Setup:
    buyin = asked.buyin or STARTING_BANKROLL
    if buyin < asked.limits.least:
        raise BadInput(f"The buyin must cover the smallest bet: the limits are {asked.limits}.")
    return replace(asked, mode=Mode.NIGHT, buyin=buyin, shoes=asked.shoes or usual_shoes)
