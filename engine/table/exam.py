"""The course's test-out: a table at which one player may make no error."""

from dataclasses import dataclass, field

from engine.runtime.fair_play import Referee, Stakes
from engine.table.decisions import Decision
from engine.table.topics import Topic


@dataclass(slots=True)
class Exam:
    candidate: str  # a player's id
    count_tolerance: float  # how far off a count may be
    slip: Decision | None = None  # the first that fails it
    referee: Referee = field(default_factory=lambda: Referee(Stakes.TEST))
    silent: bool = False
    left: bool = False
    counts_asked: int = 0  # in this shoe

    @property
    def failed(self) -> bool:
        return bool(self.slip) or self.referee.had_help or self.silent or self.left

    def note(self, decision: Decision) -> None:
        self.counts_asked += decision.topic is Topic.COUNT
        close = (
            decision.topic in (Topic.COUNT, Topic.ACES)
            and decision.chosen
            and abs(float(decision.chosen) - float(decision.right)) <= self.count_tolerance
        )
        if not (decision.correct or close):
            self.slip = self.slip or decision
        if decision.hinted:
            self.referee.note_hint()
