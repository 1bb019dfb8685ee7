"""Work for the exact calculator. A job is a hashable value, and so is its own cache key."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from engine.blackjack.composition import Composition
from engine.blackjack.hand import Action
from engine.blackjack.rules import Rules
from engine.counting.scale import Scale
from engine.strategy.chart import Chart
from engine.strategy.indices import Index

T = TypeVar("T")

# In first bets. Where the dealer peeks, given that the peek found no blackjack.
Evs = Mapping[Action, float]


def best_of(evs: Evs) -> Action:
    return max(evs, key=evs.__getitem__)


@dataclass(frozen=True, slots=True)
class HandValues:
    evs: Evs
    dealer_busts: float  # if the player stands
    hit_busts: float

    @property
    def best(self) -> Action:
        return best_of(self.evs)


@dataclass(frozen=True, slots=True)
class Game:
    """The first round of a shoe."""

    ev: float  # with the best play for the cards in hand
    ev_chart: float
    chart: Chart


@dataclass(frozen=True, slots=True)
class Removal:
    """How one quantity moves as single cards leave one deck."""

    value: float
    effects: tuple[float, ...]  # by points
    frequency: float = 1


@dataclass(frozen=True, slots=True)
class RemovalEffects:
    betting: Removal
    insurance: Removal
    plays: Sequence[Removal]


class Job(Generic[T]):
    """Its result is a T."""


@dataclass(frozen=True)
class HandJob(Job[HandValues]):
    rules: Rules
    hand: tuple[int, ...]
    up: int
    unseen: Composition


@dataclass(frozen=True)
class GameJob(Job[Game]):
    rules: Rules


@dataclass(frozen=True)
class IndexJob(Job[Sequence[tuple[float, Index]]]):
    """The indices against one upcard, each with what it gains."""

    rules: Rules
    scale: Scale
    up: int


@dataclass(frozen=True)
class RemovalJob(Job[RemovalEffects]):
    pass


class Compute(Protocol):
    async def run(self, job: Job[T]) -> T: ...

    async def run_all(self, jobs: Sequence[Job[T]]) -> list[T]: ...


def without_cut_card(rules: Rules) -> Rules:
    """No exact result depends on penetration, so games that differ only in it share their jobs."""
    return replace(rules, penetration=Rules().penetration)


async def game_of(compute: Compute, rules: Rules) -> Game:
    return await compute.run(GameJob(without_cut_card(rules)))
