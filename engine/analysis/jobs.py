"""The calculator's jobs and their results, and the `Compute` that has other processes do them."""

from collections.abc import AsyncGenerator, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from engine.blackjack.composition import Composition
from engine.blackjack.hand import Action
from engine.blackjack.rules import Rules
from engine.counting.scale import Scale
from engine.counting.true_count import TrueCountMethod
from engine.strategy.chart import Chart
from engine.strategy.indices import Index

T = TypeVar("T")

# The expected win of each legal action, in first bets. If the dealer has peeked by the time of the
# decision, it supposes that the peek found no blackjack.
Evs = Mapping[Action, float]
# A function that is told what share of a long task is done, from 0 to 1.
Progress = Callable[[float], None]


def best_of(evs: Evs) -> Action:
    """Returns the action with the highest EV."""
    return max(evs, key=lambda action: evs[action])


@dataclass(frozen=True, slots=True)
class HandValues:
    """What each play of one hand is worth, and how likely each side is to bust."""

    evs: Evs
    dealer_busts: float  # the chance, if the player stands
    hit_busts: float  # the chance that one more card busts the player

    @property
    def best(self) -> Action:
        return best_of(self.evs)


@dataclass(frozen=True, slots=True)
class Game:
    """The exact figures for one set of rules, on the first round of a shoe."""

    ev: float  # with the best play for the cards in hand
    ev_chart: float  # with the chart's play, which goes by totals
    chart: Chart
    evs: Mapping[tuple[tuple[int, ...], int], Evs]  # by two sorted cards and the upcard


@dataclass(frozen=True, slots=True)
class Removal:
    """How one quantity moves as single cards leave one deck."""

    value: float  # with no card removed
    effects: tuple[float, ...]  # the change that removing each card makes, from ace to ten
    frequency: float = 1  # the share of rounds in which the quantity matters


@dataclass(frozen=True, slots=True)
class RemovalEffects:
    """The effects of removal that a counting system's tags are rated against."""

    betting: Removal  # on a round's EV
    insurance: Removal  # on the EV of insuring
    plays: Sequence[Removal]  # on how much each rated play gains over hitting


class ValuedIndex(NamedTuple):
    """An index, with what following it gains a round, in the units of a 1-12 ramp."""

    gain: float
    play: Index


class Job(Generic[T]):
    """A piece of work whose result is a T. It is a hashable value, and so its own cache key."""

    kept: ClassVar[bool] = True  # whether its result is cached, to be asked for again


@dataclass(frozen=True)
class HandJob(Job[HandValues]):
    """Values one hand against one upcard and the unseen cards, the hole card among them."""

    rules: Rules
    hand: tuple[int, ...]
    up: int
    unseen: Composition


@dataclass(frozen=True)
class GameJob(Job[Game]):
    """Works out a game's chart and its EV."""

    rules: Rules


@dataclass(frozen=True)
class IndexJob(Job[Sequence[ValuedIndex]]):
    """Finds a counting system's indices against one upcard."""

    rules: Rules
    scale: Scale
    up: int
    method: TrueCountMethod


@dataclass(frozen=True)
class RemovalJob(Job[RemovalEffects]):
    """Measures the effects of removal, which are the same for every system and every player."""


@dataclass(frozen=True, eq=False)
class ChartEvsJob(Job[list[float]]):
    """Finds the EV of the first round of a shoe, played by each of these charts."""

    kept = False

    rules: Rules
    charts: Sequence[Chart]


class Compute(Protocol):
    """Something that performs jobs, such as a pool of worker processes."""

    async def run(self, job: Job[T]) -> T:
        """Returns one job's result. It goes ahead of the jobs that are waiting in a stream."""

    def stream(self, jobs: Iterable[Job[T]]) -> AsyncGenerator[T]:
        """Yields the results of many jobs, in their order. Closing it drops those not yet begun."""

    async def run_all(self, jobs: Iterable[Job[T]]) -> list[T]:
        """Streams the jobs, and returns all their results together."""
        return [result async for result in self.stream(jobs)]


def without_cut_card(rules: Rules) -> Rules:
    """Returns the rules with the default penetration.

    No exact result depends on penetration, so games that differ only in it can share their jobs.
    """
    return replace(rules, penetration=Rules().penetration)


async def game_of(compute: Compute, rules: Rules) -> Game:
    """Returns the chart and the exact figures for these rules."""
    return await compute.run(GameJob(without_cut_card(rules)))
