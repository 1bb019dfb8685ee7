"""Finds one of a player's misses, and the other misses of its drill."""

from dataclasses import dataclass

from engine.coaching.history import RUNNING_COUNT_KEYS
from engine.db.players import PLAYER_ID
from engine.db.store import Store
from engine.drills.review_item import ReviewItem


@dataclass(frozen=True, slots=True, kw_only=True)
class Miss:
    """One stored wrong answer."""

    id: int
    ids_in_its_drill: list[int]  # of all the misses there, in order
    explanation: str | None  # None for a running count, which is shown card by card
    item: ReviewItem | None  # if it was a play

    @property
    def number(self) -> int:
        """Its place among the misses of its drill, from 1."""
        return self.ids_in_its_drill.index(self.id) + 1


async def find_miss(store: Store, attempt_id: int) -> Miss | None:
    """The miss that is stored under this id, if it is the player's own.

    One that is no running count, and was stored without an explanation, cannot be opened.
    """
    rows = await store.database.run(
        f"""SELECT attempts.id, explanation, item FROM attempts JOIN runs ON runs.id = run_id
            WHERE player_id = {PLAYER_ID} AND outcome IS NOT 'void' AND NOT correct
                AND (explanation IS NOT NULL OR topic IN (SELECT value FROM json_each(?)))
                AND run_id = (SELECT run_id FROM attempts WHERE id = ?)
            ORDER BY attempts.id""",
        *store.who,
        RUNNING_COUNT_KEYS,
        attempt_id,
    )
    ids = [row[0] for row in rows]
    if attempt_id not in ids:
        return None
    _, explanation, item = rows[ids.index(attempt_id)]
    return Miss(
        id=attempt_id,
        ids_in_its_drill=ids,
        explanation=explanation,
        item=ReviewItem.read(item) if item else None,
    )
