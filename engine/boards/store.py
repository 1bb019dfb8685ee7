"""Keeps the boards up to date, result by result, so that showing one never adds anything up.

A ranked result counts for everyone, and in each chat that its player belongs to. A result on a
local board counts only in the chat where it was played. Of two equal scores, the one that was
reached first is ahead.
"""

import json
from dataclasses import dataclass

from engine.boards.entries import ALL_TIME, Board, Entry, week_of
from engine.boards.interest import BoardActivity
from engine.boards.pages import PAGE_LENGTH, BoardPage, Listing, OwnPlace, Period, Scope, Showing
from engine.chat.port import Place, User
from engine.db.communities import scope_of
from engine.db.database import Database, Transaction
from engine.db.players import PLAYER_ID, enrol
from engine.db.snapshot import Snapshot

EVERYONE = ""  # the stored scope of the boards for everyone

# For a WHERE clause. It takes a query's first three parameters, which are a `_Ranking`'s.
_OF_RANKING = "scope = ?1 AND board = ?2 AND week = ?3"


@dataclass(frozen=True, slots=True)
class _Ranking:
    """One list of entries: a board, in one scope, for one week or for all time."""

    scope: str
    board: Board
    week: int

    @property
    def parameters(self) -> tuple[str, Board, int]:
        return self.scope, self.board, self.week


async def join(database: Database, user: User, place: Place) -> None:
    """Puts a player on this chat's boards, with what they have done so far."""
    is_member = await database.run(
        f"SELECT 1 FROM members WHERE player_id = {PLAYER_ID} AND scope = ?",
        user.platform,
        user.id,
        scope_of(place),
    )
    if not is_member:
        async with database.transaction() as transaction:
            player_id = await enrol(transaction, user)
            await _join(transaction, player_id, place)


async def record(database: Database, user: User, place: Place, board: Board, result: Entry) -> None:
    """Adds a result to a board, in a transaction of its own."""
    async with database.transaction() as transaction:
        player_id = await enrol(transaction, user)
        await add(transaction, player_id, place, board, result, now=database.now())


async def add(
    transaction: Transaction, player_id: int, place: Place, board: Board, result: Entry, now: float
) -> None:
    """Adds a result to a board, for this week and for all time, in every scope where it counts."""
    if board.terms.is_local:
        scopes = [scope_of(place)]
    else:
        await _join(transaction, player_id, place)
        chats = await transaction.run("SELECT scope FROM members WHERE player_id = ?", player_id)
        scopes = [EVERYONE, *(scope for (scope,) in chats)]
    for scope in scopes:
        for week in (ALL_TIME, week_of(now)):
            await _add_to(transaction, _Ranking(scope, board, week), player_id, result, now=now)
    await transaction.run(
        """INSERT OR REPLACE INTO last_played (scope, board, player_id, played_at)
           VALUES (?, ?, ?, ?)""",
        scope_of(place),
        board,
        player_id,
        now,
    )


async def read_showing(
    database: Database, viewer: User, place: Place, showing: Showing
) -> BoardPage:
    """Reads the page that `showing` stands for in this chat, at this time."""
    scope = _stored_scope(showing.scope, place)
    week = week_of(database.now()) if showing.period is Period.THIS_WEEK else ALL_TIME
    return await read_page(
        database, viewer, scope=scope, board=showing.board, week=week, page=showing.page
    )


async def read_page(
    database: Database, viewer: User, scope: str, board: Board, week: int, page: int
) -> BoardPage:
    """Reads a page of a board by its stored scope and week, with the viewer's own line."""
    ranking = _Ranking(scope, board, week)
    async with database.snapshot() as snapshot:
        return BoardPage(
            rows=await _listings(snapshot, ranking, page),
            total=await _total_ranked(snapshot, ranking),
            listed=await _is_listed(snapshot, viewer),
            own=await _own_listing(snapshot, ranking, viewer),
        )


async def read_activity(
    database: Database, viewer: User, place: Place, *, in_group: bool
) -> BoardActivity:
    """Reads what has been played here, and which boards have anyone ranked, or the viewer."""
    with_entries = set()
    async with database.snapshot() as snapshot:
        played = await snapshot.run(
            "SELECT board, played_at FROM last_played WHERE scope = ?", scope_of(place)
        )
        for scope in Scope:
            scope_and_week = (_stored_scope(scope, place), ALL_TIME)
            rows = await snapshot.run(
                f"""SELECT value FROM json_each(?) WHERE EXISTS (
                        SELECT 1 FROM standings
                        WHERE scope = ? AND week = ? AND board = value AND score IS NOT NULL
                    ) OR EXISTS (
                        SELECT 1 FROM standings
                        WHERE scope = ? AND week = ? AND board = value AND player_id = {PLAYER_ID}
                    )""",
                json.dumps(list(Board)),
                *scope_and_week,
                *scope_and_week,
                *viewer.identity,
            )
            with_entries |= {(Board(board), scope) for (board,) in rows}
    return BoardActivity(
        in_group=in_group,
        last_played={Board(board): played_at for board, played_at in played},
        with_entries=with_entries,
    )


