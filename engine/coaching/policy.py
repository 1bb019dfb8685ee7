"""What the coach does in every drill. The policies of tests and ranked runs build on this."""

from engine.coaching import history
from engine.coaching.diagnosis import views as diagnosis_views
from engine.coaching.diagnosis.habits import diagnose
from engine.coaching.reviews import views as review_views
from engine.coaching.reviews.store import reschedule
from engine.counting.system import System
from engine.db.store import Store
from engine.drills.policy import Afterword, DrillPolicy
from engine.drills.results import DrillResult
from engine.drills.steps import Attempt
from engine.runtime.fair_play import Referee


class CoachingPolicy(DrillPolicy):
    """Puts missed plays up for review, and looks for a habit after a miscount."""

    def __init__(self, store: Store, system: System) -> None:
        self.store = store
        self.system = system

    async def after_answer(self, attempt: Attempt[object], referee: Referee) -> None:
        if attempt.ask.review_item and not attempt.correct:
            await reschedule(self.store, self.system, attempt.ask.review_item, right=False)

    async def after_drill(self, result: DrillResult) -> Afterword:
        missed = [attempt.ask for attempt in result.tally.misses]
        if any(ask.skill and ask.skill.is_running_count for ask in missed):
            samples = await history.count_samples(self.store, self.system)
            return diagnosis_views.afterword(diagnose(samples, self.system), self.system)
        if any(ask.review_item for ask in missed):
            return review_views.MISSES_WILL_RETURN
        return Afterword()
