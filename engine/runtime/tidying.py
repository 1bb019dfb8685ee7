"""Keeps a session from filling its chat: by one message that is edited, and by sweeping up."""

import asyncio
from typing import Any

from engine.chat.clock import has_passed, now
from engine.chat.message import Message, as_aside
from engine.chat.port import Gone, Handle
from engine.runtime.session import Session

# Discord limits the edits of a message that is over an hour old.
_LONGEST_STAY_SECONDS = 3000
# Where a message can be changed only for a while, it is replaced with this much of that left.
_SECONDS_KEPT_TO_DELETE_IT = 300


def take_down_soon(session: Session[Any], handle: Handle, *, after_seconds: float) -> None:
    """Deletes a message once there has been time to read it, even if its session has ended."""

    async def wait_and_take_down() -> None:
        await asyncio.sleep(after_seconds)
        await session.take_down(handle)

    session.background.spawn(wait_and_take_down())


class PassingRemarks:
    """Messages of a session that are of use only for a while, and are then swept up together."""

    def __init__(self, session: Session[Any]) -> None:
        self._session = session
        self._handles: list[Handle] = []

    async def say(self, message: Message) -> None:
        self._handles.append(await self._session.say(as_aside(message)))

    def sweep_up(self, *, after_seconds: float = 0) -> None:
        """Has all that was said so far deleted, without waiting for that."""
        for handle in self._handles:
            take_down_soon(self._session, handle, after_seconds=after_seconds)
        self._handles.clear()


class EditedMessage:
    """A message that is edited in place for as long as it can be, and is otherwise sent anew."""

    def __init__(self, session: Session[Any]) -> None:
        self._session = session
        self._handle: Handle | None = None
        self._has_a_picture = False
        self._must_be_replaced_at = 0.0

    async def show(self, message: Message) -> None:
        """Puts this in place of what it showed, at the bottom of the chat."""
        if self._handle and await self._edit(self._handle, message):
            return
        await self.take_down()
        self._handle = await self._session.say(message)
        self._has_a_picture = message.picture is not None
        seconds_left = self._session.chat.capacity().seconds_left - _SECONDS_KEPT_TO_DELETE_IT
        self._must_be_replaced_at = now() + min(seconds_left, _LONGEST_STAY_SECONDS)

    async def take_down(self) -> bool:
        """Deletes it if it is up, and returns False if the platform could not be reached."""
        handle = self._handle
        self._handle = None
        return await self._session.take_down(handle) if handle else True

    def take_down_soon(self, *, after_seconds: float) -> None:
        if self._handle:
            take_down_soon(self._session, self._handle, after_seconds=after_seconds)
            self._handle = None

    async def _edit(self, handle: Handle, message: Message) -> bool:
        """Edits it, and returns False if the message has to be sent anew."""
        session = self._session
        changes_kind = (message.picture is not None) != self._has_a_picture
        if changes_kind or session.chat.is_buried(handle) or has_passed(self._must_be_replaced_at):
            return False
        try:
            await session.despite_outages(lambda: session.chat.edit(handle, message))
        except Gone:
            return False
        return True
