"""Reads a player's past answers, in drills and at tables, in the forms that the coach needs."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from engine.blackjack.cards import Card
from engine.blackjack.hand import Action
from engine.coaching.diagnosis.habits import RECENT_ANSWERS, Sample
from engine.coaching.own_edge.flaws import Evidence, PastPlay
from engine.coaching.stats.progress import PastDrill, Score
from engine.counting.one_bet import size_of
from engine.counting.system import System
from engine.db.copies import system_from
from engine.db.players import PLAYER_ID
from engine.db.store import Store
from engine.drills.kinds.bet import BETTING
from engine.drills.kinds.catalog import SKILLS
from engine.drills.kinds.count import COUNTING
from engine.drills.plays import PLAYING
from engine.drills.review_item import ReviewItem
from engine.drills.steps import Skill
from engine.strategy.chart import row_of

_RECENT_PLAYS = 1000
_RECENT_BETS = 200
_RECENT_ANSWERS_A_SKILL = 100
_RECENT_DRILLS = 40
# More are read than are needed, since some may have been counted in another system.
_RECENT_COUNTS_READ = 4 * RECENT_ANSWERS

RUNNING_COUNT_KEYS = json.dumps([key for key, skill in SKILLS.items() if skill.is_running_count])

# These two follow FROM, and take the player as their first two parameters. A `topic` is the key of
# a skill.
_DRILL_ANSWERS = f"""attempts JOIN runs ON runs.id = run_id
    WHERE player_id = {PLAYER_ID} AND outcome IS NOT 'void'"""
# A decision that had a hint says nothing of the player, so it is left out.
_DRILL_AND_TABLE_ANSWERS = f"""(
    SELECT topic, item, given, expected, correct, answered_at AS at FROM {_DRILL_ANSWERS}
    UNION ALL
    SELECT topic, matchup, chosen, advised, correct, decided_at FROM decisions
    WHERE player_id = (SELECT id FROM players WHERE platform = ?1 AND user_id = ?2) AND NOT hinted
)"""


@dataclass(frozen=True, slots=True)
class PastCount:
    """One answer, with the system that it was counted in."""

    sample: Sample
    system: System


class _StoredCount(NamedTuple):
    """One running count as it is stored, with the time at which it was given."""

    at: float
    cards: str
    expected: str
    given: str


async def past_count(store: Store, attempt_id: int) -> PastCount:
    """One of the player's own counts. One that ran out of time reads as if it had been right."""
    rows = await store.database.run(
        f"""SELECT cards, expected, coalesce(given, expected), system FROM {_DRILL_ANSWERS}
            AND attempts.id = ?""",
        *store.who,
        attempt_id,
    )
    [(cards, expected, given, system_copy)] = rows
    return PastCount(_sample(cards, expected, given), _system(system_copy))


async def count_samples(store: Store, system: System) -> list[Sample]:
    """The latest running counts in this system, from drills and tables, from old to new."""
    counts = [*await _drill_counts(store, system), *await _table_counts(store, system)]
    counts.sort(key=lambda count: count.at)
    return [_sample(count.cards, count.expected, count.given) for count in counts[-RECENT_ANSWERS:]]


async def _drill_counts(store: Store, system: System) -> list[_StoredCount]:
    """The latest counts that drills were given with this system's tags, from old to new."""
    rows = await store.database.read(
        f"""SELECT answered_at, cards, expected, given, system FROM {_DRILL_ANSWERS}
            AND topic IN (SELECT value FROM json_each(?)) AND given IS NOT NULL
            ORDER BY attempts.id DESC LIMIT ?""",
        *store.who,
        RUNNING_COUNT_KEYS,
        _RECENT_COUNTS_READ,
    )
    return [
        _StoredCount(*count)
        for *count, system_copy in reversed(rows)
        if _system(system_copy).counts_as(system)
    ]


async def _table_counts(store: Store, system: System) -> list[_StoredCount]:
    """The latest counts that tables were given in this system with no hint, from old to new.

    One whose time ran out has nothing as `chosen`. One that was stored without its cards is left
    out too, since errors are measured by the card.
    """
    rows = await store.database.read(
        f"""SELECT decided_at, cards, advised, chosen FROM decisions
            WHERE player_id = {PLAYER_ID} AND topic = ? AND system = ? AND chosen != ''
                AND NOT hinted AND cards IS NOT NULL
            ORDER BY id DESC LIMIT ?""",
        *store.who,
        COUNTING.key,
        system.key,
        RECENT_ANSWERS,
    )
    return [_StoredCount(*count) for count in reversed(rows)]


async def plays(store: Store) -> list[PastPlay]:
    """The latest plays of a hand, from new to old."""
    rows = await store.database.read(
        f"""SELECT item, given, correct FROM {_DRILL_AND_TABLE_ANSWERS}
            WHERE topic = ? AND given IS NOT NULL ORDER BY at DESC LIMIT ?""",
        *store.who,
        PLAYING.key,
        _RECENT_PLAYS,
    )
    past_plays = []
    for item, given, correct in rows:
        if matchup := ReviewItem.read(item).matchup:
            cell = (row_of(matchup.hand), matchup.up)
            past_plays.append(PastPlay(cell, wrong_action=None if correct else Action(given)))
    return past_plays


async def evidence(store: Store, system: System) -> Evidence:
    """All that is known of how the player counts, bets and plays."""
    # A table accepts some bets that are not quite the ramp's, and those are no errors.
    bets = await store.database.read(
        f"""SELECT given, expected, correct FROM {_DRILL_AND_TABLE_ANSWERS}
            WHERE topic = ? AND given IS NOT NULL ORDER BY at DESC LIMIT ?""",
        *store.who,
        BETTING.key,
        _RECENT_BETS,
    )
    return Evidence(
        counts=await count_samples(store, system),
        bet_errors=[
            0 if correct else size_of(given) - size_of(expected)
            for given, expected, correct in bets
        ],
        plays=await plays(store),
    )


async def scores_by_skill(store: Store) -> dict[Skill, Score]:
    """The score of each skill's latest answers."""
    rows = await store.database.read(
        f"""SELECT topic, sum(correct), count(*) FROM (
                SELECT topic, correct, row_number() OVER (PARTITION BY topic ORDER BY at DESC) AS n
                FROM {_DRILL_AND_TABLE_ANSWERS}
            ) WHERE n <= ? GROUP BY topic""",
        *store.who,
        _RECENT_ANSWERS_A_SKILL,
    )
    return {SKILLS[key]: Score(right, asked) for key, right, asked in rows if key in SKILLS}


async def counting_drills(store: Store) -> list[PastDrill]:
    """The latest drills of cards on a timer, from old to new."""
    rows = await store.database.read(
        f"""SELECT deck_seconds, clips, sum(correct), count(*) FROM {_DRILL_ANSWERS}
            AND topic = ? AND deck_seconds IS NOT NULL
            GROUP BY run_id ORDER BY run_id DESC LIMIT ?""",
        *store.who,
        COUNTING.key,
        _RECENT_DRILLS,
    )
    return [
        PastDrill(deck_seconds, bool(in_clips), Score(right, asked))
        for deck_seconds, in_clips, right, asked in reversed(rows)
    ]


def _sample(cards: str, expected: str, given: str) -> Sample:
    return Sample([Card.from_code(code) for code in cards.split()], float(expected), float(given))


@lru_cache(maxsize=64)
def _system(copy: str) -> System:
    return system_from(json.loads(copy))
