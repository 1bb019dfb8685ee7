"""Opens the database file and brings it up to date.

Each script in `migrations` takes the database to the next format. A database's format is the
number of scripts that it has had.
"""

import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from importlib import resources
from pathlib import Path

import aiosqlite

from engine.db import files
from engine.db.database import Database
from engine.db.snapshot import open_reader
from engine.errors import BadConfiguration

log = logging.getLogger(__name__)

_OLDEST_SQLITE = (3, 37)  # the first with STRICT tables
# In bytes. Reading a larger file through would hold up the start. `truecount check` reads any.
_LARGEST_CHECKED_AT_START = 100_000_000
_PRAGMAS = ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON", "journal_mode = WAL")


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Opens the database, which is made or upgraded if need be. Raises BadConfiguration."""
    check_sqlite()
    # The stack keeps the connection open beyond the try, which must not catch the caller's errors.
    async with AsyncExitStack() as stack:
        try:
            _create_if_missing(path)
            _check_and_back_up(path)
            writer = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            database = Database(writer, open_reader=partial(open_reader, path))
            await prepare(database)
        except (OSError, sqlite3.Error) as error:
            raise unusable(path, error) from error
        yield database


async def prepare(database: Database) -> None:
    """Sets up a new connection, and runs the migrations that it lacks: all of them, or none."""
    scripts = _scripts()
    for pragma in _PRAGMAS:
        await database.run(f"PRAGMA {pragma}")
    async with database.transaction() as transaction:
        [(version,)] = await transaction.run("PRAGMA user_version")
        for script in scripts[version:]:
            # One by one, because `executescript` would commit first.
            for statement in _statements(script):
                await transaction.run(statement)
        # This is written even when unchanged, which proves that the file is writable.
        await transaction.run(f"PRAGMA user_version = {len(scripts)}")


def check_sqlite() -> None:
    """Raises BadConfiguration if SQLite is too old, since it would call a sound file damaged."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        major, minor = _OLDEST_SQLITE
        raise BadConfiguration(
            f"This Python has SQLite {sqlite3.sqlite_version}, and truecount needs {major}.{minor} "
            "or newer; upgrade SQLite, or use a Python that brings its own, such as uv's."
        )


def unusable(path: Path, error: Exception) -> BadConfiguration:
    """Turns an error from SQLite or the file system into one that tells the host what to do."""
    cause = getattr(error, "strerror", None) or error
    # Damage is exactly this class. Its subclasses are such things as a locked or read-only file.
    if type(error) is sqlite3.DatabaseError:
        return BadConfiguration(f"The database {path} is damaged ({cause}); restore a backup.")
    return BadConfiguration(
        f"Cannot use the database {path} ({cause}); set TRUECOUNT_DATABASE to a writable file."
    )


def latest_format() -> int:
    """Returns the format that this program writes."""
    return len(_scripts())


def check_format(connection: sqlite3.Connection) -> int:
    """Returns the database's format. Raises BadConfiguration if it is too new, or is not ours."""
    version = files.format_of(connection)
    if version > latest_format():
        raise BadConfiguration(
            f"The database is from a newer truecount (format {version}, and this one reads "
            f"up to {latest_format()}); upgrade truecount."
        )
    if not files.is_blank(connection) and not files.is_ours(connection):
        raise BadConfiguration("That database is another program's; set TRUECOUNT_DATABASE.")
    return version


def _create_if_missing(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=files.OWNER_ONLY)


def _check_and_back_up(path: Path) -> None:
    """Refuses a damaged or newer file before anything writes to it, and backs up an older one."""
    with files.read_only(path) as connection:
        version = check_format(connection)
        is_older = 0 < version < latest_format()
        if is_older or path.stat().st_size < _LARGEST_CHECKED_AT_START:
            files.check_pages(connection, thorough=False)
        if is_older:
            backup = path.with_name(f"{path.name}.format-{version}.bak")
            files.copy_to(connection, backup)
            log.info("Upgrading the database; the old one is kept as %s", backup)


def _scripts() -> list[str]:
    """Returns the text of every migration, in order."""
    entries = sorted(resources.files("migrations").iterdir(), key=lambda entry: entry.name)
    return [entry.read_text("utf-8") for entry in entries if entry.name.endswith(".sql")]


def _statements(script: str) -> Iterator[str]:
    """Splits a script into its statements, each of which ends a line."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
