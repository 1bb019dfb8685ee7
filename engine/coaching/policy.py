"""What follows from a drill's answers, beyond its score: reviews, a diagnosis, a pass."""

from engine.coaching.diagnosis import views as miscounts
from engine.coaching.diagnosis.habits import diagnose
from engine.coaching.history import count_samples
from engine.coaching.reviews import views as review
from engine.coaching.reviews.store import reschedule, schedule
from engine.counting.system import System
from engine.course import progress as course
from engine.course import views as course_views
from engine.course.store import save_standing, standings
from engine.db.store import Store
from engine.drills.kinds.tags import deck_seconds
from engine.drills.results import Tally
from engine.drills.steps import Attempt
from engine.drills.subjects import Play
from engine.drills.summary import Afterword
from engine.drills.topics import Topic
from engine.runtime.outcome import Outcome


class Follower:
    """For any drill."""

    ends_at_a_miss = False
    ranked = False
    forbids_help = False
    repeats_its_cards = False  # if it has to start again

    def __init__(self, store: Store, system: System) -> None:
        self.store = store
        self.system = system

    async def answered(self, attempt: Attempt, tally: Tally) -> None:
        if isinstance(play := attempt.question.subject, Play) and not attempt.correct:
            await reschedule(self.store, self.system, play.item, right=False)

    async def afterword(self, outcome: Outcome, tally: Tally) -> Afterword:
        missed = {each.question.topic for each in tally.attempts if not each.correct}
        if missed & {Topic.COUNT, Topic.DECK}:
            found = diagnose(await count_samples(self.store, self.system), self.system)
            return miscounts.afterword(found, self.system) if found else Afterword()
        return review.MISSES_WILL_RETURN if missed & {Topic.PLAY, Topic.INDEX} else Afterword()


class Reviewer(Follower):
    async def answered(self, attempt: Attempt, tally: Tally) -> None:
        if isinstance(play := attempt.question.subject, Play):
            await reschedule(self.store, self.system, play.item, right=attempt.correct)

    async def afterword(self, outcome: Outcome, tally: Tally) -> Afterword:
        return review.afterword(await schedule(self.store, self.system.key))


class Examiner(Follower):
    """For a test of the course. A streak is stored answer by answer, so no exit undoes a miss."""

    forbids_help = True

    def __init__(
        self,
        store: Store,
        system: System,
        stage: course.Stage,
        standing: course.Standing,
        needed: int,
    ) -> None:
        super().__init__(store, system)
        self._stage = stage
        self._standing = standing
        self._needed = needed
        # Short tests run to their end, since there is more to learn from the rest.
        self.ends_at_a_miss = stage in (*course.STREAKS, course.Stage.SHOES)

    async def answered(self, attempt: Attempt, tally: Tally) -> None:
        await super().answered(attempt, tally)
        if self._stage in course.STREAKS:
            right, fast = attempt.correct and not tally.practice, False
            if self._stage is course.Stage.DECK:
                seconds = deck_seconds(len(attempt.question.cards), attempt.seconds)
                right &= seconds <= course.DECK_SECONDS
                fast = seconds <= course.HONOURS_SECONDS
            await self._save(self._standing.answered(self._needed, right=right, fast=fast))

    async def afterword(self, outcome: Outcome, tally: Tally) -> Afterword:
        misses = len(tally.attempts) - tally.right
        clean = outcome is Outcome.FINISHED and not (tally.practice or tally.paused)
        clean &= misses <= course.misses_allowed(self._stage)
        if clean and self._stage not in course.STREAKS:
            await self._save(self._standing.tested(self._needed))
        left = outcome in (Outcome.STOPPED, Outcome.ABANDONED)
        if left and self._stage in course.STREAKS and self._standing.done < self._needed:
            await self._save(self._standing.stopped())
        onward = course.current_stage(self.system, await standings(self.store, self.system))
        result = course_views.result(self._stage, self._standing, self._needed, onward, self.system)
        return result + await super().afterword(outcome, tally)

    async def _save(self, standing: course.Standing) -> None:
        self._standing = standing
        await save_standing(self.store, self.system, self._stage, standing)
