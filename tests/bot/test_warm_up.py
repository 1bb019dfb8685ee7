import subprocess
import sys

import pytest

from bot.workers.warm_up import LoadJob, warm_up
from engine.analysis.jobs import Compute

# It prints the compiled functions that ordinary commands need in a form that the samples did not.
_COMPILED_LATE = """
import asyncio, sys
from dataclasses import replace
from numba.core.dispatcher import Dispatcher
from bot.workers.entry import work
from bot.workers.warm_up import LoadJob
from engine.analysis.index_sets import indices_for
from engine.analysis.jobs import Compute, GameJob
from engine.analysis.learning import EpisodesJob, Study, Variant
from engine.analysis.simulation.run import BENCHMARK, simulate
from engine.strategy.indices import Source
from tests.support.blackjack import rules

class Here(Compute):
    async def run(self, job):
        return work(job)

    async def stream(self, jobs):
        for job in jobs:
            yield work(job)

def forms():
    return {
        (module_name, name, signature)
        for module_name, module in sys.modules.items() if module_name.startswith("engine.kernels")
        for name, function in vars(module).items() if isinstance(function, Dispatcher)
        for signature in function.signatures
    }

work(LoadJob())
loaded = forms()
assert loaded
game = rules("2D H17 LS")
work(GameJob(game))
indices = asyncio.run(
    indices_for(Here(), Source.GENERATED, BENCHMARK.system, game, BENCHMARK.method)
)
scenario = replace(BENCHMARK, rules=game, indices=indices, players=3, rounds=1000)
asyncio.run(simulate(Here(), scenario, lambda _: None))
work(EpisodesJob(Study(Variant.HIT_STAND, game, 1000, 0.2, 5), {}, 1000, (5, 0)))
print(sorted(name for _, name, _ in forms() - loaded))
"""


def test_a_loaded_worker_has_nothing_left_to_compile():
    assert subprocess.check_output([sys.executable, "-c", _COMPILED_LATE], text=True) == "[]\n"


class Scripted(Compute):
    """Workers that answer each LoadJob with the next of these pids."""

    def __init__(self, pids):
        self.pids = iter(pids)

    async def run(self, job):
        return next(self.pids) if isinstance(job, LoadJob) else None

    async def stream(self, jobs):
        for job in jobs:
            yield await self.run(job)


async def test_it_goes_on_until_every_worker_has_answered():
    workers = Scripted([1, 1, 1, 1, 2, 1, 3, 1, 2, 99])
    await warm_up(workers, workers=3)
    assert list(workers.pids) == [99]


@pytest.mark.logs_errors
async def test_a_failure_is_logged_and_not_raised(caplog):
    class Broken(Scripted):
        async def run(self, job):
            raise MemoryError

    await warm_up(Broken([]), workers=2)
    assert "Could not warm up" in caplog.text
