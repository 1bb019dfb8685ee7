"""The life of a table: it opens, deals rounds, asks the count, shuffles, pauses and closes."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from engine.analysis.jobs import Compute
from engine.chat.port import Chat, ChatError, User
from engine.db.database import Database
from engine.runtime.outcome import Outcome
from engine.runtime.session import LONGEST_PAUSE_SECONDS, outcome_of
from engine.table import count_checks, remarks
from engine.table.input import TableInput
from engine.table.ledger import Ledger
from engine.table.painter import painted_message
from engine.table.player import Player
from engine.table.questions import Questions
from engine.table.round import TableRound
from engine.table.session import SLOWEST_INTERVAL, Join, TableSession
from engine.table.state import Table
from engine.table.views import closing, notices, round_message, words
from engine.table.views.closing import LastWord

_INTERVAL_RESERVED_WITHOUT_A_LIMIT = 1
_SECONDS_TO_COUNT_A_RESULT = 3

# Is called once a table has closed, however it ended, before its closing message is sent.
LastWordFor = Callable[[Table], Awaitable[LastWord]]


def has_room_for_a_table(chat: Chat) -> bool:
    """Whether a chat has enough writes to spare for a table at its slowest."""
    return chat.capacity().can_write_every(SLOWEST_INTERVAL)


class TableRun:
    """Runs a table from its first seat to its closing message, as its session's one task.

    It does all that happens between rounds. Each round itself is a `TableRound`.
    """

    def __init__(self, session: TableSession, database: Database, compute: Compute) -> None:
        self._session = session
        self._table = session.table
        self._database = database
        self._compute = compute
        self._ledger = Ledger(session.table, session.chat, database)
        self._input = TableInput(session, self._ledger)
        self._questions = Questions(session, self._ledger, database)
        self._tidied_shoe_codes: list[str] = []  # those whose notices go when the table closes

    async def run(self, opener: Join, last_word_for: LastWordFor | None = None) -> None:
        """Seats whoever opened the table, plays until it is over, and sends the standings."""
        session = self._session
        await self._input.seat(opener)
        with session.chat.reserve(session.interval or _INTERVAL_RESERVED_WITHOUT_A_LIMIT):
            outcome = await outcome_of(self._play_rounds())
        session.end(outcome)
        last_messages = closing.last_messages(
            self._table,
            outcome,
            shoe_code=await self._ledger.keep_shoe(),
            earlier_shoe_codes=self._tidied_shoe_codes,
            last_word=await last_word_for(self._table) if last_word_for else None,
        )
        for message in last_messages:
            await session.chat.send(message)
        session.background.spawn(session.tidy_away())  # the next table need not wait for that

    async def _play_rounds(self) -> Outcome:
        table = self._table
        while table.seated:
            seated_before_bets = table.seated
            await self._play_round()
            is_abandoned = table.shoe_is_abandoned
            if is_abandoned:
                table.note_abandoned_shoe()
            if table.is_over:
                return Outcome.FINISHED
            if not table.seated:
                break

            absentees = await self._catch_up_absentees()
            if table.restart_wanted:
                await self._restart_shoe()
            elif table.shoe_is_over or is_abandoned:
                await self._start_next_shoe()
            elif count_checks.is_time_to_ask(table):
                await self._questions.check_counts(seated_before_bets, absentees=absentees)
            table.ready_for_bets()
            if table.exam_is_failed:
                return Outcome.FINISHED

            if table.pause_wanted and not await self._pause():
                return Outcome.ABANDONED
        return Outcome.ABANDONED

    async def _play_round(self) -> None:
        """Plays one round in a message of its own, which is gone afterwards."""
        session = self._session
        session.show_more(False)
        blank = round_message.blanked(self._table)
        async with painted_message(session, self._database, blank) as painter:
            await TableRound(session, self._ledger, painter, self._compute).play()

    async def _catch_up_absentees(self) -> list[Player]:
        """Leaves the count for each player who was not there to see the round end, and lists them.

        A table waits for someone who is alone, but company cannot be kept waiting.
        """
        table = self._table
        chat = self._session.chat
        if not chat.in_group or table.setup.is_casual or table.setup.exam or table.shoe_is_over:
            return []
        capacity = chat.capacity()
        absentees = [
            player
            for player in table.seated
            if capacity.is_absent(player.id, within=_SECONDS_TO_COUNT_A_RESULT)
            if not player.awaits_next_shoe
        ]
        for player in absentees:
            table.note_missed_cards(player)
            with suppress(ChatError):
                in_private = chat.for_only(User(chat.place.platform, player.id, player.name))
                notice = await in_private.send(notices.missed_cards(table, player))
                self._session.tidy_away_later(notice)
        return absentees

    # Shoes.

    async def _start_next_shoe(self) -> None:
        """Starts a new shoe, and gives out the old one's code."""
        table = self._table
        coach_says = None
        if table.shoe_is_abandoned and table.is_solo:  # no press is left for the coach to answer
            [player] = table.seated
            coach_says = remarks.from_the_coach(table, player)
        shoe_code = await self._ledger.keep_shoe()
        table.start_shoe(table.setup.later_shoe(table.shoes_done, table.random))
        if shoe_code and self._session.tidies_up:
            self._tidied_shoe_codes.append(shoe_code)
        await self._session.announce(notices.shuffled(table, shoe_code, coach_says=coach_says))

    async def _restart_shoe(self) -> None:
        self._table.restart_wanted = False
        self._table.start_shoe(self._table.shoe_as_shuffled)
        await self._session.announce(notices.RESTARTED_SHOE)

    # Pauses.

    async def _pause(self) -> bool:
        """Waits for someone to resume the table, and returns whether they did so in time."""
        table = self._table
        notice = await self._session.say(notices.paused(self._session.id, LONGEST_PAUSE_SECONDS))
        answers = self._input.answers(LONGEST_PAUSE_SECONDS, until=lambda: not table.pause_wanted)
        try:
            async for _, said in answers:
                said.reply.give(words.PAUSED)
        finally:
            await self._session.take_down(notice)
        return not table.pause_wanted
