"""One simulation: what was asked, how it is shared among workers, and what came of it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from statistics import stdev

from engine.analysis.jobs import Compute, Progress
from engine.analysis.simulation.jobs import Flaws, ShoesJob, Tactics
from engine.analysis.simulation.ramps import best_ramp
from engine.analysis.simulation.tally import Tally, Yield
from engine.blackjack.rules import Rules
from engine.counting.catalog import HI_LO
from engine.counting.ramp import HI_LO_RAMP, Ramp, Spread
from engine.counting.system import System
from engine.counting.true_count import Estimate, TrueCountMethod
from engine.strategy.indices import NO_INDICES, Indices

# Each job opens a new shoe, so one that was too short would see too few late rounds.
_FEWEST_A_JOB = 100_000
_MOST_A_JOB = 2_000_000
_BATCHES = 32
# A ramp fitted to fewer rounds follows their luck, and can make a losing game look like a winner.
ENOUGH_TO_FIT = 20_000_000
_OTHER_CARDS = 2**60


@dataclass(frozen=True, slots=True)
class Scenario:
    rules: Rules
    system: System
    indices: Indices
    method: TrueCountMethod
    betting: Ramp | Spread
    players: int
    rounds: int
    seed: int
    unit: float = 10  # in money
    flaws: Flaws = field(default_factory=Flaws)


# The game that other simulators have published results for.
BENCHMARK = Scenario(
    Rules(most_hands=2), HI_LO, NO_INDICES, TrueCountMethod(Estimate.EXACT), HI_LO_RAMP, 1, 10**8, 0
)


@dataclass(frozen=True, slots=True)
class Run:
    scenario: Scenario
    ramp: Ramp
    tally: Tally
    batches: tuple[float, ...]  # the ramp's EV in each equal part of the run
    id: int = 0  # once stored

    @property
    def result(self) -> Yield:
        return self.tally.price(self.ramp, self.scenario.flaws.bets)


async def simulate(compute: Compute, scenario: Scenario, progress: Progress) -> Run:
    batches = await _play(compute, scenario, progress)
    tally, betting = sum(batches, Tally()), scenario.betting
    if isinstance(betting, Spread):
        pilot = replace(scenario, rounds=ENOUGH_TO_FIT, seed=scenario.seed + _OTHER_CARDS)
        fitted = (
            batches if scenario.rounds >= ENOUGH_TO_FIT else await _play(compute, pilot, progress)
        )
        betting = best_ramp(sum(fitted, Tally()), betting)
    return Run(
        scenario,
        betting,
        tally,
        tuple(batch.price(betting, scenario.flaws.bets).ev for batch in batches),
    )


async def _play(compute: Compute, scenario: Scenario, progress: Progress) -> list[Tally]:
    batches = [Tally()] * min(max(scenario.rounds // _FEWEST_A_JOB, 1), _BATCHES)
    number = done = 0
    async for tally in compute.stream(_jobs(scenario, len(batches))):
        batches[number % len(batches)] += tally
        number, done = number + 1, done + tally.rounds
        progress(done / scenario.rounds)
    return batches


def difference(before: Run, after: Run) -> Yield:
    """Runs that share a seed share much of their luck, which comparing batch by batch removes."""
    one, other = before.result, after.result
    error = math.hypot(one.standard_error, other.standard_error)
    if before.scenario.rounds == after.scenario.rounds and len(after.batches) == _BATCHES:
        gains = [b - a for a, b in zip(before.batches, after.batches, strict=True)]
        error = stdev(gains) / math.sqrt(_BATCHES)
    return Yield(other.ev - one.ev, 0, error)


def _jobs(it: Scenario, batches: int) -> Iterator[ShoesJob]:
    """Cut and seeded by the number of rounds alone, so the number of workers changes nothing."""
    tactics = Tactics.of(it.system, it.rules.decks, it.method, it.indices)
    tactics = replace(tactics, flaws=replace(it.flaws, bets=(0, 0)))
    jobs = batches * math.ceil(it.rounds / (batches * _MOST_A_JOB))
    for number in range(jobs):
        rounds = (it.rounds + number) // jobs
        yield ShoesJob(it.rules, tactics, it.players, rounds, (it.seed, number))
