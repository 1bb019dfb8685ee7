"""How a table is set up: its game, its limits, its kind of chips and its first shoe."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from engine.blackjack.cards import Card
from engine.blackjack.notation import TypedCard, check_possible
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP
from engine.blackjack.shoe import shuffled
from engine.errors import BadInput
from engine.table.exam import Exam
from engine.table.wallet import STARTING_BANKROLL

DEFAULT_TIMER = 30
DEFAULT_CHECKS = 1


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

    Its chips are of one of three kinds. A practice table has none. A table night gives everyone
    the same `buyin`, apart from their bank. Any other table plays for the chips in their wallets.
    """

    rules: Rules = field(default_factory=Rules)
    limits: Limits = field(default_factory=Limits)
    computers: int = 0
    pitch: bool = False  # the computers' first cards stay face down until they are shown
    emoji: bool = False  # cards are shown as text, and not in a picture
    timer: float = DEFAULT_TIMER  # seconds for a bet, a turn or a count
    checks: float = DEFAULT_CHECKS  # count questions a deck, on average
    buyin: int | None = None
    shoes: int | None = None  # the table closes after this many
    rounds: int | None = None  # or after this many
    practice: bool = False
    count_shown: bool = False
    stack: Sequence[TypedCard] = ()  # cards to deal first
    exam: Exam | None = None

    @property
    def can_restart(self) -> bool:
        """Whether the shoe may be dealt again from the top."""
        return self.practice and not self.exam

    @property
    def uses_wallets(self) -> bool:
        return not self.practice and self.buyin is None

    def exam_for(self, player_id: str) -> Exam | None:
        """The test-out that this player is taking here, if they are."""
        if self.exam and self.exam.candidate == player_id:
            return self.exam
        return None

    def first_shoe(self, random: Random) -> list[Card]:
        """Shuffles a shoe, with the stack on top.

        The stack is taken out of a real shoe, so a count of it is still right.
        """
        rest = shuffled(self.rules.decks, random)
        # Cards with a suit are taken first, or one without might take their card.
        with_suit = [place for place, wanted in enumerate(self.stack) if wanted.suit]
        without_suit = [place for place, wanted in enumerate(self.stack) if not wanted.suit]
        taken = {}
        for place in with_suit + without_suit:
            taken[place] = _card_for(self.stack[place], rest)
            rest.remove(taken[place])
        random.shuffle(rest)
        return [taken[place] for place in sorted(taken)] + rest


def _card_for(wanted: TypedCard, cards: Sequence[Card]) -> Card:
    """Finds the first of `cards` that is the one wanted, or else the first of the same value."""
    for card in cards:
        if card.rank is wanted.rank and wanted.suit in (None, card.suit):
            return card
    # A stack may hold more tens than the shoe has of that one rank.
    return next(card for card in cards if card.rank.points == wanted.rank.points)


def completed(asked: Setup) -> Setup:
    """Adds what follows from the setup that someone asked for. Raises BadInput if it cannot be.

    Stacked cards or a shown count make it practice. A buyin or a number of shoes makes it a table
    night, and the other of the two then has a default.
    """
    check_possible(asked.stack, asked.rules.decks)
    is_practice = asked.practice or asked.count_shown or bool(asked.stack)
    if is_practice and asked.buyin is not None:
        raise BadInput("A practice table has no chips, so it takes no buyin.")
    if asked.buyin is None and asked.shoes is None:
        return replace(asked, practice=is_practice)
    buyin = asked.buyin or STARTING_BANKROLL
    if buyin < asked.limits.least:
        raise BadInput(f"The buyin must cover the smallest bet: the limits are {asked.limits}.")
    return replace(
        asked,
        practice=is_practice,
        buyin=None if is_practice else buyin,
        shoes=asked.shoes or 1,
    )
