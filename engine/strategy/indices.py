"""Indices: the counts at which to leave the chart."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.blackjack.hand import Action
from engine.strategy.chart import Row

# The order in which a player decides. Hitting is what is left.
DECISIONS = (Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.STAND)


class Source(StrEnum):
    """Where a set of indices comes from."""

    NONE = "none"  # as yet: the course and the index drill still teach the usual ones
    CHART = "chart"  # none, and none are taught
    PUBLISHED = "published"
    GENERATED = "generated"
    I18 = "i18"  # the published plays, at generated counts
    OWN = "own"


@dataclass(frozen=True, slots=True)
class Index:
    """A play that depends on the count, for one row against one upcard.

    The play is `action` at or above `count`, and `below` otherwise.
    """

    row: Row
    up: int
    action: Action
    count: float
    below: Action
    # For a generated index: its part of what all of them gain together.
    share: float | None = field(default=None, compare=False)

    @property
    def decides(self) -> Action:
        """The decision that this index settles: whichever of its two plays is considered first.

        That is mostly `action`. But some splits and surrenders are for low counts, and are `below`.
        """
        return next(decision for decision in DECISIONS if decision in (self.action, self.below))

    def says_yes(self, count: float) -> bool:
        """Says whether, at this count, to make the play that the index decides."""
        play = self.action if count >= self.count else self.below
        return play is self.decides


@dataclass(frozen=True, slots=True)
class Indices:
    """The set of indices that a player uses, with the count from which to insure."""

    source: Source
    plays: tuple[Index, ...] = ()  # the most valuable first
    insurance: float | None = None
    insurance_share: float | None = field(default=None, compare=False)  # as an `Index` has
    top: int | None = None  # how many were asked for, if these are only the most valuable

    def find(self, row: Row, up: int, decision: Action, count: float) -> Index | None:
        """Finds the index that settles a decision, if there is one.

        A play that is right only between two counts has two indices. The nearer to `count` is used.
        """
        fitting = [
            index
            for index in self.plays
            if index.row == row and index.up == up and index.decides == decision
        ]
        return min(fitting, key=lambda index: abs(index.count - count), default=None)

    def amended(self, changes: "Indices") -> "Indices":
        """Returns these indices with `changes` added, in place of any for the same decisions."""
        kept = [
            index
            for index in self.plays
            if changes.find(index.row, index.up, index.decides, index.count) is None
        ]
        insurance = self.insurance if changes.insurance is None else changes.insurance
        return Indices(Source.OWN, plays=(*changes.plays, *kept), insurance=insurance)

    def insures(self, count: float) -> bool:
        return self.insurance is not None and count >= self.insurance


NO_INDICES = Indices(Source.NONE)
