"""A person's past answers, in drills and at tables, as a coach wants them."""

import json
from dataclasses import dataclass
from functools import lru_cache

from engine.blackjack.cards import Card
from engine.blackjack.hand import Action
from engine.coaching.diagnosis.habits import RECENT_ANSWERS, Sample
from engine.coaching.own_edge.flaws import Evidence, Played
from engine.counting.system import System
from engine.db.copies import system_from
from engine.db.players import PLAYER_ID
from engine.db.store import Store
from engine.drills.review_item import ReviewItem
from engine.drills.topics import Topic
from engine.strategy.chart import row_of

_RECENT_PLAYS = 1000
_RECENT_BETS = 200
_RECENT_A_TOPIC = 100
_RECENT_DRILLS = 40

_ATTEMPTS = f"""attempts JOIN runs ON runs.id = run_id
    WHERE player_id = {PLAYER_ID} AND outcome IS NOT 'void'"""
# Drills and tables together. What had a hint says nothing of the player.
_ANSWERS = f"""(
    SELECT topic, item, given, expected, correct, answered_at AS at FROM {_ATTEMPTS}
    UNION ALL
    SELECT topic, matchup, chosen, advised, correct, decided_at FROM decisions
    WHERE player_id = (SELECT id FROM players WHERE platform = ?1 AND user_id = ?2) AND NOT hinted
)"""


@dataclass(frozen=True, slots=True)
class PastDrill:
    deck_seconds: float
    clips: bool
    right: int
    asked: int


async def miscount(store: Store, attempt_id: int) -> tuple[Sample, System] | None:
    rows = await store.database.run(
        f"""SELECT cards, expected, coalesce(given, expected), system FROM {_ATTEMPTS}
            AND attempts.id = ?""",
        *(*store.who, attempt_id),
    )
    return (_sample(*rows[0][:3]), _system(rows[0][3])) if rows else None


async def count_samples(store: Store, system: System) -> list[Sample]:
    """From old to new, and only those counted with the same tags."""
    rows = await store.database.run(
        f"""SELECT cards, expected, given, system FROM {_ATTEMPTS}
            AND topic IN ('count', 'deck') AND given IS NOT NULL
            ORDER BY attempts.id DESC LIMIT ?""",
        *(*store.who, 4 * RECENT_ANSWERS),
    )
    same = [row for row in rows if _system(row[3]).counts_as(system)][:RECENT_ANSWERS]
    return [_sample(*row[:3]) for row in reversed(same)]


async def plays(store: Store) -> list[Played]:
    rows = await store.database.run(
        f"""SELECT item, given, correct FROM {_ANSWERS}
            WHERE topic = 'play' AND given IS NOT NULL ORDER BY at DESC LIMIT ?""",
        *(*store.who, _RECENT_PLAYS),
    )
    return [
        Played((row_of(matchup.hand), matchup.up), None if correct else Action(given))
        for item, given, correct in rows
        if (matchup := ReviewItem.read(item).matchup)
    ]


async def evidence(store: Store, system: System) -> Evidence:
    bets = await store.database.run(
        f"""SELECT given - expected FROM {_ANSWERS}
            WHERE topic = 'bet' AND given IS NOT NULL ORDER BY at DESC LIMIT ?""",
        *(*store.who, _RECENT_BETS),
    )
    return Evidence(
        await count_samples(store, system), [row[0] for row in bets], await plays(store)
    )


async def skills(store: Store) -> dict[Topic, tuple[int, int]]:
    """Right and asked, of each topic's latest answers."""
    rows = await store.database.run(
        f"""SELECT topic, sum(correct), count(*) FROM (
                SELECT topic, correct, row_number() OVER (PARTITION BY topic ORDER BY at DESC) AS n
                FROM {_ANSWERS}
            ) WHERE n <= ? GROUP BY topic""",
        *(*store.who, _RECENT_A_TOPIC),
    )
    return {Topic(topic): (right, asked) for topic, right, asked in rows}


async def counting_drills(store: Store) -> list[PastDrill]:
    """From old to new."""
    rows = await store.database.run(
        f"""SELECT deck_seconds, clips, sum(correct), count(*) FROM {_ATTEMPTS}
            AND topic = 'count' AND deck_seconds IS NOT NULL
            GROUP BY run_id ORDER BY run_id DESC LIMIT ?""",
        *(*store.who, _RECENT_DRILLS),
    )
    return [PastDrill(*row) for row in reversed(rows)]


def _sample(cards: str, expected: str, given: str) -> Sample:
    return Sample([Card.from_code(each) for each in cards.split()], float(expected), float(given))


@lru_cache(maxsize=64)
def _system(copy: str) -> System:
    return system_from(json.loads(copy))
