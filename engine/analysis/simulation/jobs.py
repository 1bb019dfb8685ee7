"""Work for the simulator."""

from dataclasses import dataclass

from engine.analysis.jobs import Job
from engine.analysis.simulation.tally import Tally
from engine.blackjack.cards import DECK
from engine.blackjack.rules import Rules
from engine.counting.system import System
from engine.counting.true_count import TrueCountMethod
from engine.strategy.indices import Indices


@dataclass(frozen=True, slots=True)
class Tactics:
    """How the counter counts and plays."""

    tags: tuple[float, ...]  # of each card of DECK
    start: float
    method: TrueCountMethod
    indices: Indices

    @classmethod
    def of(cls, system: System, decks: int, method: TrueCountMethod, indices: Indices) -> "Tactics":
        start = system.initial_count(decks) - system.zero(decks)
        return cls(tuple(map(system.tag, DECK)), start, method, indices)

    @property
    def balanced(self) -> bool:
        return sum(self.tags) == 0


@dataclass(frozen=True)
class ShoesJob(Job[Tally]):
    """The counter sits last. Everyone else plays the chart."""

    rules: Rules
    tactics: Tactics
    players: int
    rounds: int
    seed: tuple[int, ...]
