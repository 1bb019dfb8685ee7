"""Says what the program needs of a platform that it serves."""

from collections.abc import Iterator
from typing import Protocol

from engine.chat.port import Chat


class Platform(Protocol):
    """The bot's connection to one chat service. It is connected, listened to, then closed."""

    name: str  # as in its `Place`s and `User`s. It is stored, so it never changes

    @property
    def is_up(self) -> bool:
        """Whether input is getting through."""

    async def verify(self) -> str:
        """Checks what `connect` needs, and gives a text that says whose the token is.

        It raises as `connect` does, and takes no input away from a server that is running.
        """

    async def connect(self) -> None:
        """Logs in and publishes the commands.

        Raises BadConfiguration if the token is rejected, and Unavailable if the platform is down.
        """

    async def listen(self) -> None:
        """Dispatches input until cancelled, and reconnects whenever the connection is lost."""

    def reopen(self, address: str) -> Chat:
        """Returns the chat that had this `Chat.address`, even before a restart."""

    async def direct(self, user_id: str) -> Chat:
        """Returns the private chat with this person, or raises ChatError."""

    async def close(self) -> None:
        """Ends the connection, and any work that it has in the background."""


def backoff(longest: float) -> Iterator[float]:
    """Yields the seconds to wait before each retry, without end: 1, 2, 4, up to `longest`."""
    seconds = 1.0
    while True:
        yield seconds
        seconds = min(seconds * 2, longest)
