"""Each day's shoe, and each player's one try at it."""

from engine.blackjack.cards import Card, codes
from engine.compete.daily.levels import DailyShoe
from engine.compete.daily.streak import (
    CountResult,
    DailyPlacing,
    DailyResult,
    Unplaced,
    streak_brought_to,
    streak_lost_by,
)
from engine.compete.shoes import COUNTS_A_RUN
from engine.db.database import Database
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store

_BETWEEN_STRETCHES = "|"

_IS_OVER = f"length(marks) = {COUNTS_A_RUN}"
_RIGHT_COUNTS = f"length(marks) - length(replace(marks, '{CountResult.RIGHT}', ''))"


async def keep_first_shoe(database: Database, day: int, fresh: DailyShoe) -> DailyShoe:
    """Makes `fresh` the day's shoe unless it has one already, and gives the one that it has."""
    await database.run(
        "INSERT OR IGNORE INTO daily_shoes (day, cards, level) VALUES (?, ?, ?)",
        day,
        _BETWEEN_STRETCHES.join(map(codes, fresh.stretches)),
        fresh.level,
    )
    return await shoe_of(database, day)


async def shoe_of(database: Database, day: int) -> DailyShoe:
    """The shoe of a day that has one, as any day with a try does."""
    [(cards, level)] = await database.run("SELECT cards, level FROM daily_shoes WHERE day = ?", day)
    stretches = [
        [Card.from_code(code) for code in stretch.split()]
        for stretch in cards.split(_BETWEEN_STRETCHES)
    ]
    return DailyShoe(level, stretches)


async def latest_result(store: Store, *, up_to: int) -> DailyResult | None:
    """The player's last try on or before a day, or None if they had none."""
    rows = await store.database.run(
        f"""SELECT day, marks, streak, seconds, unplaced FROM daily_results
            WHERE player_id = {PLAYER_ID} AND day <= ? ORDER BY day DESC LIMIT 1""",
        *store.who,
        up_to,
    )
    if not rows:
        return None
    [(day, marks, streak, seconds, unplaced)] = rows
    return DailyResult(
        day=day,
        marks=None if marks is None else tuple(map(CountResult, marks)),
        streak=streak,
        seconds=seconds,
        unplaced=Unplaced(unplaced) if unplaced else None,
    )


async def result_of(store: Store, day: int) -> DailyResult | None:
    """The player's try on a day, or None if they had none."""
    latest = await latest_result(store, up_to=day)
    return latest if latest and latest.day == day else None


async def streak_before(store: Store, day: int) -> int:
    """The streak that the player brings to a day."""
    return streak_brought_to(day, await latest_result(store, up_to=day - 1))


async def untold_loss(store: Store, day: int) -> int:
    """The length of a streak that a missed day has ended, unless the player has been told."""
    latest = await latest_result(store, up_to=day)
    lost = streak_lost_by(day, latest)
    if not latest or not lost:
        return 0
    [(is_told,)] = await store.database.run(
        f"SELECT loss_told FROM daily_results WHERE player_id = {PLAYER_ID} AND day = ?",
        *store.who,
        latest.day,
    )
    return 0 if is_told else lost


async def note_loss_told(store: Store) -> None:
    """Records that the player knows of the end of the streak that their latest try left."""
    await store.database.run(
        f"""UPDATE daily_results SET loss_told = 1 WHERE (player_id, day) = (
                SELECT player_id, max(day) FROM daily_results WHERE player_id = {PLAYER_ID}
            )""",
        *store.who,
    )


async def players_on(database: Database, day: int) -> int:
    """How many players' tries on a day are over."""
    [(players,)] = await database.read(
        f"SELECT count(*) FROM daily_results WHERE day = ? AND {_IS_OVER}", day
    )
    return int(players)


async def placing_of(database: Database, result: DailyResult) -> DailyPlacing | None:
    """Where a stored try stands among its day's so far, or None if it is not placed.

    More right counts come first, and then less time. A try with no time follows those with one.
    """
    if not result.is_placed:
        return None
    [(ahead, players)] = await database.read(
        f"""SELECT count(*) FILTER (
                       WHERE {_RIGHT_COUNTS} > ?2
                       OR {_RIGHT_COUNTS} = ?2 AND seconds < coalesce(?3, seconds + 1)
                   ),
                   count(*)
            FROM daily_results WHERE day = ?1 AND unplaced IS NULL AND {_IS_OVER}""",
        result.day,
        result.right,
        result.seconds,
    )
    return DailyPlacing(place=ahead + 1, players=players)


async def begin_try(store: Store, day: int, streak: int) -> DailyResult:
    """Gives the player's try for the day as it stands, and begins it if there is none."""
    async with store.database.transaction() as transaction:
        await transaction.run(
            """INSERT OR IGNORE INTO daily_results (player_id, day, marks, streak, seconds)
               VALUES (?, ?, '', ?, 0)""",
            await enrol(transaction, store.user),
            day,
            streak,
        )
    so_far = await result_of(store, day)
    assert so_far is not None
    return so_far


async def save_result(store: Store, result: DailyResult) -> None:
    await store.database.run(
        f"""UPDATE daily_results SET marks = ?, streak = ?, seconds = ?, unplaced = ?
            WHERE player_id = {PLAYER_ID} AND day = ?""",
        None if result.marks is None else "".join(result.marks),
        result.streak,
        result.seconds,
        result.unplaced,
        *store.who,
        result.day,
    )
