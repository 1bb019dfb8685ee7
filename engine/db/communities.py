"""What belongs to a chat or a server: its saved settings, and its results when its id changes."""

from collections.abc import Mapping

from engine.chat.events import Moved
from engine.chat.port import Place
from engine.db.database import Database


def scope_of(place: Place) -> str:
    """The key under which a community's boards are stored."""
    return f"{place.platform}:{place.community}"


async def load_community(database: Database, place: Place) -> dict[str, str]:
    rows = await database.run(
        "SELECT name, value FROM community_settings WHERE platform = ? AND community = ?",
        place.platform,
        place.community,
    )
    return {row[0]: row[1] for row in rows}


async def save_community(database: Database, place: Place, changes: Mapping[str, str]) -> None:
    async with database.transaction() as transaction:
        for name, value in changes.items():
            await transaction.run(
                "INSERT OR REPLACE INTO community_settings VALUES (?, ?, ?, ?)",
                *(place.platform, place.community, name, value),
            )


async def move_community(database: Database, move: Moved) -> None:
    of_player = "(SELECT platform FROM players WHERE players.id = player_id)"
    platforms = dict.fromkeys(("runs", "rounds", "simulations", "race_results"), of_player)
    platforms["community_settings"] = "platform"
    platforms["shared_systems"] = f"(SELECT {of_player} FROM systems WHERE id = system_id)"
    async with database.transaction() as transaction:
        for table, platform in platforms.items():
            await transaction.run(
                f"""UPDATE OR IGNORE {table} SET community = ?
                    WHERE community = ? AND {platform} = ?""",
                *(move.new, move.old, move.platform),
            )
        for table in ("members", "standings"):
            await transaction.run(
                f"UPDATE OR REPLACE {table} SET scope = ? WHERE scope = ?",
                *(scope_of(Place(move.platform, each)) for each in (move.new, move.old)),
            )
