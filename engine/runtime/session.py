"""Something that runs in a chat over time: where it writes, and what it has been sent."""

import asyncio
import logging
import math
import secrets
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from engine.chat.buttons import CommandLine, Key, Prompt
from engine.chat.clock import has_passed, now
from engine.chat.events import Press, Reply, Typed
from engine.chat.message import Message, Text
from engine.chat.port import Blocked, Chat, ChatError, Handle, Unavailable, User
from engine.chat.tasks import Tasks
from engine.runtime.fair_play import Referee
from engine.runtime.outcome import Outcome

log = logging.getLogger(__name__)

Item = TypeVar("Item")
T = TypeVar("T")

LONGEST_PAUSE_SECONDS = 600
LONGEST_OUTAGE_SECONDS = 300
MOST_TIMES_TO_ASK = 2
_SECONDS_BETWEEN_TRIES = 4


class Ended(Exception):
    """Unwinds a session to its closing words."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


async def outcome_of(play: Awaitable[Outcome]) -> Outcome:
    """Awaits a game, and gives how it ended, also if it was stopped or its chat failed."""
    try:
        return await play
    except Ended as ended:
        return ended.outcome
    except Blocked:  # which is the player's own doing, and so excuses nothing
        return Outcome.STOPPED
    except ChatError as error:
        log.info("A game was cut short by its chat: %s", error)
        return Outcome.INTERRUPTED


async def _sleep_between_tries() -> None:
    await asyncio.sleep(_SECONDS_BETWEEN_TRIES)


async def _keep_trying(
    write: Callable[[], Awaitable[T]], wait_to_try_again: Callable[[], Awaitable[None]]
) -> T:
    gives_up_at = now() + LONGEST_OUTAGE_SECONDS
    while not has_passed(gives_up_at):
        with suppress(Unavailable):
            return await write()
        await wait_to_try_again()
    return await write()


class Session(ABC, Generic[Item]):
    """The state of one running task, with an inbox of `Item`s.

    Its own task does all that waits. Other tasks call only methods that return at once: `deliver`,
    `post`, `wake`, `end`, its referee's, and a few of each subclass, such as a race's `enter`.
    """

    # A chat runs one session in each slot. A drill's slot is its player's id. Tables and races
    # share the slot None, so a chat has only one of them at a time.
    slot: str | None = None
    referee: Referee | None = None  # of the opener's run, if this is one
    inbox_size = 64

    def __init__(self, chat: Chat, opener: User, background: Tasks) -> None:
        self.id = secrets.token_hex(4)  # random, so that no button from before a restart fits
        self.chat = chat
        self.opener = opener
        self.background = background  # for work that may outlast the session
        self.ending: Outcome | None = None
        self.idle = asyncio.Event()  # set while it has nothing to do but wait for people
        self.prompt = Prompt(self.id, 0)
        self._inbox: deque[Item] = deque()
        self._woken = asyncio.Event()
        self._write_timeout: asyncio.Timeout | None = None

    @abstractmethod
    def deliver(self, event: Press | Typed, key: Key | None = None) -> bool:
        """Offers it a press or typed text. Returns False if that is none of its business."""

    @abstractmethod
    def involves(self, user_id: str) -> bool:
        """Whether it may yet store something about this person."""

    def command_for(self, event: Press, key: Key) -> CommandLine | None:
        """The command to run for one of its buttons, if it cannot deal with this press itself."""
        return None

    def next_prompt(self) -> Prompt:
        """Opens a new prompt, which retires all the buttons so far."""
        self.prompt = Prompt(self.id, self.prompt.number + 1)
        return self.prompt

    async def listen(self, until: float | None, *, idle: bool = True) -> Item | None:
        """Waits for the next item of the inbox. Gives None at the deadline, or if woken.

        Raises Ended once the session is to end and its inbox is empty.
        """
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
        """A block that is cut off with Ended if the session is ended meanwhile.

        It is for a write that is safe to abandon, since a platform can hold one up for minutes.
        """
        try:
            async with asyncio.timeout(0 if self.ending else None) as timeout:
                self._write_timeout = timeout
                yield
        except TimeoutError:
            if not self.ending:
                raise
            raise Ended(self.ending) from None
        finally:
            self._write_timeout = None

    async def say(self, message: Message) -> Handle:
        """Sends a message, waiting out any outage."""
        return await self.despite_outages(lambda: self.chat.send(message))

    async def despite_outages(self, write: Callable[[], Awaitable[T]]) -> T:
        """Tries a write for a few minutes, unless the session is ended meanwhile."""

        async def wait_to_try_again() -> None:
            async with self.interruptible():
                await _sleep_between_tries()

        return await _keep_trying(write, wait_to_try_again)

    async def say_last(self, message: Message) -> None:
        """Sends the closing words of a session that has ended, waiting out any outage."""
        await _keep_trying(lambda: self.chat.send(message), _sleep_between_tries)

    async def take_down(self, handle: Handle) -> bool:
        """Deletes a message whose buttons are dead, and says whether the platform was reachable.

        If it was not, the message is deleted once it is back.
        """
        try:
            await self.chat.delete(handle)
        except Unavailable:
            self.background.spawn(self._take_down_later(handle))
            return False
        except ChatError as refusal:
            log.info("Could not take a message down: %s", refusal)
        return True

    async def _take_down_later(self, handle: Handle) -> None:
        with suppress(ChatError):
            await _keep_trying(lambda: self.chat.delete(handle), _sleep_between_tries)

    def post(self, item: Item) -> None:
        """Puts an item in the inbox. A full inbox drops it."""
        if len(self._inbox) < self.inbox_size:
            self._inbox.append(item)
            self.wake()

    def end(self, outcome: Outcome) -> None:
        """Asks the session to end. The first outcome given stands."""
        if not self.ending:
            self.ending = outcome
            if self._write_timeout:
                self._write_timeout.reschedule(now())
        self.wake()

    def wake(self) -> None:
        """Makes `listen` return, so that the session's task looks at its state again."""
        self.idle.clear()
        self._woken.set()


