"""A long computation in a chat: it shows its progress, and can be cancelled."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from engine.analysis.jobs import Progress
from engine.chat.buttons import Key
from engine.chat.events import Press, Typed
from engine.chat.message import Message
from engine.chat.port import Chat, ChatError, Handle, User
from engine.chat.tasks import Tasks
from engine.drills.asking import take_down
from engine.drills.results import Outcome
from engine.runtime import views
from engine.runtime.session import Ended, Session, now
from engine.wording.phrases import whose

T = TypeVar("T")

_SILENT_SECONDS = 1
_SECONDS_A_REPORT = 3
_LONGEST_WAIT = 12


def job_seat(user: User) -> str:
    """Apart from the person's own, so that they can drill while they wait."""
    return f"job {user.id}"


async def send_gently(chat: Chat, messages: Sequence[Message]) -> None:
    """No faster than leaves room for the frames of a drill or a table."""
    for number, message in enumerate(messages):
        if number and (room := chat.room()).is_paced:
            await asyncio.sleep(min(room.shortest_delay, _LONGEST_WAIT))
        await chat.send(message)


class JobSession(Session[None]):
    def __init__(self, chat: Chat, user: User, chores: Tasks, title: str) -> None:
        super().__init__(chat, chores)
        self.user = user
        self.owner_id = job_seat(user)
        self._title = title
        self._done = 0.0
        self._notice: Handle | None = None

    def deliver(self, event: Press | Typed, key: Key | None = None) -> bool:
        if cancels := bool(key) and event.user.id == self.user.id:
            self.end(Outcome.STOPPED)
        return cancels

    def involves(self, user_id: str) -> bool:
        return user_id == self.user.id

    async def perform(self, work: Callable[[Progress], Awaitable[T]]) -> T | None:
        """None if it was cut short."""
        task = asyncio.ensure_future(work(self._advance))
        task.add_done_callback(lambda _: self.wake())
        try:
            await self.listen(now() + _SILENT_SECONDS, idle=False)
            while not task.done():
                if not self._notice or not self.chat.room().is_paced:
                    await self._report()
                if not task.done():
                    delay = max(
                        _SECONDS_A_REPORT, 2 * min(self.chat.room().shortest_delay, _LONGEST_WAIT)
                    )
                    await self.listen(now() + delay, idle=False)
            return task.result()
        except Ended as ended:
            task.cancel()
            await self.chat.send(views.cut_short(ended.outcome, whose(self.chat, self.user)))
            return None
        finally:
            task.cancel()
            if self._notice:
                await take_down(self, self._notice)

    def _advance(self, done: float) -> None:
        self._done = done

    async def _report(self) -> None:
        report = views.progress(self._title, self._done, self.prompt, whose(self.chat, self.user))
        with suppress(ChatError):  # the result matters, and this does not
            if self._notice:
                async with self.interruptible():
                    await self.chat.edit(self._notice, report)
            else:
                self._notice = await self.chat.send(report)
