"""Holds each person to a rate, with room for a burst."""

import asyncio
from collections.abc import Hashable

from cachetools import LRUCache

_CLOCK_TICK = 0.001
_MOST_REMEMBERED = 20_000


class Throttle:
    def __init__(self, burst: int, seconds_each: float) -> None:
        self._seconds_each = seconds_each
        self._slack = (burst - 1) * seconds_each
        self._rested_at: LRUCache[Hashable, float] = LRUCache(_MOST_REMEMBERED)

    def admits(self, who: Hashable) -> bool:
        """Takes a turn if one is free."""
        now = asyncio.get_running_loop().time()
        if free := self._rested_at.get(who, now) - now <= self._slack:
            self._take(who, now)
        return free

    async def wait(self, who: Hashable) -> None:
        """Takes the next turn."""
        now = asyncio.get_running_loop().time()
        if (seconds := self._take(who, now) - now - self._slack) > _CLOCK_TICK:
            await asyncio.sleep(seconds)

    def _take(self, who: Hashable, now: float) -> float:
        turn = max(self._rested_at.get(who, now), now)
        self._rested_at[who] = turn + self._seconds_each
        return turn


def input_throttle() -> Throttle:
    """Faster than any thumb. Each press costs a request, out of an allowance that all share."""
    return Throttle(burst=20, seconds_each=0.2)
