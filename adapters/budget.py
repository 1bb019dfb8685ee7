"""Holds writes back to a platform's rate limits, and says how much more a chat can take on.

A write is a request that counts against those limits, such as sending or editing a message. A
budget keeps track of the writes under one set of limits. Each chat has a budget, and so does the
bot as a whole, and a write must fit in both.

A live drill writes one frame every `delay` seconds. It reserves that pace, so that the next drill
is offered only what is left.
"""

import asyncio
import math
from collections import deque
from collections.abc import AsyncIterator, Callable, Hashable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

from engine.chat.clock import now

# After a 429 a chat is held to the strictest rate reported for any chat, for a while.
_CAUTIOUS_DELAY = 3.2
_CAUTIOUS_SECONDS = 3600

_JITTER = 0.1  # seconds by which a frame may miss its time
_UNEVEN_TRAVEL = 0.2  # seconds by which one request usually outruns another, at most
_CLOCK_TICK = 0.001  # a shorter wait counts as none
_DELAY_STEPS_A_SECOND = 20
# Rates are sums of floats, so anything past this many decimals is rounding error.
_RATE_DECIMALS = 6
_NEGLIGIBLE_RATE = 10**-_RATE_DECIMALS


@dataclass(frozen=True, slots=True)
class Limit:
    """A platform takes at most this many writes in any window of this many seconds."""

    writes: int
    seconds: float
    allows_bursts: bool = False  # it forgives going over for a moment


@dataclass(frozen=True, slots=True)
class Allowance:
    """The limits on one kind of chat, or on the whole bot."""

    limits: Sequence[Limit]
    frames_a_second: float  # what live frames may take, leaving the rest for other messages
    disputed: Limit | None = None  # some report it and others do not, so it is kept on request

    @property
    def strict_delay(self) -> float:
        """The seconds between writes that keep to the disputed limit. It is 0 if there is none."""
        return self.disputed.seconds / self.disputed.writes if self.disputed else 0

    @property
    def shortest_window(self) -> float:
        return min(limit.seconds for limit in self.limits)

    @property
    def longest_window(self) -> float:
        return max(limit.seconds for limit in self.limits)


class _Permit:
    """The right to one write under one limit.

    The platform counts a write at some moment between its start and its end, so the permit is held
    until a whole window after the end. No jitter can then cause a 429.
    """

    def __init__(self, limit: Limit, start_window: Callable[[], None]) -> None:
        self._limit = limit
        self._start_window = start_window
        self._is_counted = False

    def note_frame_leaving(self) -> None:
        """Stops waiting for the end if the limit allows bursts, so that no reply holds a frame."""
        if self._limit.allows_bursts:
            asyncio.get_running_loop().call_later(_UNEVEN_TRAVEL, self.note_counted)

    def note_counted(self) -> None:
        """The platform has counted the write by now. Only the first call has any effect."""
        if not self._is_counted:
            self._is_counted = True
            self._start_window()


class _Window:
    """Hands out the permits of one limit."""

    def __init__(self, limit: Limit) -> None:
        self._limit = limit
        self._free = asyncio.Semaphore(limit.writes)
        # When each of the permits that were used last comes free, or did.
        self._free_at: deque[float] = deque([-math.inf] * limit.writes, maxlen=limit.writes)

    @asynccontextmanager
    async def permit(self) -> AsyncIterator[_Permit]:
        await self._free.acquire()
        permit = _Permit(self._limit, start_window=self._free_one_after_a_window)
        try:
            yield permit
        finally:
            permit.note_counted()

    def _free_one_after_a_window(self) -> None:
        self._free_at.append(now() + self._limit.seconds)
        asyncio.get_running_loop().call_later(self._limit.seconds, self._free.release)

    def seconds_until_room(self, frames: int, delay: float) -> float:
        soonest_first = sorted(self._free_at)[:frames]
        starts = [free_at - number * delay for number, free_at in enumerate(soonest_first)]
        return max(max(starts) - now(), 0)


