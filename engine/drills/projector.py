"""Runs frames past players at a steady pace: as edits of one message, a clip or a reel."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.chat.buttons import Prompt
from engine.chat.clock import now
from engine.chat.message import Message
from engine.chat.pictures import CLIP_LOADING_SECONDS, Clip
from engine.chat.port import ChatError, ClipsAreOff
from engine.db.database import Database
from engine.drills.live import LiveFrames
from engine.drills.options import DrillOptions
from engine.drills.pacing import Pacing
from engine.drills.results import CardsShown
from engine.drills.steps import Frame
from engine.drills.timetable import RecentTrips, Timetable, Trouble
from engine.drills.views import cards as views
from engine.drills.views.keys import PAUSE, SEEN
from engine.runtime.outcome import Outcome
from engine.runtime.screen import Screen
from engine.runtime.session import LONGEST_PAUSE_SECONDS, Ended, TimedSession

# A chat that loses the cards this many times, with none seen between, is given up on.
MOST_LOSSES_IN_A_ROW = 4
_EXTRA_COUNTDOWN_SECONDS = 1.5  # a reel's countdown is the lead-in, and this much more


class FramesKeepFailing(ChatError):
    """The chat takes messages, but has lost the cards too many times in a row."""


@dataclass(frozen=True, slots=True)
class ShowResult:
    """How far the projector got."""

    frames_seen: int
    was_paused: bool = False
    trouble: Trouble | None = None
    # After a pause, they may have counted some of the frames that are to be shown next.
    goes_back: bool = False
    ended_late: bool = False  # a reel took longer than a clip is ever given


@dataclass(frozen=True, slots=True, kw_only=True)
class Projector:
    """Shows frames in a session's chat, and takes them down again."""

    session: TimedSession
    database: Database
    options: DrillOptions
    pacing: Pacing
    trips: RecentTrips
    # Added to however the showing ends, so that it is right even if the session is ended.
    shown: CardsShown = field(default_factory=CardsShown)
    has_controls: bool = True  # Pause and Stop

    async def show(self, frames: Sequence[Frame], lead_in: float) -> ShowResult:
        """Shows `frames` until they end, the player pauses, or the chat cannot keep up.

        `lead_in` is the seconds to wait before the first.
        """
        blank = views.blanked(self.options, self.pacing)
        prompt = self.session.next_prompt()
        async with Screen(self.session, self.database, blank) as screen:
            if self.pacing.is_live:
                return await self._show_live(screen, frames, lead_in, prompt)
            if self.pacing.is_a_reel:
                return await self._show_reel(screen, frames, lead_in, prompt)
            return await self._show_clip(screen, frames, lead_in, prompt)

    async def _show_live(
        self, screen: Screen, frames: Sequence[Frame], lead_in: float, prompt: Prompt
    ) -> ShowResult:
        session = self.session
        controls = prompt if self.has_controls else None
        # Cards only ever go up by editing, so even a send whose answer is lost strands none.
        face_down = views.face_down(self.options, self.pacing, controls, session.name_tag)
        await self._put_up(screen, face_down)
        until_room = session.chat.seconds_until_room(len(frames), self.pacing.delay)
        timetable = Timetable(self.pacing.delay, now() + max(lead_in, until_room), self.trips)
        live = LiveFrames(
            session=session,
            screen=screen,
            frames=frames,
            face_down=face_down,
            message_for=lambda frame: views.live_frame(
                frame, self.options, self.pacing, controls, session.name_tag
            ),
            pacing=self.pacing,
            timetable=timetable,
        )
        try:
            await live.play()
        finally:
            self._record(frames[: timetable.frames_seen], timetable.seconds_shown)
        if timetable.trouble:
            await screen.clear_when_the_chat_is_back()
        return ShowResult(timetable.frames_seen, live.was_paused, timetable.trouble)

    async def _show_clip(
        self, screen: Screen, frames: Sequence[Frame], lead_in: float, prompt: Prompt
    ) -> ShowResult:
        clip = Clip(
            frames=tuple(frame.cards for frame in frames),
            slots=self.options.cards.most,
            first_number=frames[0].number,
            delay=self.pacing.delay,
        )
        if await self.session.wait_for(PAUSE, until=now() + lead_in):
            return ShowResult(frames_seen=0, was_paused=True, goes_back=True)
        content = views.clip(
            clip, self.options, prompt, self.session.name_tag, has_controls=self.has_controls
        )
        try:
            await self._put_up(screen, content)
        except ClipsAreOff:
            return ShowResult(frames_seen=0)
        has_played_by = now() + CLIP_LOADING_SECONDS + clip.seconds
        key = await self.session.wait_for(PAUSE, SEEN, until=has_played_by)
        if key == PAUSE:
            return ShowResult(frames_seen=0, was_paused=True, goes_back=True)
        self._record_as_a_clip(frames)
        return ShowResult(frames_seen=len(frames))

    async def _show_reel(
        self, screen: Screen, frames: Sequence[Frame], lead_in: float, prompt: Prompt
    ) -> ShowResult:
        """Waits until the device says how far it got. Only a race goes on without its word."""
        content = views.reel(
            frames,
            self.options,
            self.pacing,
            prompt,
            countdown=lead_in + _EXTRA_COUNTDOWN_SECONDS,
            has_controls=self.has_controls,
        )
        assert content.reel is not None
        await self._put_up(screen, content)
        # A racer who has had to reload is given the time to see it through again.
        patience = LONGEST_PAUSE_SECONDS if self.has_controls else content.reel.seconds
        due_at = now() + content.reel.seconds
        report = await self.session.wait_for_press(PAUSE, SEEN, until=due_at + patience)
        if report is None and self.has_controls:
            raise Ended(Outcome.ABANDONED)
        if report is None or report.key == SEEN:
            self._record_as_a_clip(frames)
            ended_late = now() > due_at + CLIP_LOADING_SECONDS
            return ShowResult(frames_seen=len(frames), ended_late=ended_late)
        if report.text is None or not report.text.isdecimal():
            return ShowResult(frames_seen=0, was_paused=True, goes_back=True)
        seen = frames[: int(report.text)]
        self._record_as_a_clip(seen)
        return ShowResult(frames_seen=len(seen), was_paused=True)

    async def _put_up(self, screen: Screen, content: Message) -> None:
        await self.session.despite_outages(lambda: screen.show(content))

    def _record_as_a_clip(self, frames: Sequence[Frame]) -> None:
        """Records frames that the player's device has timed, at the pace that it was given."""
        self._record(frames, seconds=self.pacing.delay * len(frames))
        self.shown.in_clips = True

    def _record(self, frames: Sequence[Frame], seconds: float) -> None:
        self.shown.cards += sum(len(frame.cards) for frame in frames)
        self.shown.seconds += seconds
