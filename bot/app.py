"""What `serve`, `play` and `web` share: building the services, and running until told to stop."""

import asyncio
import gc
import signal
from collections.abc import AsyncIterator, Coroutine
from contextlib import aclosing, asynccontextmanager, suppress
from pathlib import Path
from random import SystemRandom
from typing import Any

from bot.call import Caps, Services
from bot.settings import Settings
from bot.workers.disk_cache import DiskCache
from bot.workers.pool import Workers
from engine.db.schema import open_database
from engine.page.entrance import Entrance
from engine.players.privacy.erasure import finish_erasing
from engine.runtime.registry import Sessions

# For the youngest generation of objects, the middle one and the oldest. Collecting the oldest is
# a full collection, and its usual threshold is 10.
_COLLECTION_THRESHOLDS = (700, 3, 300)


@asynccontextmanager
async def open_services(
    path: Path, settings: Settings, *, page_url: str | None = None
) -> AsyncIterator[Services]:
    """Opens the database at `path` and the pool of workers, and closes both afterwards.

    Meanwhile it finishes any `/forget` that the last run left undone.
    """
    disk_cache = await DiskCache.open(settings.results_folder)
    async with (
        open_database(path) as database,
        aclosing(Workers(settings.workers, disk_cache)) as compute,
    ):
        sessions = Sessions(database)
        sessions.background.spawn(finish_erasing(database))
        try:
            yield Services(
                database=database,
                sessions=sessions,
                random=SystemRandom(),
                compute=compute,
                caps=Caps(rounds=settings.max_rounds, jobs=settings.max_jobs),
                entrance=Entrance(page_url, database) if page_url else None,
            )
        finally:
            await sessions.background.cancel()


def shorten_collections() -> None:
    """Makes full garbage collections rare and short, since one holds up every frame.

    Call it once the program is loaded: all that exists by then is left out of them for good.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_COLLECTION_THRESHOLDS)


async def stop_signal() -> None:
    """Returns on Ctrl+C or SIGTERM."""
    received = asyncio.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, where Ctrl+C cancels the main task
            asyncio.get_running_loop().add_signal_handler(signal_number, received.set)
    await received.wait()


async def until_first(*parts: Coroutine[Any, Any, object]) -> None:
    """Runs every part until one ends or fails, then cancels the rest. A failure is raised."""
    tasks = [asyncio.create_task(part) for part in parts]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()
