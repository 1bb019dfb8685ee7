"""What a command's handler is given."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from engine.analysis.jobs import Compute
from engine.chat.commands import Command, Values
from engine.chat.message import Message, Text
from engine.chat.port import Chat, ChatError, Gone, Handle, User
from engine.sessions.registry import Sessions
from engine.storage.database import Database
from engine.views.wording import WORKING, whose

T = TypeVar("T")

_SILENT_SECONDS = 1.5


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    sessions: Sessions
    random: Random
    compute: Compute


@dataclass(frozen=True, slots=True)
class Call:
    services: Services
    chat: Chat
    user: User
    values: Values
    pressed: Handle | None  # the message whose button made the call

    @property
    def name(self) -> Text:
        return whose(self.chat, self.user)

    async def patiently(self, work: Awaitable[T]) -> T:
        """Awaits `work`, and says so if that takes long."""
        task = asyncio.ensure_future(work)
        try:
            if (await asyncio.wait([task], timeout=_SILENT_SECONDS))[0]:
                return task.result()
            notice = await self.chat.send(WORKING)
            await asyncio.wait([task])
            with suppress(ChatError):
                await self.chat.delete(notice)
            return task.result()
        finally:
            task.cancel()

    async def replace(self, message: Message) -> None:
        """Puts `message` in place of the one that was pressed, or else sends it."""
        if self.pressed:
            with suppress(Gone):
                await self.chat.edit(self.pressed, message)
                return
        await self.chat.send(message)


@dataclass(frozen=True, slots=True)
class Handler:
    command: Command
    run: Callable[[Call], Awaitable[None]]
