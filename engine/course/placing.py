"""The placing test: a little of each skill, to find where someone who can count should start."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from engine.chat.message import bold
from engine.coaching.policy import CoachingPolicy
from engine.course import views
from engine.course.progress import next_lesson, stages_for
from engine.course.stage import Stage, in_own_game
from engine.course.stages.catalog import STAGES_BY_NAME
from engine.course.stages.short import EvenlyAskedCount
from engine.course.store import load_standings, save_standing
from engine.db.store import Store
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind, DrillKind, Question, Verdict
from engine.drills.kinds.strategy import StrategyDrill
from engine.drills.kinds.true_count import TrueCountDrill
from engine.drills.options import DrillOptions
from engine.drills.policy import Afterword
from engine.drills.results import DrillResult
from engine.drills.runner import Drill
from engine.drills.steps import Ask, Attempt, Show, quiz
from engine.players.drill_settings import AceCount, DrillSettings, FrameSize
from engine.players.profile import Profile
from engine.runtime.fair_play import Stakes
from engine.runtime.outcome import Outcome
from engine.wording.phrases import system_name

_COUNTS = 2
_PLAYS = 6
_TRUE_COUNTS = 3
_CARDS_A_FRAME = 2

_COUNTING = EvenlyAskedCount()
_PLAYING = StrategyDrill(questions=_PLAYS)
_CONVERTING = TrueCountDrill(questions=_TRUE_COUNTS)

# The course starts at the stage beside the first of these in which there is a miss.
_START_AFTER_A_MISS: Sequence[tuple[AnyKind, str]] = (
    (_COUNTING, "tags"),
    (_PLAYING, "strategy"),
    (_CONVERTING, "deck"),
)
_START_WITH_NO_MISS = "bets"


@dataclass(frozen=True)
class _PlacingTest(DrillKind[object]):
    """Two short counts, and then a quiz. Each question is worded by the kind that asks it."""

    name = "placing"
    skills = ()
    is_quiz = False
    needs_chart = True

    def title(self, settings: DrillSettings) -> str:
        return "Placing test"

    def steps(self, settings: DrillSettings, context: DrillContext) -> Iterator[Show | Ask[object]]:
        steps_a_count = 2  # its cards, and its question
        yield from islice(_COUNTING.steps(settings, context), _COUNTS * steps_a_count)
        asks: list[Ask[object]] = [
            *_PLAYING.steps(settings, context),
            *_CONVERTING.steps(settings, context),
        ]
        yield from quiz(asks)

    def question(self, ask: Ask[object], settings: DrillSettings) -> Question:
        return _kind_that_asks(ask).question(ask, settings)

    def verdict(self, attempt: Attempt[object], settings: DrillSettings) -> Verdict:
        return _kind_that_asks(attempt.ask).verdict(attempt, settings)


def _kind_that_asks(ask: Ask[object]) -> AnyKind:
    return next(kind for kind, _ in _START_AFTER_A_MISS if ask.skill in kind.skills)


def placing_options(profile: Profile) -> DrillOptions:
    options = in_own_game(_PlacingTest(), profile)
    return replace(options, cards=FrameSize(_CARDS_A_FRAME, _CARDS_A_FRAME), aces=AceCount.OFF)


def placing_drill(
    options: DrillOptions, context: DrillContext, store: Store, profile: Profile
) -> Drill:
    what_comes = f" · {_COUNTS} short counts, then {_PLAYS + _TRUE_COUNTS} questions, counting "
    return Drill(
        options=options,
        context=context,
        policy=_PlacingPolicy(store, profile),
        title=(bold("Placing test"), what_comes, system_name(options.system)),
        link_code="course",
    )


def stage_to_start_at(misses: Sequence[Attempt[object]]) -> Stage:
    missed_kinds = [_kind_that_asks(miss.ask) for miss in misses]
    for kind, stage_name in _START_AFTER_A_MISS:
        if kind in missed_kinds:
            return STAGES_BY_NAME[stage_name]
    return STAGES_BY_NAME[_START_WITH_NO_MISS]


class _PlacingPolicy(CoachingPolicy):
    """Skips the stages that a learner has no need of. It passes none, and sends nobody back."""

    stakes = Stakes.TEST

    def __init__(self, store: Store, profile: Profile) -> None:
        super().__init__(store, profile.system)
        self._profile = profile

    async def after_drill(self, result: DrillResult) -> Afterword:
        if result.outcome is not Outcome.FINISHED or not result.referee.can_pass_a_test:
            return views.NOT_PLACED
        standings = await load_standings(self.store, self._profile)
        stages = stages_for(self.system)
        for stage in stages[: stages.index(stage_to_start_at(result.tally.misses))]:
            standings[stage] = replace(standings[stage], skipped=True)
            await save_standing(self.store, self.system, stage, standings[stage])
        return views.placed(next_lesson(self.system, standings), self.system)
