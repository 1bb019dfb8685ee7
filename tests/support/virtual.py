"""The whole bot, with the real platform libraries, on a loop whose clock jumps ahead."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing, nullcontext
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from random import Random
from types import SimpleNamespace

from adapters.discord.platform import DiscordPlatform
from adapters.telegram.platform import TelegramPlatform
from bot.call import Caps, Services
from bot.challenge_news import tell_senders
from bot.commands.catalog import COMMANDS
from bot.reminders import send_reminders
from bot.router import Router
from bot.workers.entry import work
from engine.analysis.jobs import Compute
from engine.db.database import Database
from engine.db.schema import prepare
from engine.page.entrance import Entrance
from engine.runtime.outcome import Outcome
from engine.runtime.registry import Sessions
from tests.support import discord, telegram
from tests.support.buttons import broken_buttons
from tests.support.world import now

PORT = 8080
NOON = datetime(2027, 3, 3, 12, tzinfo=UTC).timestamp()  # a Wednesday


class InMemory:
    """Real SQL without aiosqlite's thread, which no virtual clock survives."""

    def __init__(self):
        self._connection = sqlite3.connect(":memory:", isolation_level=None)
        self.close = self._connection.close

    async def execute_fetchall(self, sql, parameters):
        return self._connection.execute(sql, parameters).fetchall()

    @asynccontextmanager
    async def execute(self, sql, parameters):
        with closing(self._connection.execute(sql, parameters)) as cursor:

            async def fetchmany(size):
                return cursor.fetchmany(size)

            yield SimpleNamespace(fetchmany=fetchmany)

    def open_reader(self):
        """No second connection can reach this database, so a snapshot sees later writes too."""
        return nullcontext(self)


class InProcess(Compute):
    """The real workers' code without the pool's threads. Results are shared between tests."""

    seconds = 0
    _perform = staticmethod(cache(work))

    async def run(self, job):
        await asyncio.sleep(self.seconds)
        return self._perform(job)

    async def stream(self, jobs):
        for job in jobs:
            yield await self.run(job)


def platform_for(world, address, dispatch, page_url=None):
    if isinstance(world, telegram.Telegram):
        return TelegramPlatform(telegram.TOKEN, f"http://{address}", COMMANDS, dispatch, page_url)
    urls = f"http://{address}/api/v10", f"ws://{address}"
    return DiscordPlatform(discord.TOKEN, *urls, COMMANDS, dispatch)


@asynccontextmanager
async def in_memory_services(clock=lambda: NOON + now()):
    with closing(InMemory()) as connection:
        await prepare(database := Database(connection, connection.open_reader, clock))
        yield Services(database, Sessions(database), Random(7), InProcess(), Caps(4_000_000, 3))


@asynccontextmanager
async def running(world, allowed=(), services=None, page_url=None):
    """Given `services`, it is a restart: all but their database is new."""
    world.patience = 3600
    world.connected = False
    async with in_memory_services(lambda: NOON + now() + world.skipped) as fresh:
        services = replace(services, sessions=Sessions(services.database)) if services else fresh
        if page_url:
            services = replace(services, entrance=Entrance(page_url, services.database))
        world.services = services
        router = world.router = Router(services, allowed)
        platform = platform_for(world, f"127.0.0.1:{PORT}", router.dispatch, page_url)
        world.platform = platform
        await platform.connect()
        world.remind = lambda: send_reminders(platform, services.database, services.activity)
        world.tell_senders = lambda: tell_senders(platform, services.database)
        listening = asyncio.create_task(platform.listen())
        try:
            await world.until(lambda: world.connected)
            yield world
        finally:
            listening.cancel()
            await asyncio.wait([listening])
            await router.close(Outcome.INTERRUPTED)
            await platform.close()
    assert world.breaches == [], world.breaches
    broken = broken_buttons(world)
    assert not broken, broken
