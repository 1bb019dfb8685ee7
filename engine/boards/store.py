"""The boards. A ranked result counts for everyone, and in each chat that its player belongs to."""

from dataclasses import astuple, dataclass

from engine.boards.entries import ALL_TIME, LOCAL, Board, Entry, week_of
from engine.chat.port import Place, User
from engine.db.communities import scope_of
from engine.db.database import Database, Transaction
from engine.db.players import PLAYER_ID, enrol

EVERYONE = ""
PAGE_LENGTH = 10
_OF_BOARD = "scope = ? AND board = ? AND week = ?"


@dataclass(frozen=True, slots=True)
class Listing:
    rank: int | None  # None until they have enough answers
    player_id: int
    name: str | None  # None if it is not for this board's readers
    entry: Entry


@dataclass(frozen=True, slots=True)
class BoardPage:
    rows: list[Listing]
    total: int
    own: Listing | None
    listed: bool  # the viewer's choice about their name


async def join(database: Database, user: User, place: Place) -> None:
    """Puts them on this chat's boards, with what they have done so far."""
    known = f"SELECT 1 FROM members WHERE player_id = {PLAYER_ID} AND scope = ?"
    if not await database.run(known, user.platform, user.id, scope_of(place)):
        async with database.transaction() as transaction:
            await _join(transaction, await enrol(transaction, user), scope_of(place))


async def record(database: Database, user: User, place: Place, board: Board, result: Entry) -> None:
    async with database.transaction() as transaction:
        player_id = await enrol(transaction, user)
        await add(transaction, player_id, place, board, result, database.now())


async def add(
    transaction: Transaction, player_id: int, place: Place, board: Board, result: Entry, now: float
) -> None:
    scopes = [scope_of(place)]
    if board not in LOCAL:
        await _join(transaction, player_id, scope_of(place))
        rows = await transaction.run("SELECT scope FROM members WHERE player_id = ?", player_id)
        scopes = [EVERYONE, *(row[0] for row in rows)]
    for key in (
        (scope, board, week, player_id) for scope in scopes for week in (ALL_TIME, week_of(now))
    ):
        rows = await transaction.run(
            f"SELECT score, hits, asked FROM standings WHERE {_OF_BOARD} AND player_id = ?", *key
        )
        before = Entry(*rows[0]) if rows else Entry()
        if (after := before.plus(result, board)) != before:
            await transaction.run(
                "INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                *(*key, *astuple(after), now),
            )


async def read_page(
    database: Database, viewer: User, scope: str, board: Board, week: int, page: int
) -> BoardPage:
    key, skipped = (scope, board, week), (page - 1) * PAGE_LENGTH
    ranked = f"FROM standings WHERE {_OF_BOARD} AND score IS NOT NULL"
    [(total,)] = await database.run(f"SELECT count(*) {ranked}", *key)
    rows = await database.run(
        f"""SELECT id, iif(listed OR scope != '', name, NULL), score, hits, asked FROM (
                SELECT player_id AS id {ranked} ORDER BY score DESC, reached_at, player_id
                LIMIT ? OFFSET ?
            ) CROSS JOIN players USING (id)
            CROSS JOIN standings ON (scope, board, week, player_id) = (?1, ?2, ?3, id)
            ORDER BY score DESC, reached_at, id""",
        *(*key, PAGE_LENGTH, skipped),
    )
    listings = [
        Listing(rank, player_id, name, Entry(*entry))
        for rank, (player_id, name, *entry) in enumerate(rows, start=skipped + 1)
    ]
    chosen = await database.run(
        f"SELECT listed FROM players WHERE id = {PLAYER_ID}", viewer.platform, viewer.id
    )
    own = await _own(database, viewer, key)
    return BoardPage(listings, total, own, bool(chosen and chosen[0][0]))


async def set_listed(database: Database, user: User, *, listed: bool) -> None:
    async with database.transaction() as transaction:
        player_id = await enrol(transaction, user)
        await transaction.run("UPDATE players SET listed = ? WHERE id = ?", listed, player_id)


async def remove(database: Database, place: Place, board: Board, player_id: int) -> None:
    await database.run(
        "DELETE FROM standings WHERE player_id = ? AND scope = ? AND board = ?",
        *(player_id, scope_of(place), board),
    )


async def _own(database: Database, viewer: User, key: tuple[str, Board, int]) -> Listing | None:
    for player_id, reached_at, *values in await database.run(
        f"""SELECT player_id, reached_at, score, hits, asked FROM standings
            WHERE {_OF_BOARD} AND player_id = {PLAYER_ID}""",
        *(*key, viewer.platform, viewer.id),
    ):
        entry = Entry(*values)
        [(ahead,)] = await database.run(
            """SELECT (SELECT count(*) FROM standings
                       WHERE (scope, board, week) = (?1, ?2, ?3) AND score > ?4)
                    + (SELECT count(*) FROM standings
                       WHERE (scope, board, week, score) = (?1, ?2, ?3, ?4)
                       AND (reached_at, player_id) < (?5, ?6))""",
            *(*key, entry.score, reached_at, player_id),
        )
        return Listing(None if entry.score is None else ahead + 1, player_id, viewer.name, entry)
    return None


async def _join(transaction: Transaction, player_id: int, scope: str) -> None:
    if await transaction.run(
        "INSERT OR IGNORE INTO members VALUES (?, ?) RETURNING 1", player_id, scope
    ):
        await transaction.run(
            """INSERT OR IGNORE INTO standings
               SELECT ?, board, week, player_id, score, hits, asked, reached_at
               FROM standings INDEXED BY standings_by_player WHERE player_id = ? AND scope = ''""",
            *(scope, player_id),
        )
