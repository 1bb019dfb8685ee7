"""The options of `/settings`, and a profile's way in and out of storage.

Each setting is stored as it would be typed. A ramp or indices belong to one system, and are stored
under a name such as `ramp hi-lo`.
"""

from dataclasses import replace

from bot.call import Call
from bot.commands.drill_options import DRILL_OPTIONS, PACE_UNITS, changed
from bot.options import COACH, ESTIMATE, INDICES, RAMP, ROUNDING, RULES
from engine.blackjack.shorthand import shorthand, with_changes
from engine.chat.commands import Command, Values
from engine.db.players import load_settings, save_settings
from engine.drills.options import as_options
from engine.players.profile import Coaching, Profile
from engine.strategy.index_notation import write_indices
from engine.strategy.indices import Indices

_PER_SYSTEM = ("ramp", "indices")


SETTING_OPTIONS = (*DRILL_OPTIONS, RULES, INDICES, RAMP, ESTIMATE, ROUNDING, COACH)
_SETTINGS = Command("settings", "", SETTING_OPTIONS)


def with_values(profile: Profile, values: Values, system_key: str | None = None) -> Profile:
    """A ramp or indices go to the system that the profile ends up with, unless one is named."""
    drill = changed(as_options(profile.drill), values)
    key = system_key or drill.system.key
    ramps = {**profile.ramps, key: values.get("ramp", profile.ramps.get(key))}
    return replace(
        profile,
        drill=drill,
        rules=with_changes(profile.rules, values.get("rules", {})),
        method=profile.method.changed(values),
        coach=Coaching(values.get("coach", profile.coach)),
        ramps={system: ramp for system, ramp in ramps.items() if ramp},
        indices={**profile.indices, key: values["indices"]}
        if "indices" in values
        else profile.indices,
    )


async def load_profile(call: Call) -> Profile:
    profile = Profile()
    for stored_name, text in (await load_settings(call.services.database, call.user)).items():
        name, _, system_key = stored_name.partition(" ")
        values = await call.read(_SETTINGS, {name: text})
        profile = with_values(profile, values, system_key)
    return profile


async def save_profile(call: Call, profile: Profile, names: set[str]) -> None:
    """Saves only the settings named, so that the rest keep following the defaults."""
    key, indices = profile.system.key, profile.indices_for(profile.system)
    typed = as_options(profile.drill).as_typed() | {
        "rules": shorthand(profile.rules),
        "coach": profile.coach,
        "estimate": profile.method.estimate,
        "rounding": profile.method.rounding,
        "ramp": str(profile.ramps.get(key, "default")),
        "indices": write_indices(indices) if isinstance(indices, Indices) else indices,
    }
    if names & (paces := {unit.name for unit in PACE_UNITS}):
        names = names | paces  # one pace replaces the other
    changes = {f"{name} {key}" if name in _PER_SYSTEM else name: typed.get(name) for name in names}
    await save_settings(call.services.database, call.user, changes)
