"""Sends a message that is too long for a platform in parts, and then treats those as one.

The engine knows nothing of parts. It holds the handle of the first, and a press brings that of the
last, which has the buttons. Either stands for them all.
"""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Protocol

from cachetools import LRUCache

from adapters.splitting import split
from engine.chat.clock import now
from engine.chat.message import Message
from engine.chat.port import Arrival, ChatError, Gone, Handle

_MOST_REMEMBERED = 10_000


class PartWriter(Protocol):
    """A chat that writes the platform's own messages, each of which is one part."""

    def fits(self, message: Message) -> bool:
        """Says whether the platform takes this as one message."""

    def id_of(self, handle: Handle) -> Hashable:
        """Returns what all the handles of one of the platform's messages have in common."""

    async def send(self, message: Message) -> Handle:
        """Posts a message of any length, as `Chat.send` does."""

    async def send_part(self, message: Message) -> Handle: ...

    async def edit_part(self, handle: Handle, message: Message) -> Arrival: ...

    async def delete_part(self, handle: Handle) -> None: ...


class LongMessages:
    """Writes messages of any length, and remembers the parts of a platform's latest long ones.

    Once it has forgotten a message, as after a restart, each part stands only for itself.
    """

    def __init__(self) -> None:
        self._parts: LRUCache[Hashable, Sequence[Handle]] = LRUCache(_MOST_REMEMBERED)

    async def send(self, chat: PartWriter, message: Message) -> Handle:
        handles = [await chat.send_part(part) for part in split(message, chat.fits)]
        if len(handles) > 1:
            for handle in handles:
                self._parts[chat.id_of(handle)] = handles
        return handles[0]

    async def edit(self, chat: PartWriter, handle: Handle, message: Message) -> Arrival:
        """Edits a message. One that is long, before or after, is sent anew in place of the old.

        A part cannot be put in between other messages, so only that keeps the parts together.
        """
        old_parts = self.parts_of(chat, handle)
        if len(old_parts) == 1 and chat.fits(message):
            return await chat.edit_part(old_parts[0], message)
        sent_at = now()
        new_handle = await chat.send(message)
        arrival = Arrival(sent_at=sent_at, latest=now())
        self._parts[chat.id_of(handle)] = self.parts_of(chat, new_handle)
        for part in old_parts:
            with suppress(ChatError):  # it may be too old to delete, and the new one is there
                await chat.delete_part(part)
        return arrival

    async def delete(self, chat: PartWriter, handle: Handle) -> None:
        *earlier_parts, last_part = self.parts_of(chat, handle)
        await chat.delete_part(last_part)
        for part in earlier_parts:
            with suppress(Gone):  # only a press can renew the right to delete, and only its own
                await chat.delete_part(part)

    def parts_of(self, chat: PartWriter, handle: Handle) -> list[Handle]:
        """Returns the handles of all that `handle` stands for, from the top down."""
        own_id = chat.id_of(handle)
        parts = self._parts.get(own_id, [handle])
        # The handle that was given is the fresher, and may work where the stored one has expired.
        return [handle if chat.id_of(part) == own_id else part for part in parts]
