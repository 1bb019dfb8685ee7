"""Reads a player's profile from their settings and their library of systems."""

from engine.counting.catalog import HI_LO, SYSTEMS
from engine.db.store import Store
from engine.players.settings.rows import SYSTEM, StoredProfile, read_profile
from engine.players.settings.store import load_rows
from engine.players.systems.store import Library


async def load_stored_profile(store: Store) -> StoredProfile:
    """The player's profile, with any rows that could not be used. It writes nothing."""
    rows = await load_rows(store)
    if rows.get(SYSTEM.name, HI_LO.key) in SYSTEMS:
        return read_profile(rows)
    return read_profile(rows, own_systems=await Library(store).mine())
