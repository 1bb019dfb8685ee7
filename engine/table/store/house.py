"""Loads a chat's house settings, and sets aside any that are not valid."""

from collections.abc import Collection

from engine.chat.port import Place
from engine.db.communities import load_community
from engine.db.database import Database
from engine.players.settings.rows import set_aside_name
from engine.table.house import House, UnreadableSetting, read_house


async def load_house(database: Database, place: Place) -> tuple[House, list[UnreadableSetting]]:
    """Gives a chat's settings, and those that it has just set aside, of which to tell the chat."""
    stored = await load_community(database, place)
    house, unreadable = read_house(stored)
    set_aside = []
    for setting in unreadable:
        if await _set_aside(database, place, setting, names_taken=stored.keys()):
            set_aside.append(setting)
    return house, set_aside


async def _set_aside(
    database: Database, place: Place, setting: UnreadableSetting, *, names_taken: Collection[str]
) -> bool:
    """Renames a setting's row, so that its text is kept but is not read again.

    Returns False if the row has changed or gone since it was read. So of two commands that find it
    at once, only one has anything to tell.
    """
    renamed = await database.run(
        """UPDATE community_settings SET name = ?
           WHERE platform = ? AND community = ? AND name = ? AND value = ? RETURNING name""",
        set_aside_name(setting.name, names_taken),
        place.platform,
        place.community,
        setting.name,
        setting.text,
    )
    return bool(renamed)
