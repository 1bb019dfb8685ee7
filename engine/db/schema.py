"""Opens the database file and brings it up to date."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib import resources
from pathlib import Path

import aiosqlite

from engine.db import files
from engine.db.database import Database
from engine.errors import BadConfiguration

log = logging.getLogger(__name__)


# Reading a larger file through would hold up the start. `truecount check` reads any.
_LARGEST_CHECKED_AT_START = 100_000_000


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        try:
            _inspect(path)
            connection = aiosqlite.connect(path, isolation_level=None)
            database = Database(await stack.enter_async_context(connection))
            await prepare(database)
        except (OSError, sqlite3.Error) as error:
            raise unusable(path, error) from error
        yield database


def unusable(path: Path, error: Exception) -> BadConfiguration:
    cause = getattr(error, "strerror", None) or error
    if type(error) is sqlite3.DatabaseError:
        return BadConfiguration(f"The database {path} is damaged ({cause}); restore a backup.")
    return BadConfiguration(
        f"Cannot use the database {path} ({cause}); set TRUECOUNT_DATABASE to a writable file."
    )


def latest_format() -> int:
    return len(_scripts())


def check_format(connection: sqlite3.Connection) -> int:
    version = files.format_of(connection)
    is_blank = not version and not connection.execute("SELECT 1 FROM sqlite_schema").fetchone()
    if version <= latest_format() and not (is_blank or files.is_ours(connection)):
        raise BadConfiguration("That database is another program's; set TRUECOUNT_DATABASE.")
    if version > latest_format():
        raise BadConfiguration(
            f"The database is from a newer truecount (format {version}, and this one reads "
            f"up to {latest_format()}); upgrade truecount."
        )
    return version


def _inspect(path: Path) -> None:
    """Refuses a damaged or newer file before anything writes to it, and backs up an older one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    with files.read_only(path) as connection:
        version = check_format(connection)
        is_older = 0 < version < latest_format()
        if is_older or path.stat().st_size < _LARGEST_CHECKED_AT_START:
            files.check_pages(connection, thorough=False)
        if is_older:
            files.copy_to(connection, backup := path.with_name(f"{path.name}.format-{version}.bak"))
            log.info("Upgrading the database; the old one is kept as %s", backup)


async def prepare(database: Database) -> None:
    scripts = _scripts()
    for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
        await database.run(f"PRAGMA {pragma}")
    await database.run("PRAGMA journal_mode = WAL")
    async with database.transaction() as transaction:
        [(version,)] = await transaction.run("PRAGMA user_version")
        for script in scripts[version:]:
            for statement in _statements(script):
                await transaction.run(statement)
        # Written even when unchanged, which proves that the file is writable.
        await transaction.run(f"PRAGMA user_version = {len(scripts)}")


def _scripts() -> list[str]:
    found = sorted(resources.files("migrations").iterdir(), key=lambda file: file.name)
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
