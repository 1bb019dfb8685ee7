"""Totals over stored drills: one person's statistics, and a community's board."""

from dataclasses import dataclass

from engine.chat.port import Place, User
from engine.storage.database import Database
from engine.storage.players import PLAYER_ID
from engine.training.results import proven_accuracy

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


@dataclass(frozen=True, slots=True)
class Standing:
    user: User
    right: int
    asked: int

    @property
    def score(self) -> float:
        return proven_accuracy(self.right, self.asked)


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


async def board(database: Database, place: Place) -> list[Standing]:
    """Everyone who answered in this community, best first; of equals, whoever began first."""
    rows = await database.run(
        f"""SELECT user_id, name, sum(correct), count(*)
           FROM runs JOIN players ON players.id = player_id JOIN attempts ON run_id = runs.id
           WHERE community = ? AND platform = ? AND {_VALID} AND NOT attempts.practice
           AND topic = 'count'
           GROUP BY player_id ORDER BY min(attempts.id)""",
        place.community,
        place.platform,
    )
    standings = [
        Standing(User(place.platform, user_id, name), right, asked)
        for user_id, name, right, asked in rows
    ]
    return sorted(standings, key=lambda standing: -standing.score)
