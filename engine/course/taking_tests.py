"""Taking a stage's test, and recording how it went."""

from dataclasses import replace
from random import Random

from engine.analysis.jobs import Compute
from engine.coaching.policy import CoachingPolicy
from engine.course import views
from engine.course.marks import Standing
from engine.course.progress import current_stage
from engine.course.stage import DrillStage, Learner, Stage
from engine.course.stages import testout
from engine.course.store import load_standings, save_standing
from engine.db.store import Store
from engine.drills.options import context_for
from engine.drills.policy import Afterword
from engine.drills.results import DrillResult
from engine.drills.runner import Drill
from engine.drills.steps import Attempt
from engine.errors import BadInput
from engine.players.profile import Profile
from engine.runtime.fair_play import Referee, Stakes
from engine.table.exam import Exam
from engine.table.views.closing import LastWord


async def learner_at(
    stage: Stage, profile: Profile, store: Store, compute: Compute, random: Random
) -> Learner:
    """Gathers what a stage's lesson or test needs. Raises BadInput if it is not in their course."""
    if not stage.applies_to(profile.system):
        raise BadInput("Your system is unbalanced, so it needs no true count.", example="/course")
    context = await context_for(stage.drill(profile), profile, compute, random)
    context = replace(context, ramp=stage.ramp(profile))
    standings = await load_standings(store, profile.system)
    return Learner(profile, context, standings[stage].for_another_go(stage.mark(context)))


def drill_for_test(stage: DrillStage, learner: Learner, store: Store) -> Drill:
    return Drill(
        options=replace(stage.drill(learner.profile), kind=stage.test(learner.standing)),
        context=learner.context,
        policy=_TestPolicy(stage, learner, store),
        title=views.title_of_test(stage, learner.system),
        link_code="course",
    )


class _TestPolicy(CoachingPolicy):
    """Holds a test's answers to the stage's mark, and stores each change of standing at once."""

    stakes = Stakes.TEST

    def __init__(self, stage: Stage, learner: Learner, store: Store) -> None:
        super().__init__(store, learner.system)
        self._stage = stage
        self._mark = stage.mark(learner.context)
        self._standing = learner.standing
        self.ends_at_a_miss = self._mark.ends_at_a_miss

    async def after_answer(self, attempt: Attempt[object], referee: Referee) -> None:
        standing = self._mark.after_answer(self._standing, attempt, referee)
        await super().after_answer(attempt, referee)
        await self._save(standing)

    async def after_drill(self, result: DrillResult) -> Afterword:
        await self._save(self._mark.after_test(self._standing, result))
        next_stage = current_stage(self.system, await load_standings(self.store, self.system))
        verdict = views.result(self._stage, self._mark, self._standing, next_stage, self.system)
        return verdict.followed_by(await super().after_drill(result))

    async def _save(self, standing: Standing) -> None:
        if standing is not self._standing:
            self._standing = standing
            await save_standing(self.store, self.system, self._stage, standing)


async def record_test_out(
    stage: Stage, learner: Learner, exam: Exam, store: Store, *, played_every_shoe: bool
) -> LastWord:
    """Stores a pass at the test-out if it was one, and gives the words that say how it went."""
    if not testout.has_passed(exam, played_every_shoe=played_every_shoe):
        return views.failed_test_out(stage, exam)
    await save_standing(store, learner.system, stage, Standing(done=1, passed=True))
    return views.PASSED_TEST_OUT
