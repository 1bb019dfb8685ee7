"""What a drill came to."""

from dataclasses import dataclass, field

from engine.blackjack.cards import DECK_SIZE
from engine.drills.steps import Attempt


@dataclass(slots=True)
class Tally:
    """The running record of one drill."""

    attempts: list[Attempt] = field(default_factory=list)
    cards_shown: int = 0
    seconds_shown: float = 0
    clips: bool = False  # a clip's pace is kept by the viewer's device, and not measured
    paused: bool = False
    delayed: bool = False  # a frame came late, or the pace had to change
    set_pace: float = 0  # in seconds a deck
    unaided: int | None = None  # how many answers came before the first help, if there was any

    @property
    def practice(self) -> bool:
        return self.unaided is not None

    def note_help(self) -> None:
        self.unaided = len(self.attempts) if self.unaided is None else self.unaided

    @property
    def right(self) -> int:
        return sum(attempt.correct for attempt in self.attempts)

    @property
    def answer_times(self) -> list[float]:
        return [attempt.seconds for attempt in self.attempts if attempt.given is not None]

    @property
    def deck_seconds(self) -> float | None:
        """The pace achieved, without questions and pauses."""
        return self.seconds_shown * DECK_SIZE / self.cards_shown if self.cards_shown else None
