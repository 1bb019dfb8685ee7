"""One connection, shared safely between tasks."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from sqlite3 import OperationalError
from typing import Any, Protocol

Row = Sequence[Any]


class Connection(Protocol):
    """The part of aiosqlite in use. It must be opened with `isolation_level=None`."""

    def execute_fetchall(self, sql: str, parameters: Row, /) -> Awaitable[Iterable[Any]]: ...


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *parameters: object) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, parameters))


class Database:
    """Tasks on one connection share its transaction, so each takes a turn under a lock."""

    def __init__(self, connection: Connection, now: Callable[[], float] = time.time) -> None:
        self.now = now  # what records are dated by
        self._statements = Transaction(connection)
        self._lock = asyncio.Lock()

    async def run(self, sql: str, *parameters: object) -> list[Row]:
        """One statement, which is its own transaction."""
        async with self._lock:
            return await self._statements.run(sql, *parameters)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._lock:
            try:
                # Inside the try: a task cancelled here may have begun all the same.
                await self._statements.run("BEGIN IMMEDIATE")
                yield self._statements
                await self._statements.run("COMMIT")
            except BaseException:
                with suppress(OperationalError):  # there may be nothing to roll back
                    await asyncio.shield(self._statements.run("ROLLBACK"))
                raise
