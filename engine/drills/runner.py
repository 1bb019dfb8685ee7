"""One drill in a chat, from its opening message to its summary.

The runner plays the steps of any kind of drill: it keeps the pace, has the questions asked and
stores the answers. It tells the referee what happens, and the policy says what follows from it.
"""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace

from engine.chat.buttons import Key, Prompt
from engine.chat.clock import now
from engine.chat.events import Press, Reply, Typed
from engine.chat.message import Button, Text
from engine.chat.pictures import Picture
from engine.chat.port import Chat, User
from engine.chat.tasks import Tasks
from engine.counting.tracker import Position
from engine.db.database import Database
from engine.db.store import Store
from engine.drills import store
from engine.drills.agenda import Agenda
from engine.drills.asking import Questioner
from engine.drills.codes import encode
from engine.drills.context import DrillContext
from engine.drills.options import DrillOptions
from engine.drills.pacing import Pacing, fit_pace
from engine.drills.policy import DrillPolicy
from engine.drills.projector import MOST_LOSSES_IN_A_ROW, FramesKeepFailing, Projector, ShowResult
from engine.drills.results import DrillResult, Tally
from engine.drills.steps import Ask, Attempt, Frame, Show
from engine.drills.timetable import RecentTrips, Trouble
from engine.drills.views import keys, opening, pauses
from engine.drills.views.cards import picture_of
from engine.drills.views.questions import Surroundings, explanation
from engine.drills.views.summary import summary
from engine.players.drill_settings import Display
from engine.players.settings.clips import clips_play_for, give_up_clips
from engine.runtime.fair_play import Referee
from engine.runtime.outcome import Outcome
from engine.runtime.session import (
    LONGEST_PAUSE_SECONDS,
    Ended,
    Heard,
    TimedSession,
    outcome_of,
)
from engine.runtime.tidying import PassingRemarks
from engine.runtime.views import OLD_BUTTON
from engine.text import squash
from engine.wording.phrases import name_tag

_SILENCES_TO_ABANDON = 2
_SECONDS_TO_READ_INTRO = 3
_SECONDS_TO_READ_VERDICT = 2
_SECONDS_TO_COME_BACK = 6  # after the chat has held up the cards
# Some chats can be written to only for a while after a press. Of that time, so much is kept back.
_SECONDS_KEPT_FOR_A_QUESTION = 180
_SECONDS_KEPT_FOR_A_SUMMARY = 20


@dataclass(frozen=True, slots=True, kw_only=True)
class Drill:
    """A drill that is ready to be played."""

    options: DrillOptions
    context: DrillContext
    policy: DrillPolicy
    # In place of the kind's own, for a test, a review or a ranked run. Such a drill opens with no
    # reminder of the tags.
    title: Text | None = None
    # What a link into a private chat should open, for a drill that its options alone do not give.
    link_code: str | None = None
    resumes_at: Position | None = None  # for a drill that goes on from the middle of its shoe
    script: Sequence[Show | Ask[object]] | None = None  # in place of the steps that its kind gives
    may_offer_the_page: bool = False  # if it is too fast for its chat

    def steps(self) -> Iterable[Show | Ask[object]]:
        if self.script is not None:
            return self.script
        return self.options.kind.steps(self.options, self.context)


class DrillSession(TimedSession):
    """The inbox of one player's drill."""

    referee: Referee

    def __init__(self, chat: Chat, opener: User, background: Tasks, drill: Drill) -> None:
        super().__init__(chat, opener, background)
        self.drill = drill
        self.slot = opener.id
        self.referee = Referee(drill.policy.stakes, is_standard_game=drill.options.is_standard_game)

    @property
    def name_tag(self) -> Text:
        return name_tag(self.chat, self.opener)

    def deliver(self, event: Press | Typed, key: Key | None = None) -> bool:
        if event.user.id != self.opener.id:
            return False
        # On Discord each input brings a new token, and the old one soon dies.
        self.chat = event.chat
        key_name = key.name if key else _control_typed(event.text or "")
        if key_name == keys.STOP:
            event.reply.give(None)
            self.end(Outcome.STOPPED)
        elif self.ending or (key and key.prompt != self.prompt):
            event.reply.give(OLD_BUTTON)
        else:
            self.post(
                Heard(user_id=event.user.id, key=key_name, text=event.text, reply=event.reply)
            )
        return True

    def involves(self, user_id: str) -> bool:
        return user_id == self.opener.id

    def pause(self) -> None:
        """Acts as a press of Pause."""
        self.post(Heard(user_id=self.opener.id, key=keys.PAUSE, text=None, reply=Reply()))

    def stop(self, chat: Chat) -> None:
        """Ends it for a command that came by `chat`. On Discord, its summary then answers that."""
        self.chat = chat
        self.end(Outcome.STOPPED)

    def next_prompt(self) -> Prompt:
        """Opens a new prompt, and drops whatever was sent before it."""
        while self._inbox:
            self._inbox.popleft().reply.give(None)
        return super().next_prompt()


