"""Sends a message that is too long for a platform in parts, and then treats those as one.

The engine knows nothing of parts. It holds the handle of the first, and a press brings that of the
last, which has the buttons. Either stands for them all.
"""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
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


@dataclass(slots=True)
class _Parts:
    """The parts that now show a message. Every handle that the message has had leads to this."""

    handles: Sequence[Handle]


class LongMessages:
    """Writes messages of any length, and remembers the parts of a platform's latest long ones.

    Once it has forgotten a message, as after a restart, each part stands only for itself.
    """

    def __init__(self) -> None:
        self._parts: LRUCache[Hashable, _Parts] = LRUCache(_MOST_REMEMBERED)

    async def send(self, chat: PartWriter, message: Message) -> Handle:
        """Sends a message. If a part fails, the earlier ones go, lest a retry repeat them."""
        handles: list[Handle] = []
        try:
            for part in split(message, chat.fits):
                handles.append(await chat.send_part(part))
        except ChatError:
            await _delete_if_possible(chat, handles)
            raise
        if len(handles) > 1:
            self._remember(chat, _Parts(handles), under=handles)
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
        parts = self._parts.get(chat.id_of(handle), _Parts(old_parts))
        parts.handles = self.parts_of(chat, new_handle)
        self._remember(chat, parts, under=[handle, *parts.handles])
        await _delete_if_possible(chat, old_parts)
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
        parts = self._parts.get(own_id, _Parts([handle]))
        # The handle that was given is the fresher, and may work where the stored one has expired.
        return [handle if chat.id_of(part) == own_id else part for part in parts.handles]

    def _remember(self, chat: PartWriter, parts: _Parts, *, under: Sequence[Handle]) -> None:
        for handle in under:
            self._parts[chat.id_of(handle)] = parts


async def _delete_if_possible(chat: PartWriter, handles: Sequence[Handle]) -> None:
    """Deletes parts that are no longer wanted. One that is too old, or out of reach, is left."""
    for handle in handles:
        with suppress(ChatError):
            await chat.delete_part(handle)
