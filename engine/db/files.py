"""Checks and copies the database as a file, without changing it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

OWNER_ONLY = 0o600  # the mode of every file that holds players' data

# Two bytes of an SQLite file's header say how it is journalled.
_JOURNAL_FLAGS = slice(18, 20)
_NOT_IN_WAL_MODE = b"\1\1"

_TABLES_OF_EVERY_FORMAT = {"players", "attempts", "card_messages"}
_COUNT_UNBALANCED_WALLETS = """
SELECT count(*) FROM wallets
WHERE balance - granted
      + (SELECT total(amount) FROM stakes WHERE player_id = wallets.player_id)
   != (SELECT total(net) FROM rounds WHERE player_id = wallets.player_id AND for_wallet)"""


def read_only_uri(path: Path) -> str:
    """Returns the address at which SQLite opens a file for reading alone."""
    return f"{path.absolute().as_uri()}?mode=ro"


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    """Opens a connection that can neither create the file nor write to it."""
    with closing(sqlite3.connect(read_only_uri(path), uri=True)) as connection:
        yield connection


def exists(path: Path) -> bool:
    """Says whether a file is there. `Path.exists` would raise under a folder that is forbidden."""
    return os.access(path, os.F_OK)


def is_writable(database: Path) -> bool:
    """Says whether the file and its folder can be written, or made if they are new."""
    nearest_folder = next(filter(exists, database.absolute().parents), None)
    if not nearest_folder or not nearest_folder.is_dir() or not os.access(nearest_folder, os.W_OK):
        return False
    return not exists(database) or os.access(database, os.W_OK)


def format_of(connection: sqlite3.Connection) -> int:
    """Returns the database's format, which is how many migrations it has had."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    return int(version)


def is_ours(connection: sqlite3.Connection) -> bool:
    """Says whether this is a truecount database, of any format."""
    return _TABLES_OF_EVERY_FORMAT.issubset(_names_in_schema(connection))


def is_blank(connection: sqlite3.Connection) -> bool:
    """Says whether no program has put anything in this database yet."""
    return format_of(connection) == 0 and not _names_in_schema(connection)


def is_backup(path: Path) -> bool:
    """Says whether a file is a backup of ours. One that has been served from is in WAL mode."""
    with path.open("rb") as file:
        header = file.read(_JOURNAL_FLAGS.stop)
    if header[_JOURNAL_FLAGS] != _NOT_IN_WAL_MODE:
        return False
    try:
        with read_only(path) as connection:
            return is_ours(connection)
    except sqlite3.Error:
        return False


def check_pages(connection: sqlite3.Connection, *, thorough: bool) -> None:
    """Reads the whole file, and raises sqlite3.DatabaseError at the first damage.

    A thorough check also covers the indexes, and the references between tables.
    """
    pragma = "integrity_check" if thorough else "quick_check"
    (verdict,) = connection.execute(f"PRAGMA {pragma}(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])
    if not thorough:
        return
    if orphan := connection.execute("PRAGMA foreign_key_check").fetchone():
        table, *_ = orphan
        raise sqlite3.DatabaseError(f"a row of {table} refers to one that is missing")


def unbalanced_wallets(connection: sqlite3.Connection) -> int:
    """Counts the wallets whose chips, in hand and on tables, are not those granted and won."""
    if "wallets" not in _names_in_schema(connection):
        return 0
    (count,) = connection.execute(_COUNT_UNBALANCED_WALLETS).fetchone()
    return int(count)


def copy_to(connection: sqlite3.Connection, target: Path) -> None:
    """Copies the database as it is at one moment, even while a server writes to it.

    The target ends up whole, or is left unchanged.
    """
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=OWNER_ONLY)
        with closing(sqlite3.connect(partial)) as copy:
            connection.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
            check_pages(copy, thorough=False)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _names_in_schema(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_schema")}
