"""Shares one SQLite connection safely between tasks."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from sqlite3 import OperationalError
from typing import Any, Protocol

Row = Sequence[Any]


class Connection(Protocol):
    """The part of aiosqlite that is in use. It must be opened with `isolation_level=None`."""

    def execute_fetchall(self, sql: str, parameters: Row, /) -> Awaitable[Iterable[Any]]: ...


class Transaction:
    """Runs statements for the task whose turn it is. `Database.transaction` hands it out."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *parameters: object) -> list[Row]:
        """Runs one statement, and returns all of its rows."""
        return list(await self._connection.execute_fetchall(sql, parameters))


class Database:
    """The program's connection to its database.

    Tasks on one connection would share its transaction, so each takes a turn under a lock.
    """

    def __init__(self, connection: Connection, now: Callable[[], float] = time.time) -> None:
        self.now = now  # the clock that records are dated by
        self._statements = Transaction(connection)
        self._lock = asyncio.Lock()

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
