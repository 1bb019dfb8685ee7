"""The real `truecount` process, and stand-in platforms on real loopback sockets."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from tests.support import discord, telegram
from tests.support.buttons import broken_buttons

_GUARDED_MAIN = (
    "from tests.support.loopback import refuse_other_hosts; refuse_other_hosts();"
    "from bot.cli import main; main()"
)


@asynccontextmanager
async def truecount(folder, *arguments, source=None, **settings):
    """Starts the program in `folder`; `settings` are its variables, without their prefix.

    `source` is a folder that holds the version to run, in place of the one that is installed.
    """
    # Many servers run at once, and warming them all up would take the time of those under test.
    usual = {"database": folder / "bot.sqlite3", "cache": folder / "cache", "warm_up": False}
    settings = usual | settings
    variables = {f"TRUECOUNT_{name.upper()}": str(value) for name, value in settings.items()}
    if source is not None:
        variables["PYTHONPATH"] = str(source.resolve())
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", _GUARDED_MAIN, *arguments),
        cwd=folder,
        env=os.environ | variables,
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def run_to_end(folder, *arguments, typed="", seconds=120, **settings):
    """Gives the exit code, the output and the errors."""
    async with truecount(folder, *arguments, **settings) as process, asyncio.timeout(seconds):
        output, errors = await process.communicate(typed.encode())
        return process.returncode, output.decode(), errors.decode()


class Platforms:
    async def __aenter__(self):
        self._stack = AsyncExitStack()
        self.telegram, self.discord = telegram.Telegram(), discord.Discord()
        first, second = await self._listen(self.telegram), await self._listen(self.discord)
        self.settings = {
            "telegram_token": telegram.TOKEN,
            "telegram_api_url": f"http://{first}",
            "discord_token": discord.TOKEN,
            "discord_api_url": f"http://{second}/api/v10",
            "discord_gateway_url": f"ws://{second}",
        }
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()
        breaches = self.telegram.breaches + self.discord.breaches
        assert breaches == [], breaches
        broken = broken_buttons(self.telegram) | broken_buttons(self.discord)
        assert not broken, broken

    @asynccontextmanager
    async def served(self, folder, *, source=None):
        self.telegram.connected = self.discord.connected = False
        async with truecount(folder, "serve", source=source, **self.settings) as process:
            for world in self.telegram, self.discord:
                await world.until(lambda world=world: world.connected, seconds=60)
            yield process

    async def _listen(self, world):
        runner = web.AppRunner(world.application(), shutdown_timeout=0.1, handler_cancellation=True)
        await runner.setup()
        self._stack.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        return f"127.0.0.1:{runner.addresses[0][1]}"
