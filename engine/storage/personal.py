"""Everything that is stored about one person.

The tables are found from the schema, so a new one is exported and forgotten without being listed.
"""

from dataclasses import dataclass

from engine.chat.port import User
from engine.storage.database import Database, Row
from engine.storage.players import PLAYER_ID

_BY_PLAYER = """SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS c
    WHERE tables.type = 'table' AND c.name = 'player_id'"""
_OTHERWISE = {
    "players": f"id = {PLAYER_ID}",
    "attempts": f"run_id IN (SELECT id FROM runs WHERE player_id = {PLAYER_ID})",
    "shared_systems": f"system_id IN (SELECT id FROM systems WHERE player_id = {PLAYER_ID})",
    "community_settings": "platform = ? AND community = ?",  # Telegram's private chat has their id
}


@dataclass(frozen=True, slots=True)
class Records:
    name: str
    columns: list[str]
    rows: list[Row]


async def everything_about(database: Database, user: User) -> list[Records]:
    tables = {row[0]: f"player_id = {PLAYER_ID}" for row in await database.run(_BY_PLAYER)}
    found = []
    for table, condition in sorted((tables | _OTHERWISE).items()):
        if rows := await database.run(
            f"SELECT * FROM {table} WHERE {condition}", user.platform, user.id
        ):
            columns = await database.run("SELECT name FROM pragma_table_info(?)", table)
            found.append(Records(table, [row[0] for row in columns], rows))
    return found


async def forget(database: Database, user: User, private_chat: str | None) -> None:
    async with database.transaction() as transaction:
        for community in {user.id, private_chat or user.id}:
            await transaction.run(
                f"DELETE FROM community_settings WHERE {_OTHERWISE['community_settings']}",
                *(user.platform, community),
            )
        await transaction.run(f"DELETE FROM players WHERE id = {PLAYER_ID}", user.platform, user.id)
    # Or the old pages would stay readable in the write-ahead log.
    await database.run("PRAGMA wal_checkpoint(TRUNCATE)")
