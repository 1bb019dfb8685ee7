"""How quickly a board answers, from a real database file."""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.timing import say, timed
from engine.boards import store as standings
from engine.boards.entries import ALL_TIME, Board, Entry
from engine.boards.pages import PAGE_LENGTH
from engine.chat.port import Place, User
from engine.db.communities import scope_of
from engine.db.schema import open_database

_PLACE = Place("telegram", "-1")
# Ten results a player, in ten weeks. All are on one board and in one chat, which is the worst case.
_FILL = """
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {players})
INSERT INTO players (id, platform, user_id, name, listed)
SELECT i, 'telegram', i, 'Player ' || i, i % 2 FROM n;
INSERT INTO members SELECT id, '{scope}' FROM players;
CREATE TEMP TABLE results AS
WITH RECURSIVE weeks(week) AS (SELECT 1 UNION ALL SELECT week + 1 FROM weeks WHERE week < 10)
SELECT week, id, -10.0 - (id * 7919 + week * 104729 * (id % 97)) % 940 / 10.0 AS score
FROM weeks, players;
INSERT INTO standings SELECT scope, 'speed', week, id, score, 0, 0, id
FROM (SELECT '' AS scope UNION SELECT '{scope}'),
     (SELECT 0 AS week, id, max(score) AS score FROM results GROUP BY id
      UNION ALL SELECT * FROM results);
"""


async def measure(path: Path, players: int) -> None:
    async with open_database(path):
        pass
    scope = scope_of(_PLACE)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            "PRAGMA synchronous = OFF;" + _FILL.format(players=players, scope=scope)
        )
    viewers = [User("telegram", str(n), "") for n in range(1, players, players // 10)]
    async with open_database(path) as database:
        reads = [
            (await timed(standings.read_page(database, viewer, where, Board.SPEED, week, page)))[1]
            for viewer in viewers
            for where in (standings.EVERYONE, scope)
            for week in (ALL_TIME, 10)
            for page in (1, players // PAGE_LENGTH)
        ]
        write = standings.record(database, viewers[0], _PLACE, Board.SPEED, Entry(-9))
        say(
            f"{players:,} players, {10 * players:,} results: a page in "
            f"{1000 * median(reads):.0f} ms, "
            f"at worst {1000 * max(reads):.0f} ms; a result in "
            f"{1000 * (await timed(write))[1]:.0f} ms"
        )


if __name__ == "__main__":
    for size in 100_000, 1_000_000:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(measure(Path(folder) / "boards.sqlite3", size))
