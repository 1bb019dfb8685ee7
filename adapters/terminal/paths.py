"""Files on this computer, for the person who is sitting at it."""

import asyncio
from functools import partial
from pathlib import Path

from engine.chat.uploads import LARGEST_FILE, Upload
from engine.errors import BadInput


def open_path(text: str) -> Upload | None:
    """A file dragged into a terminal arrives in quotes, or with its spaces escaped."""
    for spelling in (text, text.strip("'"), text.replace("\\ ", " ")):
        try:
            path = Path(spelling).expanduser()
            size = path.stat().st_size
        except (OSError, RuntimeError, ValueError):
            continue
        if not path.is_dir():
            return Upload(path.name, size, partial(asyncio.to_thread, _read, path))
    return None


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)  # a pipe or a device has no size to check first
    except OSError as error:
        raise BadInput(f"Cannot read {{}}: {error.strerror}.", str(path)) from error