def _control_typed(text: str) -> str | None:
    """The key that typed text stands for: the controls can be typed as words."""
    word = squash(text)
    return word if word in (keys.PAUSE, keys.RESUME, keys.STOP) else None


async def run_drill(session: DrillSession, database: Database) -> None:
    """Plays a session's drill. If its clip does not play, it starts over with live cards."""
    drill = session.drill
    if session.chat.capacity().is_a_screen and drill.options.show is Display.EMOJI:
        # That is chosen to spare a slow chat its pictures.
        drill = replace(drill, options=replace(drill.options, show=Display.AUTO))
    players_store = Store(database, session.opener, session.chat.place.community)
    clips_play = drill.options.show is Display.CLIP or await clips_play_for(players_store)
    notices = PassingRemarks(session)
    try:
        outcome = await _Run(session, database, drill, notices, clips_play=clips_play).play()
        if outcome is not Outcome.VOID:
            return
        notices.sweep_up()
        await give_up_clips(players_store)
        session.referee.start_over(same_cards=drill.policy.repeats_its_cards)
        notice = opening.switching_to_live(session.name_tag, is_practice=session.referee.had_help)
        with suppress(Ended):  # the live run ends too, and says so
            await notices.say(notice)
        if drill.options.show is Display.CLIP:
            drill = replace(drill, options=replace(drill.options, show=Display.AUTO))
        await _Run(session, database, drill, notices, clips_play=False).play()
    finally:
        notices.sweep_up()


