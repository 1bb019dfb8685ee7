"""A try at the daily shoe, as a drill."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine.boards import store as boards
from engine.boards.entries import Board, Entry
from engine.chat.port import Place
from engine.coaching.policy import CoachingPolicy
from engine.compete.daily import store as daily_store
from engine.compete.daily import streak, views
from engine.compete.daily.streak import DailyResult
from engine.compete.shoes import COUNTS_A_RUN, Stretch, StretchDrill, deal_stretches
from engine.counting.system import System
from engine.db.database import Database
from engine.db.store import Store
from engine.drills.context import DrillContext
from engine.drills.options import DrillOptions
from engine.drills.policy import Afterword
from engine.drills.results import DrillResult
from engine.drills.runner import Drill
from engine.players.drill_settings import SECONDS_A_FRAME, FrameSize, Pace
from engine.players.profile import Profile
from engine.runtime.fair_play import Stakes

_OPTIONS = DrillOptions(decks=2, cards=FrameSize(2, 2), pace=Pace(2, SECONDS_A_FRAME), aces=False)


async def shoe_of_the_day(database: Database, day: int, random: Random) -> list[Stretch]:
    """The day's cards, which are dealt when they are first asked for."""
    fresh = deal_stretches(_OPTIONS, COUNTS_A_RUN, random)
    return await daily_store.keep_first_shoe(database, day, fresh)


def daily_drill(
    shoe: Sequence[Stretch],
    as_begun: DailyResult,
    *,
    profile: Profile,
    store: Store,
    place: Place,
    random: Random,
) -> Drill:
    options = replace(
        _OPTIONS, kind=StretchDrill(stretches=shoe), system=profile.system, show=profile.drill.show
    )
    return Drill(
        options=options,
        context=DrillContext(random),
        policy=_DailyPolicy(store, profile.system, place, as_begun),
        title=views.title(profile.system, as_begun.day),
        link_code="daily",
    )


class _DailyPolicy(CoachingPolicy):
    """Records the day's result, and a streak that has grown on its board."""

    stakes = Stakes.RANKED
    repeats_its_cards = True

    def __init__(self, store: Store, system: System, place: Place, as_begun: DailyResult) -> None:
        super().__init__(store, system)
        self._place = place
        self._as_begun = as_begun

    async def after_drill(self, result: DrillResult) -> Afterword:
        today = streak.finished(self._as_begun, result)
        await daily_store.save_result(self.store, today)
        if today.streak > self._as_begun.streak:
            entry = Entry(score=today.streak)
            database = self.store.database
            await boards.record(database, self.store.user, self._place, Board.STREAK, entry)
        return views.afterword(today)
