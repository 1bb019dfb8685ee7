"""Keeps a round's message up to date, so that the table never waits for the chat."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from engine.chat.buttons import Prompt
from engine.chat.clock import now
from engine.chat.message import Message
from engine.chat.port import ChatError
from engine.chat.tasks import Tasks
from engine.db.database import Database
from engine.runtime.outcome import Outcome
from engine.runtime.screen import Screen
from engine.runtime.session import Ended
from engine.table.count_checks import cards_shown
from engine.table.session import TableSession
from engine.table.views.round_message import without_cards

log = logging.getLogger(__name__)

_SECONDS_TO_COUNT_A_CARD = 0.7
# Several people answer one prompt at about the same time, and the last of them opens the next. A
# change within a prompt waits this long, so that its write does not hold that one up.
_SECONDS_FOR_CHANGES_TO_SETTLE = 0.75

# Makes the message, from the table as it stands.
View = Callable[[], Message]


@dataclass(frozen=True, slots=True)
class _Version:
    """One version of the round's message."""

    message: Message
    events: int  # how much of the shoe's history it shows
    prompt: Prompt  # the one that its buttons belong to


class Painter:
    """Writes a round's message from a task of its own, at the pace that the chat allows.

    It writes only the newest version that it was given. That skips no card, since a round's cards
    only add up. With each new prompt, it moves the message below any that have come since.
    """

    def __init__(self, session: TableSession, screen: Screen) -> None:
        self._events_shown = session.table.round_start  # of the shoe's history
        self.counted_by = now()  # when every card shown so far will have been up long enough
        self._session = session
        self._screen = screen
        self._view: View | None = None
        self._wanted: _Version | None = None
        self._sent: _Version | None = None  # it may be on screen before the chat says so
        self._shown: _Version | None = None
        self._changed = asyncio.Event()
        self._writing = asyncio.Lock()

    @property
    def is_up_to_date(self) -> bool:
        """Whether the newest version is on screen."""
        return self._shown == self._wanted

    @property
    def prompt_sent(self) -> Prompt | None:
        return self._sent.prompt if self._sent else None

    def events_seen_by(self, pressed: Prompt | None) -> int:
        """How much of the shoe's history is on the screen of someone who pressed such a button."""
        prompt_shown = self._shown.prompt if self._shown else None
        is_ahead_of_the_reply = pressed == self.prompt_sent and pressed != prompt_shown
        if self._sent and is_ahead_of_the_reply:
            return self._sent.events
        return self._events_shown

    def paint(self, view: View, *, events: int | None = None) -> None:
        """Asks for a new view to be shown, and returns at once.

        `events` is how much of the shoe's history it shows, if that is not all of it.
        """
        if events is None:
            events = len(self._session.table.history)
        self._view = view
        self._wanted = _Version(view(), events=events, prompt=self._session.prompt)
        self._changed.set()

    def refresh(self) -> None:
        """Brings the present view up to date, if anything that it shows has changed."""
        if self._view and self._wanted and self._view() != self._wanted.message:
            self.paint(self._view, events=self._wanted.events)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs the painter's task for as long as the block lasts."""
        tasks = Tasks()
        tasks.spawn(self._keep_painting())
        try:
            yield
        finally:
            await self._finish_writing()
            await tasks.cancel()

    async def _finish_writing(self) -> None:
        """Starts no more writes, and waits for one that is under way.

        A send that is cut off may arrive all the same, and could then never be deleted.
        """
        self._wanted = self._shown
        if not _is_being_cancelled():
            async with self._writing:
                pass

    async def _keep_painting(self) -> None:
        """Writes each change until it is cancelled. If it fails, it ends the table too."""
        try:
            while True:
                await self._changed.wait()
                await self._let_changes_settle()
                self._changed.clear()
                if self._wanted and not self.is_up_to_date:
                    version = self._wanted
                    await self._make_ready_for(version)
                    next_write_at = now() + self._session.interval
                    await self._show(version)
                    await asyncio.sleep(next_write_at - now())
        except Ended:
            pass
        except ChatError as error:
            log.info("A table lost its chat: %s", error)
        finally:
            if not _is_being_cancelled():
                self._session.end(Outcome.INTERRUPTED)

    async def _let_changes_settle(self) -> None:
        """Holds back a change within a prompt for a moment, or until the next prompt opens."""
        if self._session.table.is_solo or self._session.has_no_limits:
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_FOR_CHANGES_TO_SETTLE):
                while self._wanted and self._wanted.prompt == self.prompt_sent:
                    self._changed.clear()
                    await self._changed.wait()

    async def _make_ready_for(self, version: _Version) -> None:
        """Moves a buried message to the bottom, and sees that there is one to edit cards into.

        Cards are never sent, since a send whose answer is lost could not be deleted.
        """
        session = self._session
        has_cards = version.message.fleeting and session.table.round is not None
        async with self._writing:
            # Moving it within a prompt would pull its buttons from under those who are answering.
            if version.prompt != self.prompt_sent:
                await self._screen.clear_if_buried()
            if self._screen.is_up or not has_cards or session.has_no_limits:
                return
            await session.despite_outages(lambda: self._screen.show(without_cards(version.message)))
        # Typed answers count from when the cards are sent, so those must not then wait for a limit.
        await asyncio.sleep(session.chat.seconds_until_room(frames=1, delay=session.interval))

    async def _show(self, version: _Version) -> None:
        async with self._writing:
            self._sent = version
            await self._session.despite_outages(lambda: self._screen.show(version.message))
        new_cards = cards_shown(self._session.table.history[self._events_shown : version.events])
        self.counted_by = max(self.counted_by, now()) + new_cards * _SECONDS_TO_COUNT_A_CARD
        self._shown = version
        self._events_shown = version.events
        self._session.wake()


@asynccontextmanager
async def painted_message(
    session: TableSession, database: Database, blank: Message
) -> AsyncIterator[Painter]:
    """Gives the painter of a new message, which is deleted, or else made `blank`, afterwards."""
    async with Screen(session, database, blank) as screen:
        painter = Painter(session, screen)
        async with painter.running():
            yield painter


def _is_being_cancelled() -> bool:
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0
