"""Does `truecount check` and `truecount backup`. Both are safe beside a running server."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from adapters.platform import Platform
from bot.health import Finding
from bot.page.public import check_the_page
from bot.serve import NO_TOKEN, platforms_for
from bot.settings import Settings
from engine.chat.port import Unavailable
from engine.db import files
from engine.db.schema import check_format, check_sqlite, latest_format, unusable
from engine.errors import BadConfiguration, BadInput


async def findings(settings: Settings) -> AsyncIterator[Finding]:
    """Checks the settings, the tokens, the page and the database, and yields each result."""
    if settings.tokens:
        yield Finding(is_well=True, sentence="The settings are valid.")
    else:
        yield Finding(is_well=False, sentence=NO_TOKEN)

    for platform in platforms_for(settings, dispatch=lambda event: None):
        try:
            yield await _check_token(platform)
        finally:
            await platform.close()

    if settings.web_url:
        yield await check_the_page(settings)

    try:
        for finding in _check_database(settings.server_database):
            yield finding
    except (OSError, sqlite3.Error) as error:
        yield Finding(is_well=False, sentence=str(unusable(settings.server_database, error)))
    except BadConfiguration as error:
        yield Finding(is_well=False, sentence=str(error))


def back_up(database: Path, target: Path) -> None:
    """Copies the database to `target`, which may be an earlier backup but nothing else of value."""
    check_sqlite()
    if not database.is_file():
        raise BadConfiguration(f"There is no database at {database}; check TRUECOUNT_DATABASE.")
    try:
        if not _may_write_backup(database, target):
            raise BadInput("{} exists and is no earlier backup. Choose another name.", str(target))
        with files.read_only(database) as connection:
            if not files.is_ours(connection):
                raise BadConfiguration(
                    f"{database} holds no truecount data; check TRUECOUNT_DATABASE."
                )
            files.copy_to(connection, target)
    except OSError as error:
        raise BadInput(f"Cannot write {{}}: {error.strerror}.", str(target)) from error
    except sqlite3.OperationalError as error:
        raise BadInput(f"Cannot make the backup {{}}: {error}.", str(target)) from error
    except sqlite3.Error as error:
        raise unusable(database, error) from error


async def _check_token(platform: Platform) -> Finding:
    try:
        return Finding(is_well=True, sentence=await platform.verify())
    except BadConfiguration as error:
        return Finding(is_well=False, sentence=str(error))
    except Unavailable as error:
        sentence = f"Cannot reach {platform.name.title()} ({error}); check the network and its URL."
        return Finding(is_well=False, sentence=sentence)


def _check_database(path: Path) -> Iterator[Finding]:
    """Checks the file and then its chip ledger. Raises whatever would stop a server starting."""
    check_sqlite()
    if not files.is_writable(path):
        raise PermissionError("it cannot be written")
    if not path.exists():
        sentence = f"The database {path} will be made at the first start."
        yield Finding(is_well=True, sentence=sentence)
        return

    with files.read_only(path) as connection:
        version = check_format(connection)
        if version == 0:
            sentence = f"The database {path} is empty; restore a backup, or delete it."
            yield Finding(is_well=False, sentence=sentence)
            return
        files.check_pages(connection, thorough=True)
        sentence = f"The database {path} is sound, in format {version}."
        if version < latest_format():
            sentence += " It will be backed up and upgraded at the next start."
        yield Finding(is_well=True, sentence=sentence)
        yield _check_ledger(connection)


def _check_ledger(connection: sqlite3.Connection) -> Finding:
    if unbalanced := files.unbalanced_wallets(connection):
        sentence = f"Chips are unaccounted for in {unbalanced} of the wallets."
        return Finding(is_well=False, sentence=sentence)
    return Finding(is_well=True, sentence="Every chip is accounted for.")


def _may_write_backup(database: Path, target: Path) -> bool:
    """Says whether nothing would be lost: the target is new, empty or an earlier backup."""
    if not target.exists():
        return True
    if target.samefile(database):
        return False
    is_empty = target.is_file() and target.stat().st_size == 0
    if is_empty:
        return target.suffix != ".lock"  # a running server's lock is an empty file too
    return files.is_backup(target)
