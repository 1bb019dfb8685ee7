"""Implements the `Chat` port for the terminal, which has one person and no rate limits."""

import asyncio
import getpass
import math
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Protocol

from adapters.terminal.labels import is_label
from adapters.terminal.paths import open_path
from engine.chat.buttons import read_command
from engine.chat.clock import now
from engine.chat.events import Invoked, Press, Typed
from engine.chat.keypad import OTHER_LABEL
from engine.chat.message import AnyButton, Button, Message, Span, TypeButton
from engine.chat.port import Arrival, Gone, Handle, Place, Typing, User, WriteCapacity
from engine.counting.notation import parse_count

NAME = "terminal"
SECONDS_FOR_A_TOAST = 8

_MOST_MESSAGES_KEPT = 200
_MESSAGES_WITH_TYPABLE_BUTTONS = 2


def local_user() -> User:
    """Returns the terminal's one player, under their login name."""
    try:
        name = getpass.getuser()
    except (OSError, KeyError):  # a container's user may have no name
        name = "You"
    return User(NAME, id="local", name=name)


class Surface(Protocol):
    """The place where a terminal chat's messages appear."""

    keeps_old_versions: bool  # what it has shown stays in view, whatever becomes of the message

    async def put(self, handle: Handle, message: Message) -> None:
        """Shows a new message, or the new state of one that has been shown."""

    async def remove(self, handle: Handle) -> None:
        """Takes a message out of view, if that can be done."""


class TerminalChat:
    """A chat that keeps its messages in memory, and shows them on a surface."""

    place = Place(NAME, community="local")
    shared = False
    in_group = False
    address = ""
    typing = Typing.IN_THE_CHAT
    listening_since = -math.inf

    def __init__(self, surface: Surface) -> None:
        self.user = local_user()
        self.changed = asyncio.Event()  # set whenever a message is sent, edited or deleted
        self._surface = surface
        self._messages: dict[Handle, Message] = {}  # in the order in which they last changed
        self._message_numbers = count(1)

    async def send(self, message: Message) -> Handle:
        handle = str(next(self._message_numbers))
        await self._put(handle, _with_file_saved(message))
        if len(self._messages) > _MOST_MESSAGES_KEPT:
            oldest = next(iter(self._messages))
            await self.delete(oldest)
        return handle

    async def edit(self, handle: Handle, message: Message) -> Arrival:
        if handle not in self._messages:
            raise Gone("no such message")
        sent_at = now()
        await self._put(handle, message)
        return Arrival(sent_at=sent_at, latest=now())

    async def delete(self, handle: Handle) -> None:
        if handle in self._messages:
            del self._messages[handle]
            await self._surface.remove(handle)
            self.changed.set()

    def is_buried(self, handle: Handle) -> bool:
        """Nothing is ever buried here, since a message that changes is shown at the bottom."""
        return False

    def for_everyone(self) -> "TerminalChat":
        return self

    def for_only(self, user: User) -> "TerminalChat":
        return self

    async def is_admin(self, user: User) -> bool:
        return True

    def capacity(self) -> WriteCapacity:
        return WriteCapacity(
            plays_clips=False,
            stays_open=False,
            keeps_old_versions=self._surface.keeps_old_versions,
        )

    def reserve(self, delay: float, *, is_strict: bool = False) -> AbstractContextManager[None]:
        return nullcontext()

    def seconds_until_room(self, frames: int, delay: float) -> float:
        return 0

    @property
    def is_dealing(self) -> bool:
        """Whether a drill's cards are running.

        A table's cards, which are public, do not count, since they wait for the player.
        """
        return any(message.fleeting and not message.public for message in self._messages.values())

    def read(self, line: str) -> Invoked | Press | Typed:
        """Turns a typed line into an event. Typing the label of a recent button presses it."""
        line = line.strip()
        if line.startswith("/"):
            command = read_command(line)
            return Invoked(self, self.user, command.name, command.arguments, open_path=open_path)
        # A count is the whole answer to a question, even if a key of its keypad has that label.
        if self._is_asking_for_text() and parse_count(line) is not None:
            return Typed(self, self.user, line)
        for handle, button in self._recent_buttons():
            if isinstance(button, Button) and is_label(line, button.label):
                return Press(self, self.user, button.data, handle)
        return Typed(self, self.user, line)

    def _is_asking_for_text(self) -> bool:
        return any(
            isinstance(button, TypeButton) or button.label == OTHER_LABEL
            for _, button in self._recent_buttons()
        )

    def _recent_buttons(self) -> list[tuple[Handle, AnyButton]]:
        """Returns the buttons of the last messages that have any, the newest message first."""
        handles = [
            handle for handle, message in reversed(self._messages.items()) if message.buttons
        ]
        buttons = []
        for handle in handles[:_MESSAGES_WITH_TYPABLE_BUTTONS]:
            message = self._messages[handle]
            for row in (*message.buttons, message.tucked_away):
                buttons += [(handle, button) for button in row]
        return buttons

    async def _put(self, handle: Handle, message: Message) -> None:
        self._messages.pop(handle, None)  # an edited message becomes the newest, as it is shown
        self._messages[handle] = message
        await self._surface.put(handle, message)
        self.changed.set()


def _with_file_saved(message: Message) -> Message:
    """Saves a message's file in the current folder, and adds a line that says how that went."""
    if message.file is None:
        return message
    path = _unused_path(Path(message.file.name).absolute())
    try:
        path.write_bytes(message.file.data)
        outcome = f"Saved as {path}"
    except OSError as error:
        outcome = f"Cannot write {path}: {error.strerror}."
    return replace(message, spans=(*message.spans, Span(f"\n{outcome}")))


def _unused_path(wanted: Path) -> Path:
    """Returns the first of `name.csv`, `name-2.csv`, `name-3.csv` and so on that is free."""
    path = wanted
    number = 1
    while path.exists():
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path
