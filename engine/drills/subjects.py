"""What a question is about, beyond the cards shown. Views put each into words."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.blackjack.cards import Card
from engine.counting.true_count import TrueCountMethod
from engine.drills.review_item import ReviewItem
from engine.strategy.indices import Index


@dataclass(frozen=True, slots=True)
class Discards:
    decks: int
    cards: int


@dataclass(frozen=True, slots=True)
class Conversion:
    running: float
    zero: float
    discards: Discards
    method: TrueCountMethod


class Mark(Enum):
    START = auto()
    KEY_COUNT = auto()
    PIVOT = auto()


@dataclass(frozen=True, slots=True)
class Landmark:
    """Asks for `mark`, or with a `count`, whether that has reached it."""

    mark: Mark
    value: float
    decks: int
    count: float | None = None


@dataclass(frozen=True, slots=True)
class Play:
    item: ReviewItem
    hand: tuple[Card, ...]
    up: Card
    indices: tuple[Index, ...] = ()  # those that had a say
    insure_at: float | None = None


class Point(Enum):
    """Of the game's theory."""

    TOTAL = auto()
    DEALER = auto()
    WINNER = auto()
    GOOD_CARDS = auto()
    HIGH_COUNT = auto()


@dataclass(frozen=True, slots=True)
class Theory:
    point: Point
    mine: tuple[int, ...] = ()
    dealers: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Sum:
    first: int
    second: int


# A float is the count that a bet is asked for, or that a whole deck starts from.
Subject = Discards | Conversion | Landmark | Play | Theory | Sum | float | None
