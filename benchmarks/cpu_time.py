"""Times simulations and sets of indices in this process, and prints the figures as JSON.

`against_release` runs this file on each version's source, so it uses only what both of them have.
"""

import asyncio
import inspect
import json
import sys
import time
from collections.abc import AsyncIterator, Iterable
from dataclasses import replace
from typing import Any

from engine.analysis.index_sets import indices_for
from engine.analysis.jobs import Compute, Job
from engine.analysis.simulation.run import BENCHMARK, Scenario, simulate
from engine.blackjack.shorthand import parse_rules
from engine.counting.catalog import HI_LO
from engine.counting.true_count import TrueCountMethod
from engine.kernels.jobs import perform
from engine.strategy.indices import Source
from engine.strategy.published import published_indices

_FULL_RULES = parse_rules("6D S17 DAS LS RSA SP4")
_WITH_INDICES = replace(BENCHMARK, rules=_FULL_RULES, indices=published_indices(HI_LO, _FULL_RULES))
_SCENARIOS = {
    "the benchmark game": replace(BENCHMARK, rounds=64_000_000),
    "resplits, surrender, indices, insurance": replace(_WITH_INDICES, rounds=64_000_000),
    "the same with seven seats": replace(_WITH_INDICES, players=7, rounds=16_000_000),
}
_GAMES_FOR_INDICES = ("1D H17", "2D H17", "6D S17 DAS LS RSA SP4")


class _ThisProcess(Compute):
    """Performs each job here, and keeps no result."""

    async def run(self, job: Job[Any]) -> Any:
        return perform(job)

    async def stream(self, jobs: Iterable[Job[Any]]) -> AsyncIterator[Any]:
        for job in jobs:
            yield perform(job)


async def _time_simulation(scenario: Scenario) -> dict[str, float]:
    await simulate(_ThisProcess(), replace(scenario, rounds=1000), lambda _: None)
    started = time.process_time()
    run = await simulate(_ThisProcess(), scenario, lambda _: None)
    return {"seconds": time.process_time() - started, "error": run.result.standard_error}


async def _time_indices(game: str) -> float:
    arguments = [_ThisProcess(), Source.GENERATED, HI_LO, parse_rules(game)]
    if "method" in inspect.signature(indices_for).parameters:  # which the release does not take
        arguments.append(TrueCountMethod())
    started = time.process_time()
    await indices_for(*arguments)
    return time.process_time() - started


async def main(seed: int) -> None:
    simulations = {
        name: await _time_simulation(replace(scenario, seed=seed))
        for name, scenario in _SCENARIOS.items()
    }
    await _time_indices("8D")  # so that all that indices need is compiled
    indices = {game: await _time_indices(game) for game in _GAMES_FOR_INDICES}
    json.dump({"simulations": simulations, "indices": indices}, sys.stdout)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
