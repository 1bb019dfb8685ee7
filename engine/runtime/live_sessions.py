"""Sessions under way. Any that is here at start was cut off by a crash."""

from engine.chat.port import Chat
from engine.db.database import Database, Transaction


async def note(database: Database | Transaction, session_id: str, chat: Chat) -> None:
    """Again from time to time, since an address on Discord lasts only 15 minutes."""
    await database.run(
        "INSERT OR REPLACE INTO live_sessions VALUES (?, ?, ?)",
        *(session_id, chat.place.platform, chat.address),
    )


async def forget(database: Database, session_id: str) -> None:
    await database.run("DELETE FROM live_sessions WHERE id = ?", session_id)


async def cut_off(database: Database, platform: str) -> dict[str, list[str]]:
    """Their ids, by address."""
    found: dict[str, list[str]] = {}
    for session_id, address in await database.run(
        "SELECT id, address FROM live_sessions WHERE platform = ?", platform
    ):
        found.setdefault(address, []).append(session_id)
    return found
