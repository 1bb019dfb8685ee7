"""Deletes everything about a person, without holding up anyone else.

One transaction for a long history would stop every other writer for many seconds. So there are
three stages:

1. `disown` replaces the person's name and id, in one small transaction. From then on the bot does
   not know them, and their rows belong to a nameless player. Those rows still say in which chat
   they were made, and a private chat's id is the person's own.
2. `erase` deletes that player's rows in short steps, and the player last. A nameless player is
   therefore the record of work left undone, which `finish_erasing` takes up at the next start.
3. `overwrite_deleted` empties the write-ahead log. SQLite itself zeroes the rows in the main file.
"""

import asyncio
import logging
from uuid import uuid4

from engine.chat.port import User
from engine.db.database import Database
from engine.db.players import PLAYER_ID
from engine.players.privacy.store import OTHER_CONDITIONS, TABLES_WITH_A_PLAYER_ID

log = logging.getLogger(__name__)

_NO_PLATFORM = "forgotten"  # stored as a nameless player's platform

# Others can see the standings. A wallet that outlasted any of its rounds would not add up.
_ERASED_FIRST = ("standings", "wallets")
# These can take minutes, for which a person's notes, systems and settings should not wait.
# Simulations come after their batches, which they would otherwise take with them all at once.
_ERASED_LAST = ("simulations", "runs", "rounds", "decisions")
_ROWS_A_STEP = 200
_RUNS_A_STEP = 20  # fewer, since each takes its attempts with it
_SECONDS_BETWEEN_STEPS = 0.002  # in which another task can have several turns in a row
# A reader keeps new pages in the log, and the writer stalls to move them all once it has gone.
_MOST_PAGES_HELD_BACK = 1000
_SECONDS_TO_WAIT_FOR_READERS = 1


async def disown(database: Database, user: User) -> User:
    """Cuts a person off from their rows, and returns the nameless player who now has those."""
    nameless = User(_NO_PLATFORM, id=uuid4().hex, name="")
    async with database.transaction() as transaction:
        await transaction.run(
            f"DELETE FROM community_settings WHERE {OTHER_CONDITIONS['community_settings']}",
            *user.identity,
        )
        await transaction.run(
            f"UPDATE players SET platform = ?, user_id = ?, name = '' WHERE id = {PLAYER_ID}",
            *nameless.identity,
            *user.identity,
        )
    return nameless


async def erase(database: Database, nameless: User) -> None:
    """Deletes a nameless player and all of their rows. It is safe to cancel, and to repeat."""
    tables = [table for (table,) in await database.run(TABLES_WITH_A_PLAYER_ID)]
    others = [table for table in tables if table not in _ERASED_FIRST + _ERASED_LAST]
    for table in (*_ERASED_FIRST, *others, *_ERASED_LAST):
        await _erase_from(database, table, nameless)
    await database.run(f"DELETE FROM players WHERE id = {PLAYER_ID}", *nameless.identity)


async def overwrite_deleted(database: Database) -> None:
    """Empties the write-ahead log, in which deleted rows stay readable, once no reader needs it."""
    while not await database.try_to_empty_the_log():  # noqa: ASYNC110 (SQLite has no event for it)
        await asyncio.sleep(_SECONDS_TO_WAIT_FOR_READERS)


async def finish_erasing(database: Database) -> None:
    """Finishes the deletions that a crash, a stop or a full disk cut short, at whatever stage."""
    unfinished = await database.run("SELECT user_id FROM players WHERE platform = ?", _NO_PLATFORM)
    for (user_id,) in unfinished:
        log.warning("Finishing a /forget that was cut short")
        await erase(database, User(_NO_PLATFORM, id=user_id, name=""))
    await overwrite_deleted(database)


async def _erase_from(database: Database, table: str, nameless: User) -> None:
    """Deletes a player's rows of one table, with a transaction for each step."""
    key_columns = await database.run(
        "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", table
    )
    key = ", ".join(name for (name,) in key_columns) or "rowid"
    step = f"""DELETE FROM {table} WHERE ({key}) IN (
                   SELECT {key} FROM {table} WHERE player_id = {PLAYER_ID} LIMIT ?
               ) RETURNING 1"""
    rows_a_step = _RUNS_A_STEP if table == "runs" else _ROWS_A_STEP
    while len(await database.run(step, *nameless.identity, rows_a_step)) == rows_a_step:
        await asyncio.sleep(_SECONDS_BETWEEN_STEPS)
        while await database.checkpoint() > _MOST_PAGES_HELD_BACK:  # noqa: ASYNC110
            await asyncio.sleep(_SECONDS_TO_WAIT_FOR_READERS)
