"""`truecount check` and `truecount backup`. Both are safe beside a running server."""

import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from bot.serve import NO_TOKEN, platforms_for
from bot.settings import Settings
from engine.chat.port import Unavailable
from engine.db import files
from engine.db.schema import check_format, latest_format, unusable
from engine.errors import BadConfiguration, BadInput


async def findings(settings: Settings) -> AsyncIterator[tuple[bool, str]]:
    """Each is whether all is well, and a line that says what."""
    yield bool(settings.tokens), "The settings are valid." if settings.tokens else NO_TOKEN
    for platform in platforms_for(settings, lambda _: None):
        try:
            yield True, await platform.verify()
        except BadConfiguration as error:
            yield False, str(error)
        except Unavailable as error:
            yield (
                False,
                f"Cannot reach {platform.name.title()} ({error}); check the network and its URL.",
            )
        finally:
            await platform.close()
    try:
        for finding in _database(settings.server_database):
            yield finding
    except (OSError, sqlite3.Error) as error:
        yield False, str(unusable(settings.server_database, error))
    except BadConfiguration as error:
        yield False, str(error)


def _database(path: Path) -> Iterator[tuple[bool, str]]:
    folder = next(each for each in path.absolute().parents if each.exists())
    if not folder.is_dir() or not all(
        os.access(it, os.W_OK) for it in (folder, path) if it.exists()
    ):
        raise PermissionError("it cannot be written")
    if not path.exists():
        yield True, f"The database {path} will be made at the first start."
        return
    with files.read_only(path) as connection:
        if not (version := check_format(connection)):
            yield False, f"The database {path} is empty; restore a backup, or delete it."
            return
        files.check_pages(connection, thorough=True)
        older = " It will be backed up and upgraded at the next start." * (
            version < latest_format()
        )
        yield True, f"The database {path} is sound, in format {version}.{older}"
        wrong = files.unbalanced_wallets(connection)
        yield (
            not wrong,
            f"Chips are unaccounted for in {wrong} of the wallets."
            if wrong
            else "Every chip is accounted for.",
        )


def back_up(database: Path, target: Path) -> None:
    if not database.is_file():
        raise BadConfiguration(f"There is no database at {database}; check TRUECOUNT_DATABASE.")
    try:
        is_blank = target.is_file() and not target.stat().st_size and target.suffix != ".lock"
        if target.exists() and (
            target.samefile(database) or not (is_blank or files.is_backup(target))
        ):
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
