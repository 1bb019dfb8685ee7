"""A drill for practice, at the player's own pace."""

from engine.chat.message import Text
from engine.chat.port import WriteCapacity
from engine.coaching.pace import store as pace_store
from engine.coaching.pace import views
from engine.coaching.pace.rules import at_pace, follows_the_player, pace_after
from engine.coaching.policy import CoachingPolicy
from engine.db.store import Store
from engine.drills.context import DrillContext
from engine.drills.kinds.deck import COUNTING_DOWN, seconds_for_a_deck
from engine.drills.options import DrillOptions
from engine.drills.pacing import fit_pace, shortest_unchosen_delay
from engine.drills.policy import Afterword
from engine.drills.results import DrillResult
from engine.drills.runner import Drill


async def practice_drill(
    options: DrillOptions, context: DrillContext, store: Store, capacity: WriteCapacity
) -> Drill:
    policy = _PracticePolicy(options, store, capacity)
    if follows_the_player(options):
        pace = await pace_store.found_pace(store, options.system)
        if pace is not None:
            options = at_pace(options, pace, shortest_delay=shortest_unchosen_delay(capacity))
    return Drill(options=options, context=context, policy=policy)


class _PracticePolicy(CoachingPolicy):
    """Names a new best, and moves a pace that the player has left to the bot."""

    def __init__(self, asked_for: DrillOptions, store: Store, capacity: WriteCapacity) -> None:
        """`capacity` is the chat's as it was before this drill took its share."""
        super().__init__(store, asked_for.system)
        self._asked_for = asked_for
        self._capacity = capacity

    async def after_drill(self, result: DrillResult) -> Afterword:
        if self._asked_for.kind.is_quiz:
            lines = [await self._best_countdown(result)]
        else:
            lines = [await self._best_run(result), await self._move_the_pace(result)]
        news = Afterword(lines=tuple(line for line in lines if line))
        return news.followed_by(await super().after_drill(result))

    async def _best_run(self, result: DrillResult) -> Text | None:
        shown = result.tally.shown
        if not result.is_clean or shown.deck_seconds is None or self._asked_for.kind.is_lesson:
            return None
        earlier = await pace_store.fastest_clean_run(
            self.store, before_run=result.run_id, in_clips=shown.in_clips
        )
        if earlier is not None and shown.deck_seconds > earlier - views.LEAST_CHANGE:
            return None
        return views.new_best(shown.deck_seconds, earlier=earlier)

    async def _best_countdown(self, result: DrillResult) -> Text | None:
        times = [
            seconds_for_a_deck(attempt)
            for attempt in result.tally.attempts
            if attempt.correct and attempt.ask.skill is COUNTING_DOWN
        ]
        if not times:
            return None
        earlier = await pace_store.fastest_countdown(self.store, before_run=result.run_id)
        if earlier is not None and min(times) >= earlier:
            return None
        return views.new_best(min(times), earlier=earlier)

    async def _move_the_pace(self, result: DrillResult) -> Text | None:
        shown = result.tally.shown.deck_seconds
        if not follows_the_player(self._asked_for) or shown is None:
            return None
        pace = pace_after(result, earlier=await pace_store.found_pace(self.store, self.system))
        if pace is None:
            return None
        await pace_store.save_pace(self.store, self.system, pace)
        shortest_delay = shortest_unchosen_delay(self._capacity)
        next_time = at_pace(self._asked_for, pace, shortest_delay=shortest_delay)
        delay = fit_pace(next_time, self._capacity).delay
        return views.next_pace(next_time, delay=delay, shown=shown, was_clean=result.is_clean)
