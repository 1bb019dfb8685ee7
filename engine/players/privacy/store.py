"""Finds, and deletes, everything that is stored about one person.

The tables are found from the schema, so a new one with a `player_id` is exported and forgotten
without being listed here.
"""

import asyncio

from engine.chat.port import User
from engine.db.database import Database
from engine.db.players import PLAYER_ID
from engine.players.privacy.export import Records

_TRIES_TO_EMPTY_THE_LOG = 120
_SECONDS_APART = 5

_TABLES_WITH_A_PLAYER_ID = """
    SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND columns.name = 'player_id'"""
# The conditions that pick a person's rows in the other tables. Each takes their platform and id.
_OTHER_CONDITIONS = {
    "players": f"id = {PLAYER_ID}",
    "attempts": f"run_id IN (SELECT id FROM runs WHERE player_id = {PLAYER_ID})",
    "shared_systems": f"system_id IN (SELECT id FROM systems WHERE player_id = {PLAYER_ID})",
    "community_settings": "platform = ? AND community = ?",  # a private chat's are under their id
}


async def everything_about(database: Database, user: User) -> list[Records]:
    """A person's rows in each table that has any, in order of the tables' names."""
    tables = await database.run(_TABLES_WITH_A_PLAYER_ID)
    conditions = {table: f"player_id = {PLAYER_ID}" for (table,) in tables} | _OTHER_CONDITIONS
    everything = []
    for table, condition in sorted(conditions.items()):
        rows = await database.run(
            f"SELECT * FROM {table} WHERE {condition}", user.platform, user.id
        )
        if rows:
            columns = await database.run("SELECT name FROM pragma_table_info(?)", table)
            everything.append(Records(table, columns=[name for (name,) in columns], rows=rows))
    return everything


async def forget(database: Database, user: User) -> None:
    """Deletes everything about a person."""
    async with database.transaction() as transaction:
        for table in ("community_settings", "players"):  # the rest goes by cascade
            await transaction.run(
                f"DELETE FROM {table} WHERE {_OTHER_CONDITIONS[table]}", user.platform, user.id
            )


async def overwrite_deleted(database: Database) -> None:
    """Empties the write-ahead log, in which deleted rows stay readable.

    A backup that is under way can delay that, so it keeps trying for a while.
    """
    for _ in range(_TRIES_TO_EMPTY_THE_LOG):
        if await _try_to_empty_the_log(database):
            return
        await asyncio.sleep(_SECONDS_APART)


async def _try_to_empty_the_log(database: Database) -> bool:
    # A passive checkpoint waits for no reader. One that did would hold up everyone's commands.
    [(_, pages_logged, pages_moved)] = await database.run("PRAGMA wal_checkpoint(PASSIVE)")
    if pages_moved != pages_logged:
        return False
    [(was_blocked, _, _)] = await database.run("PRAGMA wal_checkpoint(TRUNCATE)")
    return not was_blocked
