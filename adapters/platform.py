"""What the program needs of a platform that it serves."""

from collections.abc import Iterator
from typing import Protocol

from engine.chat.port import Chat


class Platform(Protocol):
    name: str

    @property
    def is_up(self) -> bool:
        """Whether input is getting through."""

    async def verify(self) -> str:
        """Checks the token as `connect` does, but changes nothing. Says whose it is."""

    async def connect(self) -> None:
        """Logs in and publishes the commands.

        Raises BadConfiguration if the token is rejected, and Unavailable if the platform is down.
        """

    async def listen(self) -> None:
        """Dispatches input until cancelled, riding out lost connections."""

    def reopen(self, address: str) -> Chat: ...

    async def direct(self, user_id: str) -> Chat:
        """The private chat with this person. Raises ChatError."""

    async def close(self) -> None: ...


def backoff(longest: float) -> Iterator[float]:
    """Seconds to wait before each next try: 1, 2, 4 and so on, without end."""
    seconds = 1.0
    while True:
        yield seconds
        seconds = min(seconds * 2, longest)
