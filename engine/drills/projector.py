"""Runs frames past players at a steady pace: live, as edits of one message, or as a clip."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.chat.buttons import Prompt
from engine.chat.pictures import Clip
from engine.db.database import Database
from engine.drills import views
from engine.drills.options import DrillOptions
from engine.drills.pacing import Pacing
from engine.drills.results import CardsShown
from engine.drills.steps import Frame
from engine.runtime.screen import Screen
from engine.runtime.session import TimedSession, now

# However late a frame arrives, it stays up for this share of its time.
_LEAST_SHARE_OF_A_FRAME = 0.8
# A frame that stays up this much too long is late.
_LATE_SECONDS = 1
# A frame that arrives as Pause is pressed stays this long, since it counts as seen.
_GLIMPSE_SECONDS = 1
# The viewer's device starts a clip only once it has fetched it.
_CLIP_LOADING_SECONDS = 3


@dataclass(frozen=True, slots=True)
class ShowResult:
    """How far the projector got."""

    frames_seen: int
    was_paused: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Projector:
    """Shows frames in a session's chat, and takes them down again."""

    session: TimedSession
    database: Database
    options: DrillOptions
    pacing: Pacing
    # Added to frame by frame, so that it is right even if the session is ended meanwhile.
    shown: CardsShown = field(default_factory=CardsShown)
    has_controls: bool = True  # Pause and Stop

    async def show(self, frames: Sequence[Frame], lead_in: float) -> ShowResult:
        """Shows `frames` until they end, the player pauses or the platform slows the chat.

        `lead_in` is the seconds to wait before the first.
        """
        blank = views.blanked(self.options, self.pacing)
        async with Screen(self.session, self.database, blank) as screen:
            if self.pacing.is_live:
                return await self._show_live(screen, frames, lead_in)
            return await self._show_clip(screen, frames, lead_in)

    async def _show_live(
        self, screen: Screen, frames: Sequence[Frame], lead_in: float
    ) -> ShowResult:
        session = self.session
        delay = self.pacing.delay
        prompt = self._next_prompt()
        # Cards only ever go up by editing, so even a send whose answer is lost strands none.
        await screen.show(views.face_down(self.options, self.pacing, prompt, session.name_tag))
        next_due = now() + lead_in
        if await self._is_paused_before(next_due):
            return ShowResult(frames_seen=0, was_paused=True)

        previous_went_up = None
        for frames_seen, frame in enumerate(frames, start=1):
            await screen.show(
                views.live_frame(frame, self.options, self.pacing, prompt, session.name_tag)
            )
            went_up = now()
            # A frame is timed as one delay, and put right when the next one replaces it.
            overrun = 0 if previous_went_up is None else went_up - previous_went_up - delay
            self._record([frame], seconds=delay + overrun)
            if overrun > _LATE_SECONDS and session.referee:
                session.referee.note_late_cards()
            previous_went_up = went_up

            is_slowed = session.chat.capacity().imposed_delay > delay
            if is_slowed or frames_seen == len(frames):
                next_due = went_up + delay
            else:
                # Deadlines that follow from one another do not drift. The least share stops a
                # burst of frames from catching up.
                next_due = max(next_due + delay, went_up + _LEAST_SHARE_OF_A_FRAME * delay)
            if await self._is_paused_before(next_due):
                await session.wait_for(until=min(next_due, went_up + _GLIMPSE_SECONDS))
                return ShowResult(frames_seen, was_paused=True)
            if is_slowed:
                return ShowResult(frames_seen)
        return ShowResult(frames_seen=len(frames))

    async def _show_clip(
        self, screen: Screen, frames: Sequence[Frame], lead_in: float
    ) -> ShowResult:
        prompt = self._next_prompt()
        clip = Clip(
            frames=tuple(frame.cards for frame in frames),
            slots=self.options.cards.most,
            first_number=frames[0].number,
            delay=self.pacing.delay,
        )
        if await self._is_paused_before(now() + lead_in):
            return ShowResult(frames_seen=0, was_paused=True)
        await screen.show(views.clip(clip, self.options, prompt, self.session.name_tag))
        if await self._is_paused_before(now() + clip.seconds + _CLIP_LOADING_SECONDS):
            return ShowResult(frames_seen=0, was_paused=True)  # how far it had played is unknown
        self._record(frames, seconds=clip.delay * len(frames))
        self.shown.in_clips = True
        return ShowResult(frames_seen=len(frames))

    async def _is_paused_before(self, deadline: float) -> bool:
        """Waits until the deadline, unless Pause is pressed first."""
        return await self.session.wait_for(views.PAUSE, until=deadline) is not None

    def _next_prompt(self) -> Prompt | None:
        """Retires the buttons so far, and gives the prompt for the controls if there are any."""
        prompt = self.session.next_prompt()
        return prompt if self.has_controls else None

    def _record(self, frames: Sequence[Frame], seconds: float) -> None:
        self.shown.cards += sum(len(frame.cards) for frame in frames)
        self.shown.seconds += seconds
