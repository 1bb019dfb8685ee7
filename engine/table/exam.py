"""The course's test-out: a table at which one player may make no error."""

from dataclasses import dataclass, field

from engine.runtime.fair_play import Referee, Stakes
from engine.table.decisions import NO_ANSWER, QUESTIONS, Decision, Topic


@dataclass(slots=True)
class Exam:
    """How one test-out is going. A slip, help, silence or leaving the table fails it."""

    candidate: str  # a player's id
    count_tolerance: float  # how far off a count may be
    slip: Decision | None = None  # the first that fails it
    referee: Referee = field(default_factory=lambda: Referee(Stakes.TEST))
    silent: bool = False
    left: bool = False
    was_asked_the_count: bool = False  # in this shoe

    @property
    def failed(self) -> bool:
        return self.slip is not None or self.referee.had_help or self.silent or self.left

    def note(self, decision: Decision) -> None:
        """Takes one of the candidate's decisions into account."""
        if decision.topic is Topic.COUNT:
            self.was_asked_the_count = True
        if self.slip is None and not self.accepts(decision):
            self.slip = decision
        if decision.hinted:
            self.referee.note_hint()

    def accepts(self, decision: Decision) -> bool:
        """Whether a decision is right, or is a count that is close enough."""
        if decision.correct:
            return True
        if decision.topic not in QUESTIONS or decision.chosen == NO_ANSWER:
            return False
        return abs(float(decision.chosen) - float(decision.right)) <= self.count_tolerance
