"""How far each person is through the course."""

from dataclasses import astuple

from engine.counting.system import System
from engine.course.progress import ANY_SYSTEM, Stage, Standing
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store


async def standings(store: Store, system: System) -> dict[Stage, Standing]:
    rows = await store.database.run(
        f"""SELECT stage, done, fast, passed, honours FROM course
            WHERE player_id = {PLAYER_ID} AND system IN ('', ?)""",
        *(*store.who, system.key),
    )
    return {Stage(row[0]): Standing(row[1], row[2], bool(row[3]), bool(row[4])) for row in rows}


async def save_standing(store: Store, system: System, stage: Stage, standing: Standing) -> None:
    """A pass stays, even against a test that began before it, in another chat."""
    async with store.database.transaction() as transaction:
        await transaction.run(
            """INSERT INTO course VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
               SET done = excluded.done, fast = excluded.fast,
                   passed = passed OR excluded.passed, honours = honours OR excluded.honours""",
            await enrol(transaction, store.user),
            *("" if stage in ANY_SYSTEM else system.key, stage, *astuple(standing)),
        )
