"""Something that runs in a chat over time: where it writes, and what it has been sent."""

import asyncio
import secrets
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Generic, TypeVar

from engine.chat.buttons import Key, Prompt
from engine.chat.events import Press, Typed
from engine.chat.message import Text
from engine.chat.port import Chat
from engine.chat.tasks import Tasks
from engine.drills.results import Outcome

T = TypeVar("T")


class Ended(Exception):
    """Unwinds a session to its closing words."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


def now() -> float:
    return asyncio.get_running_loop().time()


class Session(ABC, Generic[T]):
    """Other tasks only `deliver`, `post`, `wake` and `end`. Its own task does the rest."""

    owner_id: str | None = None  # None if it belongs to its whole place
    inbox_size = 64

    def __init__(self, chat: Chat, chores: Tasks) -> None:
        self.id = secrets.token_hex(4)  # random, so that no button from before a restart fits
        self.chat = chat
        self.chores = chores  # for work that may outlast the session
        self.ending: Outcome | None = None
        self.idle = asyncio.Event()  # set while it has nothing to do but wait for people
        self.prompt = Prompt(self.id, 0)
        self._inbox: deque[T] = deque()
        self._woken = asyncio.Event()
        self._cut_off: asyncio.Timeout | None = None

    @abstractmethod
    def deliver(self, event: Press | Typed, key: Key | None = None) -> bool:
        """False if the input is none of this session's business."""

    @abstractmethod
    def involves(self, user_id: str) -> bool:
        """Whether it may yet store something about this person."""

    def next_prompt(self) -> Prompt:
        """Retires the buttons so far."""
        self.prompt = Prompt(self.id, self.prompt.number + 1)
        return self.prompt

    async def listen(self, until: float | None, *, idle: bool = True) -> T | None:
        """The next input; None at the deadline, or if woken. Raises Ended if it is to end."""
        if not self._inbox and not self.ending:
            self._woken.clear()
            if idle:
                self.idle.set()
            with suppress(TimeoutError):
                async with asyncio.timeout_at(until):
                    await self._woken.wait()
            self.idle.clear()
        if self._inbox:
            return self._inbox.popleft()
        if self.ending:
            raise Ended(self.ending)
        return None

    @asynccontextmanager
    async def interruptible(self) -> AsyncIterator[None]:
        """For a write that is safe to abandon: a platform can hold one up for minutes."""
        try:
            async with asyncio.timeout(0 if self.ending else None) as self._cut_off:
                yield
        except TimeoutError:
            if not self.ending:
                raise
            raise Ended(self.ending) from None
        finally:
            self._cut_off = None

    def post(self, item: T) -> None:
        if len(self._inbox) < self.inbox_size:
            self._inbox.append(item)
            self.wake()

    def end(self, outcome: Outcome) -> None:
        if self._cut_off and not self.ending:
            self._cut_off.reschedule(now())
        self.ending = self.ending or outcome
        self.wake()

    def wake(self) -> None:
        self.idle.clear()
        self._woken.set()


class Audience(Session[T]):
    """A session that cards can be shown to on a timer."""

    @property
    def name(self) -> Text:
        """Ends a first line, to say whose it is."""
        return ()

    @abstractmethod
    async def wait_for(self, *keys: str, until: float) -> str | None:
        """Which of `keys` came first, or None at the deadline. Other input is ignored."""
