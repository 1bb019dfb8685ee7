"""Lets another process tell whether the server is well.

The server keeps rewriting a heartbeat file beside its database, with the platforms that are up,
and the page if it serves one.
"""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from adapters.platform import Platform

log = logging.getLogger(__name__)

_BEAT_SECONDS = 2
_STALE_SECONDS = 30
_PAGE = "page"


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """What one check of the installation came to, in a sentence for its host."""

    is_well: bool
    sentence: str


async def keep_beating(database: Path, platforms: Sequence[Platform], *, has_a_page: bool) -> None:
    """Rewrites the heartbeat file until cancelled, and then removes it.

    It writes from the event loop itself, so that the beat stops if the loop does.
    """
    heartbeat = _heartbeat_file(database)
    has_warned = False
    try:
        while True:
            try:
                parts_up = [platform.name for platform in platforms if platform.is_up]
                _write_beat(heartbeat, [*parts_up, _PAGE] if has_a_page else parts_up)
            except OSError as error:
                if not has_warned:
                    log.warning("Cannot write %s: %s", heartbeat, error.strerror)
                    has_warned = True
            await asyncio.sleep(_BEAT_SECONDS)
    finally:
        heartbeat.unlink(missing_ok=True)


def health(database: Path) -> Finding:
    """Says whether a server is running on this database, and reaches a platform.

    One platform is enough: a restart would end its games, and would not mend the other.
    """
    heartbeat = _heartbeat_file(database)
    try:
        age = time.time() - heartbeat.stat().st_mtime
        parts_up = heartbeat.read_text().split()
    except OSError:
        return Finding(is_well=False, sentence=f"No truecount is serving from {database}.")
    if age > _STALE_SECONDS:
        sentence = f"The server has given no sign of life for {age:.0f} s."
        return Finding(is_well=False, sentence=sentence)
    platforms_up = [name for name in parts_up if name != _PAGE]
    if not platforms_up:
        return Finding(is_well=False, sentence="The server is running, but reaches no platform.")
    names = " and ".join(name.title() for name in platforms_up)
    the_page = " The page is up." if _PAGE in parts_up else ""
    return Finding(is_well=True, sentence=f"Serving {names}.{the_page}")


def _heartbeat_file(database: Path) -> Path:
    return database.with_name(f"{database.name}.health")


def _write_beat(heartbeat: Path, parts_up: Sequence[str]) -> None:
    """Replaces the file in one step, so that a reader never finds it half written."""
    partial = heartbeat.with_name(f"{heartbeat.name}.partial")
    partial.write_text(" ".join(parts_up))
    partial.replace(heartbeat)
