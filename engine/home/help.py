"""What `/help` says."""

from collections.abc import Iterable

from engine.chat.buttons import command_button
from engine.chat.commands import Command
from engine.chat.message import Message, Text, bold, message, to_type
from engine.wording.buttons import COURSE, DRILL, HELP, LEADERBOARD, SETTINGS, STATS, TABLE

_OPTIONS_IN_AN_EXAMPLE = 3


def overview(commands: Iterable[Command]) -> Message:
    """Lists every command."""
    return message(
        bold("I train you to count cards at blackjack."),
        *(f"/{command.name} – {command.summary}" for command in commands),
        "",
        ("For a command's options: ", to_type("/help command=drill")),
        buttons=[
            [COURSE, DRILL, SETTINGS],
            [STATS, LEADERBOARD],
            [TABLE, command_button("Strategy chart", "chart")],
        ],
    )


def details(command: Command) -> Message:
    """Lists one command's options."""
    lines: list[Text] = [(bold(f"/{command.name}"), f" – {command.summary}")]
    for option in command.options:
        lines.append((bold(option.name), f": {option.summary} ({option.accepts})"))
    if command.options:
        example = command.example(*command.options[:_OPTIONS_IN_AN_EXAMPLE])
        lines.append(("For example: ", to_type(example)))
    return message(*lines, buttons=[[command_button(f"Try /{command.name}", command.name), HELP]])
