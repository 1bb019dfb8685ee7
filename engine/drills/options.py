"""How a drill is set up."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from engine.blackjack.cards import DECK_SIZE, Rank
from engine.counting.catalog import HI_LO
from engine.counting.system import System

MAX_CARDS_A_FRAME = 8
MAX_CHECKS = 10
MOST_CHOICES = 20  # buttons under a question
SLOWEST_RANKED = 104  # seconds a deck
TABLE_SEATS = 3
_CARDS_A_ROUND = 11  # with those seats, on average

ZERO = "zero"
_PICTURES = (Rank.JACK, Rank.QUEEN, Rank.KING)
# What a drill can be weighted to.
FOCUS_RANKS: dict[str, tuple[Rank, ...]] = {
    **{rank.label: (rank,) for rank in Rank},
    "tens": (Rank.TEN, *_PICTURES),
    "pictures": _PICTURES,
    ZERO: (),
}


class Kind(StrEnum):
    COUNT = "count"
    TAGS = "tags"
    DECK = "deck"
    TRAY = "tray"
    TRUE_COUNT = "truecount"
    BET = "bet"
    STRATEGY = "strategy"
    INDEX = "index"


class Layout(StrEnum):
    CARDS = "cards"
    TABLE = "table"


class Hands(StrEnum):
    ALL = "all"
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"


class Display(StrEnum):
    AUTO = "auto"
    EMOJI = "emoji"
    IMAGES = "images"
    CLIP = "clip"


@dataclass(frozen=True, slots=True)
class FrameSize:
    fewest: int
    most: int

    @property
    def mean(self) -> float:
        return (self.fewest + self.most) / 2

    def __str__(self) -> str:
        return str(self.most) if self.fewest == self.most else f"{self.fewest}-{self.most}"


@dataclass(frozen=True, slots=True)
class PaceUnit:
    name: str
    fastest: float
    slowest: float


SECONDS = PaceUnit("seconds", 10, 260)  # a deck
DELAY = PaceUnit("delay", 0.2, 40)  # a frame


@dataclass(frozen=True, slots=True)
class Pace:
    """Kept in the unit it was given in, which is the one that holds when `cards` changes."""

    value: float
    unit: PaceUnit

    def scaled(self, factor: float) -> "Pace":
        value = round(self.value * factor, 0 if self.unit == SECONDS else 2)
        return Pace(min(max(value, self.unit.fastest), self.unit.slowest), self.unit)


@dataclass(frozen=True, slots=True)
class DrillOptions:
    decks: int = 1
    cards: FrameSize = FrameSize(1, 1)
    pace: Pace = Pace(2, DELAY)
    checks: float = 3
    system: System = HI_LO
    show: Display = Display.AUTO
    aces: bool | None = None  # the side count; None leaves it to the system
    lesson: bool = False  # a beginner's first drill: short, with the tags kept in view
    kind: Kind = Kind.COUNT
    layout: Layout = Layout.CARDS
    distract: bool = False
    focus: str = ""
    hands: Hands = Hands.ALL
    questions: int | None = None  # in a quiz; None leaves it to the kind
    ranked: bool = False

    @property
    def is_quiz(self) -> bool:
        """Only questions, with no cards on a timer."""
        return self.kind is not Kind.COUNT

    @property
    def is_practice(self) -> bool:
        return self.system.is_own or bool(self.focus)

    @property
    def cards_a_frame(self) -> float:
        return _CARDS_A_ROUND if self.layout is Layout.TABLE else self.cards.mean

    @property
    def counts_aces(self) -> bool:
        return self.system.ace_side_count if self.aces is None else self.aces

    @property
    def delay(self) -> float:
        """Seconds a frame, in the whole hundredths that a clip can hold."""
        frames = DECK_SIZE / self.cards_a_frame if self.pace.unit == SECONDS else 1
        return round(self.pace.value / frames, 2)

    def deck_seconds(self, delay: float) -> float:
        return delay * DECK_SIZE / self.cards_a_frame

    def faster(self) -> Self:
        return replace(self, pace=self.pace.scaled(0.85))

    def slower(self) -> Self:
        pace = self.pace.scaled(1.25)
        return self if self.ranked and pace.value > SLOWEST_RANKED else replace(self, pace=pace)

    def as_typed(self) -> dict[str, str]:
        """The options of `/drill` that give this drill."""
        typed = {
            "decks": self.decks,
            "kind": self.kind,
            "system": self.system.key,
            "show": self.show,
        }
        if self.ranked:
            seconds = "" if self.is_quiz else f"{self.pace.value:g}"
            typed |= {"decks": "", "mode": "ranked", "seconds": seconds}
        elif self.is_quiz:
            hands = self.hands * (self.kind is Kind.STRATEGY)
            typed |= {"hands": hands, "questions": self.questions or ""}
        else:
            typed |= {
                "cards": str(self.cards),
                self.pace.unit.name: f"{self.pace.value:g}",
                "checks": f"{self.checks:g}",
                "aces": "" if self.aces is None else "on" if self.aces else "off",
                "layout": self.layout,
                "distract": "on" * self.distract,
                "focus": self.focus,
            }
        return {name: str(value) for name, value in typed.items() if value}


LESSON = DrillOptions(pace=Pace(4, DELAY), checks=0, lesson=True)
