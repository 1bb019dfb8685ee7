"""Shows one stretch of live frames, as edits of one message, at the times of a `Timetable`."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence

from engine.chat.clock import has_passed, now
from engine.chat.message import Message
from engine.chat.port import Arrival, Gone, Unavailable
from engine.drills.pacing import Pacing
from engine.drills.steps import Frame
from engine.drills.timetable import Timetable, Trouble
from engine.drills.views.keys import PAUSE
from engine.runtime.screen import Screen
from engine.runtime.session import TimedSession

# A frame that arrives as Pause is pressed stays this long, since it counts as seen.
_GLIMPSE_SECONDS = 1


class LiveFrames:
    """Makes each edit in a task of its own, so that the session keeps time and hears its player."""

    def __init__(
        self,
        *,
        session: TimedSession,
        screen: Screen,
        frames: Sequence[Frame],
        face_down: Message,
        message_for: Callable[[Frame], Message],
        pacing: Pacing,
        timetable: Timetable,
    ) -> None:
        self.was_paused = False
        self._session = session
        self._screen = screen
        self._frames = frames
        self._face_down = face_down
        self._message_for = message_for
        self._pacing = pacing
        self._timetable = timetable
        self._in_flight: deque[asyncio.Task[Arrival]] = deque()

    async def play(self) -> None:
        """Returns once the frames end or are lost, the player pauses, or the pace must change."""
        try:
            await self._keep_time()
        finally:
            for edit in self._in_flight:
                edit.cancel()
            await asyncio.gather(*self._in_flight, return_exceptions=True)

    async def _keep_time(self) -> None:
        while True:
            await self._take_replies()
            if self._timetable.trouble is Trouble.LOST:
                return
            goes_on = self._has_a_frame_to_start()
            due = self._next_frame_at() if goes_on else self._take_down_at()
            if due is None or not has_passed(due):
                if await self._session.hear(PAUSE, until=due):
                    self.was_paused = True
            elif goes_on:
                self._start_next_frame()
            else:
                self._timetable.note_end(now())
                return

    def _has_a_frame_to_start(self) -> bool:
        if self.was_paused or self._timetable.trouble:
            return False
        if self._pacing.must_change(self._session.chat.capacity()):
            return False
        return self._timetable.frames_started < len(self._frames)

    def _next_frame_at(self) -> float | None:
        may_overlap = self._session.chat.capacity().overlaps_edits
        return self._timetable.next_frame_at(may_overlap=may_overlap)

    def _take_down_at(self) -> float | None:
        due = self._timetable.take_down_at()
        if due is None or not self.was_paused:
            return due
        went_up_by = self._timetable.last_went_up_by
        return now() if went_up_by is None else min(due, went_up_by + _GLIMPSE_SECONDS)

    def _start_next_frame(self) -> None:
        frame = self._frames[self._timetable.frames_started]
        self._timetable.note_start(now())
        edit = asyncio.create_task(self._screen.edit(self._message_for(frame)))
        edit.add_done_callback(lambda _: self._session.wake())
        self._in_flight.append(edit)

    async def _take_replies(self) -> None:
        """Tells the timetable of the edits that have ended, oldest first."""
        while self._in_flight and self._in_flight[0].done():
            if self._timetable.trouble is Trouble.LOST:
                return
            try:
                arrival = await self._arrival_of(self._in_flight.popleft())
            except Unavailable:
                self._timetable.note_failure()
            else:
                self._timetable.note_arrival(arrival, replied_at=now())

    async def _arrival_of(self, edit: asyncio.Task[Arrival]) -> Arrival:
        """The result of a finished edit. If its message is gone, the frame gets a new one."""
        try:
            return edit.result()
        except Gone:  # someone deleted it, or the group changed its id
            frame = self._frames[self._timetable.frames_seen]
            await self._screen.show(self._face_down)
            return await self._screen.edit(self._message_for(frame))
