"""Stores what belongs to a chat or a server, and moves it all when the community's id changes."""

from collections.abc import Mapping

from engine.chat.events import Moved
from engine.chat.port import Place
from engine.db.database import Database

_PLATFORM_OF_PLAYER = "(SELECT platform FROM players WHERE players.id = player_id)"
# Each table that has a `community` column, with the SQL that gives a row's platform. Two
# platforms may use the same id for different communities.
_PLATFORM_BY_TABLE = {
    "runs": _PLATFORM_OF_PLAYER,
    "rounds": _PLATFORM_OF_PLAYER,
    "simulations": _PLATFORM_OF_PLAYER,
    "race_results": _PLATFORM_OF_PLAYER,
    "community_settings": "platform",
    "shared_systems": f"(SELECT {_PLATFORM_OF_PLAYER} FROM systems WHERE id = system_id)",
}
_TABLES_WITH_A_SCOPE = ("members", "standings", "last_played")


def scope_of(place: Place) -> str:
    """Returns the key under which a community's boards are stored."""
    return f"{place.platform}:{place.community}"


async def load_community(database: Database, place: Place) -> dict[str, str]:
    """Returns a community's saved settings, by name."""
    rows = await database.run(
        "SELECT name, value FROM community_settings WHERE platform = ? AND community = ?",
        place.platform,
        place.community,
    )
    return {name: value for name, value in rows}  # noqa: C416 (a row is no tuple to the checker)


async def save_community(database: Database, place: Place, changes: Mapping[str, str]) -> None:
    """Saves some of a community's settings, and leaves the others as they are."""
    async with database.transaction() as transaction:
        for name, value in changes.items():
            await transaction.run(
                """INSERT OR REPLACE INTO community_settings (platform, community, name, value)
                   VALUES (?, ?, ?, ?)""",
                place.platform,
                place.community,
                name,
                value,
            )


async def move_community(database: Database, move: Moved) -> None:
    """Files a community's results, settings and boards under its new id. It is safe to repeat."""
    async with database.transaction() as transaction:
        for table, platform_sql in _PLATFORM_BY_TABLE.items():
            await transaction.run(
                f"""UPDATE OR IGNORE {table} SET community = ?
                    WHERE community = ? AND {platform_sql} = ?""",
                move.new,
                move.old,
                move.platform,
            )
        for table in _TABLES_WITH_A_SCOPE:
            await transaction.run(
                f"UPDATE OR REPLACE {table} SET scope = ? WHERE scope = ?",
                scope_of(Place(move.platform, move.new)),
                scope_of(Place(move.platform, move.old)),
            )
