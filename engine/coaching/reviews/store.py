"""The plays that each player has missed, with when each is due."""

from engine.coaching.reviews.schedule import Memory, Schedule, after_answer, playable_in, scheduled
from engine.counting.system import System
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store
from engine.drills.review_item import ReviewItem
from engine.players.profile import Profile

_ANY_SYSTEM = ""  # the key of a play that depends on no count


async def reschedule(store: Store, system: System, item: ReviewItem, *, right: bool) -> None:
    """Records an answer to an item, which sets when it is next due."""
    now = store.database.now()
    system_key = _ANY_SYSTEM if item.count is None else system.key
    async with store.database.transaction() as transaction:
        player_id = await enrol(transaction, store.user)
        rows = await transaction.run(
            """SELECT state, stability, difficulty, reviewed_at, due_at FROM reviews
               WHERE (player_id, system, item) = (?, ?, ?)""",
            player_id,
            system_key,
            str(item),
        )
        earlier = Memory(*rows[0]) if rows else None
        memory = after_answer(earlier, right=right, now=now)
        await transaction.run(
            """INSERT OR REPLACE INTO reviews
                   (player_id, system, item, state, stability, difficulty, reviewed_at, due_at)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            player_id,
            system_key,
            str(item),
            memory.state,
            memory.stability,
            memory.difficulty,
            memory.reviewed_at,
            memory.due_at,
        )


async def schedule(store: Store, system_key: str) -> Schedule:
    """All that a player who counts with this system has to review, due or not."""
    rows = await store.database.run(
        f"""SELECT item, due_at FROM reviews WHERE player_id = {PLAYER_ID} AND system IN (?, ?)
            ORDER BY due_at""",
        *store.who,
        _ANY_SYSTEM,
        system_key,
    )
    now = store.database.now()
    return [scheduled(ReviewItem.read(item), due_at=due_at, now=now) for item, due_at in rows]


async def playable_schedule(store: Store, profile: Profile) -> Schedule:
    """What a player has to review in their own system and game, due or not."""
    return playable_in(profile.rules, await schedule(store, profile.system.key))


async def plays_due(store: Store, profile: Profile) -> int:
    return sum(entry.is_due for entry in await playable_schedule(store, profile))
