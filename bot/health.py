"""A file beside the database, by which another process can tell that the server is well."""

import asyncio
import logging
import time
from collections.abc import Sequence
from pathlib import Path

from adapters.platform import Platform

log = logging.getLogger(__name__)

_BEAT_SECONDS = 2
_STALE_SECONDS = 30


def _pulse(database: Path) -> Path:
    return database.with_name(f"{database.name}.health")


async def keep_beating(database: Path, platforms: Sequence[Platform]) -> None:
    """From the event loop itself, so that the beat stops if that does."""
    pulse, complained = _pulse(database), False
    partial = pulse.with_name(f"{pulse.name}.partial")
    try:
        while True:
            try:
                partial.write_text(" ".join(each.name for each in platforms if each.is_up))
                partial.replace(pulse)
            except OSError as error:
                if not complained:
                    log.warning("Cannot write %s: %s", pulse, error.strerror)
                complained = True
            await asyncio.sleep(_BEAT_SECONDS)
    finally:
        pulse.unlink(missing_ok=True)


def health(database: Path) -> tuple[bool, str]:
    """One platform is enough: a restart would end its games, and not mend the other."""
    pulse = _pulse(database)
    try:
        age, platforms = time.time() - pulse.stat().st_mtime, pulse.read_text().split()
    except OSError:
        return False, f"No truecount is serving from {database}."
    if age > _STALE_SECONDS:
        return False, f"The server has given no sign of life for {age:.0f} s."
    if not platforms:
        return False, "The server is running, but reaches no platform."
    return True, f"Serving {' and '.join(each.title() for each in platforms)}."
