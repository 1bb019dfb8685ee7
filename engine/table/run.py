"""A table, from opening to closing."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from engine.analysis.jobs import Compute
from engine.blackjack.cards import DECK_SIZE
from engine.blackjack.events import Shown
from engine.chat.port import ChatError
from engine.chat.tasks import Tasks
from engine.db.database import Database
from engine.runtime.outcome import Outcome
from engine.runtime.screen import Screen
from engine.runtime.session import LONGEST_PAUSE_SECONDS, Ended, now
from engine.table.betting import take_bets
from engine.table.input import Floor
from engine.table.ledger import Books
from engine.table.painter import Painter
from engine.table.quiz import ask_everyone
from engine.table.round import Playing
from engine.table.session import Join, TableSession
from engine.table.views import board, notices

log = logging.getLogger(__name__)

SLOWEST_INTERVAL = 6
_LEAST_RESULT_SECONDS = 4


class TableRun:
    def __init__(self, session: TableSession, database: Database, compute: Compute) -> None:
        self._session = session
        self._table = session.table
        self._compute = compute
        self._books = Books(session, database)
        self._floor = Floor(session, self._books)
        self._interval = min(session.chat.room().shortest_delay, SLOWEST_INTERVAL)

    async def run(self, opener: Join) -> None:
        session = self._session
        await self._floor.seat(opener)
        try:
            with session.chat.reserve(self._interval or 1):
                outcome = await self._deal_rounds()
        except Ended as ended:
            outcome = ended.outcome
        except ChatError as error:
            log.info("A table was cut short by its chat: %s", error)
            outcome = Outcome.INTERRUPTED
        session.end(outcome)
        await session.chat.send(notices.closed(self._table, outcome, await self._books.keep_shoe()))

    async def _deal_rounds(self) -> Outcome:
        table, floor = self._table, self._floor
        while table.seated:
            present = list(table.seated)
            await self._round()
            table.shoes_done += table.shoe_is_over
            if table.is_done or self._exam_is_failed():
                return Outcome.FINISHED
            if table.shoe_is_over or floor.restart_wanted:
                await self._new_shoe()
            elif self._is_time_to_ask():
                await ask_everyone(floor, [p for p in table.seated if p in present or p.bet])
            table.clear()
            if self._exam_is_failed():
                return Outcome.FINISHED
            if floor.paused:
                await self._pause()
        return Outcome.ABANDONED

    async def _round(self) -> None:
        table, floor = self._table, self._floor
        async with self._painted() as painter:
            try:
                if not await take_bets(floor, painter):
                    return
                await Playing(floor, painter, self._compute, table.deal()).run()
            finally:
                # However it ends, hands stand and are paid. A refund would let bad ones be voided.
                table.stand_out()
                await self._books.settle()
            painter.paint(board.results(table, self._session.next_prompt()))
            await floor.wait(_LEAST_RESULT_SECONDS)
            await floor.wait(painter.counted_by - now())

    @asynccontextmanager
    async def _painted(self) -> AsyncIterator[Painter]:
        """One round's message, which is gone when the block is left."""
        blank, painting = board.blanked(self._table), Tasks()
        async with Screen(self._session, self._books.database, blank) as screen:
            painter = self._floor.painter = Painter(self._session, screen, self._interval)
            painting.spawn(painter.run())
            try:
                yield painter
            finally:
                self._floor.painter = None
                await painter.finish_sending()
                await painting.cancel()

    def _exam_is_failed(self) -> bool:
        exam = self._table.setup.exam
        return exam is not None and exam.failed

    def _is_time_to_ask(self) -> bool:
        table = self._table
        cards = sum(isinstance(event, Shown) for event in table.this_round)
        due = table.random.random() < table.setup.checks * cards / DECK_SIZE
        if (exam := table.setup.exam) and not exam.counts_asked:
            due = bool(cards)  # or a short shoe could go by with no question
        return due and not table.setup.count_shown

    async def _new_shoe(self) -> None:
        table, floor = self._table, self._floor
        if table.setup.exam:
            table.setup.exam.counts_asked = 0
        again, floor.restart_wanted = floor.restart_wanted, False
        code = None if again else await self._books.keep_shoe()
        table.first_card_on(table.order if again else list(table.shoe))
        await self._session.say(notices.RESTARTED_SHOE if again else notices.shuffled(code))

    async def _pause(self) -> None:
        floor = self._floor
        handle = await self._session.say(
            notices.paused(self._session.id, LONGEST_PAUSE_SECONDS / 60)
        )
        try:
            await floor.wait(LONGEST_PAUSE_SECONDS, lambda: not floor.paused)
        finally:
            await self._session.take_down(handle)
        if floor.paused:
            raise Ended(Outcome.ABANDONED)
