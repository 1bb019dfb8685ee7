"""Shows cards and then deletes them, so that none is left behind to be counted at leisure."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from engine.chat.message import Message
from engine.chat.port import Arrival, ChatError, Gone, Handle, Unavailable
from engine.db.database import Database
from engine.runtime import store
from engine.runtime.session import Session

log = logging.getLogger(__name__)

_SHUTDOWN_SECONDS = 1
_RETRY_SECONDS = (15, 30, 60, 120, 300, 600, 1800, 3600)


class Screen:
    """The one message that holds a session's cards.

    However its `async with` block is left, the message is deleted. If the platform refuses that,
    `blank` takes its place.
    """

    def __init__(self, session: Session[Any], database: Database, blank: Message) -> None:
        self._session = session
        self._database = database
        self._blank = blank
        self._handle: Handle | None = None

    async def __aenter__(self) -> "Screen":
        return self

    async def __aexit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        is_shutting_down = error_type is asyncio.CancelledError
        with suppress(TimeoutError):
            async with asyncio.timeout(_SHUTDOWN_SECONDS if is_shutting_down else None):
                await self._clear()

    @property
    def is_up(self) -> bool:
        """Whether it has a message, which `show` will therefore edit."""
        return self._handle is not None

    async def show(self, message: Message) -> None:
        """Edits the screen's message into this one, or sends it if there is none yet."""
        chat = self._session.chat
        if self._handle:
            try:
                async with self._session.interruptible():
                    await chat.edit(self._handle, message)
                return
            except Gone:  # someone deleted it, or the group changed its id
                await self._clear()
        self._handle = await chat.send(message)
        await store.remember_cards(self._database, self._session.id, chat, self._handle)

    async def edit(self, message: Message) -> Arrival:
        """Edits the message that is up. Any task may call this, and it is safe to cancel."""
        assert self._handle is not None
        return await self._session.chat.edit(self._handle, message)

    async def clear_if_buried(self) -> None:
        """Takes the message down if others lie below it, so that the next is sent below those."""
        if self._handle and self._session.chat.is_buried(self._handle):
            await self._clear()

    async def clear_when_the_chat_is_back(self) -> None:
        """Takes the message down, waiting out any outage, so that nothing can come before that."""

        async def remove() -> None:
            if self._handle and not await self._remove(self._handle):
                raise Unavailable("the cards could not be taken down")
            self._handle = None

        await self._session.despite_outages(remove)

    async def _clear(self) -> None:
        handle = self._handle
        self._handle = None
        if handle and not await self._remove(handle):
            self._session.background.spawn(self._keep_trying(handle))

    async def _keep_trying(self, handle: Handle) -> None:
        """Tries for about two hours. A message that outlasts that is left to the next start."""
        for seconds in _RETRY_SECONDS:
            await asyncio.sleep(seconds)
            if await self._remove(handle):
                return

    async def _remove(self, handle: Handle) -> bool:
        """Deletes or blanks the message. Returns False if the platform is unavailable."""
        chat = self._session.chat
        try:
            await chat.delete(handle)
        except ChatError as refusal:
            log.info("Could not delete cards (%s); blanking them", refusal)
            try:
                with suppress(Gone):
                    await chat.edit(handle, self._blank)
            except Unavailable:
                return False
        await store.forget_cards(self._database, chat, handle)
        return True
