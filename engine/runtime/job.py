"""A long computation in a chat: it shows its progress, and can be cancelled."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from engine.analysis.jobs import Progress
from engine.chat.buttons import Key
from engine.chat.clock import now
from engine.chat.events import Press, Typed
from engine.chat.message import Message
from engine.chat.port import Chat, ChatError, Handle, User
from engine.chat.tasks import Tasks
from engine.runtime import views
from engine.runtime.outcome import Outcome
from engine.runtime.session import Ended, Session
from engine.wording.phrases import name_tag

T = TypeVar("T")

_SECONDS_BEFORE_FIRST_REPORT = 1
_SECONDS_BETWEEN_REPORTS = 3
_LONGEST_WAIT_FOR_A_WRITE = 12


async def send_gently(chat: Chat, messages: Sequence[Message]) -> None:
    """Sends messages slowly enough to leave room for the frames of a drill or a table."""
    for number, message in enumerate(messages):
        if number > 0 and chat.capacity().is_paced:
            await asyncio.sleep(_seconds_between_writes(chat))
        await chat.send(message)


def _seconds_between_writes(chat: Chat) -> float:
    return min(chat.capacity().shortest_delay, _LONGEST_WAIT_FOR_A_WRITE)


class JobSession(Session[None]):
    """One person's wait for a long computation. Its one button cancels it."""

    def __init__(self, chat: Chat, opener: User, background: Tasks, title: str) -> None:
        super().__init__(chat, opener, background)
        self.slot = f"job {opener.id}"  # not their drill's, so that they can drill while they wait
        self._title = title
        self._share_done = 0.0
        self._report: Handle | None = None

    def deliver(self, event: Press | Typed, key: Key | None = None) -> bool:
        if key is None or event.user.id != self.opener.id:
            return False
        event.reply.give(None)
        self.end(Outcome.STOPPED)
        return True

    def involves(self, user_id: str) -> bool:
        return user_id == self.opener.id

    async def perform(self, work: Callable[[Progress], Awaitable[T]]) -> T | None:
        """Awaits `work` and reports on it. Gives its result, or None if it was cut short."""
        task = asyncio.ensure_future(work(self._note_progress))
        task.add_done_callback(lambda _: self.wake())
        try:
            await self.listen(now() + _SECONDS_BEFORE_FIRST_REPORT, idle=False)
            while not task.done():
                # Where cards are on a timer, the first report is the only one.
                if not self._report or not self.chat.capacity().is_paced:
                    await self._show_progress()
                if not task.done():
                    wait = max(_SECONDS_BETWEEN_REPORTS, 2 * _seconds_between_writes(self.chat))
                    await self.listen(now() + wait, idle=False)
            return task.result()
        except Ended as ended:
            task.cancel()
            tag = name_tag(self.chat, self.opener)
            await self.chat.send(views.job_cut_short(ended.outcome, tag))
            return None
        finally:
            task.cancel()
            if self._report:
                await self.take_down(self._report)

    def _note_progress(self, share_done: float) -> None:
        self._share_done = share_done

    async def _show_progress(self) -> None:
        tag = name_tag(self.chat, self.opener)
        report = views.progress(self._title, self._share_done, self.prompt, tag)
        with suppress(ChatError):  # the result matters, and this does not
            if self._report:
                async with self.interruptible():
                    await self.chat.edit(self._report, report)
            else:
                self._report = await self.chat.send(report)
