import asyncio
import multiprocessing
from contextlib import aclosing

import pytest

from bot.workers.pool import Workers
from engine.analysis.jobs import GameJob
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
