"""What a drill is made of. A kind of drill yields these, and one runner plays them."""

from dataclasses import dataclass

from engine.blackjack.cards import Card
from engine.counting.tracker import Position
from engine.training.topics import Topic


@dataclass(frozen=True, slots=True)
class Frame:
    number: int
    cards: tuple[Card, ...]
    before: Position


@dataclass(frozen=True, slots=True)
class Show:
    frames: tuple[Frame, ...]
    after: Position


@dataclass(frozen=True, slots=True)
class Ask:
    expected: float
    cards: tuple[Card, ...]  # shown since the last question
    last: bool
    topic: Topic = Topic.COUNT


Step = Show | Ask


@dataclass(frozen=True, slots=True)
class Attempt:
    question: Ask
    given: float | None  # None when time ran out
    seconds: float

    @property
    def correct(self) -> bool:
        return self.given == self.question.expected
