"""What a drill is made of. A kind of drill yields these, and one runner plays them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.blackjack.cards import Card
from engine.counting.tracker import Position
from engine.drills.subjects import Subject
from engine.drills.topics import Topic

Answer = float | str


@dataclass(frozen=True, slots=True)
class Frame:
    number: int
    cards: tuple[Card, ...]
    before: Position
    hands: tuple[tuple[Card, ...], ...] = ()  # the same cards as a round, the dealer's first


@dataclass(frozen=True, slots=True)
class Show:
    frames: tuple[Frame, ...]
    after: Position


@dataclass(frozen=True, slots=True)
class Ask:
    expected: Answer
    cards: tuple[Card, ...] = ()  # shown since the last question, or with this one
    last: bool = False
    topic: Topic = Topic.COUNT
    subject: Subject = None
    choices: tuple[Answer, ...] = ()  # with none, the keypad
    also_right: tuple[Answer, ...] = ()
    near: tuple[Answer, ...] = ()
    place: tuple[int, int] | None = None  # in a quiz: its number, and how many there are


Step = Show | Ask


@dataclass(frozen=True, slots=True)
class Attempt:
    question: Ask
    given: Answer | None  # None when time ran out
    seconds: float

    @property
    def correct(self) -> bool:
        return self.given == self.question.expected or self.given in self.question.also_right

    @property
    def near(self) -> bool:
        return not self.correct and self.given in self.question.near


def quiz(asks: Sequence[Ask]) -> list[Ask]:
    """Questions that follow one another with nothing shown between."""
    numbered = enumerate(asks, start=1)
    return [replace(ask, place=(n, len(asks)), last=n == len(asks)) for n, ask in numbered]