class _Run:
    """One go through a drill's steps, which is one row of the `runs` table."""

    def __init__(
        self,
        session: DrillSession,
        database: Database,
        drill: Drill,
        notices: PassingRemarks,
        *,
        clips_play: bool,
    ) -> None:
        self._session = session
        self._referee = session.referee
        self._database = database
        self._drill = drill
        self._options = drill.options
        self._clips_play = clips_play
        self._tally = Tally()
        self._agenda = Agenda(drill.steps())
        self._notices = notices  # which stay until the drill ends
        self._questioner = Questioner(session, heading=self._heading_of_a_quiz())
        self._count_told_midway: float | None = None  # since the last question for the count
        self._reservation = ExitStack()  # holds this drill's share of the chat's writes
        self._trips = RecentTrips()
        self._losses_in_a_row = 0
        self._pacing = self._fit_pace()

    async def play(self) -> Outcome | None:
        """Gives how the run ended, or None if the chat has no room for it."""
        session = self._session
        capacity = session.chat.capacity()
        if capacity.private_link and not capacity.can_write_every(self._pacing.seconds_a_write):
            link = capacity.private_link(self._drill.link_code or encode(self._options))
            await session.chat.send(opening.no_room(link, session.name_tag))
            return None

        with self._reservation:
            self._reserve_writes()
            run_id = await store.start_run(
                self._database, session.opener, session.chat.place, self._options
            )
            try:
                outcome = await outcome_of(self._play_steps(run_id))
            finally:
                self._questioner.tidy_up()
            result = DrillResult(outcome, self._tally, self._referee, run_id)
            await store.finish_run(self._database, run_id, result)
            if outcome is not Outcome.VOID:
                await self._sum_up(result, shortest_delay=capacity.shortest_delay)
        return outcome

    def _heading_of_a_quiz(self) -> Text | None:
        """A quiz has no opening message, so its title goes above its first question."""
        if not self._options.kind.is_quiz:
            return None
        return self._drill.title or opening.quiz_title(self._options)

    async def _play_steps(self, run_id: int) -> Outcome:
        if not self._options.kind.is_quiz:
            intro = opening.intro(
                self._options,
                self._pacing,
                self._session.name_tag,
                title=self._drill.title,
                resumes_at=self._drill.resumes_at,
                # A test or a ranked run is not to be left in the middle.
                offer=None if self._drill.title else self._offer_of_the_page(),
            )
            await self._notices.say(intro)
        for step in self._agenda:
            match step:
                case Show():
                    await self._show(step)
                case Ask():
                    await self._ask(step, run_id)
        return Outcome.FINISHED

    async def _sum_up(self, result: DrillResult, *, shortest_delay: float) -> None:
        session = self._session
        session.end(result.outcome)
        afterword = await self._drill.policy.after_drill(result)
        ending = summary(
            result,
            self._options,
            pacing=self._pacing,
            shortest_delay=shortest_delay,
            afterword=afterword,
            offer=self._offer_of_the_page(),
            name_tag=session.name_tag,
        )
        for last_word in (ending, *afterword.messages):
            await session.say_last(last_word)

    def _offer_of_the_page(self) -> Button | None:
        if not self._drill.may_offer_the_page or not self._pacing.falls_short_of(self._options):
            return None
        is_given_by_its_options = self._drill.title is None
        return opening.full_speed_button(self._options if is_given_by_its_options else None)

    # Showing cards.

    async def _show(self, step: Show) -> None:
        lead_in = _SECONDS_TO_READ_VERDICT if self._tally.attempts else _SECONDS_TO_READ_INTRO
        frames_left = step.frames
        while frames_left:
            if self._pacing.must_change(self._session.chat.capacity()):
                await self._refit_pace()
            frames = self._frames_within_time(frames_left)
            if not frames:
                await self._wait_for_a_tap()
                continue
            progress = await self._projector().show(frames, lead_in)
            frames_left = frames_left[progress.frames_seen :]
            position = frames_left[0].before if frames_left else step.after
            self._judge(progress)
            if frames_left and self._is_owed_the_count(progress.trouble):
                notice = pauses.going_on_from(position, self._options, self._session.name_tag)
                await self._notices.say(notice)
                self._count_told_midway = position.running
                lead_in = _SECONDS_TO_COME_BACK

            if progress.was_paused:
                self._reservation.close()  # others may use the chat meanwhile
                cut_short = None
                if self._pacing.is_a_reel and progress.frames_seen:  # it stops in mid-frame
                    cut_short = picture_of(frames[progress.frames_seen - 1], self._options)
                await self._pause(position, goes_back=progress.goes_back, cut_short=cut_short)
                await self._refit_pace()

    def _projector(self) -> Projector:
        return Projector(
            session=self._session,
            database=self._database,
            options=self._options,
            pacing=self._pacing,
            trips=self._trips,
            shown=self._tally.shown,
        )

    def _judge(self, progress: ShowResult) -> None:
        """Tells the referee of any trouble with the frames, and ends a run that cannot go on."""
        is_slowed = self._pacing.is_too_fast_for(self._session.chat.capacity())
        if progress.trouble is Trouble.LOST:
            self._referee.note_lost_cards()
        elif progress.trouble is Trouble.HELD_UP or is_slowed:
            self._referee.note_late_cards()
        if progress.ended_late:
            self._referee.note_late_reel()
        if self._referee.is_void_for_delay:
            raise Ended(Outcome.DELAYED)

        if progress.frames_seen:
            self._losses_in_a_row = 0
        elif progress.trouble is Trouble.LOST:
            self._losses_in_a_row += 1
        if self._losses_in_a_row == MOST_LOSSES_IN_A_ROW:
            raise FramesKeepFailing("no frame of a drill got through")

    def _is_owed_the_count(self, trouble: Trouble | None) -> bool:
        """Whether the player may have lost the count through no fault of theirs."""
        if trouble is Trouble.HELD_UP:
            return self._referee.blames_the_chat_for_late_cards
        return trouble is Trouble.LOST

    async def _pause(
        self, position: Position, *, goes_back: bool, cut_short: Picture | None
    ) -> None:
        """Waits for Resume. The player may look at the count meanwhile, which is help."""
        session = self._session
        had_help = self._referee.had_help
        self._referee.note_pause()
        if self._referee.had_help and not had_help:
            await self._notices.say(pauses.pause_makes_it_practice(session.name_tag))

        prompt = session.next_prompt()
        deadline = now() + LONGEST_PAUSE_SECONDS
        if goes_back:
            notice = pauses.paused_clip(
                position, self._options, prompt, session.name_tag, is_a_reel=self._pacing.is_a_reel
            )
        else:
            notice = pauses.paused(prompt, session.name_tag, cut_short=cut_short)
        handle = await session.say(notice)
        try:
            key = await session.wait_for(keys.RESUME, keys.SHOW_COUNT, until=deadline)
            if key == keys.SHOW_COUNT:
                self._referee.note_hint()
                self._count_told_midway = position.running
                notice = pauses.paused_with_count(
                    position, self._options, prompt, session.name_tag, cut_short=cut_short
                )
                await session.chat.edit(handle, notice)
                key = await session.wait_for(keys.RESUME, until=deadline)
        finally:
            await session.take_down(handle)
        if key is None:
            raise Ended(Outcome.ABANDONED)

    def _frames_within_time(self, frames: Sequence[Frame]) -> Sequence[Frame]:
        """As many frames as can be shown, and deleted, before the chat needs a press."""
        seconds = self._session.chat.capacity().seconds_left - _SECONDS_KEPT_FOR_A_QUESTION
        there_is_time_for = max(seconds / self._pacing.delay, 0)  # infinite in most chats
        return frames[: int(min(there_is_time_for, len(frames)))]

    async def _wait_for_a_tap(self) -> None:
        """Asks for a press, which lets the bot go on writing to the chat."""
        session = self._session
        handle = await session.say(pauses.still_there(session.next_prompt(), session.name_tag))
        seconds = session.chat.capacity().seconds_left - _SECONDS_KEPT_FOR_A_SUMMARY
        key = await session.wait_for(keys.RESUME, until=now() + seconds)
        await session.take_down(handle)
        if key is None:
            raise Ended(Outcome.ABANDONED)

    # Asking questions.

    async def _ask(self, ask: Ask[object], run_id: int) -> None:
        policy = self._drill.policy
        if ask.asks_for_the_running_count and self._count_told_midway is not None:
            ask = replace(ask, grid_centre=self._count_told_midway)
            self._count_told_midway = None
        await policy.before_question(self._referee)
        attempt = await self._questioner.ask(ask, self._surroundings())

        is_fatal_miss = policy.ends_at_a_miss and not attempt.correct
        if is_fatal_miss:
            attempt = replace(attempt, ask=replace(ask, is_last=True))
        elif not attempt.correct and policy.asks_again(attempt, self._tally):
            attempt = replace(attempt, ask=replace(ask, is_last=False))
            self._agenda.ask_again(ask)
        attempt_id = await self._score(attempt, run_id) if ask.skill else None
        await self._questioner.give_verdict(attempt, self._surroundings(), attempt_id)

        if self._has_fallen_silent() and not attempt.ask.is_last:
            raise Ended(Outcome.ABANDONED)
        if is_fatal_miss:
            raise Ended(Outcome.FINISHED)

    def _surroundings(self) -> Surroundings:
        of_the_quiz = [attempt for attempt in self._tally.attempts if attempt.ask.place]
        return Surroundings(
            options=self._options,
            name_tag=self._session.name_tag,
            typing=self._session.chat.typing,
            right_so_far=sum(attempt.correct for attempt in of_the_quiz),
            remark=self._drill.policy.remark(self._tally, self._referee),
            offers_show_me=self._referee.may_look_things_up,
            offers_did_not_play=self._pacing.is_a_gif and self._referee.may_claim_a_failed_clip,
        )

    async def _score(self, attempt: Attempt[object], run_id: int) -> int:
        """Records an answer, and gives the id that it is stored under."""
        self._tally.attempts.append(attempt)
        self._referee.note_answer()
        # A miscount needs no words stored: it is opened card by card.
        needs_explaining = not attempt.correct and not attempt.ask.asks_for_the_running_count
        attempt_id = await store.add_attempt(
            self._database,
            run_id,
            self._session.chat.place,
            attempt,
            counts=self._referee.counts_for_the_practice_board,
            explanation=explanation(attempt, self._options) if needs_explaining else None,
        )
        if not attempt.correct:
            self._tally.ids_of_misses.append(attempt_id)
        await self._drill.policy.after_answer(attempt, self._referee)
        return attempt_id

    def _has_fallen_silent(self) -> bool:
        latest = self._tally.attempts[-_SILENCES_TO_ABANDON:]
        return sum(attempt.given is None for attempt in latest) == _SILENCES_TO_ABANDON

    # Keeping to what the chat can hold.

    def _fit_pace(self) -> Pacing:
        capacity = self._session.chat.capacity()
        if not self._clips_play:
            capacity = replace(capacity, plays_clips=False)
        return fit_pace(self._options, capacity)

    async def _refit_pace(self) -> None:
        """Finds the pace that the chat can hold now, and tells the player if it differs."""
        self._reservation.close()
        earlier = self._pacing
        self._pacing = self._fit_pace()
        if not self._pacing.is_live and not self._options.pace.is_chosen:
            # Clips could go at the default pace, but the player has settled into this one.
            self._pacing = replace(self._pacing, delay=earlier.delay)
        self._reserve_writes()
        if self._pacing != earlier:
            notice = opening.pace_changed(
                self._options, self._pacing, self._session.name_tag, earlier=earlier
            )
            await self._notices.say(notice)

    def _reserve_writes(self) -> None:
        """Takes a share of the chat's writes for the present pace."""
        share = self._session.chat.reserve(
            self._pacing.seconds_a_write, is_strict=self._pacing.is_strict
        )
        self._reservation.enter_context(share)
