"""What a command's handler is given: who asked, where, and the bot's shared parts."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from bot.finding import Finder
from engine.analysis.jobs import Compute
from engine.chat.events import Reply, Toast
from engine.chat.message import Message, Text, message
from engine.chat.port import Chat, ChatError, Gone, Handle, User
from engine.chat.uploads import OpenPath, Upload
from engine.coaching.reminders.activity import Activity
from engine.db.database import Database
from engine.db.store import Store
from engine.page.entrance import Entrance
from engine.runtime.registry import Sessions
from engine.runtime.session import Session
from engine.runtime.views import now_practice
from engine.wording.phrases import name_tag
from engine.wording.problems import SENT_PRIVATELY, WORKING, open_in_private

T = TypeVar("T")

_SECONDS_BEFORE_A_NOTICE = 1.5


@dataclass(frozen=True, slots=True)
class Caps:
    """The operator's limits on simulations."""

    rounds: int  # in one job
    jobs: int  # at once


@dataclass(frozen=True, slots=True)
class Services:
    """The parts of the bot that all calls share."""

    database: Database
    sessions: Sessions
    random: Random
    compute: Compute
    caps: Caps
    activity: Activity = field(default_factory=Activity)
    entrance: Entrance | None = None  # if the page is being served


@dataclass(frozen=True, slots=True, kw_only=True)
class Call:
    """One use of a command, whether it was typed or a button was pressed."""

    services: Services
    chat: Chat
    user: User
    reply: Reply
    pressed: Handle | None = None  # the message whose button made the call
    upload: Upload | None = None
    open_path: OpenPath | None = None  # only in a terminal

    @property
    def store(self) -> Store:
        return Store(self.services.database, self.user, self.chat.place.community)

    @property
    def finder(self) -> Finder:
        async def store() -> Store:
            return self.store

        return Finder(store, self.open_path)

    @property
    def name_tag(self) -> Text:
        """The end of an answer's first line, which says whose it is where others read too."""
        return name_tag(self.chat, self.user)

    async def tell(self, toast: Toast) -> None:
        """Gives a short answer: privately after a press or on a screen, and else as a message."""
        if self.pressed or self.chat.capacity().is_a_screen:
            self.reply.give(toast)
        else:
            await self.chat.send(message((toast.text, self.name_tag)))

    async def replace(self, content: Message) -> None:
        """Puts `content` in place of the message that was pressed, or else sends it."""
        if self.pressed:
            with suppress(Gone):
                await self.chat.edit(self.pressed, content)
                return
        await self.chat.send(content)

    async def send_privately(self, content: Message, link_code: str) -> bool:
        """Sends `content` where only the caller can read it, and returns whether that worked.

        If the bot may not write to them first, it offers a link that asks again in private.
        """
        try:
            await self.chat.for_only(self.user).send(content)
        except Gone:
            private_link = self.chat.capacity().private_link
            if not private_link:
                raise
            await self.chat.send(open_in_private(private_link(link_code), self.name_tag))
            return False
        if self.chat.shared:
            await self.tell(SENT_PRIVATELY)
        return True

    async def patiently(self, work: Awaitable[T]) -> T:
        """Awaits `work`, with a notice in the chat for as long as it is slow."""
        task = asyncio.ensure_future(work)
        try:
            await asyncio.wait([task], timeout=_SECONDS_BEFORE_A_NOTICE)
            if not task.done():
                notice = await self.chat.send(WORKING)
                await asyncio.wait([task])
                with suppress(ChatError):
                    await self.chat.delete(notice)
            return task.result()
        finally:
            task.cancel()

    async def report_help(self, *, apart_from: Session[Any] | None = None) -> None:
        """Spoils the caller's tests and ranked runs, in every chat, and tells them so.

        The router does this for a command that `spoils_a_test`. One that gives help only at times
        does it itself. If that help is a game which it starts, it leaves that game out.
        """
        spoiled = set()
        for session in self.services.sessions.opened_by(self.user):
            if session is not apart_from and session.referee and session.referee.note_look_up():
                spoiled.add(session.referee.stakes)
        for stakes in spoiled:
            await self.chat.send(now_practice(stakes, self.name_tag))
