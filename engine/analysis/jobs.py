"""Work for other processes. A job is a hashable value, and so is its own cache key."""

from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Protocol, TypeVar

from engine.blackjack.composition import Composition
from engine.blackjack.hand import Action
from engine.blackjack.rules import Rules
from engine.counting.scale import Scale
from engine.strategy.chart import Chart
from engine.strategy.indices import Index

T = TypeVar("T")

# In first bets. Where the dealer peeks, given that the peek found no blackjack.
Evs = Mapping[Action, float]
# Is told what share of a long task is done.
Progress = Callable[[float], None]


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
    evs: Mapping[tuple[tuple[int, ...], int], Evs]  # by two sorted cards and the upcard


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

    kept: ClassVar[bool] = True  # whether its result may be asked for again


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


@dataclass(frozen=True, eq=False)
class ChartEvsJob(Job[list[float]]):
    """The first round of a shoe, played by each chart."""

    kept = False

    rules: Rules
    charts: Sequence[Chart]


class Compute(Protocol):
    async def run(self, job: Job[T]) -> T: ...

    def stream(self, jobs: Iterable[Job[T]]) -> AsyncIterator[T]:
        """Their results in order. A job given to `run` goes ahead of those that are waiting."""

    async def run_all(self, jobs: Iterable[Job[T]]) -> list[T]:
        return [result async for result in self.stream(jobs)]


def without_cut_card(rules: Rules) -> Rules:
    """No exact result depends on penetration, so games that differ only in it share their jobs."""
    return replace(rules, penetration=Rules().penetration)


async def game_of(compute: Compute, rules: Rules) -> Game:
    return await compute.run(GameJob(without_cut_card(rules)))
