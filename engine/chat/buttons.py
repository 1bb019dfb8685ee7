"""What a button's data means: a command to run, or a key of one session's prompt."""

import re
from dataclasses import dataclass, replace

from engine.chat.message import Button, Colour, TypeButton

LONGEST_BUTTON_DATA = 64  # bytes, which is Telegram's limit

_FROM_A_MENU = "!"  # goes before the command line of a button that closes its message


def command_button(
    label: str, line: str, colour: Colour = Colour.PLAIN, *, note: str = ""
) -> Button:
    """A button that runs `line` for whoever presses it. It still works after a restart."""
    return Button(label, f"/{line}", colour, note)


def closing_its_menu(button: Button) -> Button:
    """The same command button, for a message that is only a way to somewhere else.

    Once its command has run, that message is deleted, unless other people can use it too.
    """
    return replace(button, data=f"{_FROM_A_MENU}{button.data}")


def can_be_sent(button: Button) -> bool:
    """Whether a finished button's data is short enough for every platform."""
    return len(button.data.encode()) <= LONGEST_BUTTON_DATA


@dataclass(frozen=True, slots=True)
class Prompt:
    """One moment at which a session takes input. Its buttons are dead once the next one opens."""

    session: str
    number: int

    def data(self, key: str) -> str:
        """What a press of one of its keys sends."""
        return f"{self.session}:{self.number}:{key}"

    def button(self, label: str, key: str, colour: Colour = Colour.PLAIN) -> Button:
        return Button(label, self.data(key), colour)

    def type_button(self, label: str, key: str = "") -> TypeButton:
        """A button that opens a text box. What is typed there arrives under this key."""
        return TypeButton(label, self.data(key))


@dataclass(frozen=True, slots=True)
class Key:
    """A pressed button of a session's prompt."""

    prompt: Prompt
    name: str


@dataclass(frozen=True, slots=True)
class CommandLine:
    """A command's name, and the options after it as they were typed."""

    name: str
    arguments: str
    closes_its_menu: bool = False

    def __str__(self) -> str:
        return f"/{self.name} {self.arguments}".rstrip()


def read_button(data: str) -> CommandLine | Key | None:
    """What a button's data stands for, or None if it is no button of ours."""
    if data.startswith("/"):
        return read_command(data)
    if data.startswith(f"{_FROM_A_MENU}/"):
        return replace(read_command(data.removeprefix(_FROM_A_MENU)), closes_its_menu=True)
    match data.split(":"):
        case [session, number, name] if number.isdecimal():
            return Key(Prompt(session, int(number)), name)
    return None


def read_command(line: str) -> CommandLine:
    """Splits a line such as `/drill decks=2` after the command's name. Line breaks are kept."""
    name, *rest = re.split(r"(?=\s)", line.strip(), maxsplit=1)
    return CommandLine(name.removeprefix("/").casefold(), "".join(rest).lstrip(" "))
