"""`Compute`, on a pool of processes, with results kept."""

import asyncio
import logging
import multiprocessing
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Iterable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any, TypeVar

from cachetools import LRUCache

from bot.workers import entry
from engine.analysis.jobs import Compute, Job
from engine.errors import BadInput

log = logging.getLogger(__name__)

T = TypeVar("T")

_KEPT_OF_EACH_KIND = 400
_MOST_WAITING = 200


class Workers(Compute):
    """Processes start when the first job needs them."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._context = multiprocessing.get_context("spawn")
        self._their_end, self._lifeline = self._context.Pipe(duplex=False)
        self._pool = self._new_pool()
        self._bulk_turns = asyncio.Semaphore(count)
        self._running: dict[Job[Any], asyncio.Task[Any]] = {}
        # Apart, so that a flood of cheap hands cannot push out a costly set of indices.
        self._results: defaultdict[type, LRUCache[Job[Any], Any]] = defaultdict(
            partial(LRUCache, _KEPT_OF_EACH_KIND)
        )

    async def run(self, job: Job[T]) -> T:
        results: LRUCache[Job[T], T] = self._results[type(job)]
        if job in results:
            return results[job]
        if job not in self._running:
            if len(self._running) >= _MOST_WAITING:
                raise BadInput("I have too much to work out just now. Please try again shortly.")
            self._running[job] = asyncio.create_task(self._perform(job))
        # Shielded, since others may be waiting for the same job.
        result: T = await asyncio.shield(self._running[job])
        return result

    async def stream(self, jobs: Iterable[Job[T]]) -> AsyncIterator[T]:
        """Fed in a few at a time, so that a single job never queues behind all of them."""
        ahead: deque[asyncio.Task[T]] = deque()
        try:
            for job in jobs:
                ahead.append(asyncio.create_task(self._in_turn(job)))
                if len(ahead) > 2 * self._count:
                    yield await ahead.popleft()
            while ahead:
                yield await ahead.popleft()
        finally:
            for task in ahead:
                task.cancel()

    async def aclose(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)
        self._lifeline.close()
        await asyncio.to_thread(self._pool.shutdown)
        self._their_end.close()

    async def _in_turn(self, job: Job[T]) -> T:
        if job in self._results[type(job)]:
            return await self.run(job)
        async with self._bulk_turns:
            return await self.run(job)

    async def _perform(self, job: Job[T]) -> T:
        try:
            pool = self._pool
            try:
                result = await self._submit(job)
            except BrokenProcessPool:
                if pool is self._pool:
                    log.warning("A worker died; starting new ones")
                    self._pool = self._new_pool()
                result = await self._submit(job)
            if job.kept:
                self._results[type(job)][job] = result
            return result
        finally:
            del self._running[job]

    async def _submit(self, job: Job[T]) -> T:
        result: T = await asyncio.wrap_future(self._pool.submit(entry.work, job))
        return result

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._count, self._context, entry.start, (self._their_end,))
