"""Gives a command the profile of the player who sent it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.call import Call
from engine.chat.port import ChatError
from engine.counting.system import System
from engine.players.profile import Profile
from engine.players.settings import views
from engine.players.settings.loading import load_stored_profile
from engine.players.settings.rows import UnusableRow, settings_named
from engine.players.settings.store import put_back, save_settings, set_aside


async def load_profile(call: Call) -> Profile:
    """The caller's profile. They are told, once, of any saved setting that cannot be used."""
    stored = await load_stored_profile(call.store)
    if stored.unusable:
        await _set_aside_and_tell(call, stored.unusable)
    return stored.profile


async def _set_aside_and_tell(call: Call, unusable: Sequence[UnusableRow]) -> None:
    renamed = await set_aside(call.store, unusable)
    if not renamed:
        return  # another command of theirs got there first
    try:
        await call.chat.send(views.no_longer_usable(list(renamed.values()), call.name_tag))
    except ChatError:
        await put_back(call.store, renamed)  # so that their next command tells them
        raise


def with_values(profile: Profile, values: Mapping[str, System]) -> Profile:
    """The profile with another system. To save one, use `save_system`."""
    return replace(profile, drill=replace(profile.drill, system=values["system"]))


async def save_profile(call: Call, profile: Profile, names: set[str]) -> None:
    """Saves the settings that are named. Prefer `save_rules` and `save_system`."""
    await save_settings(call.store, profile, settings_named(names, profile.system))
