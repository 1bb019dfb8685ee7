"""The terminal as a chat: one person, no rate limits."""

import asyncio
import getpass
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Protocol

from adapters.terminal.paths import open_path
from engine.chat.buttons import read_command
from engine.chat.events import Invoked, Press, Typed
from engine.chat.message import AnyButton, Button, Message, Span, TypeButton
from engine.chat.port import Gone, Handle, Place, Room, User
from engine.counting.notation import parse_count
from engine.text import squash

NAME = "terminal"
HISTORY = 200


def local_user() -> User:
    try:
        return User(NAME, "local", getpass.getuser())
    except (OSError, KeyError):  # a container's user may have no name
        return User(NAME, "local", "You")


class Surface(Protocol):
    """Where messages appear."""

    async def put(self, handle: Handle, message: Message) -> None: ...

    async def remove(self, handle: Handle) -> None: ...


class TerminalChat:
    place = Place(NAME, "local")
    shared = in_group = False
    address = ""

    def __init__(self, surface: Surface) -> None:
        self.user = local_user()
        self.changed = asyncio.Event()
        self._surface = surface
        self._messages: dict[Handle, Message] = {}
        self._handles = map(str, count(1))

    async def send(self, message: Message) -> Handle:
        handle = next(self._handles)
        await self._put(handle, _with_file_saved(message))
        if len(self._messages) > HISTORY:
            await self.delete(next(iter(self._messages)))
        return handle

    async def edit(self, handle: Handle, message: Message) -> None:
        if handle not in self._messages:
            raise Gone("no such message")
        await self._put(handle, message)

    async def delete(self, handle: Handle) -> None:
        if self._messages.pop(handle, None):
            await self._surface.remove(handle)
            self.changed.set()

    def for_everyone(self) -> "TerminalChat":
        return self

    def for_only(self, user: User) -> "TerminalChat":
        return self

    async def is_admin(self, user: User) -> bool:
        return True

    def room(self) -> Room:
        return Room(plays_clips=False, stays_open=False)

    def reserve(self, delay: float) -> AbstractContextManager[None]:
        return nullcontext()

    @property
    def dealing(self) -> bool:
        """Whether a drill's cards are running. A table's wait for the player."""
        return any(each.fleeting and not each.public for each in self._messages.values())

    def read(self, line: str) -> Invoked | Press | Typed:
        """A typed line as an event. Typing the label of one of the latest buttons presses it."""
        line = line.strip()
        if line.startswith("/"):
            command = read_command(line)
            return Invoked(self, self.user, command.name, command.arguments, open_path=open_path)
        offered = self._offered()
        asking = any(isinstance(button, TypeButton) for _, button in offered)
        if not (asking and parse_count(line) is not None):
            for handle, button in offered:
                if isinstance(button, Button) and squash(button.label) == squash(line) != "":
                    return Press(self, self.user, button.data, handle)
        return Typed(self, self.user, line)

    def _offered(self) -> list[tuple[Handle, AnyButton]]:
        """The buttons of the last two messages that have any, the newest first."""
        latest = [each for each in reversed(self._messages.items()) if each[1].buttons][:2]
        return [(handle, button) for handle, it in latest for row in it.buttons for button in row]

    async def _put(self, handle: Handle, message: Message) -> None:
        self._messages[handle] = message
        await self._surface.put(handle, message)
        self.changed.set()


def _with_file_saved(message: Message) -> Message:
    """Saves a message's file in the current folder, over nothing, and says where."""
    if message.file is None:
        return message
    wanted = Path(message.file.name).absolute()
    names = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    path = next(name for name in names if not name.exists())
    try:
        path.write_bytes(message.file.data)
        outcome = f"Saved as {path}"
    except OSError as error:
        outcome = f"Cannot write {path}: {error.strerror}."
    return replace(message, spans=(*message.spans, Span(f"\n{outcome}")))
