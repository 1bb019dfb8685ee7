"""Works out when things happened on a platform, in the event loop's time."""

import math
from collections import deque
from datetime import datetime

from engine.chat.clock import now
from engine.chat.port import Arrival

_STAMPS_KEPT = 64  # few enough that the two clocks have no time to drift apart


class PlatformClock:
    """Tells a late reply from a late request, by the time that the platform stamps on an edit.

    The platform's clock need not agree with ours. An edit is stamped before its reply arrives, so
    each reply shows that the platform is ahead by at least the difference. The quickest reply
    gives the closest bound.
    """

    def __init__(self, resolution: float) -> None:
        """`resolution` is the seconds that the platform may cut off a stamp by rounding down."""
        self._resolution = resolution
        self._ahead_by: deque[float] = deque(maxlen=_STAMPS_KEPT)

    def arrival(self, *, sent_at: float, replied_at: float, stamp: datetime | None) -> Arrival:
        """Returns when an edit reached the screen, as nearly as its reply shows."""
        if stamp is None:
            return Arrival(sent_at=sent_at, latest=replied_at)
        self._ahead_by.append(stamp.timestamp() - replied_at)
        made_by = stamp.timestamp() + self._resolution - max(self._ahead_by)
        if made_by < sent_at:  # that cannot be, so one of the clocks has been set
            self._ahead_by.clear()
            return Arrival(sent_at=sent_at, latest=replied_at)
        return Arrival(sent_at=sent_at, latest=min(made_by, replied_at))


class Uptime:
    """Remembers since when a platform's input has been getting through."""

    def __init__(self) -> None:
        self.is_up = False
        self._came_up_at = -math.inf

    def note_up(self) -> None:
        if not self.is_up:
            self.is_up = True
            self._came_up_at = now()

    def note_down(self) -> None:
        self.is_up = False

    @property
    def since(self) -> float:
        """When the last break ended. During a break, it is now."""
        return self._came_up_at if self.is_up else now()
