"""One sitting of reviews, as a drill."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from engine.analysis.jobs import Compute, HandJob, without_cut_card
from engine.analysis.unseen import off_the_top
from engine.coaching.policy import CoachingPolicy
from engine.coaching.reviews import views
from engine.coaching.reviews.store import reschedule, schedule
from engine.counting.system import System
from engine.db.store import Store
from engine.drills.context import DrillContext
from engine.drills.kinds.index import IndexDrill
from engine.drills.kinds.strategy import StrategyDrill
from engine.drills.options import DrillOptions, context_for
from engine.drills.plays import INDEX_PLAYS, PLAYING, Play, PlayDrill, ask_about
from engine.drills.policy import Afterword
from engine.drills.results import DrillResult
from engine.drills.review_item import ReviewItem
from engine.drills.runner import Drill
from engine.drills.steps import Ask, Attempt, quiz
from engine.players.drill_settings import DrillSettings
from engine.players.profile import Profile
from engine.runtime.fair_play import Referee


@dataclass(frozen=True)
class _Review(PlayDrill):
    """Asks the given items, graded by the player's game of today."""

    skills = (PLAYING, INDEX_PLAYS)

    items: Sequence[ReviewItem]

    @property
    def name(self) -> str:
        """A review is stored as the kind of drill that asks such questions."""
        return IndexDrill.name if self.needs_indices else StrategyDrill.name

    @property
    def needs_indices(self) -> bool:
        return any(item.count is not None for item in self.items)

    def title(self, settings: DrillSettings) -> str:
        return "Review"

    def steps(self, settings: DrillSettings, context: DrillContext) -> list[Ask[Play]]:
        items = list(self.items)
        context.random.shuffle(items)
        return quiz([ask_about(item, context) for item in items])


class _ReviewPolicy(CoachingPolicy):
    """Reschedules every item that is asked. Outside a review, only a miss does that."""

    def __init__(self, store: Store, system: System, *, offers_a_reminder: bool) -> None:
        super().__init__(store, system)
        self._offers_a_reminder = offers_a_reminder

    async def after_answer(self, attempt: Attempt[object], referee: Referee) -> None:
        if item := attempt.ask.review_item:
            await reschedule(self.store, self.system, item, right=attempt.correct)

    async def after_drill(self, result: DrillResult) -> Afterword:
        left = await schedule(self.store, self.system.key)
        return views.afterword(left, offers_a_reminder=self._offers_a_reminder)


async def review_drill(
    items: Sequence[ReviewItem],
    profile: Profile,
    store: Store,
    compute: Compute,
    random: Random,
    *,
    offers_a_reminder: bool,
) -> Drill:
    options = DrillOptions(kind=_Review(items), decks=profile.rules.decks, system=profile.system)
    context = await context_for(options, profile, compute, random)
    return Drill(
        options=options,
        context=await _with_evs_of_long_hands(context, items, compute),
        policy=_ReviewPolicy(store, profile.system, offers_a_reminder=offers_a_reminder),
        title=views.title(len(items)),
        link_code="review",
    )


async def _with_evs_of_long_hands(
    context: DrillContext, items: Sequence[ReviewItem], compute: Compute
) -> DrillContext:
    """Adds the EVs of hands of three cards or more, which can have been missed at a table."""
    rules = without_cut_card(context.rules)
    evs = dict(context.evs)
    for item in items:
        matchup = item.matchup
        if matchup and len(matchup.hand) > 2:
            job = HandJob(rules, matchup.hand, matchup.up, off_the_top(matchup, rules))
            evs[tuple(sorted(matchup.hand)), matchup.up] = (await compute.run(job)).evs
    return replace(context, evs=evs)