class Budget:
    """Keeps the writes of one chat, or of the whole bot, within an allowance."""

    def __init__(self, allowance: Allowance) -> None:
        self.allowance = allowance
        self.recent_writes = 0  # under way, waiting, or still inside the longest window
        self._reserved_delays: list[float] = []
        self._windows = [_Window(limit) for limit in allowance.limits]
        self._disputed_window = _Window(allowance.disputed) if allowance.disputed else None
        self._strict_reservations = 0  # the disputed window is in force while there are any
        self._blocked_until = 0.0
        self._cautious_until = 0.0
        self._next_frame_at = 0.0

    @asynccontextmanager
    async def write(self, *, is_frame: bool = False) -> AsyncIterator[None]:
        """Waits until one write may be made, inside the block. Writers go in order of arrival."""
        loop = asyncio.get_running_loop()
        self.recent_writes += 1
        async with AsyncExitStack() as on_exit:
            on_exit.callback(loop.call_later, self.allowance.longest_window, self._forget_write)
            permits = [await on_exit.enter_async_context(each.permit()) for each in self._in_force]
            # Another write or a 429 may extend the block while this one sleeps.
            while self._seconds_blocked() > _CLOCK_TICK:  # noqa: ASYNC110
                await asyncio.sleep(self._seconds_blocked())
            self._blocked_until = now() + self.imposed_delay()
            if is_frame:
                for permit in permits:
                    permit.note_frame_leaving()
            yield

    @property
    def _in_force(self) -> list[_Window]:
        if self._disputed_window and self._strict_reservations:
            return [self._disputed_window, *self._windows]
        return self._windows

    def seconds_until_room(self, frames: int, delay: float) -> float:
        """Returns the wait after which this many frames, `delay` apart, each find a permit free."""
        return max(window.seconds_until_room(frames, delay) for window in self._in_force)

    def note_frame(self) -> None:
        """Records that a live frame is being written, and so when the next one is due."""
        self._next_frame_at = now() + min(self._reserved_delays, default=0)

    async def give_way_to_frame(self) -> None:
        """Waits until the next frame has gone, if a write now would hold it up."""
        until_frame = self._next_frame_at - now()
        until_frame_has_gone = until_frame + _JITTER
        is_frame_pending = until_frame_has_gone > _CLOCK_TICK
        would_hold_it_up = until_frame < self.allowance.shortest_window + _JITTER
        if is_frame_pending and would_hold_it_up:
            await asyncio.sleep(until_frame_has_gone)

    @contextmanager
    def reserve(self, delay: float, *, is_strict: bool = False) -> Iterator[None]:
        """Sets aside one write every `delay` seconds, for as long as the block lasts.

        With `is_strict`, the writes that are made meanwhile keep to the disputed limit too.
        """
        self._reserved_delays.append(delay)
        if is_strict:
            self._strict_reservations += 1
        try:
            yield
        finally:
            self._reserved_delays.remove(delay)
            if is_strict:
                self._strict_reservations -= 1
            if is_strict and self.allowance.disputed:  # the next drill inherits what this one wrote
                self._keep_until(now() + self.allowance.disputed.seconds)

    @property
    def reserved_rate(self) -> float:
        """The writes a second that have been set aside."""
        return sum(1 / delay for delay in self._reserved_delays)

    @property
    def reservations(self) -> int:
        return len(self._reserved_delays)

    def shortest_delay(self) -> float:
        """Returns the fewest seconds between frames that one more live drill could have.

        It is rounded up to a twentieth of a second, and is infinite if nothing is left.
        """
        allowed_rate = self.allowance.frames_a_second
        if imposed_delay := self.imposed_delay():
            allowed_rate = min(allowed_rate, 1 / imposed_delay)
        spare_rate = allowed_rate - self.reserved_rate
        if spare_rate <= _NEGLIGIBLE_RATE:
            return math.inf
        steps = round(_DELAY_STEPS_A_SECOND / spare_rate, _RATE_DECIMALS)
        return math.ceil(steps) / _DELAY_STEPS_A_SECOND

    def imposed_delay(self) -> float:
        """Returns the seconds to leave between any two writes. It is 0 unless a 429 was recent."""
        return _CAUTIOUS_DELAY if now() < self._cautious_until else 0

    def back_off(self, seconds: float) -> None:
        """Stops all writes for the time that a 429 asked, and slows them for a while after.

        A 429 shows that the platform's real limit is lower than the documented one.
        """
        self._blocked_until = now() + seconds
        self._cautious_until = self._blocked_until + _CAUTIOUS_SECONDS
        self._keep_until(self._cautious_until)

    def _keep_until(self, moment: float) -> None:
        """Sets a timer that only holds a reference, so that an idle chat is not forgotten early."""
        asyncio.get_running_loop().call_at(moment, lambda: self)

    def _seconds_blocked(self) -> float:
        return self._blocked_until - now()

    def _forget_write(self) -> None:
        self.recent_writes -= 1


@dataclass(frozen=True, slots=True)
class ChatBudget:
    """The two budgets that a chat's writes must fit: its own, and the whole bot's."""

    own: Budget
    overall: Budget

    @asynccontextmanager
    async def write(self, *, is_frame: bool = False) -> AsyncIterator[None]:
        # The chat's comes first, so that a busy chat holds none of the bot's permits as it waits.
        async with self.own.write(is_frame=is_frame), self.overall.write(is_frame=is_frame):
            yield

    @contextmanager
    def reserve(self, delay: float, *, is_strict: bool = False) -> Iterator[None]:
        with self.own.reserve(delay, is_strict=is_strict), self.overall.reserve(delay):
            yield

    def shortest_delay(self) -> float:
        return max(self.own.shortest_delay(), self.overall.shortest_delay())


class Budgets:
    """All of one platform's budgets. A chat's lasts as long as a chat or a timer refers to it."""

    def __init__(self, overall: Allowance) -> None:
        self.overall = Budget(overall)
        self._by_chat: WeakValueDictionary[Hashable, Budget] = WeakValueDictionary()

    def for_chat(self, chat_id: Hashable, allowance: Allowance) -> ChatBudget:
        """Returns a chat's budget. If it has none, one is made with this allowance."""
        own = self._by_chat.get(chat_id)
        if own is None:
            own = Budget(allowance)
            self._by_chat[chat_id] = own
        return ChatBudget(own, self.overall)

    def carry_over(self, old_id: int, new_id: int) -> None:
        """Lets a chat that changes its id keep its budget."""
        if own := self._by_chat.get(old_id):
            self._by_chat[new_id] = own
