"""What is under way: sessions, and messages that may be showing cards.

Whatever is still on record at start was cut off by a crash. A chat with no address ends with the
program, so there is nothing to put right in it, and it is kept out of the record.
"""

from engine.chat.port import Chat, Handle
from engine.db.database import Database, Transaction


async def remember_session(database: Database | Transaction, session_id: str, chat: Chat) -> None:
    """Records where a session runs. This is repeated, since an address on Discord soon expires."""
    if not chat.address:
        return
    await database.run(
        "INSERT OR REPLACE INTO live_sessions VALUES (?, ?, ?)",
        session_id,
        chat.place.platform,
        chat.address,
    )


async def forget_session(database: Database, session_id: str) -> None:
    await database.run("DELETE FROM live_sessions WHERE id = ?", session_id)


async def sessions_by_address(database: Database, platform: str) -> dict[str, list[str]]:
    """The ids of the sessions on record, by their chats' addresses."""
    query = "SELECT address, id FROM live_sessions WHERE platform = ?"
    return await _by_address(database, query, platform)


async def remember_cards(database: Database, session_id: str, chat: Chat, handle: Handle) -> None:
    """Records a message that holds cards, and renews its session's address."""
    if not chat.address:
        return
    async with database.transaction() as transaction:
        await transaction.run(
            "INSERT OR REPLACE INTO card_messages VALUES (?, ?, ?)",
            chat.place.platform,
            handle,
            chat.address,
        )
        await remember_session(transaction, session_id, chat)


async def forget_cards(database: Database, chat: Chat, handle: Handle) -> None:
    if not chat.address:
        return
    await database.run(
        "DELETE FROM card_messages WHERE platform = ? AND handle = ?", chat.place.platform, handle
    )


async def cards_by_address(database: Database, platform: str) -> dict[str, list[Handle]]:
    """The messages on record that hold cards, by their chats' addresses."""
    query = "SELECT address, handle FROM card_messages WHERE platform = ?"
    return await _by_address(database, query, platform)


async def _by_address(database: Database, query: str, platform: str) -> dict[str, list[str]]:
    by_address: dict[str, list[str]] = {}
    for address, value in await database.run(query, platform):
        by_address.setdefault(address, []).append(value)
    return by_address
