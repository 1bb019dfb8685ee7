"""Each day's shoe, and each player's one try at it."""

from collections.abc import Sequence

from engine.blackjack.cards import Card, codes
from engine.compete.daily.streak import CountResult, DailyResult, streak_brought_to
from engine.compete.shoes import COUNTS_A_RUN, Stretch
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


async def latest_result(store: Store, *, up_to: int) -> DailyResult | None:
    """The player's last try on or before a day, or None if they had none."""
    rows = await store.database.run(
        f"""SELECT day, marks, streak FROM daily_results
            WHERE player_id = {PLAYER_ID} AND day <= ? ORDER BY day DESC LIMIT 1""",
        *store.who,
        up_to,
    )
    if not rows:
        return None
    [(day, marks, streak_length)] = rows
    return DailyResult(
        day, None if marks is None else tuple(map(CountResult, marks)), streak_length
    )


async def result_of(store: Store, day: int) -> DailyResult | None:
    """The player's try on a day, or None if they had none."""
    latest = await latest_result(store, up_to=day)
    return latest if latest and latest.day == day else None


async def streak_before(store: Store, day: int) -> int:
    """The streak that the player brings to a day."""
    return streak_brought_to(day, await latest_result(store, up_to=day - 1))


async def players_on(database: Database, day: int) -> int:
    """How many players' tries on a day are over."""
    [(players,)] = await database.read(
        "SELECT count(*) FROM daily_results WHERE day = ? AND length(marks) = ?", day, COUNTS_A_RUN
    )
    return int(players)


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
