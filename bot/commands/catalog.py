"""The one list of commands. Every platform's menu and `/help` come from it."""

from difflib import get_close_matches

from bot.call import Call, Handler
from bot.commands import (
    bare_file,
    course,
    daily,
    house,
    notes,
    privacy,
    race,
    records,
    review,
    seating,
    settings,
    stats,
    systems,
    table,
)
from bot.commands import boards as leaderboard
from bot.commands import drills as drill
from bot.commands.lookups import CANCEL, in_chat
from bot.queries.catalog import QUERIES
from bot.queries.indices import MORE
from engine.chat.commands import Command
from engine.chat.options import Notation, Option
from engine.errors import BadInput
from engine.home import views

_HELPING = (
    *("hand", "chart", "indices", "more", "deal", "notes", "leaf"),
    *("showme", "mistakes", "stats", "course"),
)


def find_handler(name: str) -> Handler:
    name = name.removeprefix("/").casefold()
    if name in _TYPED:
        return _TYPED[name]
    close = get_close_matches(name, _TYPED, n=1)
    hint = f"Did you mean /{close[0]}?" if close else "See /help."
    raise BadInput(f"I don't know the command {{}}. {hint}", f"/{name}")


def is_help(handler: Handler) -> bool:
    """Whether it could give away an answer of a ranked run or a test."""
    return handler.command.name in _HELPING


def find_button_handler(name: str) -> Handler:
    return _BUTTON_ONLY.get(name) or find_handler(name)


async def _help(call: Call) -> None:
    asked = call.values.get("command")
    await call.chat.send(views.details(asked.command) if asked else views.overview(COMMANDS))


_TOPIC = Option("command", "One to explain", Notation("a command's name", find_handler), "drill")
_HELP = Handler(Command("help", "What I can do", (_TOPIC,)), _help)


def _by_name(*handlers: Handler) -> dict[str, Handler]:
    return {handler.command.name: handler for handler in handlers}


# Most useful first: a short menu takes the top of this list.
_TYPED = _by_name(
    drill.START,
    course.COURSE,
    drill.DRILL,
    table.TABLE,
    daily.DAILY,
    drill.STOP,
    settings.SETTINGS,
    _HELP,
    stats.STATS,
    review.REVIEW,
    race.RACE,
    leaderboard.LEADERBOARD,
    *map(in_chat, QUERIES),
    systems.SYSTEM,  # in place of the query, which is all that a shell has
    notes.NOTES,
    records.MISTAKES,
    table.REPLAY,
    records.BANK,
    house.RULES,
    privacy.PRIVACY,
    privacy.EXPORT,
    privacy.FORGET,
)
_BUTTON_ONLY = _by_name(
    drill.AGAIN,
    settings.SET,
    settings.CHOOSE,
    in_chat(MORE),
    CANCEL,
    privacy.ERASE,
    leaderboard.BOARD,
    leaderboard.STRIKE,
    race.ENTER,
    daily.ATTEMPT,
    bare_file.FILE,
    drill.SHOW_ME,
    course.TEST,
    review.QUIET,
    notes.LEAF,
    seating.JOIN,
    seating.SPOTS,
    seating.MANAGE,
    house.GLOSSARY,
    records.CSV,
)

COMMANDS = tuple(handler.command for handler in _TYPED.values())
