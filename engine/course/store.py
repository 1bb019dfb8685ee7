"""How far each learner is through the course."""

from collections import defaultdict
from dataclasses import replace

from engine.counting.system import System
from engine.course.marks import NearMiss, Standing
from engine.course.progress import Standings
from engine.course.stage import Stage
from engine.course.stages.catalog import STAGES, STAGES_BY_NAME
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store
from engine.players.profile import Profile

_ANY_SYSTEM = ""  # the key of a stage whose pass holds for all


async def load_standings(store: Store, profile: Profile) -> Standings:
    """Loads a learner's standings in their system, with any stage that their settings skip."""
    rows = await store.database.run(
        f"""SELECT stage, done, fast, passed, honours, skipped, near_miss FROM course
            WHERE player_id = {PLAYER_ID} AND system IN (?, ?)""",
        *store.who,
        _ANY_SYSTEM,
        profile.system.key,
    )
    standings: Standings = defaultdict(Standing)
    for name, done, fast, passed, honours, skipped, near_miss in rows:
        standings[STAGES_BY_NAME[name]] = Standing(
            done=done,
            fast=fast,
            passed=bool(passed),
            honours=bool(honours),
            skipped=bool(skipped),
            near_miss=_read_near_miss(near_miss) if near_miss else None,
        )
    for stage in STAGES:
        if stage.why_skipped(profile):
            standings[stage] = replace(standings[stage], skipped=True)
    return standings


async def save_standing(store: Store, system: System, stage: Stage, standing: Standing) -> None:
    """Saves a standing. A pass stays, even against a test that began before it in another chat."""
    async with store.database.transaction() as transaction:
        await transaction.run(
            """INSERT INTO course
                   (player_id, system, stage, done, fast, passed, honours, skipped, near_miss)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
               SET done = excluded.done, fast = excluded.fast, near_miss = excluded.near_miss,
                   passed = passed OR excluded.passed, honours = honours OR excluded.honours,
                   skipped = skipped OR excluded.skipped""",
            await enrol(transaction, store.user),
            _ANY_SYSTEM if stage.is_for_any_system else system.key,
            stage.name,
            standing.done,
            standing.fast,
            standing.passed,
            standing.honours,
            standing.skipped,
            _written(standing.near_miss) if standing.near_miss else None,
        )


def _written(near_miss: NearMiss) -> str:
    return f"{near_miss.seed}:{','.join(map(str, near_miss.numbers))}"


def _read_near_miss(text: str) -> NearMiss:
    seed, numbers = text.split(":")
    return NearMiss(int(seed), tuple(map(int, numbers.split(","))))
