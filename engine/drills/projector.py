"""Runs frames past a player at a steady pace, live or as a clip."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.chat.buttons import Prompt
from engine.chat.pictures import Clip
from engine.db.database import Database
from engine.drills import views
from engine.drills.options import DrillOptions
from engine.drills.pacing import Pacing
from engine.drills.results import Tally
from engine.drills.steps import Frame
from engine.runtime.screen import Screen
from engine.runtime.session import TimedSession, now

# However late a frame arrives, it stays up for this share of its time.
_LEAST_SHARE = 0.8
_LATE_SECONDS = 1
# A frame that arrives as Pause is pressed stays this long, since it counts as seen.
_GLIMPSE_SECONDS = 1
# The viewer's device starts a clip only once it has fetched it.
_CLIP_LOADING_SECONDS = 3


@dataclass(frozen=True, slots=True)
class Shown:
    frames: int
    paused: bool


@dataclass(frozen=True, slots=True)
class Projector:
    session: TimedSession[Any]
    database: Database
    options: DrillOptions
    pacing: Pacing
    tally: Tally
    controls: bool = True  # Pause and Stop

    async def show(self, frames: Sequence[Frame], lead_in: float) -> Shown:
        """Shows `frames` until they end, the player pauses or the platform slows the chat."""
        blank = views.blanked(self.options, self.pacing)
        async with Screen(self.session, self.database, blank) as screen:
            present = self._live if self.pacing.live else self._as_clip
            return await present(screen, frames, lead_in)

    async def _live(self, screen: Screen, frames: Sequence[Frame], lead_in: float) -> Shown:
        session, delay = self.session, self.pacing.delay
        prompt = self._prompt()
        # Cards only ever go up by editing, so even a send whose answer is lost strands none.
        await screen.show(views.face_down(self.options, self.pacing, prompt, session.name_tag))
        due = now() + lead_in
        if await session.wait_for(views.PAUSE, until=due):
            return Shown(0, paused=True)
        previous_up = None
        for seen, frame in enumerate(frames, start=1):
            await screen.show(
                views.live_frame(frame, self.options, self.pacing, prompt, session.name_tag)
            )
            up = now()
            # A frame is timed as one delay, then put right when the next one replaces it.
            overrun = 0 if previous_up is None else up - previous_up - delay
            self._record([frame], delay + overrun)
            self.tally.delayed |= overrun > _LATE_SECONDS
            previous_up = up
            # Absolute deadlines do not drift, and the second term stops a burst to catch up.
            due = max(due + delay, up + _LEAST_SHARE * delay)
            cut_short = session.chat.room().imposed_delay > delay
            if cut_short or seen == len(frames):
                due = up + delay
            if await session.wait_for(views.PAUSE, until=due):
                await session.wait_for(until=min(due, up + _GLIMPSE_SECONDS))
                return Shown(seen, paused=True)
            if cut_short:
                return Shown(seen, paused=False)
        return Shown(len(frames), paused=False)

    async def _as_clip(self, screen: Screen, frames: Sequence[Frame], lead_in: float) -> Shown:
        session, delay = self.session, self.pacing.delay
        prompt = self._prompt()
        cards = tuple(frame.cards for frame in frames)
        clip = Clip(cards, self.options.cards.most, frames[0].number, delay)
        if await session.wait_for(views.PAUSE, until=now() + lead_in):
            return Shown(0, paused=True)
        await screen.show(views.clip(clip, self.options, prompt, session.name_tag))
        if await session.wait_for(views.PAUSE, until=now() + clip.seconds + _CLIP_LOADING_SECONDS):
            return Shown(0, paused=True)  # how far it had played is unknown
        self._record(frames, delay * len(frames))
        self.tally.clips = True
        return Shown(len(frames), paused=False)

    def _prompt(self) -> Prompt | None:
        prompt = self.session.next_prompt()
        return prompt if self.controls else None

    def _record(self, frames: Sequence[Frame], seconds: float) -> None:
        self.tally.cards_shown += sum(len(frame.cards) for frame in frames)
        self.tally.seconds_shown += seconds
