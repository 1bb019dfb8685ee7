"""Work for the simulator."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from itertools import product, zip_longest
from typing import NamedTuple

from engine.analysis.jobs import Job
from engine.analysis.simulation.tally import Tally
from engine.blackjack.cards import DECK
from engine.blackjack.hand import Action
from engine.blackjack.rules import Rules
from engine.counting.system import System
from engine.counting.true_count import TrueCountMethod
from engine.strategy.chart import Row
from engine.strategy.indices import Indices


class PlayError(NamedTuple):
    row: Row
    up: int
    action: Action
    chance: float


@dataclass(frozen=True, slots=True)
class Flaws:
    """How a player falls short of their own system."""

    shifts: tuple[float, ...] = ()  # of the tag of each card of DECK
    slips: tuple[float, float] = (
        0,
        0,
    )  # the chance at each card of losing a point, and of gaining one
    plays: tuple[PlayError, ...] = ()
    bets: tuple[float, float] = (0, 0)  # the chance of betting a step too low, and too high

    @classmethod
    def together(cls, parts: Iterable["Flaws"]) -> "Flaws":
        """Of different kinds."""
        none, whole = cls(), cls()
        for part, kind in product(parts, fields(cls)):
            if (value := getattr(part, kind.name)) != getattr(none, kind.name):
                whole = replace(whole, **{kind.name: value})
        return whole


@dataclass(frozen=True, slots=True)
class Tactics:
    """How the counter counts and plays."""

    tags: tuple[float, ...]  # of each card of DECK
    start: float
    method: TrueCountMethod
    indices: Indices
    flaws: Flaws = field(default_factory=Flaws)

    @classmethod
    def of(cls, system: System, decks: int, method: TrueCountMethod, indices: Indices) -> "Tactics":
        start = system.initial_count(decks) - system.zero(decks)
        return cls(tuple(map(system.tag, DECK)), start, method, indices)

    @property
    def balanced(self) -> bool:
        return sum(self.tags) == 0

    @property
    def tags_used(self) -> list[float]:
        return [
            tag + shift for tag, shift in zip_longest(self.tags, self.flaws.shifts, fillvalue=0)
        ]


@dataclass(frozen=True)
class ShoesJob(Job[Tally]):
    """The counter sits last. Everyone else plays the chart."""

    rules: Rules
    tactics: Tactics
    players: int
    rounds: int
    seed: tuple[int, ...]