@dataclass(frozen=True, slots=True, kw_only=True)
class Heard:
    """One input from a player: a button's key, typed text, or both from a text box."""

    user_id: str
    key: str | None
    text: str | None
    reply: Reply
    at: float = field(default_factory=now)


class TimedSession(Session[Heard]):
    """A session that cards can be shown in on a timer: a drill or a race."""

    def __init__(self, chat: Chat, opener: User, background: Tasks) -> None:
        super().__init__(chat, opener, background)
        self._last_break_ended_at = -math.inf  # the last time when input could not get through

    @property
    @abstractmethod
    def name_tag(self) -> Text:
        """The end of each message's first line, which says whose it is."""

    async def hear(self, *keys: str, until: float | None) -> Heard | None:
        """Listens once. Gives the input if it is a press of one of `keys`, and else None."""
        heard = await self.listen(until)
        if heard is None:
            return None
        heard.reply.give(None)
        return heard if heard.key in keys else None

    async def wait_for(self, *keys: str, until: float) -> str | None:
        """Waits for one of `keys`, ignoring other input. Gives None at the deadline."""
        heard = await self.wait_for_press(*keys, until=until)
        return heard.key if heard else None

    async def wait_for_press(self, *keys: str, until: float) -> Heard | None:
        """The same as `wait_for`, but it gives the whole input."""
        while not has_passed(until):
            if heard := await self.hear(*keys, until=until):
                return heard
        return None

    async def ask(
        self,
        *,
        question_for: Callable[[Prompt], Message],
        read_answer: Callable[[], Awaitable[T]],
        is_complete: Callable[[T], bool],
    ) -> T:
        """Puts a question up, reads its answer, and takes it down again.

        If its time runs out during an outage, before the answer is complete, it is put once more.
        """
        for _ in range(MOST_TIMES_TO_ASK):
            handle = await self.say(question_for(self.next_prompt()))
            try:
                answer = await read_answer()
            finally:
                self.next_prompt()
                chat_was_reachable = await self.take_down(handle)
            if is_complete(answer) or chat_was_reachable:
                break
        return answer

    def answer_clock_start(self, asked_at: float) -> float:
        """When a question's time began to run. It starts again after a break in the input."""
        # It is remembered, because a later input may bring a chat that knows nothing of the break.
        self._last_break_ended_at = max(self._last_break_ended_at, self.chat.listening_since)
        return max(asked_at, self._last_break_ended_at)

    def seconds_taken(self, answer: Heard, asked_at: float) -> float:
        """How long an answer took, without any break in the input that was the platform's."""
        if self.chat.capacity().is_a_screen:  # or a reload would put the clock back
            return answer.at - asked_at
        return max(answer.at - self.answer_clock_start(asked_at), 0)

    async def listen_for_an_answer(self, asked_at: float, seconds: float) -> Heard | None:
        """Waits for the next input, or gives None once a question's time is up."""
        while True:
            counted_from = self.answer_clock_start(asked_at)
            if counted_from > asked_at + LONGEST_OUTAGE_SECONDS:
                if self.chat.capacity().is_a_screen:  # closing it must not void a bad run
                    raise Ended(Outcome.ABANDONED)
                raise Unavailable("no answer can get through")
            if heard := await self.listen(counted_from + seconds):
                return heard
            is_unbroken = self.chat.listening_since <= counted_from
            if is_unbroken and has_passed(counted_from + seconds):
                return None
