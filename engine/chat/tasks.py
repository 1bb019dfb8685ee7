"""Gives background tasks an owner, so that none is lost, leaked or fails unseen."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    """A set of running tasks. Unlike in a TaskGroup, one's failure leaves the others running."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Starts `work` in the background. If it fails, the error is logged."""
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._on_done)

    async def join(self) -> None:
        """Waits until every task has ended, including any that is spawned meanwhile."""
        while self._running:
            await asyncio.wait(self._running)

    async def cancel(self) -> None:
        """Cancels every task, and waits until they have ended."""
        for task in self._running:
            task.cancel()
        await self.join()

    def _on_done(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if task.cancelled():
            return
        if error := task.exception():
            log.error("A background task failed", exc_info=error)
