"""Holds each person to a rate, with room for a burst."""

import asyncio
from collections.abc import Hashable

from cachetools import LRUCache

_CLOCK_TICK = 0.001  # a shorter wait than this is only a rounding error
_MOST_REMEMBERED = 20_000


class Throttle:
    """Gives each person, or each chat, `burst` turns at once and then one every `seconds_each`.

    Each turn puts its taker `seconds_each` in debt, which time pays off. A turn is free as long as
    the debt leaves room for it within one burst.
    """

    def __init__(self, burst: int, seconds_each: float) -> None:
        self._seconds_each = seconds_each
        self._allowed_debt = (burst - 1) * seconds_each
        self._paid_off_at: LRUCache[Hashable, float] = LRUCache(_MOST_REMEMBERED)

    def admits(self, who: Hashable) -> bool:
        """Takes a turn if one is free, and says whether it did."""
        now = asyncio.get_running_loop().time()
        if self._debt(who, now) > self._allowed_debt:
            return False
        self._take_turn(who, now)
        return True

    async def wait(self, who: Hashable) -> None:
        """Takes the next turn, and waits until it comes."""
        now = asyncio.get_running_loop().time()
        seconds_to_wait = self._debt(who, now) - self._allowed_debt
        self._take_turn(who, now)
        if seconds_to_wait > _CLOCK_TICK:
            await asyncio.sleep(seconds_to_wait)

    def _debt(self, who: Hashable, now: float) -> float:
        return max(self._paid_off_at.get(who, now) - now, 0)

    def _take_turn(self, who: Hashable, now: float) -> None:
        self._paid_off_at[who] = max(self._paid_off_at.get(who, now), now) + self._seconds_each


def input_throttle() -> Throttle:
    """Returns the throttle that an adapter puts on each person's input.

    It is faster than any thumb. Each press costs a request, out of an allowance that all share.
    """
    return Throttle(burst=20, seconds_each=0.2)
