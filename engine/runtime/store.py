"""Messages that may be showing cards."""

from dataclasses import dataclass

from engine.chat.port import Chat, Handle
from engine.db.database import Database
from engine.runtime import live_sessions


@dataclass(frozen=True, slots=True)
class CardMessage:
    address: str
    handle: Handle


async def remember(database: Database, session_id: str, chat: Chat, handle: Handle) -> None:
    async with database.transaction() as transaction:
        await transaction.run(
            "INSERT OR REPLACE INTO card_messages VALUES (?, ?, ?)",
            *(chat.place.platform, handle, chat.address),
        )
        await live_sessions.note(transaction, session_id, chat)


async def forget(database: Database, chat: Chat, handle: Handle) -> None:
    await database.run(
        "DELETE FROM card_messages WHERE platform = ? AND handle = ?", chat.place.platform, handle
    )


async def left_behind(database: Database, platform: str) -> list[CardMessage]:
    rows = await database.run(
        "SELECT address, handle FROM card_messages WHERE platform = ?", platform
    )
    return [CardMessage(*row) for row in rows]
