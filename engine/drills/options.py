"""How a drill is set up."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Self

from engine.blackjack.cards import DECK_SIZE, Rank
from engine.players.drill_settings import SECONDS_A_DECK, SECONDS_A_FRAME, DrillSettings, Pace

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


@dataclass(frozen=True, slots=True)
class DrillOptions(DrillSettings):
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
    def delay(self) -> float:
        """Seconds a frame, in the whole hundredths that a clip can hold."""
        frames = DECK_SIZE / self.cards_a_frame if self.pace.unit == SECONDS_A_DECK else 1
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


LESSON = DrillOptions(pace=Pace(4, SECONDS_A_FRAME), checks=0, lesson=True)


def as_options(settings: DrillSettings) -> DrillOptions:
    return DrillOptions(**{each.name: getattr(settings, each.name) for each in fields(settings)})
