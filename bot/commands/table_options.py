"""The options of the commands that open, join and manage a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.commands.house import LIMITS
from bot.options import COACH, RULES
from engine.blackjack.notation import TypedCard, read_cards
from engine.blackjack.round import MAX_SEATS
from engine.blackjack.shorthand import RuleChanges
from engine.chat.options import (
    Choice,
    Keyword,
    Notation,
    Number,
    Option,
    Options,
    WholeNumber,
    option,
    shared_option,
)
from engine.players.drill_settings import MAX_CHECKS
from engine.players.profile import Coaching
from engine.table.player import MOST_SPOTS
from engine.table.rematch import read_rematch
from engine.table.session import Control
from engine.table.setup import DEFAULT_CHECKS, DEFAULT_TIMER, Limits, Mode
from engine.table.shoes import ShoeKind
from engine.table.speed import FASTEST, SLOWEST, SPEEDS, read_speed
from engine.table.store import rounds
from engine.table.wager import Wager


class Look(StrEnum):
    """How a table shows its cards."""

    IMAGES = "images"
    EMOJI = "emoji"


class Deal(StrEnum):
    """How the computers' cards are dealt: face up from a shoe, or pitched face down."""

    SHOE = "shoe"
    PITCH = "pitch"


class Chips(StrEnum):
    """What a table plays for."""

    BANK = "bank"
    PRACTICE = "practice"


class CountDisplay(StrEnum):
    """Whether a table's message shows the count."""

    HIDDEN = "hidden"
    SHOWN = "shown"


class Dealer(StrEnum):
    """Whether the dealer makes mistakes, for players to catch."""

    CAREFUL = "careful"
    SLOPPY = "sloppy"


_OWN_OPTIONS = ("spots", "seat", "coach")
_SPEED = Notation(
    f"{', '.join(SPEEDS)}, or {FASTEST:g} to {SLOWEST:g} seconds a card", read_speed, tuple(SPEEDS)
)
_SHOW = Option("show", "How the table appears", Choice.of(Look), example="emoji")
_SEAT = Option("seat", "Your seat; 1 is dealt first", WholeNumber(1, MAX_SEATS), example="3")
_ID = Notation("an id", str)


@dataclass(frozen=True, slots=True)
class TableOptions(Options):
    """The options of `/table`. `spots`, `seat` and `coach` are the caller's; the rest set it up."""

    rules: RuleChanges | None = shared_option(RULES)
    mode: Mode | None = option(
        "The kind of table", Keyword({str(mode): mode for mode in Mode}), example="night"
    )
    bots: int = option("Computer players", WholeNumber(0, MAX_SEATS - 1), example="2", default=0)
    limits: Limits | None = shared_option(LIMITS)
    spots: int | None = option("Your spots", WholeNumber(1, MOST_SPOTS), example="2")
    seat: int | None = shared_option(_SEAT)
    coach: Coaching | None = shared_option(COACH)
    show: Look = shared_option(_SHOW, default=Look.IMAGES)
    deal: Deal = option(
        "Pitch hides the computers' cards", Choice.of(Deal), example="pitch", default=Deal.SHOE
    )
    timer: int = option(
        "Seconds for a bet or a turn", WholeNumber(15, 300), example="45", default=DEFAULT_TIMER
    )
    checks: float = option(
        "Count questions a deck", Number(0, MAX_CHECKS), example="2", default=DEFAULT_CHECKS
    )
    buyin: int | None = option(
        "Table night: everyone's stack", WholeNumber(1, 1_000_000), example="500"
    )
    shoes: int | None = option("Table night: how many shoes", WholeNumber(1, 20), example="2")
    chips: Chips = option(
        "Practice uses none", Choice.of(Chips), example="practice", default=Chips.BANK
    )
    count: CountDisplay = option(
        "Shown makes it practice",
        Choice.of(CountDisplay),
        example="shown",
        default=CountDisplay.HIDDEN,
    )
    stack: Sequence[TypedCard] = option(
        "Cards to deal first; makes it practice",
        Notation("cards such as 8 6 8 T", read_cards),
        example="8 6 8 T",
        default=(),
    )
    speed: float | None = option("Deal card by card, in a terminal", _SPEED, example="fast")
    shoe: ShoeKind = option(
        "Hot reaches high counts; makes it practice",
        Choice({"fair": ShoeKind.FAIR, "hot": ShoeKind.HOT}),
        example="hot",
        default=ShoeKind.FAIR,
    )
    dealer: Dealer = option(
        "Sloppy makes mistakes to catch; makes it practice",
        Choice.of(Dealer),
        example="sloppy",
        default=Dealer.CAREFUL,
    )

    @property
    def sets_up_a_table(self) -> bool:
        """Whether any option was given, even at its default, that an open table cannot take."""
        return any(name not in _OWN_OPTIONS for name in self.given)

    @property
    def only_says_how_to_sit(self) -> bool:
        return bool(self.given) and not self.sets_up_a_table


@dataclass(frozen=True, slots=True)
class BetOptions(Options):
    """The option of `/blackjack`, and of taking a seat with a bet."""

    bet: Wager | None = option(
        "Chips to bet", Notation("a whole number of chips", Wager.read), example="50"
    )


@dataclass(frozen=True, slots=True)
class RematchOptions(Options):
    """What the Rematch button holds."""

    night: Mapping[str, str] | None = option(
        "The night to play again",
        Notation("a night's code", read_rematch),
        example="#50002000025_10-200_0_1000_3_30_1___",
    )


@dataclass(frozen=True, slots=True)
class ReplayOptions(Options):
    """The options of `/replay`."""

    code: str | None = option(
        "A finished shoe's; without it, your last hand",
        Notation(f"{rounds.CODE_LENGTH} letters and digits", str),
        example="K7M2Q9XD",
    )
    seat: int | None = shared_option(_SEAT)
    show: Look = shared_option(_SHOW, default=Look.IMAGES)


@dataclass(frozen=True, slots=True)
class ManageOptions(Options):
    """What a button of the Manage menu holds. With no `control`, it asks for the menu."""

    control: Control | None = option("What to do", Choice.of(Control), example="pause")
    player: str | None = option("Whom to unseat", _ID, example="1")
    table: str | None = option("The one that the menu was for", _ID, example="1")
