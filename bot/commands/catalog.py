"""The one list of commands. Every platform's menu and `/help` come from it."""

from dataclasses import dataclass
from typing import Any

from bot.call import Call
from bot.commands import (
    ask,
    bare_file,
    boards,
    challenge,
    course,
    daily,
    drills,
    glossary,
    home,
    house,
    lookups,
    me,
    misses,
    notes,
    page,
    planning,
    privacy,
    race,
    records,
    reminders,
    review,
    settings,
    stats,
    systems,
    table,
)
from bot.handler import Handler
from bot.queries.catalog import QUERIES
from bot.queries.indices import MORE, ON_THE_CHART
from bot.readings import MEANT
from engine.chat.buttons import CommandLine
from engine.chat.commands import Command
from engine.chat.options import Choice, Notation, Options, option
from engine.errors import BadInput
from engine.home import help as views


def unknown_command(name: str) -> BadInput:
    return BadInput("I don't know the command {}.", f"/{name}")


def read_link(code: str) -> CommandLine | None:
    """The command that a link into a private chat stands for, if any."""
    for handler in ALL.values():
        if handler.may_be_linked_to and code == handler.name:
            return CommandLine(handler.name, arguments="")
        if handler.read_link and (arguments := handler.read_link(code)):
            return CommandLine(handler.name, arguments)
    return None


def _command_named(text: str) -> Command:
    name = text.removeprefix("/").casefold()
    if name not in TYPED:
        raise unknown_command(name)
    return TYPED[name].command


@dataclass(frozen=True, slots=True)
class _HelpOptions(Options):
    command: Command | None = option(
        "One to explain", Notation("a command's name", _command_named), example="drill"
    )
    topic: str | None = option(
        "The commands for one thing to do",
        Choice.of([*views.TOPICS, views.EVERY_COMMAND]),
        example="play",
    )


async def _help(call: Call, options: _HelpOptions) -> None:
    if options.command:
        await call.report_help()  # its examples hold real tags, indices and ramps
        await call.chat.send(views.details(options.command))
    elif options.topic == views.EVERY_COMMAND:
        await call.chat.send(views.every_command(COMMANDS))
    elif options.topic:
        commands = {command.name: command for command in COMMANDS}
        if page.page_button(call) is None:
            del commands[page.APP.name]
        await call.chat.send(views.topic_page(views.TOPICS[options.topic], commands))
    else:
        await call.chat.send(views.overview(hears_plain_words=not call.chat.in_group))


_HELP = Handler(
    name="help", summary="What I can do", options=_HelpOptions, run=_help, spoils_a_test=False
)


def _by_name(*handlers: Handler[Any]) -> dict[str, Handler[Any]]:
    return {handler.name: handler for handler in handlers}


# The commands that can be typed. The most useful come first, since a short menu takes the top.
TYPED = _by_name(
    home.START,
    table.BLACKJACK,
    course.COURSE,
    drills.DRILL,
    daily.DAILY,
    me.ME,
    boards.LEADERBOARD,
    _HELP,
    home.STOP,
    table.TABLE,
    page.APP,
    settings.SETTINGS,
    home.HOME,
    table.BJ,
    stats.STATS,
    review.REVIEW,
    race.RACE,
    challenge.CHALLENGE,
    *map(lookups.in_chat, QUERIES),
    systems.SYSTEM,  # takes the place of the query of that name, which is all that a shell has
    glossary.GLOSSARY,
    notes.NOTES,
    records.MISTAKES,
    table.REPLAY,
    records.BANK,
    house.RULES,
    privacy.PRIVACY,
    privacy.EXPORT,
    privacy.FORGET,
)
# The commands that only a button, a link or a file runs.
_UNLISTED = _by_name(
    page.ROOM,  # first, since a ticket can look like a drill's code
    page.FAST,
    drills.AGAIN,
    home.DRILLS,
    misses.SHOW_ME,
    home.CLOSE,
    course.TEST,
    course.HANDS,
    course.STUDY,
    reminders.REMIND,
    reminders.QUIET,
    daily.ATTEMPT,
    challenge.SEND,
    challenge.ACCEPT,
    challenge.HUSH,
    race.ENTER,
    boards.BOARD,
    boards.MORE_BOARDS,
    boards.NAMING,
    boards.STRIKE,
    table.JOIN,
    table.SPOTS,
    table.MENU,
    table.MANAGE,
    table.REMATCH,
    records.CSV,
    lookups.in_chat(MORE),
    lookups.in_chat(ON_THE_CHART),
    glossary.HOW_TO_PLAY,
    ask.ASK,
    MEANT,
    lookups.CANCEL,
    planning.TRAIN,
    settings.SET,
    settings.CHOOSE,
    notes.KEEP,
    notes.LEAF,
    bare_file.FILE,
    privacy.ERASE,
)
ALL = TYPED | _UNLISTED

COMMANDS = tuple(handler.command for handler in TYPED.values())
