"""What a drill is made of. A kind of drill gives these steps, and the runner plays them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from engine.blackjack.cards import Card
from engine.counting.notation import format_count
from engine.counting.tracker import Position
from engine.drills.review_item import ReviewItem

# Whatever a kind of drill needs to remember of a question, to word it and its verdict.
Subject = TypeVar("Subject", covariant=True)

Answer = float | str
RoundOfHands = tuple[tuple[Card, ...], ...]  # the dealer's hand comes first

MOST_CHOICES = 20  # buttons under one question
SEATS_IN_A_ROUND = 3  # where a frame is a whole round


@dataclass(frozen=True, slots=True, kw_only=True)
class Skill:
    """Something that answers are scored under, which `/stats` can name as a player's weakest."""

    key: str  # stored with each answer, so it never changes
    name: str  # as in "Weakest skill: judging decks left"
    drill_arguments: str  # what to type after `/drill` to train it
    is_signed: bool = False  # its answers are counts, and so are written +2 and not 2
    # Its answer is the running count after the cards of the question. A miss can then be shown
    # card by card, and is searched for a habit.
    is_running_count: bool = False
    is_on_the_practice_board: bool = False


@dataclass(frozen=True, slots=True)
class Frame:
    """The cards that are on the screen at one moment."""

    number: int
    cards: tuple[Card, ...]
    before: Position
    hands: RoundOfHands = ()  # the same cards as a round, if they are shown as one


@dataclass(frozen=True, slots=True)
class Show:
    """A step that shows frames on a timer."""

    frames: tuple[Frame, ...]
    after: Position


@dataclass(frozen=True, slots=True)
class PlaceInQuiz:
    """Where a question comes, among those that follow one another in one message."""

    number: int
    total: int
    is_a_repeat: bool = False  # it was missed earlier, and is being asked again


@dataclass(frozen=True, slots=True, kw_only=True)
class AnswerForm:
    """How answers are typed and shown, for a question that takes both numbers and words."""

    read: Callable[[str], Answer | None]  # it gives None for text that is no answer
    write: Callable[[Answer], str]
    advice: str  # the reply to text that is no answer


@dataclass(frozen=True, slots=True, kw_only=True)
class Ask(Generic[Subject]):
    """A step that asks one question."""

    subject: Subject
    expected: Answer
    skill: Skill | None  # with None, the answer is neither scored nor stored
    choices: tuple[Answer, ...] = ()  # its buttons
    # With no choices, it has a grid of the numbers around this one, which must owe nothing to the
    # answer. With neither, it has the keypad.
    grid_centre: float | None = None
    form: AnswerForm | None = None  # if its answers are not all numbers, or all words
    also_right: tuple[Answer, ...] = ()
    near_misses: tuple[Answer, ...] = ()  # still wrong, but called near
    cards: tuple[Card, ...] = ()  # shown since the last question, or with this one
    # How those were shown, if they may be sent to a friend: see `engine.drills.outline`.
    outline: str | None = None
    review_item: ReviewItem | None = None  # what comes back for review after a miss
    is_last: bool = False
    place: PlaceInQuiz | None = None

    @property
    def is_answered_in_words(self) -> bool:
        return self.form is None and isinstance(self.expected, str)

    @property
    def is_a_repeat(self) -> bool:
        return self.place is not None and self.place.is_a_repeat

    @property
    def asks_for_the_running_count(self) -> bool:
        return self.skill is not None and self.skill.is_running_count

    def written(self, answer: Answer) -> str:
        """An answer to this question, as it is shown to the player."""
        if self.form:
            return self.form.write(answer)
        if isinstance(answer, str):
            return answer
        if self.skill and self.skill.is_signed:
            return format_count(answer)
        return f"{answer:g}"


@dataclass(frozen=True, slots=True)
class Attempt(Generic[Subject]):
    """A question, and what the player made of it."""

    ask: Ask[Subject]
    given: Answer | None  # None if time ran out
    seconds: float

    @property
    def correct(self) -> bool:
        return self.given == self.ask.expected or self.given in self.ask.also_right

    @property
    def is_near_miss(self) -> bool:
        return not self.correct and self.given in self.ask.near_misses


def quiz(asks: Sequence[Ask[Subject]]) -> list[Ask[Subject]]:
    """Numbers questions that follow one another with nothing shown between."""
    total = len(asks)
    return [
        replace(ask, place=PlaceInQuiz(number, total), is_last=number == total)
        for number, ask in enumerate(asks, start=1)
    ]
