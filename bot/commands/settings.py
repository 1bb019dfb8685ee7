"""`/settings`, and the buttons of its menus."""

from bot.commands.context import Call, Handler
from bot.commands.drill_options import DRILL_OPTIONS, PACE_UNITS, changed
from engine.chat.commands import Command
from engine.chat.message import Message
from engine.chat.options import Choice, Option
from engine.storage.players import load_settings, save_settings
from engine.training.options import DrillOptions
from engine.views import settings as views

_COMMAND = Command("settings", "Your defaults: system, decks, pace", DRILL_OPTIONS)


async def saved_options(call: Call) -> DrillOptions:
    saved = await load_settings(call.services.database, call.user)
    return changed(DrillOptions(), _COMMAND.parse(saved))


async def _apply(call: Call) -> Message:
    options = changed(await saved_options(call), call.values)
    if call.values:
        # Only what was given is saved, and one pace replaces the other.
        names = set(call.values)
        if names & (paces := {unit.name for unit in PACE_UNITS}):
            names |= paces
        typed = options.as_typed()
        await save_settings(
            call.services.database, call.user, {name: typed.get(name) for name in names}
        )
    return views.overview(options, call.name, saved=bool(call.values))


async def _settings(call: Call) -> None:
    await call.chat.send(await _apply(call))


async def _set(call: Call) -> None:
    await call.replace(await _apply(call))


async def _choose(call: Call) -> None:
    await call.replace(views.menu(call.values.get("setting", views.MENU_NAMES[0])))


SETTINGS = Handler(_COMMAND, _settings)
SET = Handler(Command("set", "Pick from a menu", DRILL_OPTIONS), _set)
CHOOSE = Handler(
    Command(
        "choose", "Open a menu", (Option("setting", "Which", Choice(views.MENU_NAMES), "pace"),)
    ),
    _choose,
)
