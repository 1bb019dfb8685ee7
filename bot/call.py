"""What a command's handler is given."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from bot.finding import Finder
from engine.analysis.jobs import Compute
from engine.chat.commands import Command, Values
from engine.chat.events import Reply, Toast
from engine.chat.message import Message, Text, message
from engine.chat.port import Chat, ChatError, Gone, Handle, User
from engine.chat.uploads import OpenPath, Upload
from engine.db.database import Database
from engine.db.store import Store
from engine.runtime.registry import Sessions
from engine.table.views.records import open_in_private
from engine.wording.phrases import SENT_PRIVATELY, WORKING, whose

T = TypeVar("T")

_SILENT_SECONDS = 1.5


@dataclass(frozen=True, slots=True)
class Caps:
    rounds: int  # in one job
    jobs: int  # at once


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    sessions: Sessions
    random: Random
    compute: Compute
    caps: Caps


@dataclass(frozen=True, slots=True)
class Call:
    services: Services
    chat: Chat
    user: User
    values: Values
    pressed: Handle | None  # the message whose button made the call
    reply: Reply
    upload: Upload | None = None
    open_path: OpenPath | None = None

    @property
    def store(self) -> Store:
        return Store(self.services.database, self.user, self.chat.place.community)

    @property
    def finder(self) -> Finder:
        async def store() -> Store:
            return self.store

        return Finder(store, self.open_path)

    async def read(self, command: Command, arguments: str | Mapping[str, str]) -> Values:
        """A chat takes a system by its name only, since buttons and settings must find it again."""
        return await replace(self.finder, open_path=None).resolved(command.parse(arguments))

    @property
    def name(self) -> Text:
        return whose(self.chat, self.user)

    async def tell(self, toast: Toast) -> None:
        """Privately after a press. A typed command has no such reply, so it gets a message."""
        if self.pressed:
            self.reply.give(toast)
        else:
            await self.chat.send(message((toast.text, self.name)))

    async def send_privately(self, content: Message, link_code: str) -> bool:
        """Never in public. If it cannot be sent, offers a link that asks again in private."""
        try:
            await self.chat.for_only(self.user).send(content)
        except Gone:
            if not (link := self.chat.room().private_link):
                raise
            await self.chat.send(open_in_private(link(link_code), self.name))
            return False
        if self.chat.shared:
            await self.tell(SENT_PRIVATELY)
        return True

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
