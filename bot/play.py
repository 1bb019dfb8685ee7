"""Does `truecount play`, which runs the same bot in the terminal, with no token."""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from io import FileIO
from pathlib import Path

from filelock import FileLock, Timeout

from adapters.terminal.chat import NAME
from adapters.terminal.lines import Lines
from bot.app import open_services, stop_signal, until_first
from bot.call import Services
from bot.router import Router
from bot.settings import Settings
from engine.runtime.outcome import Outcome
from engine.table.store.wallets import refund_open_stakes


async def play(database: Path, settings: Settings, notice: str = "") -> None:
    """Chats until the player leaves: in a window that opens with `notice`, or by lines if piped."""
    async with (
        open_services(database, settings) as services,
        local_router(database, services) as router,
    ):
        if sys.stdin.isatty() and sys.stdout.isatty():
            await _chat_in_window(router, notice)
        else:
            await _chat_in_lines(router)


@asynccontextmanager
async def local_router(database: Path, services: Services) -> AsyncIterator[Router]:
    """Gives the router for this computer's one player, and ends their games afterwards."""
    # Open stakes are a crash's leftovers only if no other chat or page of theirs holds this lock.
    lock = FileLock(f"{database}.play.lock")
    with suppress(Timeout):
        lock.acquire(blocking=False)
        await refund_open_stakes(services.database, NAME)
    router = Router(services)
    try:
        yield router
    finally:
        await router.close(Outcome.STOPPED)
        lock.release()


async def _chat_in_window(router: Router, notice: str) -> None:
    from adapters.terminal.window import Window  # Textual is slow to import

    window = Window(router.dispatch, notice)
    await until_first(window.run_async(), stop_signal())


async def _chat_in_lines(router: Router) -> None:
    # It is unbuffered: a thread left reading a buffered stdin makes the interpreter abort at exit.
    source = FileIO(sys.stdin.fileno(), closefd=False)
    lines = Lines(sys.stdout)
    reading = lines.run(source, router.dispatch, router.settled)
    await until_first(reading, lines.unread.wait(), stop_signal())
