"""Calls on players who are slow or gone, without making the table wait for the chat.

Each is a message of its own, since a mention that is edited into another rings no phone.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from engine.chat.message import Message
from engine.chat.port import ChatError
from engine.table.session import TableSession

SECONDS_BEFORE_A_MENTION = 10


@contextmanager
def mentioning(session: TableSession, mention: Message) -> Iterator[None]:
    """Keeps a mention up for as long as the block lasts."""
    block_is_over = asyncio.Event()

    async def keep_up() -> None:
        with suppress(ChatError):
            handle = await session.chat.send(mention)
            await block_is_over.wait()
            await session.take_down(handle)

    session.background.spawn(keep_up())
    try:
        yield
    finally:
        block_is_over.set()


def leave_word(session: TableSession, word: Message) -> None:
    """Sends a mention that stays, for someone to find when they come back."""

    async def send() -> None:
        with suppress(ChatError):
            await session.chat.send(word)

    session.background.spawn(send())
