"""Remembers that clips do not play for someone, until they next choose how cards are shown."""

from dataclasses import replace

from engine.db.store import Store
from engine.players.drill_settings import Display
from engine.players.settings.loading import load_stored_profile
from engine.players.settings.rows import CLIPS, SHOW
from engine.players.settings.store import save_settings


async def clips_play_for(store: Store) -> bool:
    """Whether the player may be given clips that they did not ask for."""
    stored = await load_stored_profile(store)
    return stored.profile.clips_play


async def give_up_clips(store: Store) -> None:
    """Records that a clip did not play. A player who had chosen clips goes back to `auto`."""
    stored = await load_stored_profile(store)
    profile = replace(stored.profile, clips_play=False)
    if profile.drill.show is Display.CLIP:
        profile = replace(profile, drill=replace(profile.drill, show=Display.AUTO))
        await save_settings(store, profile, [SHOW, CLIPS])
    else:
        await save_settings(store, profile, [CLIPS])
