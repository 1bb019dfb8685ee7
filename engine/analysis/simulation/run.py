"""One simulation: what was asked, how it is shared among workers, and what came of it.

A run is cut into equal batches, so that two runs can be compared part by part. A batch is played
as one job or more.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from statistics import stdev

from engine.analysis.jobs import Compute, Progress
from engine.analysis.simulation.jobs import Flaws, ShoesJob, Tactics
from engine.analysis.simulation.ramps import best_ramp
from engine.analysis.simulation.tally import NEVER_OFF, Tally, Yield
from engine.blackjack.rules import Rules
from engine.counting.catalog import HI_LO
from engine.counting.ramp import HI_LO_RAMP, Ramp, Spread
from engine.counting.system import System
from engine.counting.true_count import Estimate, TrueCountMethod
from engine.strategy.indices import NO_INDICES, Indices

# Each job opens a new shoe, so one that was too short would see too few late rounds.
_FEWEST_ROUNDS_A_JOB = 100_000
_MOST_ROUNDS_A_JOB = 2_000_000
_MOST_BATCHES = 32
# A ramp fitted to fewer rounds follows their luck, and can make a losing game look like a winner.
ENOUGH_TO_FIT = 20_000_000
# This is added to the seed of the rounds that are played only to fit a ramp, to deal other cards.
_FITTING_SEED_OFFSET = 2**60


@dataclass(frozen=True, slots=True)
class Scenario:
    """All that a simulation is asked to play. The same scenario always gives the same result."""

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
    rules=Rules(most_hands=2),
    system=HI_LO,
    indices=NO_INDICES,
    method=TrueCountMethod(Estimate.EXACT),
    betting=HI_LO_RAMP,
    players=1,
    rounds=100_000_000,
    seed=0,
)


@dataclass(frozen=True, slots=True)
class Run:
    """A finished simulation."""

    scenario: Scenario
    ramp: Ramp  # the scenario's, or the best within its spread
    tally: Tally
    batches: tuple[float, ...]  # the ramp's EV in each batch
    id: int = 0  # given when it is stored

    @property
    def result(self) -> Yield:
        """What the run's ramp yields, allowing for the player's wrong bets."""
        return self.tally.price(self.ramp, self.scenario.flaws.bets)


async def simulate(compute: Compute, scenario: Scenario, progress: Progress) -> Run:
    """Plays a scenario. If it gives a spread and not a ramp, the best ramp within that is bet."""
    batches = await _play_batches(compute, scenario, progress)
    tally = sum(batches, Tally())
    if isinstance(scenario.betting, Ramp):
        ramp = scenario.betting
    elif scenario.rounds >= ENOUGH_TO_FIT:
        ramp = best_ramp(tally, scenario.betting)
    else:
        longer = replace(scenario, rounds=ENOUGH_TO_FIT, seed=scenario.seed + _FITTING_SEED_OFFSET)
        longer_batches = await _play_batches(compute, longer, progress)
        ramp = best_ramp(sum(longer_batches, Tally()), scenario.betting)
    batch_evs = tuple(batch.price(ramp, scenario.flaws.bets).ev for batch in batches)
    return Run(scenario=scenario, ramp=ramp, tally=tally, batches=batch_evs)


def difference(before: Run, after: Run, *, in_money: bool = False) -> Yield:
    """Returns how much more `after` wins a round than `before`, with the error of that figure.

    It is in units, or else in money, with each run at its own unit. Runs that share a seed share
    much of their luck, which comparing batch by batch removes.
    """
    old_unit = before.scenario.unit if in_money else 1
    new_unit = after.scenario.unit if in_money else 1
    same_length = before.scenario.rounds == after.scenario.rounds
    if same_length and len(after.batches) == _MOST_BATCHES:
        gains = [
            new * new_unit - old * old_unit
            for old, new in zip(before.batches, after.batches, strict=True)
        ]
        error = stdev(gains) / math.sqrt(_MOST_BATCHES)
    else:
        error = math.hypot(
            before.result.standard_error * old_unit, after.result.standard_error * new_unit
        )
    gain = after.result.ev * new_unit - before.result.ev * old_unit
    return Yield(ev=gain, sd=0, standard_error=error)


async def _play_batches(compute: Compute, scenario: Scenario, progress: Progress) -> list[Tally]:
    """Returns a tally for each batch. The jobs are dealt out to the batches in turn."""
    batch_count = min(max(scenario.rounds // _FEWEST_ROUNDS_A_JOB, 1), _MOST_BATCHES)
    batches = [Tally() for _ in range(batch_count)]
    jobs_done = 0
    rounds_done = 0
    async for tally in compute.stream(_jobs(scenario, batch_count)):
        batches[jobs_done % batch_count] += tally
        jobs_done += 1
        rounds_done += tally.rounds
        progress(rounds_done / scenario.rounds)
    return batches


def _jobs(scenario: Scenario, batch_count: int) -> Iterator[ShoesJob]:
    """Cuts a scenario into jobs by its length alone, so the number of workers changes nothing."""
    flawless = Tactics.of(scenario.system, scenario.rules.decks, scenario.method, scenario.indices)
    # Wrong bets are priced afterwards, so runs that differ only in them share their jobs.
    tactics = replace(flawless, flaws=replace(scenario.flaws, bets=NEVER_OFF))
    jobs_a_batch = math.ceil(scenario.rounds / (batch_count * _MOST_ROUNDS_A_JOB))
    job_count = batch_count * jobs_a_batch
    for number in range(job_count):
        yield ShoesJob(
            rules=scenario.rules,
            tactics=tactics,
            players=scenario.players,
            rounds=(scenario.rounds + number) // job_count,  # the last jobs share any remainder
            seed=(scenario.seed, number),
        )
