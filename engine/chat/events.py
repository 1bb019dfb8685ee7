"""What comes in from a platform."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from engine.chat.port import Chat, Handle, User
from engine.chat.uploads import OpenPath, Upload

REPLY_SECONDS = 0.2


@dataclass(frozen=True, slots=True)
class Toast:
    text: str  # at most 200 characters, and never a user's words
    echo: bool = False  # a keypad's display: it may replace the toast before it


class Reply:
    """The one short answer to an input that only its sender sees. The first one given stands."""

    def __init__(self) -> None:
        self._given = asyncio.Event()
        self._toast: Toast | None = None

    def give(self, toast: Toast | None) -> None:
        if not self._given.is_set():
            self._toast = toast
            self._given.set()

    async def wait(self, seconds: float = REPLY_SECONDS) -> Toast | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._given.wait()
        return self._toast


@dataclass(frozen=True, slots=True)
class Input:
    chat: Chat
    user: User
    reply: Reply = field(default_factory=Reply, kw_only=True)


@dataclass(frozen=True, slots=True)
class Invoked(Input):
    """A command, with its options as one typed line or already apart."""

    name: str
    arguments: str | Mapping[str, str]
    upload: Upload | None = None
    open_path: OpenPath | None = None


@dataclass(frozen=True, slots=True)
class Sent(Input):
    """A file for the bot, with no command."""

    upload: Upload


@dataclass(frozen=True, slots=True)
class Typed(Input):
    text: str


@dataclass(frozen=True, slots=True)
class Press(Input):
    data: str
    message: Handle
    text: str | None = None  # from a TypeButton's box


@dataclass(frozen=True, slots=True)
class Linked(Input):
    """Someone followed a link into a private chat. Anyone can write one, with any code."""

    code: str
    message: Handle  # the one that brought the code


@dataclass(frozen=True, slots=True)
class Moved:
    """A community changed its id. May be announced more than once."""

    platform: str
    old: str
    new: str


Event = Invoked | Sent | Typed | Press | Linked | Moved

# Returns at once: an adapter never waits for a session.
Dispatch = Callable[[Event], None]
