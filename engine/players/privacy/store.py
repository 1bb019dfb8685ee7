"""Everything that is stored about one person.

The tables are found from the schema, so a new one is exported and forgotten without being listed.
"""

import asyncio
from dataclasses import dataclass

from engine.chat.port import User
from engine.db.database import Database, Row
from engine.db.players import PLAYER_ID

_TRIES, _SECONDS_APART = 120, 5
_BY_PLAYER = """SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS c
    WHERE tables.type = 'table' AND c.name = 'player_id'"""
_OTHERWISE = {
    "players": f"id = {PLAYER_ID}",
    "attempts": f"run_id IN (SELECT id FROM runs WHERE player_id = {PLAYER_ID})",
    "shared_systems": f"system_id IN (SELECT id FROM systems WHERE player_id = {PLAYER_ID})",
    "community_settings": "platform = ? AND community = ?",  # a private chat's are under their id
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


async def forget(database: Database, user: User) -> None:
    async with database.transaction() as transaction:
        for table in ("community_settings", "players"):  # the rest goes by cascade
            await transaction.run(
                f"DELETE FROM {table} WHERE {_OTHERWISE[table]}", user.platform, user.id
            )


async def overwrite_deleted(database: Database) -> None:
    """Deleted rows stay readable until the write-ahead log is emptied, which a backup can delay."""
    for _ in range(_TRIES):
        # Passive first, since it waits for nobody. The lock is everyone's.
        [(_, logged, moved)] = await database.run("PRAGMA wal_checkpoint(PASSIVE)")
        if logged == moved and not (await database.run("PRAGMA wal_checkpoint(TRUNCATE)"))[0][0]:
            return
        await asyncio.sleep(_SECONDS_APART)
