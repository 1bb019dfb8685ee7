"""Indices: the counts at which to leave the chart."""

from dataclasses import dataclass
from enum import StrEnum

from engine.blackjack.hand import Action
from engine.strategy.chart import Row

# The order in which a player decides. Hitting is what is left.
DECISIONS = (Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.STAND)


class Source(StrEnum):
    NONE = "none"
    PUBLISHED = "published"
    GENERATED = "generated"
    OWN = "own"


@dataclass(frozen=True, slots=True)
class Index:
    """`action` at or above `count`, and otherwise `below`."""

    row: Row
    up: int
    action: Action
    count: float
    below: Action

    @property
    def decides(self) -> Action:
        """Mostly `action`. But some splits and surrenders are for low counts, and are `below`."""
        return next(each for each in DECISIONS if each in (self.action, self.below))

    def says_yes(self, count: float) -> bool:
        return (count >= self.count) == (self.action is self.decides)


@dataclass(frozen=True, slots=True)
class Indices:
    source: Source
    plays: tuple[Index, ...] = ()  # the most valuable first
    insurance: float | None = None

    def find(self, row: Row, up: int, decision: Action, count: float) -> Index | None:
        """A play that is right only between two counts has two indices, and the nearer rules."""
        fitting = [i for i in self.plays if (i.row, i.up, i.decides) == (row, up, decision)]
        return min(fitting, key=lambda index: abs(index.count - count), default=None)

    def amended(self, changes: "Indices") -> "Indices":
        replaced = {(i.row, i.up, i.decides) for i in changes.plays}
        kept = (i for i in self.plays if (i.row, i.up, i.decides) not in replaced)
        insurance = self.insurance if changes.insurance is None else changes.insurance
        return Indices(Source.OWN, (*changes.plays, *kept), insurance)

    def insures(self, count: float) -> bool:
        return self.insurance is not None and count >= self.insurance


NO_INDICES = Indices(Source.NONE)
