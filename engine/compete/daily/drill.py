"""A try at the daily, as a drill."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from engine.boards import naming
from engine.boards import store as boards
from engine.boards.entries import Board, Entry, day_of
from engine.chat.message import Button
from engine.chat.port import Chat
from engine.coaching.policy import CoachingPolicy
from engine.coaching.reminders.offer import reminder_offer
from engine.compete.challenge.terms import seconds_until_sendable
from engine.compete.daily import store as daily_store
from engine.compete.daily import streak, views
from engine.compete.daily.levels import DailyShoe, deal_for
from engine.compete.daily.streak import CountResult, DailyResult, Unplaced
from engine.compete.shoes import COUNTS_A_RUN, StretchDrill, shows_of
from engine.db.database import Database
from engine.db.store import Store
from engine.drills.context import DrillContext
from engine.drills.policy import Afterword
from engine.drills.results import DrillResult
from engine.drills.runner import Drill, DrillSession
from engine.drills.steps import Attempt
from engine.players.drill_settings import Display
from engine.players.profile import Profile
from engine.runtime.fair_play import Referee, Stakes
from engine.runtime.session import Session


async def shoe_of_the_day(database: Database, day: int, random: Random) -> DailyShoe:
    """The day's cards, which are dealt when they are first asked for."""
    return await daily_store.keep_first_shoe(database, day, deal_for(day, random))


async def ending_of(
    result: DailyResult, profile: Profile, store: Store, chat: Chat
) -> views.Ending:
    """Gathers what is shown of a try that is over."""
    shoe = await daily_store.shoe_of(store.database, result.day)
    return views.Ending(
        result=result,
        is_todays=result.day == day_of(store.database.now()),
        level=shoe.level,
        placing=await daily_store.placing_of(store.database, result),
        streak_before=await daily_store.streak_before(store, result.day),
        shows_pictures=profile.drill.show is not Display.EMOJI,
        has_groups=chat.capacity().stays_open,
        reminder_offer=await reminder_offer(store, chat),
        send_yesterdays=await offer_to_send_yesterdays(store),
    )


async def offer_to_send_yesterdays(store: Store) -> Button | None:
    """The button that sends a friend yesterday's cards, if the player may send them now."""
    now = store.database.now()
    yesterday = day_of(now) - 1
    if seconds_until_sendable(yesterday, now) > 0:
        return None
    result = await daily_store.result_of(store, yesterday)
    return views.send_yesterdays(yesterday) if result and result.is_worth_sharing else None


def daily_drill(
    shoe: DailyShoe,
    so_far: DailyResult,
    *,
    streak_before: int,
    lost_streak: int,
    profile: Profile,
    store: Store,
    chat: Chat,
    random: Random,
) -> Drill:
    """The drill of what is left of a try: the stretches that have not been shown.

    `lost_streak` is the length of one whose end the player has yet to be told of.
    """
    stretches_shown = len(so_far.marks or ())
    # A busy chat would slow live cards down. With `Display.AUTO` it gets clips at the day's pace.
    is_too_busy = chat.capacity().shortest_delay > shoe.options.delay
    options = replace(
        shoe.options,
        kind=StretchDrill(stretches=shoe.stretches, skipped=stretches_shown),
        system=profile.system,
        show=Display.AUTO if is_too_busy else profile.drill.show,
    )
    shown = list(shows_of(shoe.stretches[:stretches_shown], options))
    return Drill(
        options=options,
        context=DrillContext(random),
        policy=_DailyPolicy(store, profile, chat=chat, so_far=so_far, streak_before=streak_before),
        title=views.title(profile.system, so_far, level=shoe.level, lost_streak=lost_streak),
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
        self, store: Store, profile: Profile, *, chat: Chat, so_far: DailyResult, streak_before: int
    ) -> None:
        super().__init__(store, profile.system)
        self._profile = profile
        self._chat = chat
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
        self._stored = self._stored.after_answering_for(attempt.seconds)
        await self._save(self._marks, referee)

    async def after_drill(self, result: DrillResult) -> Afterword:
        referee = result.referee
        if len(self._marks) < COUNTS_A_RUN:
            if not referee.excuses(result.outcome):
                self._stored = replace(self._stored, unplaced=Unplaced.STOPPED)
            marks = streak.marks_at_the_end(
                self._marks, result.outcome, referee, is_asking=self._is_asking
            )
            await self._save(marks, referee)
        if self._stored.can_go_on:
            is_todays = self._stored.day == day_of(self.store.database.now())
            return views.not_lost(self._stored) if is_todays else views.TOO_LATE_TO_GO_ON
        ending = await ending_of(self._stored, self._profile, self.store, self._chat)
        afterword = views.afterword(ending)
        has_reached_the_board = self._stored.streak > self._streak_before
        if has_reached_the_board:
            return replace(afterword, messages=await naming.question_if_first(self.store))
        return afterword

    async def _save(self, marks: Sequence[CountResult], referee: Referee) -> None:
        earlier = self._stored
        days = streak.streak_after(
            marks, self._streak_before, is_standard_game=referee.is_standard_game
        )
        unplaced = earlier.unplaced or streak.why_unplaced(referee)
        self._stored = replace(earlier, marks=tuple(marks), streak=days, unplaced=unplaced)
        await daily_store.save_result(self.store, self._stored)
        if days > earlier.streak:
            database = self.store.database
            entry = Entry(score=days)
            await boards.record(database, self.store.user, self._chat.place, Board.STREAK, entry)
