"""Finds everything that is stored about one person.

The tables are found from the schema, so a new one with a `player_id` is exported and forgotten
without being listed here.
"""

from collections.abc import AsyncIterator

from engine.chat.port import User
from engine.db.players import PLAYER_ID
from engine.db.snapshot import Snapshot
from engine.players.privacy.export import Records

TABLES_WITH_A_PLAYER_ID = """
    SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND columns.name = 'player_id'"""
# The conditions that pick a person's rows in the other tables. Each takes their platform and id.
OTHER_CONDITIONS = {
    "players": f"id = {PLAYER_ID}",
    "attempts": f"run_id IN (SELECT id FROM runs WHERE player_id = {PLAYER_ID})",
    "shared_systems": f"system_id IN (SELECT id FROM systems WHERE player_id = {PLAYER_ID})",
    "community_settings": "platform = ? AND community = ?",  # a private chat's are under their id
}

# They are zipped on the event loop, which this many hold up for a millisecond or two.
_ROWS_AT_A_TIME = 100


async def everything_about(snapshot: Snapshot, user: User) -> AsyncIterator[Records]:
    """Yields a person's rows, a few at a time, in order of the tables' names."""
    tables = await snapshot.run(TABLES_WITH_A_PLAYER_ID)
    conditions = {table: f"player_id = {PLAYER_ID}" for (table,) in tables} | OTHER_CONDITIONS
    for table, condition in sorted(conditions.items()):
        names = await snapshot.run("SELECT name FROM pragma_table_info(?)", table)
        columns = [name for (name,) in names]
        query = f"SELECT * FROM {table} WHERE {condition}"
        async for rows in snapshot.batches(query, *user.identity, size=_ROWS_AT_A_TIME):
            yield Records(table, columns, rows)
