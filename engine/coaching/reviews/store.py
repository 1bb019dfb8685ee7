"""Missed plays, and when each is to be asked again."""

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler, State

from engine.counting.system import System
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store
from engine.drills.review_item import ReviewItem

# A miss is due at once, and a right answer then puts it off by days.
_AT_ONCE = (timedelta(0),)
_SCHEDULER = Scheduler(learning_steps=_AT_ONCE, relearning_steps=_AT_ONCE, enable_fuzzing=False)


async def reschedule(store: Store, system: System, item: ReviewItem, *, right: bool) -> None:
    now = _moment(store.database.now())
    async with store.database.transaction() as transaction:
        key = (
            await enrol(transaction, store.user),
            "" if item.count is None else system.key,
            str(item),
        )
        card = Card(0)
        for state, stability, difficulty, last, due in await transaction.run(
            """SELECT state, stability, difficulty, reviewed_at, due_at FROM reviews
               WHERE (player_id, system, item) = (?, ?, ?)""",
            *key,
        ):
            card = Card(0, State(state), 0, stability, difficulty, _moment(due), _moment(last))
        card, _ = _SCHEDULER.review_card(card, Rating.Good if right else Rating.Again, now)
        await transaction.run(
            "INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(*key, int(card.state), card.stability, card.difficulty),
            *(now.timestamp(), card.due.timestamp()),
        )


async def schedule(store: Store, system_key: str) -> list[tuple[ReviewItem, float]]:
    """Each with the seconds until it is due, soonest first."""
    rows = await store.database.run(
        f"""SELECT item, due_at FROM reviews WHERE player_id = {PLAYER_ID} AND system IN ('', ?)
            ORDER BY due_at""",
        *(*store.who, system_key),
    )
    now = _moment(store.database.now()).timestamp()
    return [(ReviewItem.read(item), due - now) for item, due in rows]


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
