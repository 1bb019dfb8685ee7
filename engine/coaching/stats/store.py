"""Totals over one person's stored drills."""

from dataclasses import dataclass

from engine.chat.port import User
from engine.db.database import Database
from engine.db.players import PLAYER_ID

RECENT_ANSWERS = 20
_VALID = "outcome IS NOT 'void'"


@dataclass(frozen=True, slots=True)
class Statistics:
    drills: int
    asked: int
    right: int
    answer_seconds: float | None
    recent_right: int
    best_live: float | None  # seconds a deck
    best_clip: float | None


async def statistics(database: Database, user: User) -> Statistics:
    [row] = await database.run(
        f"""WITH mine AS (SELECT * FROM runs WHERE player_id = {PLAYER_ID} AND {_VALID}),
            answers AS (SELECT attempts.* FROM attempts JOIN mine ON mine.id = run_id),
            clean AS (
                SELECT deck_seconds, clips FROM mine
                WHERE outcome = 'finished' AND kind = 'count' AND NOT paused AND NOT practice
                AND id NOT IN (SELECT run_id FROM answers WHERE NOT correct)
            )
            SELECT count(DISTINCT run_id), count(*), coalesce(sum(correct), 0),
                avg(seconds) FILTER (WHERE given IS NOT NULL),
                (SELECT coalesce(sum(correct), 0)
                 FROM (SELECT correct FROM answers ORDER BY id DESC LIMIT ?)),
                (SELECT min(deck_seconds) FROM clean WHERE NOT clips),
                (SELECT min(deck_seconds) FROM clean WHERE clips)
            FROM answers""",
        user.platform,
        user.id,
        RECENT_ANSWERS,
    )
    return Statistics(*row)
