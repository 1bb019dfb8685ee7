"""Reads a player's profile from their settings and their library of systems."""

from dataclasses import replace

from engine.counting.catalog import HI_LO, SYSTEMS
from engine.db.store import Store
from engine.players.settings.rows import SYSTEM, StoredProfile, read_profile
from engine.players.settings.store import keeps_shoe_ramp, load_rows
from engine.players.systems.store import Library


async def load_stored_profile(store: Store) -> StoredProfile:
    """The player's profile, with any rows that could not be used. It writes nothing."""
    rows = await load_rows(store)
    is_built_in = rows.get(SYSTEM.name, HI_LO.key) in SYSTEMS
    stored = read_profile(rows, own_systems=() if is_built_in else await Library(store).mine())
    profile = replace(stored.profile, keeps_shoe_ramp=await keeps_shoe_ramp(store))
    return replace(stored, profile=profile)
