"""Rate budgets: they hold writes back to a platform's limits, and say what room is left."""

import asyncio
import math
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

# After a 429 a chat is held to the strictest rate reported for any chat, for a while.
_CAUTIOUS_DELAY = 3.2
_CAUTIOUS_SECONDS = 3600
_JITTER = 0.1
_CLOCK_TICK = 0.001


@dataclass(frozen=True, slots=True)
class Limit:
    writes: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Allowance:
    limits: Sequence[Limit]
    frames_a_second: float  # what live frames may take, leaving the rest for other messages


class Budget:
    """One allowance: a chat's, or the whole bot's."""

    def __init__(self, allowance: Allowance) -> None:
        self.recent = 0  # writes under way, waiting, or still inside the longest limit
        self._allowance = allowance
        self._reserved_delays: list[float] = []
        self._permits = [asyncio.Semaphore(limit.writes) for limit in allowance.limits]
        self._blocked_until = self._cautious_until = self._next_frame_at = 0.0

    @asynccontextmanager
    async def write(self) -> AsyncIterator[None]:
        """Waits for a turn, first come first served.

        The platform counts a write at some moment between its start and its end, so the permit
        is held from the start until a whole window after the end. No jitter can then cause a 429.
        """
        loop = asyncio.get_running_loop()
        self.recent += 1
        async with AsyncExitStack() as later:
            longest = max(limit.seconds for limit in self._allowance.limits)
            later.callback(loop.call_later, longest, self._forget_one)
            for limit, permits in zip(self._allowance.limits, self._permits, strict=True):
                await permits.acquire()
                later.callback(loop.call_later, limit.seconds, permits.release)
            while (wait := self._blocked_until - loop.time()) > _CLOCK_TICK:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            self._blocked_until = loop.time() + self.imposed_delay()
            yield

    def note_frame(self) -> None:
        self._next_frame_at = asyncio.get_running_loop().time() + min(
            self._reserved_delays, default=0
        )

    async def give_way(self) -> None:
        """Lets a frame go first, if a write now would hold it up."""
        wait = self._next_frame_at - asyncio.get_running_loop().time()
        if (
            _CLOCK_TICK - _JITTER
            < wait
            < min(limit.seconds for limit in self._allowance.limits) + _JITTER
        ):
            await asyncio.sleep(wait + _JITTER)

    @contextmanager
    def reserve(self, delay: float) -> Iterator[None]:
        self._reserved_delays.append(delay)
        try:
            yield
        finally:
            self._reserved_delays.remove(delay)

    @property
    def reserved(self) -> float:
        """Writes a second."""
        return sum(1 / delay for delay in self._reserved_delays)

    def shortest_delay(self) -> float:
        """Of one more live drill, rounded up to a twentieth of a second."""
        rate = self._allowance.frames_a_second
        if imposed := self.imposed_delay():
            rate = min(rate, 1 / imposed)
        spare = rate - self.reserved
        return math.ceil(round(20 / spare, 6)) / 20 if spare > 1e-6 else math.inf

    def imposed_delay(self) -> float:
        return _CAUTIOUS_DELAY if asyncio.get_running_loop().time() < self._cautious_until else 0

    def back_off(self, seconds: float) -> None:
        """The platform answered 429, so its real limit is lower than the documented one."""
        loop = asyncio.get_running_loop()
        self._blocked_until = loop.time() + seconds
        self._cautious_until = self._blocked_until + _CAUTIOUS_SECONDS
        # The timer holds a reference, so that an idle chat's caution is not forgotten early.
        loop.call_at(self._cautious_until, self.imposed_delay)

    def _forget_one(self) -> None:
        self.recent -= 1


class Budgets:
    """A platform's budgets. A chat's lasts as long as a chat or a timer refers to it."""

    def __init__(self, overall: Allowance) -> None:
        self.overall = Budget(overall)
        self._chats: WeakValueDictionary[int, Budget] = WeakValueDictionary()

    def of(self, chat_id: int, allowance: Allowance) -> "ChatBudget":
        if (own := self._chats.get(chat_id)) is None:
            own = self._chats[chat_id] = Budget(allowance)
        return ChatBudget(own, self.overall)

    def share(self, old_id: int, new_id: int) -> None:
        """A chat that changes its id keeps its budget."""
        if own := self._chats.get(old_id):
            self._chats[new_id] = own


@dataclass(frozen=True, slots=True)
class ChatBudget:
    own: Budget
    overall: Budget

    @asynccontextmanager
    async def write(self) -> AsyncIterator[None]:
        # The chat's first, so that a busy chat holds none of the bot's permits while it waits.
        async with self.own.write(), self.overall.write():
            yield

    @contextmanager
    def reserve(self, delay: float) -> Iterator[None]:
        with self.own.reserve(delay), self.overall.reserve(delay):
            yield

    def shortest_delay(self) -> float:
        return max(self.own.shortest_delay(), self.overall.shortest_delay())
