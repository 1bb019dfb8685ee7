"""Finds a place for the database of the terminal chat and the shell, even with no home folder."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.settings import IN_MEMORY, Settings
from engine.db.files import exists, is_writable
from engine.errors import BadConfiguration

log = logging.getLogger(__name__)

NOTHING_KEPT = "With no writable home folder, nothing will be kept; set TRUECOUNT_DATABASE."


@contextmanager
def personal_database(settings: Settings) -> Iterator[Path]:
    """Gives the database's path, which is a temporary one if need be.

    A server never falls back like this, since it would lose other people's records. A temporary
    file also stands in for `:memory:`, which the connections for long reads could not see.
    """
    is_homeless = needs_temporary_database(settings)
    if not is_homeless and settings.database != IN_MEMORY:
        yield settings.personal_database
        return
    try:
        scratch = TemporaryDirectory(prefix="truecount-")
    except OSError:
        raise BadConfiguration("No folder can be written; set TRUECOUNT_DATABASE.") from None
    if is_homeless:
        log.warning(NOTHING_KEPT)
    with scratch as folder:
        yield Path(folder) / "personal.sqlite3"


def needs_temporary_database(settings: Settings) -> bool:
    """Says whether no database is set, and the default one neither exists nor can be made."""
    if settings.database:
        return False
    try:
        default = settings.personal_database
    except BadConfiguration:
        return True
    return not exists(default) and not is_writable(default)
