import asyncio
import multiprocessing
from contextlib import aclosing
from itertools import count

import pytest

from bot.workers.pool import Workers
from engine.analysis.jobs import GameJob
from engine.analysis.simulation.jobs import ShoesJob, Tactics
from engine.counting.catalog import HI_LO
from engine.counting.true_count import TrueCountMethod
from engine.kernels.game import analyse_game
from engine.strategy.indices import NO_INDICES
from tests.support.blackjack import rules

pytestmark = pytest.mark.real_time


async def test_results_are_shared_a_dead_worker_is_replaced_and_none_is_left():
    async with aclosing(Workers(1)) as workers:
        job = GameJob(rules("SP2"))
        first, second = await asyncio.gather(workers.run(job), workers.run(job))
        assert first is second is await workers.run(GameJob(rules("6D SP2")))
        [worker] = multiprocessing.active_children()
        worker.kill()
        assert (await workers.run(GameJob(rules()))).ev == pytest.approx(-0.0040287024)
    assert multiprocessing.active_children() == []


async def test_a_single_job_goes_ahead_of_an_endless_stream():
    tactics = Tactics.of(HI_LO, 6, TrueCountMethod(), NO_INDICES)
    seeds = count()
    chart = analyse_game(rules()).chart
    shoes = (ShoesJob(rules(), chart, tactics, 1, 100_000, (seed,)) for seed in seeds)
    async with aclosing(Workers(1)) as workers, aclosing(workers.stream(shoes)) as tallies:
        assert (await anext(tallies)).rounds == 100_000
        assert (await workers.run(GameJob(rules()))).ev == pytest.approx(-0.0040287024)
        assert next(seeds) <= 3
