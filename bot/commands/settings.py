"""`/settings`, and the buttons of its menus."""

from dataclasses import dataclass, replace

from bot.call import Call
from bot.commands.profiles import load_profile
from bot.drill_setting_options import DrillSettingOptions
from bot.handler import Handler
from bot.options import COACH, ESTIMATE, INDICES, RAMP, ROUNDING, RULES
from engine.analysis.index_sets import IndexChoice
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges
from engine.chat.options import Choice, Options, option, shared_option
from engine.counting.ramp import Spread
from engine.counting.ramp_notation import StatedBets
from engine.counting.true_count import Estimate, Rounding
from engine.players.drill_settings import AUTO, DEFAULT_PACE, Pace
from engine.players.profile import Coaching, Profile
from engine.players.settings import views
from engine.players.settings.changes import Changes, best_ramp_within, with_ramp
from engine.players.settings.rows import settings_named
from engine.players.settings.store import save_settings
from engine.players.systems.store import Library
from engine.wording import understood


@dataclass(frozen=True, slots=True)
class SettingsOptions(DrillSettingOptions):
    """Changes to any of a player's settings. With none, the settings are only shown."""

    rules: RuleChanges = shared_option(RULES, default=NO_CHANGES)
    indices: IndexChoice | None = shared_option(INDICES)
    ramp: StatedBets | None = shared_option(RAMP)
    estimate: Estimate | None = shared_option(ESTIMATE)
    rounding: Rounding | None = shared_option(ROUNDING)
    coach: Coaching | None = shared_option(COACH)
    pace: Pace | None = option(
        "Let the drills find your pace again", Choice({AUTO: DEFAULT_PACE}), example=AUTO
    )


@dataclass(frozen=True, slots=True)
class ChooseOptions(Options):
    """Which menu to open."""

    setting: views.Menu = option(
        "Which", Choice(views.MENUS), example="pace", default=views.MENUS["system"]
    )


async def _settings(call: Call, options: SettingsOptions) -> None:
    profile = await _saved(call, options)
    overview = views.overview(
        profile,
        call.name_tag,
        saved=bool(options.given),
        understood=[
            *understood.of_rules(options.rules, profile.rules),
            *understood.of_indices(options.indices),
            *understood.of_bets(options.ramp),
        ],
    )
    await call.chat.send(overview)


async def _set(call: Call, options: SettingsOptions) -> None:
    profile = await _saved(call, options)
    await call.replace(views.overview(profile, call.name_tag, saved=bool(options.given)))


async def _choose(call: Call, options: ChooseOptions) -> None:
    await call.replace(views.opened(options.setting))


async def _saved(call: Call, options: SettingsOptions) -> Profile:
    """Saves whatever the options change, and returns the profile as it then is."""
    profile = await load_profile(call)
    if not options.given:
        return profile
    changed = await _changed(call, profile, options)
    await save_settings(call.store, changed, settings_named(options.given, changed.system))
    return changed


async def _changed(call: Call, profile: Profile, options: SettingsOptions) -> Profile:
    """The profile that the options ask for. A system that someone shared is copied first."""
    if options.system and options.system.is_own:
        options = replace(options, system=await Library(call.store).adopt(options.system))
    drill = replace(profile.drill, pace=options.pace or profile.drill.pace)
    changes = Changes(
        drill=options.applied_to(drill),
        rules=options.rules,
        indices=options.indices,
        estimate=options.estimate,
        rounding=options.rounding,
        coach=options.coach,
        tries_clips_again=options.show is not None,
    )
    changed = changes.applied_to(profile)
    if options.ramp is None:
        return changed
    ramp = options.ramp.choice
    if isinstance(ramp, Spread):
        services = call.services
        ramp = await call.patiently(
            best_ramp_within(ramp, changed, services.compute, most_rounds=services.caps.rounds)
        )
    return with_ramp(changed, ramp)


SETTINGS = Handler(
    name="settings",
    summary="Your system, pace, game and bets",
    options=SettingsOptions,
    run=_settings,
)
SET = Handler(name="set", summary="Pick from a menu", options=SettingsOptions, run=_set)
CHOOSE = Handler(name="choose", summary="Open a menu", options=ChooseOptions, run=_choose)
