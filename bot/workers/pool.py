"""Does the engine's jobs on a pool of processes, and keeps their results."""

import asyncio
import logging
import multiprocessing
from collections import defaultdict, deque
from collections.abc import AsyncGenerator, Iterable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from cachetools import LRUCache

from bot.workers import entry
from bot.workers.disk_cache import DiskCache
from engine.analysis.jobs import Compute, Job
from engine.errors import BadInput

log = logging.getLogger(__name__)

T = TypeVar("T")

_KEPT_OF_EACH_KIND = 400
_MOST_WAITING = 200
_STREAMED_AHEAD_A_WORKER = 2  # so that no worker is idle while a stream's reader catches up


class Workers(Compute):
    """A pool of worker processes, which start when the first job needs them.

    It keeps results in memory, and also on disk if it is given a `disk_cache`.
    """

    def __init__(self, count: int, disk_cache: DiskCache | None = None) -> None:
        self._count = count
        self._disk_cache = disk_cache
        self._context = multiprocessing.get_context("spawn")
        # The two ends of the pipe whose closing makes every worker exit: see `entry.start`.
        self._their_lifeline, self._our_lifeline = self._context.Pipe(duplex=False)
        self._pool = self._new_pool()
        self._stream_turns = asyncio.Semaphore(count)
        self._running: dict[Job[Any], asyncio.Task[Any]] = {}
        # Each kind of job has its own cache, so that a flood of cheap hands cannot push out a
        # costly set of indices.
        self._results: defaultdict[type, LRUCache[Job[Any], Any]] = defaultdict(
            lambda: LRUCache(_KEPT_OF_EACH_KIND)
        )

    async def run(self, job: Job[T]) -> T:
        """Returns a job's result. An equal job that is done or under way is not done again."""
        results: LRUCache[Job[T], T] = self._results[type(job)]
        if job in results:
            return results[job]
        if job not in self._running:
            if len(self._running) >= _MOST_WAITING:
                raise BadInput("I have too much to work out just now. Please try again shortly.")
            self._running[job] = asyncio.create_task(self._perform(job))
        # It is shielded, since others may be waiting for the same job.
        result: T = await asyncio.shield(self._running[job])
        return result

    async def stream(self, jobs: Iterable[Job[T]]) -> AsyncGenerator[T]:
        """Yields the results of many jobs, in order.

        They are fed in a few at a time, so that a single job never queues behind all of them.
        """
        ahead: deque[asyncio.Task[T]] = deque()
        try:
            for job in jobs:
                ahead.append(asyncio.create_task(self._run_in_turn(job)))
                if len(ahead) > _STREAMED_AHEAD_A_WORKER * self._count:
                    yield await ahead.popleft()
            while ahead:
                yield await ahead.popleft()
        finally:
            for task in ahead:
                task.cancel()

    async def aclose(self) -> None:
        """Abandons the jobs that are under way, and ends the workers."""
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)
        self._our_lifeline.close()
        await asyncio.to_thread(self._pool.shutdown)
        self._their_lifeline.close()

    async def _run_in_turn(self, job: Job[T]) -> T:
        """Runs a stream's job. All streams together have at most one job a worker in the pool."""
        if job in self._results[type(job)]:
            return await self.run(job)
        async with self._stream_turns:
            return await self.run(job)

    async def _perform(self, job: Job[T]) -> T:
        """Has a job done, keeps its result if it asks for that, and marks it as over."""
        try:
            result = await self._find_or_work_out(job)
            if job.kept:
                self._results[type(job)][job] = result
            return result
        finally:
            del self._running[job]

    async def _find_or_work_out(self, job: Job[T]) -> T:
        """Reads a job's result from the disk, or else has a worker do it and stores that."""
        if self._disk_cache is None:
            return await self._submit_with_retry(job)
        result = await self._disk_cache.find(job)
        if result is None:
            result = await self._submit_with_retry(job)
            await self._disk_cache.keep(job, result)
        return result

    async def _submit_with_retry(self, job: Job[T]) -> T:
        """Submits a job, and once more to a new pool if a worker dies."""
        pool_tried = self._pool
        try:
            return await self._submit(job)
        except BrokenProcessPool:
            if self._pool is pool_tried:  # or another job has replaced it already
                log.warning("A worker died; starting new ones")
                self._pool = self._new_pool()
            return await self._submit(job)

    async def _submit(self, job: Job[T]) -> T:
        result: T = await asyncio.wrap_future(self._pool.submit(entry.work, job))
        return result

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            max_workers=self._count,
            mp_context=self._context,
            initializer=entry.start,
            initargs=(self._their_lifeline,),
        )
