"""One person's running exchange with the bot: where to write, and what they have sent."""

import asyncio
import secrets
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from engine.chat.buttons import Key, Prompt
from engine.chat.events import Press, Reply, Typed
from engine.chat.message import Text
from engine.chat.port import Chat, User
from engine.chat.tasks import Tasks
from engine.text import squash
from engine.training.results import Outcome
from engine.views.drill import OLD_BUTTON, PAUSE, RESUME, STOP
from engine.views.wording import whose

_INBOX_SIZE = 32
_TYPED_KEYS = (PAUSE, RESUME, STOP)


class Ended(Exception):
    """Unwinds a session to its closing words."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


@dataclass(frozen=True, slots=True)
class Heard:
    key: str | None
    text: str | None
    reply: Reply
    at: float


def now() -> float:
    return asyncio.get_running_loop().time()


class Session:
    """Other tasks only call `deliver` and `end`; the session's own task does the rest."""

    def __init__(self, chat: Chat, user: User, chores: Tasks) -> None:
        self.id = secrets.token_hex(4)  # random, so that no button from before a restart fits
        self.chat = chat
        self.user = user
        self.chores = chores  # for work that may outlast the session
        self.ending: Outcome | None = None
        self.idle = asyncio.Event()  # set while it has nothing to do but wait
        self._prompt = Prompt(self.id, 0)
        self._inbox: deque[Heard] = deque()
        self._woken = asyncio.Event()
        self._cut_off: asyncio.Timeout | None = None

    @property
    def name(self) -> Text:
        return whose(self.chat, self.user)

    def next_prompt(self) -> Prompt:
        """Retires the buttons so far, and drops what was sent before this moment."""
        while self._inbox:
            self._inbox.popleft().reply.give(None)
        self._prompt = Prompt(self.id, self._prompt.number + 1)
        return self._prompt

    async def listen(self, until: float) -> Heard | None:
        """The next input, or None at the deadline. Raises Ended if the session is to end."""
        if not self._inbox and not self.ending:
            self._woken.clear()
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

    async def wait_for(self, *keys: str, until: float) -> str | None:
        """Which of `keys` came first, or None at the deadline. Other input is ignored."""
        while heard := await self.listen(until):
            heard.reply.give(None)
            if heard.key in keys:
                return heard.key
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

    def deliver(self, event: Press | Typed, key: Key | None = None) -> None:
        # On Discord each input brings a new token, and the old one soon dies.
        self.chat = event.chat
        name = key.name if key else _typed_key(event.text or "")
        if name == STOP:
            self.end(Outcome.STOPPED)
        elif self.ending or (key and key.prompt != self._prompt):
            event.reply.give(OLD_BUTTON)
        elif len(self._inbox) < _INBOX_SIZE:
            self._inbox.append(Heard(name, event.text, event.reply, now()))
            self._wake()

    def end(self, outcome: Outcome) -> None:
        if self._cut_off and not self.ending:
            self._cut_off.reschedule(now())
        self.ending = self.ending or outcome
        self._wake()

    def _wake(self) -> None:
        self.idle.clear()
        self._woken.set()


def _typed_key(text: str) -> str | None:
    word = squash(text)
    return word if word in _TYPED_KEYS else None
