"""Builds the bot that both `serve` and `play` run."""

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
from bot.workers.pool import Workers
from engine.db.schema import open_database
from engine.runtime.registry import Sessions


@asynccontextmanager
async def open_services(path: Path, settings: Settings) -> AsyncIterator[Services]:
    async with open_database(path) as database, aclosing(Workers(settings.workers)) as compute:
        caps = Caps(settings.max_rounds, settings.max_jobs)
        yield Services(database, Sessions(database), SystemRandom(), compute, caps)


def shorten_collections() -> None:
    """A full garbage collection holds up every frame, so it is made rare, and skips the program."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(700, 3, 300)


async def stop_signal() -> None:
    """Returns on Ctrl+C or SIGTERM."""
    received = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, where Ctrl+C cancels the main task
            asyncio.get_running_loop().add_signal_handler(number, received.set)
    await received.wait()


async def until_first(*work: Coroutine[Any, Any, object]) -> None:
    """Runs everything until one part ends or fails, then cancels the rest."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()
