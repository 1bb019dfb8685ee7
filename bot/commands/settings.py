"""`/settings`, and the buttons of its menus."""

from bot.call import Call, Services
from bot.commands.profiles import SETTING_OPTIONS, load_profile, save_profile, with_values
from bot.handler import untyped_handler
from engine.analysis.index_sets import check_choice, indices_for
from engine.analysis.simulation.run import Scenario, simulate
from engine.chat.commands import Command
from engine.chat.message import Message
from engine.chat.options import Choice, Option
from engine.counting.ramp import Ramp, Spread
from engine.players.profile import Profile
from engine.players.settings import views
from engine.players.systems.store import Library
from engine.strategy.indices import Indices, Source

_ROUNDS_FOR_A_RAMP = 100_000_000


async def _apply(call: Call) -> Message:
    before, values = await load_profile(call), dict(call.values)
    if "system" in values and values["system"].is_own:
        values["system"] = await Library(call.store).adopt(values["system"])
    spread = values.pop("ramp") if isinstance(values.get("ramp"), Spread) else None
    choice = values.pop("indices", None)
    profile = with_values(before, values)
    has_list = isinstance(profile.indices_for(profile.system), Indices)
    already_own = choice is Source.OWN and has_list and not profile.system.own_indices
    if choice and not already_own:
        check_choice(choice, profile.system, profile.rules)
        profile = with_values(profile, {"indices": choice})
    if spread:
        ramp = await call.patiently(_ramp_within(spread, profile, call.services))
        profile = with_values(profile, {"ramp": ramp})
    if call.values:
        await save_profile(call, profile, set(call.values))
    return views.overview(profile, call.name_tag, saved=bool(call.values))


async def _ramp_within(spread: Spread, profile: Profile, services: Services) -> Ramp:
    """With a fixed seed, so that the same game always gets the same ramp."""
    rules, system, compute = profile.rules, profile.system, services.compute
    indices = await indices_for(compute, profile.indices_for(system), system, rules)
    rounds = min(_ROUNDS_FOR_A_RAMP, services.caps.rounds)
    scenario = Scenario(rules, system, indices, profile.method, spread, 1, rounds, seed=0)
    return (await simulate(compute, scenario, lambda _: None)).ramp


async def _settings(call: Call) -> None:
    await call.chat.send(await _apply(call))


async def _set(call: Call) -> None:
    await call.replace(await _apply(call))


async def _choose(call: Call) -> None:
    await call.replace(views.menu(call.values.get("setting", views.MENU_NAMES[0])))


_MENU = Option("setting", "Which", Choice.of(views.MENU_NAMES), "pace")

SETTINGS = untyped_handler(
    Command("settings", "Your system, pace, game and bets", SETTING_OPTIONS), _settings
)
SET = untyped_handler(Command("set", "Pick from a menu", SETTING_OPTIONS), _set)
CHOOSE = untyped_handler(Command("choose", "Open a menu", (_MENU,)), _choose)
