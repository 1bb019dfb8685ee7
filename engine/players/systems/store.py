"""People's own counting systems, and those shared with a community."""

import json
from dataclasses import dataclass, replace

from engine.counting.system import OWN, System
from engine.db.copies import system_copy, system_from
from engine.db.database import Row
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store
from engine.errors import BadInput
from engine.players.settings.store import forget_system
from engine.text import squash

MOST_SYSTEMS = 20  # for a person, and for a community


def spelling(name: str) -> str:
    return squash(name) or name


@dataclass(frozen=True, slots=True)
class Library:
    store: Store

    async def mine(self) -> list[System]:
        rows = await self.store.database.run(
            f"SELECT id, definition FROM systems WHERE player_id = {PLAYER_ID} ORDER BY id",
            *self.store.who,
        )
        return [_system(row) for row in rows]

    async def shared(self) -> list[System]:
        rows = await self.store.database.run(
            """SELECT systems.id, definition FROM shared_systems
               JOIN systems ON systems.id = system_id JOIN players ON players.id = player_id
               WHERE community = ? AND platform = ? ORDER BY systems.id""",
            *(self.store.community, self.store.user.platform),
        )
        return [_system(row) for row in rows]

    async def find(self, name: str) -> System | None:
        """By key or by name, and a person's own before a shared one."""
        known = [*await self.mine(), *await self.shared()]
        by_key = [each for each in known if each.key == name.casefold()]
        return next(iter(by_key or [s for s in known if spelling(s.name) == spelling(name)]), None)

    async def save(self, system: System) -> tuple[System, System | None]:
        """Gives it with its key, and the one of that name that it replaced."""
        async with self.store.database.transaction() as transaction:
            player_id = await enrol(transaction, self.store.user)
            rows = await transaction.run(
                "SELECT id, definition, spelling FROM systems WHERE player_id = ?", player_id
            )
            earlier = next((_system(row) for row in rows if row[2] == spelling(system.name)), None)
            if not earlier and len(rows) >= MOST_SYSTEMS:
                raise BadInput(f"You have {MOST_SYSTEMS} systems already. Delete one first.")
            [row] = await transaction.run(
                """INSERT INTO systems VALUES (NULL, ?, ?, ?) ON CONFLICT (player_id, spelling)
                   DO UPDATE SET definition = excluded.definition RETURNING id, definition""",
                *(player_id, spelling(system.name), json.dumps(system_copy(system))),
            )
        return _system(row), earlier

    async def adopt(self, system: System) -> System:
        """A copy of someone else's, which they can then neither change nor take away."""
        mine = await self.mine()
        for each in mine:
            if replace(each, key=system.key) == system:
                return each
        taken = {spelling(each.name) for each in mine}
        names = (system.name, *(f"{system.name[:21]} {n}" for n in range(2, MOST_SYSTEMS + 3)))
        name = next(each for each in names if spelling(each) not in taken)
        return (await self.save(replace(system, name=name)))[0]

    async def delete(self, system: System) -> None:
        async with self.store.database.transaction() as transaction:
            await forget_system(transaction, self.store, system)
            await transaction.run("DELETE FROM systems WHERE id = ?", _id(system))

    async def share(self, system: System) -> None:
        others = [each for each in await self.shared() if each.key != system.key]
        if len(others) >= MOST_SYSTEMS:
            raise BadInput(f"This chat has {MOST_SYSTEMS} shared systems already.")
        if any(spelling(each.name) == spelling(system.name) for each in others):
            raise BadInput("Someone has shared a system called {} here already.", system.name)
        await self.store.database.run(
            "INSERT OR IGNORE INTO shared_systems VALUES (?, ?)", self.store.community, _id(system)
        )

    async def unshare(self, system: System) -> None:
        await self.store.database.run(
            "DELETE FROM shared_systems WHERE community = ? AND system_id = ?",
            *(self.store.community, _id(system)),
        )


def _system(row: Row) -> System:
    return replace(system_from(json.loads(row[1])), key=f"{OWN}-{row[0]}")


def _id(system: System) -> int:
    return int(system.key.removeprefix(f"{OWN}-"))
