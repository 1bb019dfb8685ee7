"""The drill runner. It owns pace, pauses and recording, and knows no kind of drill."""

import logging
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace

from engine.chat.message import Text
from engine.chat.port import ChatError
from engine.coaching.policy import Follower
from engine.db.database import Database
from engine.drills import store as runs
from engine.drills import views
from engine.drills.asking import ask
from engine.drills.codes import encode
from engine.drills.context import Kit
from engine.drills.kinds.catalog import Steps
from engine.drills.options import DrillOptions
from engine.drills.pacing import Pacing, fit_pace
from engine.drills.pausing import breather, pause
from engine.drills.projector import Projector
from engine.drills.question import verdict, verdict_line
from engine.drills.results import Tally
from engine.drills.solo import Solo
from engine.drills.steps import Ask, Frame, Show, Step
from engine.drills.summary import summary, switching_to_live
from engine.drills.topics import Topic
from engine.players.drill_settings import Display
from engine.runtime.outcome import Outcome
from engine.runtime.session import Ended

log = logging.getLogger(__name__)

SILENCES_TO_ABANDON = 2
_SECONDS_TO_READ_INTRO = 3
_SECONDS_TO_READ_VERDICT = 2
# Of a chat's remaining time, this much is kept for a question and what follows it.
_SECONDS_IN_HAND = 180


@dataclass(frozen=True, slots=True)
class Drill:
    options: DrillOptions
    steps: Steps
    kit: Kit
    follower: Follower
    title: Text | None = None  # of a test or a review, which opens without reminders


async def run_drill(session: Solo, database: Database, drill: Drill) -> None:
    run = _Run(session, database, drill, clips_play=True)
    while await run.play() is Outcome.VOID:
        session.rulings.start_over(same_cards=drill.follower.repeats_its_cards)
        await session.chat.send(switching_to_live(session.name_tag, practice=session.helped))
        drill = replace(drill, options=replace(drill.options, show=Display.IMAGES))
        run = _Run(session, database, drill, clips_play=False)


class _Run:
    def __init__(
        self, session: Solo, database: Database, drill: Drill, *, clips_play: bool
    ) -> None:
        self._session = session
        self._database = database
        self._drill = drill
        self._options = drill.options
        self._last_verdict: Text | None = None  # to go above the next question
        self._clips_play = clips_play
        self._tally = Tally()
        self._reservation = ExitStack()
        self._pacing = self._fit()

    async def play(self) -> Outcome | None:
        """None if the chat has no room for it."""
        session, room = self._session, self._session.chat.room()
        if room.private_link and room.spare_writes < 1 / self._pacing.seconds_a_write:
            link = room.private_link(
                encode(self._options) if self._options.ranked or not self._drill.title else "course"
            )
            await session.chat.send(views.no_room(link, session.name_tag))
            return None
        with self._reservation:
            self._reserve()
            run_id = await runs.start_run(
                self._database, session.user, session.chat.place, self._options
            )
            outcome = await self._take(self._drill.steps(self._options, self._drill.kit), run_id)
        if session.helped:
            self._tally.note_help()
        await runs.finish_run(self._database, run_id, outcome, self._tally)
        if outcome is not Outcome.VOID:
            session.end(outcome)
            shortest_delay = session.chat.room().shortest_delay
            afterword = await self._drill.follower.afterword(outcome, self._tally)
            await session.chat.send(
                summary(
                    outcome, self._tally, self._options, shortest_delay, afterword, session.name_tag
                )
            )
        return outcome

    async def _take(self, steps: Iterable[Step], run_id: int) -> Outcome:
        session = self._session
        try:
            await session.chat.send(
                views.intro(self._options, self._pacing, self._drill.title, session.name_tag)
            )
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
        frames = step.frames
        lead_in = _SECONDS_TO_READ_VERDICT if self._tally.attempts else _SECONDS_TO_READ_INTRO
        while frames:
            if self._is_slowed():
                await self._refit()
            if not (leg := self._within_time(frames)):
                await breather(self._session)
                continue
            shown = await Projector(
                self._session, self._database, self._options, self._pacing, self._tally
            ).show(leg, lead_in)
            frames = frames[shown.frames :]
            self._tally.delayed |= self._is_slowed()
            # The replies to their own commands can delay a frame too, and must void nothing.
            if self._tally.delayed and self._session.ranked and not self._session.meddled:
                raise Ended(Outcome.DELAYED)
            if shown.paused:
                self._reservation.close()  # others may use the chat meanwhile
                at = frames[0].before if frames else step.after
                await pause(self._session, at, self._options, self._tally, live=self._pacing.live)
                await self._refit()

    async def _ask(self, question: Ask, run_id: int) -> None:
        session, options, tally = self._session, self._options, self._tally
        above, self._last_verdict = self._last_verdict, None
        # Once a clip has played, saying that one did not is no way out of a ranked run.
        may_not_have_played = not self._pacing.live and not (session.ranked and tally.attempts)
        attempt = await ask(session, question, options, after_clip=may_not_have_played, above=above)
        if session.helped:
            tally.note_help()
        if fails := self._drill.follower.ends_at_a_miss and not attempt.correct:
            attempt = replace(attempt, question=replace(question, last=True))
        attempt_id = None
        if question.topic is not Topic.DISTRACTION:
            tally.attempts.append(attempt)
            unranked = tally.practice or options.is_practice
            attempt_id = await runs.add_attempt(
                self._database, run_id, session.chat.place, attempt, unranked
            )
            await self._drill.follower.answered(attempt, tally)
        if question.place and attempt.correct and not question.last:
            # A message for each would halve a quiz's pace, and bury the misses.
            self._last_verdict = verdict_line(attempt, options)
        else:
            await session.chat.send(verdict(attempt, options, attempt_id, session.name_tag))
        latest = [each.given for each in tally.attempts[-SILENCES_TO_ABANDON:]]
        if latest == [None] * SILENCES_TO_ABANDON and not question.last:
            raise Ended(Outcome.ABANDONED)
        if fails:
            raise Ended(Outcome.FINISHED)

    def _is_slowed(self) -> bool:
        return self._pacing.live and self._session.chat.room().imposed_delay > self._pacing.delay

    def _within_time(self, frames: Sequence[Frame]) -> Sequence[Frame]:
        """As many frames as can be shown, and deleted, before the chat needs a press."""
        seconds = self._session.chat.room().seconds_left - _SECONDS_IN_HAND
        return frames[: int(min(max(seconds / self._pacing.delay, 0), len(frames)))]

    async def _refit(self) -> None:
        """Finds the pace that the chat can hold now, and tells the player if it differs."""
        self._reservation.close()
        before, self._pacing = self._pacing, self._fit()
        self._reserve()
        if self._pacing != before:
            notice = views.pace_changed(self._options, self._pacing, self._session.name_tag)
            await self._session.chat.send(notice)

    def _fit(self) -> Pacing:
        room = self._session.chat.room()
        return fit_pace(self._options, room.shortest_delay, room.plays_clips and self._clips_play)

    def _reserve(self) -> None:
        pace = round(self._options.deck_seconds(self._pacing.delay), 1)
        self._tally.set_pace = max(self._tally.set_pace, pace)
        self._reservation.enter_context(self._session.chat.reserve(self._pacing.seconds_a_write))
