"""Files that people offer to the bot, and the limit on their size."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from engine.chat.port import ChatError
from engine.errors import BadInput

_KILOBYTE = 1024
LARGEST_FILE = 256 * _KILOBYTE


@dataclass(frozen=True, slots=True)
class Upload:
    """A file that someone offers. Nothing is fetched until it is read."""

    name: str
    size: int  # in bytes, as the platform states it
    fetch: Callable[[], Awaitable[bytes]]  # raises ChatError

    async def read(self) -> bytes:
        """Fetches the file. Raises BadInput if it is too large, or cannot be fetched."""
        check_file_size(self.size)
        try:
            data = await self.fetch()
        except ChatError as error:
            raise BadInput("I couldn't fetch {}. Please send it again.", self.name) from error
        check_file_size(len(data))
        return data


# Opens a path, or gives None if nothing is there. Only the terminal and the shell have one.
OpenPath = Callable[[str], Upload | None]


def check_file_size(size: int) -> None:
    """Raises BadInput if a file of this many bytes is too large."""
    if size > LARGEST_FILE:
        raise BadInput(f"That file is too large: I take up to {LARGEST_FILE // _KILOBYTE} kB.")
