"""Keeps players' own counting systems, and which of them are shared with a chat."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.counting.system import OWN, System
from engine.db.copies import system_copy, system_from
from engine.db.database import Row
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store
from engine.players.settings.store import forget_system
from engine.players.systems import names

_KEY_PREFIX = f"{OWN}-"  # a stored system's key is this and the id of its row
_MY_SYSTEMS = f"SELECT id, definition FROM systems WHERE player_id = {PLAYER_ID} ORDER BY id"


@dataclass(frozen=True, slots=True)
class Library:
    """The systems that one player can use in one chat, beside the built-in ones."""

    store: Store

    async def mine(self) -> list[System]:
        """The player's own systems, oldest first."""
        return _systems(await self.store.database.run(_MY_SYSTEMS, *self.store.who))

    async def shared(self) -> list[System]:
        """The systems that anyone has shared with this chat, oldest first."""
        rows = await self.store.database.run(
            """SELECT systems.id, definition FROM shared_systems
               JOIN systems ON systems.id = system_id JOIN players ON players.id = player_id
               WHERE community = ? AND platform = ? ORDER BY systems.id""",
            self.store.community,
            self.store.user.platform,
        )
        return _systems(rows)

    async def find(self, name: str) -> System | None:
        """Finds a system by its key or name. The player's own come before the shared ones."""
        return names.find_by_key_or_name(name, [*await self.mine(), *await self.shared()])

    async def save(self, system: System) -> tuple[System, System | None]:
        """Saves a system. Gives it with its key, and any of the same name that it replaced."""
        async with self.store.database.transaction() as transaction:
            player_id = await enrol(transaction, self.store.user)
            mine = _systems(await transaction.run(_MY_SYSTEMS, *self.store.who))
            names.check_can_save(system, mine)
            rows = await transaction.run(
                """INSERT INTO systems (player_id, spelling, definition) VALUES (?, ?, ?)
                   ON CONFLICT (player_id, spelling) DO UPDATE SET definition = excluded.definition
                   RETURNING id, definition""",
                player_id,
                names.spelling(system.name),
                json.dumps(system_copy(system)),
            )
        [saved] = _systems(rows)
        return saved, names.find_by_name(system.name, mine)

    async def adopt(self, system: System) -> System:
        """Gives the player's own copy of a system, which its owner cannot change or take away.

        The copy is made if they have none yet, and is numbered if its name is taken.
        """
        mine = await self.mine()
        if copy := names.find_copy(system, mine):
            return copy
        saved, _ = await self.save(replace(system, name=names.unused_name(system.name, mine)))
        return saved

    async def delete(self, system: System) -> None:
        """Deletes one of the player's systems, with their settings that name it."""
        async with self.store.database.transaction() as transaction:
            await forget_system(transaction, self.store, system)
            await transaction.run("DELETE FROM systems WHERE id = ?", _row_id(system))

    async def share(self, system: System) -> None:
        """Lets everyone in this chat find a system. Raises BadInput if the chat cannot take it."""
        names.check_can_share(system, await self.shared())
        await self.store.database.run(
            "INSERT OR IGNORE INTO shared_systems (community, system_id) VALUES (?, ?)",
            self.store.community,
            _row_id(system),
        )

    async def unshare(self, system: System) -> None:
        """Stops sharing a system with this chat. Those who have adopted it keep their copies."""
        await self.store.database.run(
            "DELETE FROM shared_systems WHERE community = ? AND system_id = ?",
            self.store.community,
            _row_id(system),
        )


def _systems(rows: Iterable[Row]) -> list[System]:
    return [
        replace(system_from(json.loads(definition)), key=f"{_KEY_PREFIX}{row_id}")
        for row_id, definition in rows
    ]


def _row_id(system: System) -> int:
    return int(system.key.removeprefix(_KEY_PREFIX))
