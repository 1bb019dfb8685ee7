"""A try at the daily shoe, as a drill."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from engine.boards import store as boards
from engine.boards.entries import Board, Entry
from engine.chat.port import Place
from engine.coaching.policy import CoachingPolicy
from engine.compete.daily import store as daily_store
from engine.compete.daily import streak, views
from engine.compete.daily.streak import CountResult, DailyResult
from engine.compete.shoes import COUNTS_A_RUN, Stretch, StretchDrill, deal_stretches, shows_of
from engine.counting.system import System
from engine.db.database import Database
from engine.db.store import Store
from engine.drills.context import DrillContext
from engine.drills.options import DrillOptions
from engine.drills.policy import Afterword
from engine.drills.results import DrillResult
from engine.drills.runner import Drill, DrillSession
from engine.drills.steps import Attempt
from engine.players.drill_settings import FrameSize
from engine.players.profile import Profile
from engine.runtime.fair_play import Referee, Stakes
from engine.runtime.session import Session

_OPTIONS = DrillOptions(decks=2, cards=FrameSize(2, 2), aces=False)


async def shoe_of_the_day(database: Database, day: int, random: Random) -> list[Stretch]:
    """The day's cards, which are dealt when they are first asked for."""
    fresh = deal_stretches(_OPTIONS, COUNTS_A_RUN, random)
    return await daily_store.keep_first_shoe(database, day, fresh)


def daily_drill(
    shoe: Sequence[Stretch],
    so_far: DailyResult,
    *,
    streak_before: int,
    profile: Profile,
    store: Store,
    place: Place,
    random: Random,
) -> Drill:
    """The drill of what is left of a try: the stretches that have not been shown."""
    stretches_shown = len(so_far.marks or ())
    options = replace(
        _OPTIONS,
        kind=StretchDrill(stretches=shoe, skipped=stretches_shown),
        system=profile.system,
        show=profile.drill.show,
    )
    shown = list(shows_of(shoe[:stretches_shown], options))
    return Drill(
        options=options,
        context=DrillContext(random),
        policy=_DailyPolicy(
            store, profile.system, place=place, so_far=so_far, streak_before=streak_before
        ),
        title=views.title(profile.system, so_far),
        link_code="daily",
        resumes_at=shown[-1].after if shown else None,
    )


def is_daily(session: Session[Any]) -> bool:
    return isinstance(session, DrillSession) and isinstance(session.drill.policy, _DailyPolicy)


class _DailyPolicy(CoachingPolicy):
    """Stores the try at each step, so that it can go on after a crash, and a streak that grows."""

    stakes = Stakes.RANKED
    repeats_its_cards = True

    def __init__(
        self, store: Store, system: System, *, place: Place, so_far: DailyResult, streak_before: int
    ) -> None:
        super().__init__(store, system)
        self._place = place
        self._streak_before = streak_before
        self._stored = so_far
        self._marks = list(so_far.marks or ())  # without that of a question that is open
        self._is_asking = False

    async def before_question(self, referee: Referee) -> None:
        self._is_asking = True
        await self._save([*self._marks, CountResult.UNSCORED], referee)

    async def after_answer(self, attempt: Attempt[object], referee: Referee) -> None:
        self._is_asking = False
        self._marks.append(streak.mark_for(is_right=attempt.correct, referee=referee))
        await self._save(self._marks, referee)

    async def after_drill(self, result: DrillResult) -> Afterword:
        marks = streak.marks_at_the_end(
            self._marks, result.outcome, result.referee, is_asking=self._is_asking
        )
        await self._save(marks, result.referee)
        return views.afterword(self._stored)

    async def _save(self, marks: Sequence[CountResult], referee: Referee) -> None:
        earlier = self._stored
        days = streak.streak_after(
            marks, self._streak_before, is_standard_game=referee.is_standard_game
        )
        self._stored = replace(earlier, marks=tuple(marks), streak=days)
        await daily_store.save_result(self.store, self._stored)
        if days > earlier.streak:
            database = self.store.database
            entry = Entry(score=days)
            await boards.record(database, self.store.user, self._place, Board.STREAK, entry)
