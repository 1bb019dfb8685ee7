"""The database as a file: checking it and copying it, without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

_WAL_FLAGS = slice(18, 20)  # of the file's header
_LEDGER = """
SELECT count(*) FROM wallets
WHERE balance - granted
      + (SELECT total(amount) FROM stakes WHERE player_id = wallets.player_id)
   != (SELECT total(net) FROM rounds WHERE player_id = wallets.player_id AND for_wallet)"""


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as connection:
        yield connection


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_ours(connection: sqlite3.Connection) -> bool:
    """By tables that every format has."""
    names = (
        "SELECT count(*) FROM sqlite_schema WHERE name IN ('players', 'attempts', 'card_messages')"
    )
    return bool(connection.execute(names).fetchone()[0] == 3)


def is_backup(path: Path) -> bool:
    """A database that has been served from is in WAL mode, and a backup is not."""
    with path.open("rb") as file:
        if file.read(20)[_WAL_FLAGS] != b"\1\1":
            return False
    with suppress(sqlite3.Error), read_only(path) as connection:
        return is_ours(connection)
    return False


def check_pages(connection: sqlite3.Connection, *, thorough: bool) -> None:
    """Raises sqlite3.DatabaseError."""
    pragma = "integrity_check" if thorough else "quick_check"
    if (verdict := connection.execute(f"PRAGMA {pragma}(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])
    if thorough and (orphan := connection.execute("PRAGMA foreign_key_check").fetchone()):
        raise sqlite3.DatabaseError(f"a row of {orphan[0]} refers to one that is missing")


def unbalanced_wallets(connection: sqlite3.Connection) -> int:
    """Those whose chips, in hand and on tables, are not what was granted plus what was won."""
    if not connection.execute("SELECT 1 FROM sqlite_schema WHERE name = 'wallets'").fetchone():
        return 0
    return int(connection.execute(_LEDGER).fetchone()[0])


def copy_to(connection: sqlite3.Connection, target: Path) -> None:
    """One consistent moment, even while a server writes. The target is whole or unchanged."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(partial)) as copy:
            connection.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
            check_pages(copy, thorough=False)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
