"""A message that is up only for a while, beside whatever a session is waiting for."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from engine.chat.message import Message, as_aside
from engine.chat.port import ChatError
from engine.runtime.session import Session


@contextmanager
def keeping_up(session: Session[Any], aside: Message) -> Iterator[None]:
    """Keeps a message up for as long as the block lasts, which never waits for the chat."""
    block_is_over = asyncio.Event()

    async def keep_up() -> None:
        with suppress(ChatError):
            handle = await session.chat.send(as_aside(aside))
            await block_is_over.wait()
            await session.take_down(handle)

    session.background.spawn(keep_up())
    try:
        yield
    finally:
        block_is_over.set()
