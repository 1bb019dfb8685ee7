"""The record of how well one person plays at one table."""

from dataclasses import dataclass, field

from engine.boards.entries import proven_accuracy
from engine.table.decisions import Decision, Topic


@dataclass(slots=True)
class Tally:
    """The score of one kind of decision."""

    asked: int = 0
    unaided: int = 0  # right, with no hint


@dataclass(slots=True)
class DealerCalls:
    """How well someone watches a sloppy dealer."""

    caught: int = 0
    missed: int = 0
    false: int = 0  # calls when there was no mistake


@dataclass(slots=True)
class Scorecard:
    """Keeps a player's plays, bets and counts apart, so that a slip in one costs only that one."""

    plays: Tally = field(default_factory=Tally)  # insurance too
    bets: Tally = field(default_factory=Tally)
    counts: Tally = field(default_factory=Tally)
    slips: int = 0
    hints: int = 0
    dealer_calls: DealerCalls = field(default_factory=DealerCalls)

    @property
    def in_all(self) -> Tally:
        tallies = (self.plays, self.bets, self.counts)
        return Tally(
            asked=sum(tally.asked for tally in tallies),
            unaided=sum(tally.unaided for tally in tallies),
        )

    @property
    def has_nothing_right(self) -> bool:
        """Whether they made decisions, and none was right with no hint. That earns no medal."""
        return self.in_all.asked > 0 and self.in_all.unaided == 0

    @property
    def skill(self) -> float:
        """The share of decisions made right with no hint, scored as the leaderboards score it."""
        in_all = self.in_all
        if in_all.asked == 0:
            return 0
        return proven_accuracy(in_all.unaided, in_all.asked)

    def add(self, decision: Decision) -> None:
        tally = self._tally_for(decision.topic)
        tally.asked += 1
        if not decision.correct:
            self.slips += 1
        elif not decision.hinted:
            tally.unaided += 1

    def _tally_for(self, topic: Topic) -> Tally:
        match topic:
            case Topic.PLAY | Topic.INSURANCE:
                return self.plays
            case Topic.BET:
                return self.bets
            case Topic.COUNT | Topic.TRUE_COUNT | Topic.ACES:
                return self.counts
