"""What the engine needs of a platform."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Protocol

from engine.chat.message import Message

# Names a sent message. Only its adapter can read it, and it still can after a restart.
Handle = str


class ChatError(Exception):
    """A write failed."""


class Gone(ChatError):
    """The message or the chat no longer exists for the bot. Trying again will not help."""


class Unavailable(ChatError):
    """The platform did not take the write, though the adapter tried as long as was safe."""


@dataclass(frozen=True, slots=True)
class Place:
    platform: str
    community: str  # shares a leaderboard: a Telegram chat, a Discord server or direct message
    channel: str = ""  # a topic, channel or thread within it


@dataclass(frozen=True, slots=True)
class User:
    platform: str
    id: str
    name: str

    @property
    def identity(self) -> tuple[str, str]:
        """What tells people apart. Their names can change."""
        return self.platform, self.id

    def is_same(self, other: "User") -> bool:
        return self.identity == other.identity


@dataclass(frozen=True, slots=True)
class Room:
    """What a chat can take on now, beside the paces already reserved."""

    shortest_delay: float = 0  # between live frames; infinite if there is no room for any
    imposed_delay: float = 0  # between any two writes, since the platform complained
    plays_clips: bool = True
    stays_open: bool = True  # so that the bot can write later, unasked
    is_paced: bool = False  # something here is showing cards on a timer
    # For a chat that can fill up: the writes a second that it has left, and a link that opens
    # a private chat, given what to start there.
    spare_writes: float = math.inf
    private_link: Callable[[str], str] | None = None
    seconds_left: float = math.inf  # until the bot can write no more, unless a button is pressed


class Chat(Protocol):
    """One place to write to. A write waits for the platform's rate limits, or raises ChatError."""

    @property
    def place(self) -> Place: ...

    @property
    def shared(self) -> bool:
        """Whether other people see what is sent here."""

    @property
    def in_group(self) -> bool:
        """Whether other people are here, even if they cannot see what is sent."""

    @property
    def address(self) -> str:
        """What the adapter needs to reopen this chat after a restart."""

    async def send(self, message: Message) -> Handle: ...

    async def edit(self, handle: Handle, message: Message) -> None:
        """A message with a picture keeps one, and a message without stays without."""

    async def delete(self, handle: Handle) -> None:
        """Succeeds if the message is already gone."""

    def for_everyone(self) -> "Chat":
        """The same place, where all see what is sent, for as long as need be."""

    def for_only(self, user: User) -> "Chat":
        """Somewhere that only they can read. Writing there may raise Gone."""

    async def is_admin(self, user: User) -> bool:
        """Of the person whose input brought this chat."""

    def room(self) -> Room: ...

    def reserve(self, delay: float) -> AbstractContextManager[None]:
        """Counts one write every `delay` seconds against the room that others are offered."""
