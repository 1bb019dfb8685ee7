"""What a command's handler is given."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from engine.chat.commands import Command, Values
from engine.chat.message import Message, Text
from engine.chat.port import Chat, Gone, Handle, User
from engine.sessions.registry import Sessions
from engine.storage.database import Database
from engine.views.wording import whose


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    sessions: Sessions
    random: Random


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
