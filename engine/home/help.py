"""What `/help` says: a short menu by what someone wants to do, and the pages behind it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.chat.buttons import command_button
from engine.chat.commands import Command
from engine.chat.message import Message, Text, bold, message, to_type
from engine.wording.buttons import GLOSSARY, HELP, HOME, closing_their_menu, in_rows

EVERY_COMMAND = "all"  # `/help topic=all` lists every command

_OPTIONS_IN_AN_EXAMPLE = 3
_COMMANDS_ACROSS = 3
_BACK = command_button("‹ Back", "help")


@dataclass(frozen=True, slots=True, kw_only=True)
class Topic:
    """Something that a person may want to do, and the commands for it."""

    title: str
    commands: tuple[str, ...]  # by name, the most useful first
    tip: Text


TOPICS = {
    "training": Topic(
        title="🎓 Learn to count",
        commands=("course", "drill", "review", "stats", "stop"),
        tip="New to this? The course starts from the very first card.",
    ),
    "play": Topic(
        title="🃏 Play blackjack",
        commands=("blackjack", "table", "app", "bank", "mistakes", "replay", "rules"),
        tip="The chips are play money. Add me to a group to play with friends.",
    ),
    "compete": Topic(
        title="🏆 Compete",
        commands=("daily", "race", "challenge", "leaderboard", "me"),
        tip=("For a place on the boards: ", to_type("/drill mode=ranked")),
    ),
    "lookup": Topic(
        title="🔎 Look it up",
        commands=("hand", "chart", "glossary", "indices", "edge", "deal"),
        tip=("For example: ", to_type("/hand hand=16 against a 10")),
    ),
    "numbers": Topic(
        title="🧮 Test a game",
        commands=("plan", "simulate", "bankroll", "plans", "runs", "learn"),
        tip="I play millions of rounds to see what a way of playing would win.",
    ),
    "setup": Topic(
        title="⚙️ Settings and data",
        commands=("settings", "system", "notes", "privacy", "export", "forget"),
        tip=(
            "For a daily reminder: ",
            to_type("/review remind=now"),
            ". To stop it: ",
            to_type("/review remind=off"),
        ),
    ),
}


def overview(*, hears_plain_words: bool) -> Message:
    """Asks what someone wants to do. Plain words are heard only in private."""
    topics = [command_button(topic.title, f"help topic={key}") for key, topic in TOPICS.items()]
    every_command = command_button("All commands", f"help topic={EVERY_COMMAND}")
    how_to_ask: Text = ("Ask about a hand: ", to_type("/hand hand=16 against a 10"))
    if hears_plain_words:
        how_to_ask = "Or just ask me, as in “16 against a 10?” or “what is a true count?”"
    return message(
        bold("What would you like to do?"),
        "I teach blackjack and card counting. Pick a subject below.",
        how_to_ask,
        buttons=closing_their_menu(in_rows([*topics, GLOSSARY, every_command, HOME], 2)),
    )


def topic_page(topic: Topic, commands: Mapping[str, Command]) -> Message:
    """Lists those of a topic's commands that are among `commands`, with a button for each."""
    names = [name for name in topic.commands if name in commands]
    buttons = [command_button(f"/{name}", name) for name in names]
    return message(
        bold(topic.title),
        *(_summary_line(commands[name]) for name in names),
        "",
        topic.tip,
        buttons=closing_their_menu([*in_rows(buttons, _COMMANDS_ACROSS), [_BACK, HOME]]),
    )


def every_command(commands: Iterable[Command]) -> Message:
    return message(
        bold("All commands"),
        *map(_summary_line, commands),
        "",
        ("For a command's options: ", to_type("/help command=drill")),
        buttons=closing_their_menu([[_BACK, HOME]]),
    )


def details(command: Command) -> Message:
    """Lists one command's options."""
    lines: list[Text] = [(bold(f"/{command.name}"), f" – {command.summary}")]
    for option in command.options:
        lines.append((bold(option.name), f": {option.summary} ({option.accepts})"))
    if command.options:
        example = command.example(*command.options[:_OPTIONS_IN_AN_EXAMPLE])
        lines.append(("For example: ", to_type(example)))
    try_it = command_button(f"Try /{command.name}", command.name)
    return message(*lines, buttons=[[try_it, GLOSSARY], [HELP, HOME]])


def _summary_line(command: Command) -> str:
    return f"/{command.name} – {command.summary}"
