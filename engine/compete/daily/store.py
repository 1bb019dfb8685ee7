"""Each day's shoe, and each player's one try at it."""

from collections.abc import Sequence

from engine.blackjack.cards import Card, codes
from engine.compete.daily.streak import CountResult, DailyResult
from engine.compete.shoes import Stretch
from engine.db.database import Database
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store

_BETWEEN_STRETCHES = "|"


async def keep_first_shoe(database: Database, day: int, fresh: Sequence[Stretch]) -> list[Stretch]:
    """Makes `fresh` the day's shoe unless it has one already, and gives the one that it has."""
    offered = _BETWEEN_STRETCHES.join(map(codes, fresh))
    await database.run("INSERT OR IGNORE INTO daily_shoes VALUES (?, ?)", day, offered)
    [(kept,)] = await database.run("SELECT cards FROM daily_shoes WHERE day = ?", day)
    return [
        [Card.from_code(code) for code in stretch.split()]
        for stretch in kept.split(_BETWEEN_STRETCHES)
    ]


async def result_of(store: Store, day: int) -> DailyResult | None:
    """The player's try on a day, or None if they had none."""
    rows = await store.database.run(
        f"SELECT marks, streak FROM daily_results WHERE player_id = {PLAYER_ID} AND day = ?",
        *store.who,
        day,
    )
    if not rows:
        return None
    [(marks, streak_length)] = rows
    return DailyResult(
        day, None if marks is None else tuple(map(CountResult, marks)), streak_length
    )


async def streak_before(store: Store, day: int) -> int:
    """The streak that the player brings to a day."""
    yesterday = await result_of(store, day - 1)
    return yesterday.streak if yesterday else 0


async def begin_try(store: Store, day: int, streak: int) -> DailyResult:
    """Gives the player's try for the day as it stands, and begins it if there is none."""
    async with store.database.transaction() as transaction:
        await transaction.run(
            """INSERT OR IGNORE INTO daily_results (player_id, day, marks, streak)
               VALUES (?, ?, '', ?)""",
            await enrol(transaction, store.user),
            day,
            streak,
        )
    so_far = await result_of(store, day)
    assert so_far is not None
    return so_far


async def save_result(store: Store, result: DailyResult) -> None:
    await store.database.run(
        f"UPDATE daily_results SET marks = ?, streak = ? WHERE player_id = {PLAYER_ID} AND day = ?",
        None if result.marks is None else "".join(result.marks),
        result.streak,
        *store.who,
        result.day,
    )
