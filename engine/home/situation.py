"""What home knows of a player, and the step that it thinks best for them."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.coaching.reviews.store import plays_due
from engine.compete.daily.today import Today, today_for
from engine.counting.system import System
from engine.course.progress import next_lesson, number_of
from engine.course.stage import Stage
from engine.course.stages.catalog import STAGES_BY_NAME
from engine.course.stages.strategy import BasicStrategy
from engine.course.store import load_standings
from engine.db.players import PLAYER_ID
from engine.db.store import Store
from engine.players.profile import Profile

# Fewer plays than this wait until the course has nothing more to teach.
_DUE_ENOUGH_TO_COME_FIRST = 5


class Step(Enum):
    """Something that home can put first."""

    FIRST_DRILL = auto()
    COURSE = auto()
    DAILY = auto()
    REVIEW = auto()
    DRILL = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    """Where one player stands today."""

    is_new: bool  # they have not answered a question or played a hand yet
    system: System
    lesson: Stage | None  # the next one. None once the course is finished
    plays_due: int  # for review
    today: Today

    @property
    def best_step(self) -> Step:
        """What can be lost today comes first, then what is being forgotten, then what is new."""
        if self.today.is_streak_at_stake or self.today.can_go_on:
            return Step.DAILY
        if self.is_new:
            return Step.FIRST_DRILL
        if self.plays_due >= _DUE_ENOUGH_TO_COME_FIRST and self._is_past_basic_strategy:
            return Step.REVIEW
        if self.lesson:
            return Step.COURSE
        if not self.today.is_played:
            return Step.DAILY
        return Step.REVIEW if self.plays_due else Step.DRILL

    @property
    def _is_past_basic_strategy(self) -> bool:
        """Until then, the course itself is the better way to learn the plays that were missed."""
        if self.lesson is None:
            return True
        strategy = STAGES_BY_NAME[BasicStrategy.name]
        return number_of(self.lesson, self.system) > number_of(strategy, self.system)


async def situation_of(store: Store, profile: Profile) -> Situation:
    system = profile.system
    return Situation(
        is_new=not await _has_played(store),
        system=system,
        lesson=next_lesson(system, await load_standings(store, profile)),
        plays_due=await plays_due(store, profile),
        today=await today_for(store),
    )


async def _has_played(store: Store) -> bool:
    [(has_played,)] = await store.database.run(
        f"""SELECT EXISTS (
                SELECT 1 FROM attempts JOIN runs ON runs.id = run_id WHERE player_id = players.id
            ) OR EXISTS (SELECT 1 FROM rounds WHERE player_id = players.id)
              OR EXISTS (SELECT 1 FROM race_results WHERE player_id = players.id)
            FROM (SELECT {PLAYER_ID} AS id) AS players""",
        *store.who,
    )
    return bool(has_played)
