"""A drill's running tally, and its final result."""

from dataclasses import dataclass, field

from engine.blackjack.cards import DECK_SIZE
from engine.drills.steps import Attempt
from engine.runtime.fair_play import Referee
from engine.runtime.outcome import Outcome


@dataclass(slots=True)
class CardsShown:
    """How many cards have been shown, and for how long, without questions and pauses."""

    cards: int = 0
    seconds: float = 0
    in_clips: bool = False  # a clip's pace is kept by the viewer's device, and is not measured

    @property
    def deck_seconds(self) -> float | None:
        """The pace that was really shown, to a tenth of a second, if any card was."""
        return round(self.seconds * DECK_SIZE / self.cards, 1) if self.cards else None


@dataclass(slots=True)
class Tally:
    """The running record of one drill. Whether it counts is for its referee to say."""

    attempts: list[Attempt[object]] = field(default_factory=list)  # those that are scored
    shown: CardsShown = field(default_factory=CardsShown)
    ids_of_misses: list[int] = field(default_factory=list)  # under which they are stored

    @property
    def right(self) -> int:
        return sum(attempt.correct for attempt in self.attempts)

    @property
    def misses(self) -> list[Attempt[object]]:
        return [attempt for attempt in self.attempts if not attempt.correct]

    @property
    def answer_times(self) -> list[float]:
        return [attempt.seconds for attempt in self.attempts if attempt.given is not None]


@dataclass(frozen=True, slots=True)
class DrillResult:
    """A drill that has ended."""

    outcome: Outcome
    tally: Tally
    referee: Referee
    run_id: int  # which it is stored under

    @property
    def is_clean(self) -> bool:
        """Whether it was played to its end with no miss, no help and no pause."""
        is_finished = self.outcome is Outcome.FINISHED
        return is_finished and self.referee.can_pass_a_test and not self.tally.misses

    @property
    def can_be_sent(self) -> bool:
        """Whether it has cards that a friend can be sent, with an answer for them to beat."""
        return any(each.ask.outline and each.given is not None for each in self.tally.attempts)

    @property
    def unaided_marks(self) -> list[bool]:
        """Whether each answer was right, of those that came before any help."""
        unaided = self.tally.attempts[: self.referee.unaided_answers]
        return [attempt.correct for attempt in unaided]
