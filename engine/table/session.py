"""A table's inbox. Everything that changes a table arrives here, for its own task to do."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from engine.chat.buttons import Key, Prompt
from engine.chat.events import Press, Reply, Typed
from engine.chat.message import Message
from engine.chat.port import Chat, Handle, Unavailable, User
from engine.chat.tasks import Tasks
from engine.runtime.session import Session
from engine.runtime.views import GAME_OVER
from engine.table.player import Player
from engine.table.state import Table

T = TypeVar("T")

_RETRIES = 20
_RETRY_SECONDS = 8


@dataclass(frozen=True, slots=True)
class Said:
    """A button or typed text."""

    user_id: str
    prompt: Prompt
    key: str | None
    text: str | None
    reply: Reply


@dataclass(frozen=True, slots=True)
class Join:
    player: Player
    spots: int | None  # None keeps what they have
    reply: Reply
    private: bool  # whether the reply is theirs alone to see


class Control(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    UNSEAT = "unseat"
    RESTART = "restart"
    CLOSE = "close"


@dataclass(frozen=True, slots=True)
class Order:
    """From someone who has the right to give it."""

    control: Control
    player_id: str | None = None


@dataclass(frozen=True, slots=True)
class Peeked:
    """They have seen their slips, and with them a recent count."""

    user_id: str


Request = Said | Join | Order | Peeked


class TableSession(Session[Request]):
    def __init__(self, chat: Chat, opener: User, table: Table, chores: Tasks) -> None:
        super().__init__(chat, opener, chores)
        self.referee = table.setup.exam.referee if table.setup.exam else None
        self.table = table  # for others to read only

    async def persist(self, write: Callable[[], Awaitable[T]]) -> T:
        """Rides out an outage, which would otherwise cost everyone their hands."""
        for _ in range(_RETRIES):
            with suppress(Unavailable):
                return await write()
            async with self.interruptible():
                await asyncio.sleep(_RETRY_SECONDS)
        return await write()

    async def say(self, message: Message) -> Handle:
        return await self.persist(lambda: self.chat.send(message))

    def user_of(self, player: Player) -> User:
        return User(self.opener.platform, player.id, player.name)

    def seat_of(self, user_id: str | None) -> Player | None:
        return next((player for player in self.table.seated if player.id == user_id), None)

    def forget(self, user: User) -> None:
        """Someone who has left, so that the closing standings do not name them."""
        if user.platform == self.opener.platform and not self.involves(user.id):
            self.table.everyone.pop(user.id, None)

    def involves(self, user_id: str) -> bool:
        return any(it and it.id == user_id for it in (*self.table.seated, *self.table.spots))

    def deliver(self, event: Press | Typed, key: Key | None = None) -> bool:
        if key is None and not self.seat_of(event.user.id):
            return False
        if self.ending:
            event.reply.give(GAME_OVER)
        else:
            prompt, name = (key.prompt, key.name) if key else (self.prompt, None)
            self.post(Said(event.user.id, prompt, name, event.text, event.reply))
        return True