async def read_own_places(
    database: Database, viewer: User, place: Place, scope: Scope
) -> list[OwnPlace]:
    """Reads where a player stands, for all time, on each board of a scope that they are on."""
    places = []
    async with database.snapshot() as snapshot:
        for board in Board:
            ranking = _Ranking(_stored_scope(scope, place), board, ALL_TIME)
            if listing := await _own_listing(snapshot, ranking, viewer):
                places.append(OwnPlace(board, listing, await _total_ranked(snapshot, ranking)))
    return places


async def remove(database: Database, place: Place, board: Board, player_id: int) -> None:
    """Takes a player off one of this chat's boards, for every week and for all time."""
    await database.run(
        "DELETE FROM standings WHERE player_id = ? AND scope = ? AND board = ?",
        player_id,
        scope_of(place),
        board,
    )


def _stored_scope(scope: Scope, place: Place) -> str:
    return EVERYONE if scope is Scope.EVERYONE else scope_of(place)


async def _join(transaction: Transaction, player_id: int, place: Place) -> None:
    is_new_member = await transaction.run(
        "INSERT OR IGNORE INTO members (player_id, scope) VALUES (?, ?) RETURNING 1",
        player_id,
        scope_of(place),
    )
    if is_new_member:
        await transaction.run(
            """INSERT OR IGNORE INTO standings
                   (scope, board, week, player_id, score, hits, asked, reached_at)
               SELECT ?, board, week, player_id, score, hits, asked, reached_at
               FROM standings INDEXED BY standings_by_player WHERE player_id = ? AND scope = ?""",
            scope_of(place),
            player_id,
            EVERYONE,
        )


async def _add_to(
    transaction: Transaction, ranking: _Ranking, player_id: int, result: Entry, *, now: float
) -> None:
    rows = await transaction.run(
        f"SELECT score, hits, asked FROM standings WHERE {_OF_RANKING} AND player_id = ?",
        *ranking.parameters,
        player_id,
    )
    before = Entry()
    if rows:
        [(score, hits, asked)] = rows
        before = Entry(score, hits, asked)
    after = before.plus(result, ranking.board)
    if after == before:
        return  # it keeps the time at which it was reached
    await transaction.run(
        """INSERT OR REPLACE INTO standings
               (scope, board, week, player_id, score, hits, asked, reached_at)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        *ranking.parameters,
        player_id,
        after.score,
        after.hits,
        after.asked,
        now,
    )


async def _listings(snapshot: Snapshot, ranking: _Ranking, page: int) -> list[Listing]:
    """The lines of one page. On the boards for everyone, only those who chose to have a name."""
    skipped = (page - 1) * PAGE_LENGTH
    # The inner query skips to the page in the index alone. CROSS JOIN makes SQLite run it first.
    rows = await snapshot.run(
        f"""SELECT id, name, listed, score, hits, asked FROM (
                SELECT player_id AS id FROM standings WHERE {_OF_RANKING} AND score IS NOT NULL
                ORDER BY score DESC, reached_at, player_id LIMIT ? OFFSET ?
            ) CROSS JOIN players USING (id)
            CROSS JOIN standings ON {_OF_RANKING} AND player_id = id
            ORDER BY score DESC, reached_at, id""",
        *ranking.parameters,
        PAGE_LENGTH,
        skipped,
    )
    listings = []
    for rank, (player_id, name, listed, score, hits, asked) in enumerate(rows, start=skipped + 1):
        may_be_named = listed or ranking.scope != EVERYONE
        listings.append(
            Listing(
                rank=rank,
                player_id=player_id,
                name=name if may_be_named else None,
                entry=Entry(score, hits, asked),
            )
        )
    return listings


async def _total_ranked(snapshot: Snapshot, ranking: _Ranking) -> int:
    [(total,)] = await snapshot.run(
        f"SELECT count(*) FROM standings WHERE {_OF_RANKING} AND score IS NOT NULL",
        *ranking.parameters,
    )
    return int(total)


async def _is_listed(snapshot: Snapshot, user: User) -> bool:
    rows = await snapshot.run(
        f"SELECT 1 FROM players WHERE id = {PLAYER_ID} AND listed", user.platform, user.id
    )
    return bool(rows)


async def _own_listing(snapshot: Snapshot, ranking: _Ranking, viewer: User) -> Listing | None:
    rows = await snapshot.run(
        f"""SELECT player_id, reached_at, score, hits, asked FROM standings
            WHERE {_OF_RANKING} AND player_id = {PLAYER_ID}""",
        *ranking.parameters,
        viewer.platform,
        viewer.id,
    )
    if not rows:
        return None
    [(player_id, reached_at, score, hits, asked)] = rows
    rank = None
    if score is not None:
        # Two counts, each of one range of the index: the higher scores, and the earlier equals.
        [(ahead,)] = await snapshot.run(
            f"""SELECT (SELECT count(*) FROM standings WHERE {_OF_RANKING} AND score > ?4)
                     + (SELECT count(*) FROM standings WHERE {_OF_RANKING} AND score = ?4
                        AND (reached_at, player_id) < (?5, ?6))""",
            *ranking.parameters,
            score,
            reached_at,
            player_id,
        )
        rank = ahead + 1
    return Listing(rank, player_id, name=viewer.name, entry=Entry(score, hits, asked))
