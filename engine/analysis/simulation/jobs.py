"""The simulator's jobs, and its description of the counter who plays."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from engine.analysis.jobs import Job
from engine.analysis.simulation.tally import NEVER_OFF, OffChances, Tally
from engine.blackjack.cards import DECK
from engine.blackjack.hand import Action
from engine.blackjack.rules import Rules
from engine.counting.gauge import Report
from engine.counting.ramp import FLAT, Ramp, Spread
from engine.counting.system import System
from engine.counting.true_count import TrueCountMethod
from engine.strategy.chart import Chart, Row
from engine.strategy.indices import Indices


class PlayError(NamedTuple):
    """A wrong play in one cell of the chart, and the chance that the player makes it there."""

    row: Row
    up: int
    action: Action
    chance: float


@dataclass(frozen=True, slots=True)
class Flaws:
    """How a player falls short of their own system. The default is perfect play."""

    shifts: tuple[float, ...] = ()  # what they add to the right tag, for each card of DECK
    slips: OffChances = NEVER_OFF  # of losing a point of the count at each card, or gaining one
    plays: tuple[PlayError, ...] = ()
    bets: OffChances = NEVER_OFF  # of betting a step of the ramp too low, or too high

    @classmethod
    def together(cls, parts: Iterable["Flaws"]) -> "Flaws":
        """Joins flaws of different kinds. Of two of one kind, only the later is kept."""
        whole = cls()
        for part in parts:
            if part.shifts:
                whole = replace(whole, shifts=part.shifts)
            if part.slips != NEVER_OFF:
                whole = replace(whole, slips=part.slips)
            if part.plays:
                whole = replace(whole, plays=part.plays)
            if part.bets != NEVER_OFF:
                whole = replace(whole, bets=part.bets)
        return whole


@dataclass(frozen=True, slots=True)
class Tactics:
    """How the counter counts and plays."""

    tags: tuple[float, ...]  # the right one for each card of DECK
    start: float  # the running count of a fresh shoe
    method: TrueCountMethod
    indices: Indices
    flaws: Flaws = field(default_factory=Flaws)
    seating: Ramp = FLAT  # a flattened ramp, which says how many hands to play and when to leave
    ace_weight: float = 0  # of a side count that bets go by
    report: Report = field(default_factory=Report)  # says how many aces to expect

    @classmethod
    def of(cls, system: System, decks: int, method: TrueCountMethod, indices: Indices) -> "Tactics":
        """Returns the tactics of a flawless player of `system`, who plays one hand a round."""
        return cls(
            tags=tuple(system.tag(card) for card in DECK),
            start=system.initial_count(decks) - system.zero(decks),
            method=method,
            indices=indices,
            report=system.report or Report(),
        )

    @property
    def balanced(self) -> bool:
        return sum(self.tags) == 0

    @property
    def tags_used(self) -> list[float]:
        """The tags that the counter really adds, wrong ones included."""
        tags_and_shifts = zip_longest(self.tags, self.flaws.shifts, fillvalue=0)
        return [tag + shift for tag, shift in tags_and_shifts]


@dataclass(frozen=True)
class ShoesJob(Job[Tally]):
    """Plays some rounds from a new shoe. The counter sits last, and the others play the chart."""

    kept = False

    rules: Rules
    chart: Chart
    tactics: Tactics
    players: int
    rounds: int
    seed: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class BestRampJob(Job[Ramp]):
    """Fits a ramp to a run's results, which takes long enough to hold up a drill's frames."""

    kept = False

    tally: Tally
    spread: Spread
