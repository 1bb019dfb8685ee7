"""Calls on players who are slow or gone, without making the table wait for the chat.

Each is a message of its own, since a mention that is edited into another rings no phone.
"""

from contextlib import suppress

from engine.chat.message import Message, as_aside
from engine.chat.port import ChatError
from engine.table.session import TableSession

SECONDS_BEFORE_A_MENTION = 10


def leave_word(session: TableSession, word: Message) -> None:
    """Sends a mention that stays, for someone to find when they come back."""

    async def send() -> None:
        with suppress(ChatError):
            await session.chat.send(as_aside(word))

    session.background.spawn(send())
