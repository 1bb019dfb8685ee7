"""What a button's data means: a command to run, or a key of one session's prompt."""

import re
from dataclasses import dataclass

from engine.chat.message import Button, TypeButton


def command_button(label: str, line: str) -> Button:
    """Runs `line` for whoever presses it. It holds no state, so it works after a restart."""
    return Button(label, f"/{line}")


def drill_button_data(code: str) -> str:
    """Starts the drill that `code` describes."""
    return f"/again {code}"


def link_button_data(code: str) -> str | None:
    """What a link into a private chat stands for. Anyone can write one, so it can do little."""
    name, _, digits = code.partition("-")
    if name == "glossary" and digits.isdecimal():
        return f"/glossary #{digits}"
    if code in ("mistakes", "csv", "notes", "review", "course", "daily", "export"):
        return f"/{code}"
    return drill_button_data(code) if "_" in code else None


@dataclass(frozen=True, slots=True)
class Prompt:
    """One moment at which a session takes input. Its buttons are dead once the next one opens."""

    session: str
    number: int

    def button(self, label: str, key: str) -> Button:
        return Button(label, f"{self.session}:{self.number}:{key}")

    def type_button(self, label: str) -> TypeButton:
        return TypeButton(label, self.button(label, "").data)


@dataclass(frozen=True, slots=True)
class Key:
    prompt: Prompt
    name: str


@dataclass(frozen=True, slots=True)
class CommandLine:
    name: str
    arguments: str


def read_button(data: str) -> CommandLine | Key | None:
    if data.startswith("/"):
        return read_command(data)
    match data.split(":"):
        case [session, number, name] if number.isdecimal():
            return Key(Prompt(session, int(number)), name)
    return None


def read_command(line: str) -> CommandLine:
    """Splits `/drill decks=2`."""
    name, *rest = re.split(r"(?=\s)", line.strip(), maxsplit=1)
    return CommandLine(name.removeprefix("/").casefold(), "".join(rest).lstrip(" "))
