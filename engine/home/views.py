"""The welcome, and help."""

from collections.abc import Iterable

from engine.chat.buttons import command_button
from engine.chat.commands import Command
from engine.chat.message import Message, Text, bold, message, to_type
from engine.drills.codes import drill_button
from engine.drills.kinds.count import LESSON_CARDS
from engine.drills.options import FIRST_DRILL
from engine.wording.buttons import COURSE, DRILL, HELP, LEADERBOARD, SETTINGS, STATS, TABLE
from engine.wording.tags import tag_table

_OPTIONS_IN_AN_EXAMPLE = 3

GROUP_GREETING = message(
    bold("Hello! I teach card counting at blackjack."),
    "Play at one table with a coach, or race each other through the same cards.",
    "New to counting? Open a private chat with me, and I'll start from the beginning.",
    buttons=[[TABLE, command_button("🏁 Race", "race")], [LEADERBOARD, HELP]],
)


def welcome() -> Message:
    return message(
        bold("Welcome! Let's count cards."),
        "You keep one number in your head. Start at 0, and add each card's tag:",
        tag_table(FIRST_DRILL.system),
        "So 5, K, 3, 8 goes +1, 0, +1, +1.",
        "The higher it gets, the more tens and aces are left, and those favour you.",
        "",
        f"I'll show {LESSON_CARDS} cards slowly, then ask for your number.",
        "Never played blackjack? The course starts from the very beginning.",
        buttons=[
            [drill_button("▶️ First drill", FIRST_DRILL), COURSE],
            [command_button("I can count already", "drill"), HELP],
        ],
    )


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
