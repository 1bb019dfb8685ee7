"""The drill runner. It owns pace, pauses and recording, and knows no kind of drill."""

import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace

from engine.chat.port import ChatError
from engine.sessions.asking import ask, take_down
from engine.sessions.session import Ended, Session, now
from engine.sessions.showing import Projector
from engine.storage import runs
from engine.storage.database import Database
from engine.training.drill_code import encode
from engine.training.options import Display, DrillOptions
from engine.training.pacing import Pacing, fit_pace
from engine.training.results import Outcome, Tally
from engine.training.steps import Ask, Frame, Show, Step
from engine.views import drill as views
from engine.views.question import verdict
from engine.views.summary import summary, switching_to_live

log = logging.getLogger(__name__)

PAUSE_SECONDS = 600
SILENCES_TO_ABANDON = 2
_SECONDS_TO_READ_INTRO = 3
_SECONDS_TO_READ_VERDICT = 2
# Of a chat's remaining time, this much is kept for a question and what follows it.
_SECONDS_IN_HAND = 180

Kind = Callable[[DrillOptions], Iterable[Step]]


async def run_drill(
    session: Session, database: Database, kind: Kind, options: DrillOptions
) -> None:
    if link := session.chat.room().overflow_link:
        await session.chat.send(views.no_room(link(encode(options)), session.name))
        return
    while await _Run(session, database, options).play(kind(options)) is Outcome.VOID:
        await session.chat.send(switching_to_live(session.name))
        options = replace(options, show=Display.IMAGES)


class _Run:
    def __init__(self, session: Session, database: Database, options: DrillOptions) -> None:
        self._session = session
        self._database = database
        self._options = options
        self._tally = Tally()
        self._lagging = False
        self._reservation = ExitStack()
        self._pacing = self._reserve_pace()

    async def play(self, steps: Iterable[Step]) -> Outcome:
        session = self._session
        with self._reservation:
            run_id = await runs.start_run(
                self._database, session.user, session.chat.place, self._options
            )
            outcome = await self._take(steps, run_id)
        await runs.finish_run(self._database, run_id, outcome, self._tally)
        if outcome is not Outcome.VOID:
            session.end(outcome)
            shortest_delay = session.chat.room().shortest_delay
            await session.chat.send(
                summary(outcome, self._tally, self._options, shortest_delay, session.name)
            )
        return outcome

    async def _take(self, steps: Iterable[Step], run_id: int) -> Outcome:
        session = self._session
        try:
            await session.chat.send(views.intro(self._options, self._pacing, session.name))
            for step in steps:
                match step:
                    case Show():
                        await self._show(step)
                    case Ask():
                        await self._ask(step, run_id)
        except Ended as ended:
            return ended.outcome
        except ChatError as error:
            log.info("A drill was cut short by its chat: %s", error)
            return Outcome.INTERRUPTED
        return Outcome.FINISHED

    async def _show(self, step: Show) -> None:
        await self._keep_up()
        frames = step.frames
        lead_in = _SECONDS_TO_READ_VERDICT if self._tally.attempts else _SECONDS_TO_READ_INTRO
        projector = Projector(
            self._session, self._database, self._options, self._pacing, self._tally
        )
        while frames:
            if not (leg := self._within_time(frames)):
                await self._breather()
                continue
            shown = await projector.show(leg, lead_in)
            frames = frames[shown.frames :]
            self._lagging = shown.lagging
            if shown.paused:
                await self._pause(frames[0].count_before if frames else step.count_after)

    async def _ask(self, question: Ask, run_id: int) -> None:
        attempt = await ask(
            self._session,
            question,
            halves=self._options.system.has_halves,
            after_clip=self._pacing.display is Display.CLIP,
        )
        self._tally.attempts.append(attempt)
        await runs.add_attempt(self._database, run_id, attempt, self._tally.practice)
        await self._session.chat.send(verdict(attempt, self._session.name))
        latest = [each.given for each in self._tally.attempts[-SILENCES_TO_ABANDON:]]
        if latest == [None] * SILENCES_TO_ABANDON and not question.last:
            raise Ended(Outcome.ABANDONED)

    async def _pause(self, count: float) -> None:
        session = self._session
        self._tally.paused = True
        prompt, until = session.next_prompt(), now() + PAUSE_SECONDS
        if self._pacing.display is Display.CLIP:
            notice = views.paused_clip(count, prompt, session.name)
        else:
            notice = views.paused(prompt, session.name)
        handle = await session.chat.send(notice)
        try:
            key = await session.wait_for(views.RESUME, views.SHOW_COUNT, until=until)
            if key == views.SHOW_COUNT:
                self._tally.practice = True
                await session.chat.edit(
                    handle, views.paused_with_count(count, prompt, session.name)
                )
                key = await session.wait_for(views.RESUME, until=until)
        finally:
            await take_down(session, handle)
        if key is None:
            raise Ended(Outcome.ABANDONED)

    def _within_time(self, frames: Sequence[Frame]) -> Sequence[Frame]:
        """As many frames as can be shown, and deleted, before the chat needs a press."""
        seconds = self._session.chat.room().seconds_left - _SECONDS_IN_HAND
        return frames[: int(min(max(seconds / self._pacing.delay, 0), len(frames)))]

    async def _breather(self) -> None:
        session = self._session
        handle = await session.chat.send(views.breather(session.next_prompt(), session.name))
        if not await session.wait_for(views.RESUME, until=now() + PAUSE_SECONDS):
            raise Ended(Outcome.ABANDONED)
        await take_down(session, handle)

    async def _keep_up(self) -> None:
        """Finds a pace that the chat can hold, if it has not been holding this one."""
        if self._lagging:
            before, self._pacing = self._pacing, self._reserve_pace()
            if self._pacing != before:
                notice = views.pace_changed(self._options, self._pacing, self._session.name)
                await self._session.chat.send(notice)

    def _reserve_pace(self) -> Pacing:
        self._reservation.close()
        chat = self._session.chat
        room = chat.room()
        pacing = fit_pace(self._options, room.shortest_delay, room.plays_clips)
        self._reservation.enter_context(chat.reserve(pacing.seconds_a_write))
        return pacing
