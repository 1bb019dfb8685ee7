"""Keeps a round's message up to date, so that the table never waits for the chat."""

import asyncio
import logging
from dataclasses import dataclass

from engine.blackjack.events import Shown
from engine.chat.buttons import Prompt
from engine.chat.message import Message
from engine.chat.port import ChatError
from engine.runtime.outcome import Outcome
from engine.runtime.screen import Screen
from engine.runtime.session import Ended, now
from engine.table.session import TableSession

log = logging.getLogger(__name__)

_SECONDS_A_CARD = 0.7


@dataclass(frozen=True, slots=True)
class _State:
    message: Message
    events: int
    prompt: Prompt


class Painter:
    """Shows only the newest state. That skips no card, since a round's cards only add up."""

    def __init__(self, session: TableSession, screen: Screen, interval: float) -> None:
        self.events_shown = session.table.round_start  # of the shoe's history
        self.counted_by = now()  # when everything shown so far has been up long enough
        self.prompt_sent: Prompt | None = None
        self._session = session
        self._screen = screen
        self._interval = interval
        self._wanted: _State | None = None
        self._shown: _State | None = None
        self._changed = asyncio.Event()
        self._writing = asyncio.Lock()

    @property
    def caught_up(self) -> bool:
        return self._shown == self._wanted

    def paint(self, message: Message) -> None:
        self._wanted = _State(message, len(self._session.table.history), self._session.prompt)
        self._changed.set()

    async def finish_sending(self) -> None:
        """A send that is cut off may arrive all the same, and could then never be deleted."""
        self._wanted = self._shown
        if not ((task := asyncio.current_task()) and task.cancelling()):
            async with self._writing:
                pass

    async def run(self) -> None:
        try:
            while True:
                await self._changed.wait()
                self._changed.clear()
                if (state := self._wanted) and not self.caught_up:
                    await self._show(state)
                    await asyncio.sleep(self._interval)
        except Ended:
            pass
        except ChatError as error:
            log.info("A table lost its chat: %s", error)
        finally:
            if not (task := asyncio.current_task()) or not task.cancelling():
                self._session.end(Outcome.INTERRUPTED)

    async def _show(self, state: _State) -> None:
        async with self._writing:
            self.prompt_sent = state.prompt
            await self._session.persist(lambda: self._screen.show(state.message))
        new = self._session.table.history[self.events_shown : state.events]
        cards = sum(isinstance(event, Shown) for event in new)
        self.counted_by = max(self.counted_by, now()) + cards * _SECONDS_A_CARD
        self._shown, self.events_shown = state, state.events
        self._session.wake()
