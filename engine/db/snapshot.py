"""Reads the database on a connection of its own, so that a long read holds up no writer."""

from collections.abc import AsyncIterator, Awaitable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path
from threading import Event
from typing import Any, Protocol

import aiosqlite

from engine.db.files import read_only_uri

Row = Sequence[Any]

_STEPS_BETWEEN_CHECKS = 1_000_000  # of SQLite's, which take some hundredths of a second


class Cursor(Protocol):
    """The rows of a query that have yet to be read."""

    def fetchmany(self, size: int, /) -> Awaitable[Iterable[Any]]: ...


class Connection(Protocol):
    """The part of aiosqlite that is in use. It must be opened with `isolation_level=None`."""

    def execute_fetchall(self, sql: str, parameters: Row, /) -> Awaitable[Iterable[Any]]: ...

    def execute(self, sql: str, parameters: Row, /) -> AbstractAsyncContextManager[Cursor]: ...


class Snapshot:
    """The database as it stood at the first query. `Database.snapshot` hands it out."""

    def __init__(self, connection: Connection, cursors: AsyncExitStack) -> None:
        self._connection = connection
        self._cursors = cursors  # one left open would keep its hold on the file

    async def run(self, sql: str, *parameters: object) -> list[Row]:
        """Runs one query, and returns all of its rows."""
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def batches(self, sql: str, *parameters: object, size: int) -> AsyncIterator[list[Row]]:
        """Runs one query, and yields its rows `size` at a time. Each is read only when wanted."""
        cursor = await self._cursors.enter_async_context(self._connection.execute(sql, parameters))
        while rows := list(await cursor.fetchmany(size)):
            yield rows


@asynccontextmanager
async def open_reader(path: Path) -> AsyncIterator[Connection]:
    """Opens a connection that cannot write, and that does not see what others write meanwhile."""
    closing = Event()
    async with aiosqlite.connect(read_only_uri(path), uri=True, isolation_level=None) as connection:
        # Closing waits for a cancelled query to end, so each query checks whether it should stop.
        # `interrupt` would miss one that the connection's thread has yet to begin.
        await connection.set_progress_handler(closing.is_set, _STEPS_BETWEEN_CHECKS)
        try:
            await connection.execute_fetchall("BEGIN")
            yield connection
        finally:
            closing.set()
