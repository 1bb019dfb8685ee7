"""Opens the database file and brings it up to date."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.resources import files
from pathlib import Path

import aiosqlite

from engine.errors import BadConfiguration
from engine.storage.database import Database


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # When aiosqlite itself fails to open a file, its thread can print a traceback.
            sqlite3.connect(path).close()
            connection = aiosqlite.connect(path, isolation_level=None)
            database = Database(await stack.enter_async_context(connection))
            await prepare(database)
        except (OSError, sqlite3.Error) as error:
            raise unusable(path, error) from error
        yield database


def unusable(path: Path, error: Exception) -> BadConfiguration:
    cause = getattr(error, "strerror", None) or error
    return BadConfiguration(
        f"Cannot use the database {path} ({cause}); set TRUECOUNT_DATABASE to a writable file."
    )


async def prepare(database: Database) -> None:
    scripts = _scripts()
    await database.run("PRAGMA foreign_keys = ON")
    await database.run("PRAGMA synchronous = FULL")
    async with database.transaction() as transaction:
        [(version,)] = await transaction.run("PRAGMA user_version")
        if version > len(scripts):
            raise BadConfiguration(
                f"The database is from a newer truecount (format {version}, and this one reads "
                f"up to {len(scripts)}); upgrade truecount."
            )
        for script in scripts[version:]:
            for statement in _statements(script):
                await transaction.run(statement)
        # Written even when unchanged, which proves that the file is writable.
        await transaction.run(f"PRAGMA user_version = {len(scripts)}")
    # Last, so that a file refused above is left untouched.
    await database.run("PRAGMA journal_mode = WAL")


def _scripts() -> list[str]:
    found = sorted(files("migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text("utf-8") for file in found if file.name.endswith(".sql")]


def _statements(script: str) -> Iterator[str]:
    """Run one by one because `executescript` would commit first."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
