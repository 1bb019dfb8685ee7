"""Gives a command the profile of the player who sent it."""

from collections.abc import Sequence

from bot.call import Call
from engine.chat.port import ChatError
from engine.players.profile import Profile
from engine.players.settings import views
from engine.players.settings.loading import load_stored_profile
from engine.players.settings.rows import UnusableRow
from engine.players.settings.store import put_back, set_aside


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
