"""Shares the database safely between tasks: one connection that writes, and others that read."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from sqlite3 import OperationalError

from engine.db.snapshot import Connection, Snapshot
from engine.db.snapshot import Row as Row

_MOST_SNAPSHOTS = 32  # at once. Each has a thread and a few megabytes


class Transaction:
    """Runs statements for the task whose turn it is. `Database.transaction` hands it out."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *parameters: object) -> list[Row]:
        """Runs one statement, and returns all of its rows."""
        return list(await self._connection.execute_fetchall(sql, parameters))


class Database:
    """The program's way into its database.

    All writes go through one connection. Tasks on it would share its transaction, so each takes a
    turn under a lock. A read that grows with a player's history, or with the number of players,
    must not take such a turn: it uses `read` or `snapshot`.
    """

    def __init__(
        self,
        connection: Connection,
        open_reader: Callable[[], AbstractAsyncContextManager[Connection]],
        now: Callable[[], float] = time.time,
    ) -> None:
        self.now = now  # the clock that records are dated by
        self._statements = Transaction(connection)
        self._lock = asyncio.Lock()
        self._open_reader = open_reader
        self._room_for_snapshots = asyncio.Semaphore(_MOST_SNAPSHOTS)

    async def run(self, sql: str, *parameters: object) -> list[Row]:
        """Runs one statement as a transaction of its own, and returns all of its rows."""
        async with self._lock:
            return await self._statements.run(sql, *parameters)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Commits the block's statements together, or none if it fails or is cancelled.

        Inside the block use only the `Transaction`: `Database.run` would wait for ever.
        """
        async with self._lock:
            try:
                # This is inside the try because a task cancelled here may have begun all the same.
                await self._statements.run("BEGIN IMMEDIATE")
                yield self._statements
                await self._statements.run("COMMIT")
            except BaseException:
                with suppress(OperationalError):  # there may be nothing to roll back
                    await asyncio.shield(self._statements.run("ROLLBACK"))
                raise

    async def read(self, sql: str, *parameters: object) -> list[Row]:
        """Runs one query in a snapshot of its own, and returns all of its rows."""
        async with self.snapshot() as snapshot:
            return await snapshot.run(sql, *parameters)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Snapshot]:
        """Lets the block read what has been committed so far, while others go on writing."""
        async with (
            self._room_for_snapshots,
            self._open_reader() as connection,
            AsyncExitStack() as cursors,
        ):
            yield Snapshot(connection, cursors)

    async def checkpoint(self) -> int:
        """Moves the write-ahead log's pages into the file, and returns how many had to stay.

        Those stay that are newer than a snapshot or a backup that is under way.
        """
        [(_, pages_logged, pages_moved)] = await self.run("PRAGMA wal_checkpoint(PASSIVE)")
        return int(pages_logged - pages_moved)

    async def try_to_empty_the_log(self) -> bool:
        """Empties the write-ahead log, and says whether it could. Any reader prevents it."""
        async with self._lock:
            [(usual_wait,)] = await self._statements.run("PRAGMA busy_timeout")
            try:
                # To wait for the readers would be to hold up every writer.
                await self._statements.run("PRAGMA busy_timeout = 0")
                [(is_blocked, _, _)] = await self._statements.run("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await asyncio.shield(self._statements.run(f"PRAGMA busy_timeout = {usual_wait}"))
        return not is_blocked
