"""Tells whether a person is looking at their screen, and at their room's game on it.

Their page reports each version of the screen that it has shown. A page that is hidden, or whose
signal has dropped, reports nothing, and so falls behind.
"""

import asyncio
import math
from collections.abc import Callable

from engine.chat.clock import now

_LONGEST_LAG_SECONDS = 2


class Attention:
    """Follows one screen's versions, and the tabs that show them."""

    def __init__(self) -> None:
        self.version = 0  # rises with every change
        self.tab_id: str | None = None  # of the last tab that was connected
        self.left_at: float | None = now()  # since when no tab is connected
        self._on_change: Callable[[], None] | None = None
        self._behind_since: float | None = None
        self._back_at = -math.inf  # when the last break ended
        self._is_elsewhere = False  # something covers the room's game
        self._uncovered_at = -math.inf
        self._has_seen_the_room = asyncio.Event()

    def note_change(self) -> None:
        self.version += 1
        self._has_seen_the_room.clear()
        if self._behind_since is None:
            self._behind_since = now()
        if self._on_change:
            self._on_change()

    def note_arrival(self, tab_id: str, *, on_change: Callable[[], None]) -> None:
        self.tab_id = tab_id
        self.left_at = None
        self._on_change = on_change
        self._back_at = now()
        self.note_change()

    def note_departure(self) -> None:
        self.left_at = now()
        self._on_change = None

    def note_sent(self, *, is_elsewhere: bool) -> None:
        """Notes whether the view that was just sent has something in front of the room's game."""
        if self._is_elsewhere and not is_elsewhere:
            self._uncovered_at = now()
        self._is_elsewhere = is_elsewhere

    def note_shown(self, version: int) -> None:
        if self.looking_since is None:
            self._back_at = now()
        if version != self.version:
            self._behind_since = now()
            return
        self._behind_since = None
        if not self._is_elsewhere:
            self._has_seen_the_room.set()

    @property
    def looking_since(self) -> float | None:
        """The time since which the screen has been in view, or None if it is not."""
        lag = 0 if self._behind_since is None else now() - self._behind_since
        if self.left_at is not None or lag >= _LONGEST_LAG_SECONDS:
            return None
        return self._back_at

    @property
    def watching_the_room_since(self) -> float | None:
        """The same for the room's game, which a sheet or a game of their own can cover."""
        if self.looking_since is None or self._is_elsewhere:
            return None
        return max(self._back_at, self._uncovered_at)

    async def until_the_room_is_seen(self) -> None:
        """Returns once the room's game has been shown, uncovered, with every change so far."""
        await self._has_seen_the_room.wait()
