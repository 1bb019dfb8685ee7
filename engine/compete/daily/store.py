"""The daily shoe, and each person's one attempt at it."""

from dataclasses import dataclass

from engine.blackjack.cards import Card, codes
from engine.compete.shoes import Stretches
from engine.db.database import Database
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store


@dataclass(frozen=True, slots=True)
class DailyResult:
    day: int
    marks: str | None  # '11011'; None while it runs, and if it was void
    streak: int


async def shoe_of(database: Database, day: int, fresh: Stretches) -> Stretches:
    """`fresh` becomes the day's shoe, unless there is one already."""
    cards = "|".join(map(codes, fresh))
    await database.run("INSERT OR IGNORE INTO daily_shoes VALUES (?, ?)", day, cards)
    [(cards,)] = await database.run("SELECT cards FROM daily_shoes WHERE day = ?", day)
    return [[Card.from_code(code) for code in stretch.split()] for stretch in cards.split("|")]


async def result_of(store: Store, day: int) -> DailyResult | None:
    rows = await store.database.run(
        f"SELECT day, marks, streak FROM daily_results WHERE player_id = {PLAYER_ID} AND day = ?",
        *(*store.who, day),
    )
    return DailyResult(*rows[0]) if rows else None


async def begin_attempt(store: Store, day: int) -> DailyResult | None:
    """None if they have had it. Yesterday's streak carries over, so that a crash breaks none."""
    yesterday = await result_of(store, day - 1)
    async with store.database.transaction() as transaction:
        rows = await transaction.run(
            "INSERT OR IGNORE INTO daily_results VALUES (?, ?, NULL, ?) RETURNING day, "
            "marks, streak",
            *(await enrol(transaction, store.user), day, yesterday.streak if yesterday else 0),
        )
    return DailyResult(*rows[0]) if rows else None


async def save_result(store: Store, result: DailyResult) -> None:
    await store.database.run(
        f"UPDATE daily_results SET marks = ?, streak = ? WHERE player_id = {PLAYER_ID} AND day = ?",
        *(result.marks, result.streak, *store.who, result.day),
    )
