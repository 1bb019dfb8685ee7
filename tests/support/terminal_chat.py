"""The terminal's own chat and the whole bot behind it, with no window."""

import asyncio
from contextlib import asynccontextmanager

from adapters.terminal.chat import TerminalChat
from bot.router import Router
from engine.runtime.outcome import Outcome
from tests.support.virtual import in_memory_services


class Terminal:
    """Someone at a terminal, who types lines and reads each message as it is shown."""

    keeps_old_versions = True

    def __init__(self, services):
        self.services = services
        self.router = Router(services)
        self.chat = TerminalChat(self)
        self._unread = asyncio.Queue()

    async def put(self, handle, message):
        self._unread.put_nowait(message)

    async def remove(self, handle):
        pass

    def type(self, line):
        self.router.dispatch(self.chat.read(line))

    async def expect(self, words):
        async with asyncio.timeout(600):
            while words not in (message := await self._unread.get()).text:
                pass
        return message


@asynccontextmanager
async def terminal_chat():
    async with in_memory_services() as services:
        terminal = Terminal(services)
        try:
            yield terminal
        finally:
            await terminal.router.close(Outcome.STOPPED)
