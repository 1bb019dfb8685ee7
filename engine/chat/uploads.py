"""A file that someone offers. Nothing is fetched until it is wanted."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from engine.chat.port import ChatError
from engine.errors import BadInput

LARGEST_FILE = 256 * 1024


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    size: int
    fetch: Callable[[], Awaitable[bytes]]  # raises ChatError

    async def read(self) -> bytes:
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
    if size > LARGEST_FILE:
        raise BadInput(f"That file is too large: I take up to {LARGEST_FILE // 1024} kB.")
