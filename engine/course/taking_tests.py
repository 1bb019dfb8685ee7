"""Taking a stage's test, and recording how it went."""

from dataclasses import replace
from random import Random

from engine.analysis.jobs import Compute
from engine.coaching.policy import CoachingPolicy
from engine.course import views
from engine.course.marks import Mark, Standing, mark_of_a_retake, near_miss_in
from engine.course.progress import next_lesson
from engine.course.stage import DrillStage, Learner, Stage
from engine.course.stages import testout
from engine.course.store import load_standings, save_standing
from engine.db.store import Store
from engine.drills.options import context_for
from engine.drills.policy import Afterword
from engine.drills.results import DrillResult, Tally
from engine.drills.runner import Drill
from engine.drills.steps import Attempt
from engine.errors import BadInput
from engine.players.profile import Profile
from engine.runtime.fair_play import Referee
from engine.table.exam import Exam
from engine.table.views.closing import LastWord

_BITS_IN_A_SEED = 128


async def learner_at(
    stage: Stage, profile: Profile, store: Store, compute: Compute, random: Random
) -> Learner:
    """Gathers what a stage's lesson or test needs. Raises BadInput if it is not in their course."""
    if not stage.applies_to(profile.system):
        raise BadInput("Your system is unbalanced, so it needs no true count.", example="/course")
    if why := stage.why_skipped(profile):
        raise BadInput(why, example="/settings indices=i18")
    context = await context_for(stage.drill(profile), profile, compute, random)
    context = replace(context, ramp=stage.ramp(profile))
    standings = await load_standings(store, profile)
    return Learner(profile, context, standings[stage].for_another_go(stage.mark(context)))


def drill_for_test(stage: DrillStage, learner: Learner, store: Store) -> Drill:
    seed = learner.context.random.getrandbits(_BITS_IN_A_SEED)
    return Drill(
        options=replace(stage.drill(learner.profile), kind=stage.test(learner.standing)),
        context=replace(learner.context, random=Random(seed)),
        policy=_TestPolicy(stage, stage.mark(learner.context), learner, store, seed=seed),
        title=views.title_of_test(stage, learner),
        link_code="course",
    )


def drill_for_retake(stage: DrillStage, learner: Learner, store: Store) -> Drill:
    """What a near miss left to be retaken. With no near miss, it is the whole test."""
    whole_test = drill_for_test(stage, learner, store)
    near_miss = learner.standing.near_miss
    if near_miss is None:
        return replace(whole_test, title=views.title_with_no_retake_left(stage, learner))
    mark = mark_of_a_retake(stage.mark(learner.context))
    policy = _TestPolicy(stage, mark, learner, store, seed=near_miss.seed)
    policy.repeats_its_cards = True
    return replace(
        whole_test,
        script=stage.steps_of_a_retake(learner, near_miss),
        policy=policy,
        title=views.title_of_retake(stage, learner.system),
    )


class _TestPolicy(CoachingPolicy):
    """Holds a test's answers to a mark, and stores each change of standing at once."""

    def __init__(
        self, stage: Stage, mark: Mark, learner: Learner, store: Store, *, seed: int
    ) -> None:
        """`seed` is what the test's questions are drawn with."""
        super().__init__(store, learner.system)
        self._profile = learner.profile
        self._stage = stage
        self._mark = mark
        self._standing = learner.standing
        self._seed = seed
        self.stakes = mark.stakes
        self.ends_at_a_miss = mark.ends_at_a_miss

    async def before_question(self, referee: Referee) -> None:
        """A near miss is used up by the first question of its retake, or of a new test."""
        await self._save(replace(self._standing, near_miss=None))

    async def after_answer(self, attempt: Attempt[object], referee: Referee) -> None:
        standing = self._mark.after_answer(self._standing, attempt, referee)
        await super().after_answer(attempt, referee)
        await self._save(standing)

    def asks_again(self, miss: Attempt[object], tally: Tally) -> bool:
        return self._mark.asks_again(miss, tally)

    def remark(self, tally: Tally, referee: Referee) -> str | None:
        return views.prospect_in_words(self._mark.prospect(tally, referee))

    async def after_drill(self, result: DrillResult) -> Afterword:
        standing = self._mark.after_test(self._standing, result)
        if near_miss := near_miss_in(result, self._mark, seed=self._seed):
            standing = replace(standing, near_miss=near_miss)
        await self._save(standing)
        coaching = await super().after_drill(result)
        if standing.done < self._mark.needed:
            return views.not_yet(self._stage, self._mark, standing).followed_by(coaching)
        following = next_lesson(self.system, await load_standings(self.store, self._profile))
        return views.passed(self._stage, self._mark, standing, following, self.system)

    async def _save(self, standing: Standing) -> None:
        if standing != self._standing:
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
