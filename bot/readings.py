"""Offers each reading of some text that is in doubt as a button, which runs the command with it."""

import secrets
from dataclasses import dataclass, replace

from cachetools import FIFOCache

from bot.call import Call
from bot.handler import Handler
from engine.chat.buttons import (
    CommandLine,
    can_be_sent,
    closing_its_menu,
    command_button,
    read_command,
)
from engine.chat.commands import Arguments, Command
from engine.chat.message import Button, Message
from engine.chat.options import Notation, Options, option
from engine.errors import InDoubt
from engine.wording import problems

_MOST_LINES_KEPT = 500


@dataclass(frozen=True, slots=True)
class _MeantOptions(Options):
    code: str | None = option("Of a reading", Notation("a button's code", str), example="3f2a")


async def _forgotten(call: Call, _: _MeantOptions) -> None:
    await call.chat.send(problems.READING_FORGOTTEN)


# The router runs a kept line in place of this, so it is reached only if that has been forgotten.
MEANT = Handler(
    name="meant",
    summary="Run a command as it was meant",
    options=_MeantOptions,
    run=_forgotten,
    spoils_a_test=False,
)


class Readings:
    """Words the question, and keeps the latest command lines that are too long for a button."""

    def __init__(self) -> None:
        self._long_lines: FIFOCache[str, str] = FIFOCache(_MOST_LINES_KEPT)  # by their codes

    def question(self, doubt: InDoubt, command: Command, arguments: Arguments) -> Message:
        buttons = []
        for reading in doubt.readings:
            texts = command.respelled(arguments, doubt, reading)
            line = " ".join([command.name, *(f"{name}={text}" for name, text in texts.items())])
            buttons.append(closing_its_menu(self._button(reading.label, line)))
        return problems.which_reading(doubt, buttons)

    def line_for(self, pressed: CommandLine) -> CommandLine:
        """The line that a button stands for, which is mostly the one that it holds."""
        if pressed.name != MEANT.name or pressed.arguments not in self._long_lines:
            return pressed
        kept = read_command(self._long_lines[pressed.arguments])
        return replace(kept, closes_its_menu=pressed.closes_its_menu)

    def _button(self, label: str, line: str) -> Button:
        button = command_button(label, line)
        if can_be_sent(closing_its_menu(button)):
            return button
        code = secrets.token_hex(8)
        self._long_lines[code] = line
        return command_button(label, f"meant {code}")
