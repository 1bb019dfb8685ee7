"""Opens files on this computer, for the person who is sitting at it."""

import asyncio
from functools import partial
from pathlib import Path

from engine.chat.uploads import LARGEST_FILE, Upload
from engine.errors import BadInput


def open_path(text: str) -> Upload | None:
    """Returns the file at a typed path as an upload, or None if there is no such file.

    A file dragged into a terminal arrives in quotes, or with its spaces escaped.
    """
    unquoted = text.strip("'")
    unescaped = text.replace("\\ ", " ")
    for spelling in (text, unquoted, unescaped):
        try:
            path = Path(spelling).expanduser()
            size = path.stat().st_size
        except (OSError, RuntimeError, ValueError):  # no such file, no such ~user, or no path
            continue
        if not path.is_dir():
            return Upload(path.name, size, fetch=partial(asyncio.to_thread, _read, path))
    return None


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe or a device has no size to check first. One byte more shows it is too large.
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {{}}: {error.strerror}.", str(path)) from error
