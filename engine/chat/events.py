"""What comes in from a platform. An adapter turns each update into an `Event` and dispatches it."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from engine.chat.port import Chat, Handle, User
from engine.chat.uploads import OpenPath, Upload


@dataclass(frozen=True, slots=True)
class Toast:
    """A short notice that only the sender of an input sees."""

    text: str  # at most 200 characters, and never a user's words
    echo: bool = False  # it is the pressed message's display, so it may replace the one before it
    # They can do without it. So it is left out where it would stay in the chat as a message.
    is_optional: bool = False
    link: str | None = None  # one from `WriteCapacity.private_link`, to follow in place of the text


class Reply:
    """Carries the toast for one input from the engine, which gives it, to the waiting adapter.

    A button spins until its press is answered, so whoever takes a press answers it, if only with
    None.
    """

    def __init__(self) -> None:
        self._given = asyncio.Event()
        self._toast: Toast | None = None

    @property
    def toast(self) -> Toast | None:
        """The toast, if one has been given so far."""
        return self._toast

    def give(self, toast: Toast | None) -> None:
        """Answers the input, with None if there is nothing to show. The first answer stands."""
        if not self._given.is_set():
            self._toast = toast
            self._given.set()

    async def wait(self, seconds: float) -> Toast | None:
        """Returns the toast, or None if there is none or it is not given in time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._given.wait()
        return self._toast


@dataclass(frozen=True, slots=True)
class Input:
    """Something that a person did. It says who they are, and where to answer them."""

    chat: Chat
    user: User
    reply: Reply = field(default_factory=Reply, kw_only=True)


@dataclass(frozen=True, slots=True)
class Invoked(Input):
    """Someone sent a command."""

    name: str
    arguments: str | Mapping[str, str]  # its options, as one typed line or already apart
    upload: Upload | None = None  # a file that came with it
    open_path: OpenPath | None = None  # only where the sender may name a file on this computer


@dataclass(frozen=True, slots=True)
class Sent(Input):
    """Someone sent the bot a file, with no command."""

    upload: Upload


@dataclass(frozen=True, slots=True)
class Typed(Input):
    """Someone typed something that is not a command, such as an answer."""

    text: str


@dataclass(frozen=True, slots=True)
class Press(Input):
    """Someone pressed a button."""

    data: str  # the button's own
    message: Handle  # the one that the button is on
    text: str | None = None  # what they wrote in a TypeButton's box


@dataclass(frozen=True, slots=True)
class Linked(Input):
    """Someone followed a link into a private chat. Anyone can write a link, with any code."""

    code: str
    message: Handle  # the one that brought the code


@dataclass(frozen=True, slots=True)
class Joined(Input):
    """Someone added the bot to a group."""


@dataclass(frozen=True, slots=True)
class Moved:
    """A community changed its id. The same move may be announced more than once."""

    platform: str
    old: str
    new: str


Event = Invoked | Sent | Typed | Press | Linked | Joined | Moved

# Hands an event to the program. It returns at once: an adapter never waits for a session.
Dispatch = Callable[[Event], None]
