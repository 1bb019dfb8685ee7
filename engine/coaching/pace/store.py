"""The pace that was found for each player, and their best, in seconds a deck."""

from engine.blackjack.cards import DECK_SIZE
from engine.coaching.stats.store import CLEAN_COUNTING_RUNS
from engine.counting.system import System
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store
from engine.drills.kinds.deck import COUNTING_DOWN


async def found_pace(store: Store, system: System) -> float | None:
    rows = await store.database.run(
        f"SELECT deck_seconds FROM paces WHERE player_id = {PLAYER_ID} AND system = ?",
        *store.who,
        system.key,
    )
    return float(rows[0][0]) if rows else None


async def save_pace(store: Store, system: System, deck_seconds: float) -> None:
    async with store.database.transaction() as transaction:
        await transaction.run(
            "INSERT OR REPLACE INTO paces (player_id, system, deck_seconds) VALUES (?, ?, ?)",
            await enrol(transaction, store.user),
            system.key,
            deck_seconds,
        )


async def fastest_clean_run(store: Store, *, before_run: int, in_clips: bool) -> float | None:
    """The best pace of cards on a timer. Live cards and clips each have their own."""
    [(seconds,)] = await store.database.read(
        f"SELECT min(deck_seconds) FROM {CLEAN_COUNTING_RUNS} AND id < ? AND clips = ?",
        *store.who,
        before_run,
        in_clips,
    )
    return None if seconds is None else float(seconds)


async def fastest_countdown(store: Store, *, before_run: int) -> float | None:
    """The best time for a deck that was laid out, and rightly counted."""
    # A card is stored as two letters, with a space between it and the next.
    [(seconds,)] = await store.database.read(
        f"""SELECT round(min(seconds * {DECK_SIZE} / ((length(cards) + 1) / 3)), 1)
            FROM attempts JOIN runs ON runs.id = run_id
            WHERE player_id = {PLAYER_ID} AND run_id < ? AND topic = ? AND correct""",
        *store.who,
        before_run,
        COUNTING_DOWN.key,
    )
    return None if seconds is None else float(seconds)
