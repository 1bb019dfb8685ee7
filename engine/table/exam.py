"""The course's test-out: a table at which one player may make no error."""

from dataclasses import dataclass

from engine.drills.topics import Topic
from engine.table.decisions import Decision

COUNT_TOLERANCE = 1


@dataclass(slots=True)
class Exam:
    candidate: str  # a player's id
    slip: Decision | None = None  # the first that fails it
    helped: bool = False
    silent: bool = False
    left: bool = False
    counts_asked: int = 0  # in this shoe

    @property
    def failed(self) -> bool:
        return bool(self.slip) or self.helped or self.silent or self.left

    def note(self, decision: Decision) -> None:
        self.counts_asked += decision.topic is Topic.COUNT
        close = (
            decision.topic in (Topic.COUNT, Topic.ACES)
            and decision.chosen
            and abs(float(decision.chosen) - float(decision.right)) <= COUNT_TOLERANCE
        )
        if not (decision.correct or close):
            self.slip = self.slip or decision
        self.helped |= decision.hinted
