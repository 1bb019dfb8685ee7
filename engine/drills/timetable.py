"""Says when each live frame is to be sent, and whether the player can have seen it.

Frames go on a fixed schedule, and the time that their replies take does not move it. Two things
have to be allowed for.

An edit reaches the screen at some moment between its request and its reply. If a reply takes much
longer than usual, it may be the request that was slow, and the cards have only just appeared. Until
the reply comes nothing can tell which, so the next frame waits until these have surely had half
their time. The frames after it are a little shorter, until the schedule is met again.

Where even the quickest reply takes longer than a frame, edits are in flight together, and may
arrive in either order. So every frame is also judged afterwards, and one that may have had less
than half its time is *lost*.
"""

from collections import deque
from enum import Enum, auto

from engine.chat.port import Arrival

_LEAST_SHARE = 0.5  # of its time, for a frame to count as seen
_SHARE_TO_AIM_FOR = 0.6  # leaves a margin, in case the next edit is the quickest yet
_SHARE_WHILE_CATCHING_UP = 0.8
_MOST_SECONDS_TO_CATCH_UP = 2
_LONGEST_HOLD_UP = 5  # seconds; any more is time to think, or to lose the count
_SECONDS_TO_DRAW = 0.1
_TRIPS_KEPT = 20
_ROUNDING = 0.002  # seconds, by which a timer may be early


class Trouble(Enum):
    """What the chat did to the frames."""

    HELD_UP = auto()  # all were seen, but one stayed far too long
    LOST = auto()  # one may not have been seen


class RecentTrips:
    """How long a chat's latest edits took. It is kept from one stretch of frames to the next."""

    def __init__(self) -> None:
        self._seconds: deque[float] = deque(maxlen=_TRIPS_KEPT)

    def add(self, arrival: Arrival) -> None:
        self._seconds.append(arrival.seconds)

    @property
    def quickest(self) -> float | None:
        """The time that every edit is taken to need, or None before the first."""
        return min(self._seconds, default=None)


class Timetable:
    """The times of one stretch of live frames. It is told what happens, in the frames' order."""

    def __init__(self, delay: float, first_due: float, trips: RecentTrips) -> None:
        self.trouble: Trouble | None = None
        self._delay = delay
        self._trips = trips
        self._next_on_schedule = first_due
        self._starts: list[float] = []
        self._arrivals: list[Arrival] = []  # of the frames that count as seen
        self._safe_to_replace_at = first_due
        self._ended_at: float | None = None

    # What happened.

    def note_start(self, at: float) -> None:
        """The next frame was handed to the chat."""
        if self._starts:
            on_schedule = max(self._next_on_schedule, at - _MOST_SECONDS_TO_CATCH_UP)
        else:
            on_schedule = at
        self._starts.append(at)
        self._next_on_schedule = on_schedule + self._delay

    def note_arrival(self, arrival: Arrival, *, replied_at: float) -> None:
        """The oldest frame that was in flight was answered."""
        usual_seconds = self._trips.quickest
        self._trips.add(arrival)
        if self._arrivals and self._may_have_cut_short(self._arrivals[-1], by=arrival):
            self._lose_the_last_frame_seen()
            return

        started_at = self._starts[self.frames_seen]
        if self.frames_started == 1:
            # The schedule runs from when the first frame left, after any wait for the chat.
            left_at = max(started_at, arrival.sent_at - _SECONDS_TO_DRAW)
            self._next_on_schedule = left_at + self._delay
        self._arrivals.append(arrival)
        self._safe_to_replace_at = self._when_safe_to_replace(arrival, usual_seconds)
        if self._was_held_up(arrival, started_at=started_at, replied_at=replied_at):
            self.trouble = Trouble.HELD_UP

    def note_failure(self) -> None:
        """The oldest frame that was in flight could not be written."""
        self.trouble = Trouble.LOST

    def note_end(self, at: float) -> None:
        """The last frame began to be taken down."""
        self._ended_at = at

    # What follows.

    @property
    def frames_started(self) -> int:
        return len(self._starts)

    @property
    def frames_seen(self) -> int:
        return len(self._arrivals)

    def next_frame_at(self, *, may_overlap: bool) -> float | None:
        """When to start the next frame, or None if it must wait for a reply first."""
        due = self._next_on_schedule
        if self._starts:
            due = max(due, self._starts[-1] + _SHARE_WHILE_CATCHING_UP * self._delay)
        if self.frames_seen == self.frames_started:
            return max(due, self._safe_to_replace_at)

        oldest_in_flight = self._starts[self.frames_seen]
        quickest = self._trips.quickest
        no_reply_can_be_back = quickest is not None and due < oldest_in_flight + quickest
        return due if may_overlap and no_reply_can_be_back else None

    def take_down_at(self) -> float | None:
        """When the last frame has had its time, or None if it must wait for a reply first."""
        due = self.next_frame_at(may_overlap=False)
        if due is None or not self._arrivals:
            return due
        # Deleting may be much quicker than editing, so none of the edit's trip can be counted on.
        return max(due, self._arrivals[-1].latest + _LEAST_SHARE * self._delay)

    @property
    def last_went_up_by(self) -> float | None:
        """The latest moment at which the newest frame that was seen can have appeared."""
        return self._arrivals[-1].latest if self._arrivals else None

    @property
    def seconds_shown(self) -> float:
        """How long the frames that were seen were on screen, in all."""
        if not self._arrivals:
            return 0
        first = self._arrivals[0]
        last = self._arrivals[-1]
        last_was_up_for = self._delay
        if self._ended_at is not None:
            appeared_at = last.sent_at + (self._trips.quickest or 0)
            last_was_up_for = max(self._ended_at - appeared_at, self._delay)
        measured = last.sent_at - first.sent_at + last_was_up_for
        return max(measured, self.frames_seen * self._delay)

    def _lose_the_last_frame_seen(self) -> None:
        """Counts it as unseen after all, so that the drill goes on from it."""
        self._arrivals.pop()
        self.trouble = Trouble.LOST

    def _was_held_up(self, arrival: Arrival, *, started_at: float, replied_at: float) -> bool:
        came_late_by = arrival.latest - started_at
        kept_the_next_waiting = replied_at - started_at - self._delay
        return max(came_late_by, kept_the_next_waiting) > _LONGEST_HOLD_UP

    def _when_safe_to_replace(self, arrival: Arrival, usual_seconds: float | None) -> float:
        """When the next edit can leave, and not cut this frame short."""
        if usual_seconds is not None:
            # The next edit needs the usual time as well, so only the excess eats into this frame.
            excess = max(arrival.seconds - usual_seconds, 0)
            seconds_needed = excess + _SHARE_TO_AIM_FOR * self._delay
            if seconds_needed <= self._delay:
                return arrival.sent_at + seconds_needed
        return arrival.latest + _LEAST_SHARE * self._delay

    def _may_have_cut_short(self, frame: Arrival, *, by: Arrival) -> bool:
        replaced_no_sooner_than = by.sent_at + (self._trips.quickest or 0)
        return replaced_no_sooner_than - frame.latest < _LEAST_SHARE * self._delay - _ROUNDING
