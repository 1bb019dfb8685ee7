"""Adds up one player's stored drills and tables."""

from engine.coaching.stats.progress import LATEST_ANSWERS, Score, TableTotals, Totals
from engine.db.players import PLAYER_ID
from engine.db.store import Store

# It follows FROM, and takes the player as its first two parameters.
CLEAN_COUNTING_RUNS = f"""runs WHERE player_id = {PLAYER_ID}
    AND outcome = 'finished' AND kind = 'count' AND NOT paused AND NOT practice
    AND NOT EXISTS (SELECT 1 FROM attempts WHERE run_id = runs.id AND NOT correct)"""


async def totals(store: Store) -> Totals:
    [row] = await store.database.read(
        f"""WITH mine AS (
                SELECT * FROM runs WHERE player_id = {PLAYER_ID} AND outcome IS NOT 'void'
            ),
            answers AS (SELECT attempts.* FROM attempts JOIN mine ON mine.id = run_id),
            clean AS (SELECT deck_seconds, clips FROM {CLEAN_COUNTING_RUNS})
            SELECT count(DISTINCT run_id), count(*), coalesce(sum(correct), 0),
                avg(seconds) FILTER (WHERE given IS NOT NULL),
                (SELECT coalesce(sum(correct), 0)
                 FROM (SELECT correct FROM answers ORDER BY id DESC LIMIT ?)),
                (SELECT min(deck_seconds) FROM clean WHERE NOT clips),
                (SELECT min(deck_seconds) FROM clean WHERE clips)
            FROM answers""",
        *store.who,
        *store.who,
        LATEST_ANSWERS,
    )
    drills, asked, right, answer_seconds, right_of_the_latest, fastest_live, fastest_clip = row
    return Totals(
        drills=drills,
        score=Score(right, asked),
        right_of_the_latest=right_of_the_latest,
        mean_answer_seconds=answer_seconds,
        fastest_live=fastest_live,
        fastest_clip=fastest_clip,
    )


async def table_totals(store: Store) -> TableTotals:
    async with store.database.snapshot() as snapshot:
        [(rounds,)] = await snapshot.run(
            f"SELECT count(*) FROM rounds WHERE player_id = {PLAYER_ID}", *store.who
        )
        rows = await snapshot.run(
            f"""SELECT CASE WHEN topic IN ('play', 'insurance') THEN 'plays'
                            WHEN topic = 'bet' THEN 'bets'
                            ELSE 'counts' END AS kind,
                    sum(correct), count(*)
                FROM decisions WHERE player_id = {PLAYER_ID} AND NOT hinted GROUP BY kind""",
            *store.who,
        )
    scores = {kind: Score(right, asked) for kind, right, asked in rows}
    nothing = Score(right=0, asked=0)
    return TableTotals(
        rounds=rounds,
        plays=scores.get("plays", nothing),
        bets=scores.get("bets", nothing),
        counts=scores.get("counts", nothing),
    )
