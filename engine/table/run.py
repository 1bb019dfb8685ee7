"""The life of a table: it opens, deals rounds, asks the count, shuffles, pauses and closes."""

from collections.abc import Sequence

from engine.analysis.jobs import Compute
from engine.chat.port import Chat
from engine.db.database import Database
from engine.runtime.answers import SealedAnswers
from engine.runtime.outcome import Outcome
from engine.runtime.screen import Screen
from engine.runtime.session import LONGEST_PAUSE_SECONDS, outcome_of
from engine.table import count_checks
from engine.table.coach import Coach
from engine.table.decisions import Topic
from engine.table.input import TableInput
from engine.table.ledger import Ledger
from engine.table.painter import Painter
from engine.table.player import Player
from engine.table.round import TableRound
from engine.table.session import Join, TableSession
from engine.table.views import notices, round_message, words

# Seconds between the writes of a round's message.
_SLOWEST_INTERVAL = 6
_INTERVAL_RESERVED_WITHOUT_A_LIMIT = 1


def has_room_for_a_table(chat: Chat) -> bool:
    """Whether a chat has enough writes to spare for a table at its slowest."""
    return chat.capacity().can_write_every(_SLOWEST_INTERVAL)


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
        self._interval = min(session.chat.capacity().shortest_delay, _SLOWEST_INTERVAL)

    async def run(self, opener: Join) -> None:
        """Seats whoever opened the table, plays until it is over, and sends the standings."""
        session = self._session
        await self._input.seat(opener)
        with session.chat.reserve(self._interval or _INTERVAL_RESERVED_WITHOUT_A_LIMIT):
            outcome = await outcome_of(self._play_rounds())
        session.end(outcome)
        shoe_code = await self._ledger.keep_shoe()
        await session.chat.send(notices.closed(self._table, outcome, shoe_code))

    async def _play_rounds(self) -> Outcome:
        table = self._table
        while table.seated:
            seated_before_bets = list(table.seated)
            await self._play_round()
            if table.shoe_is_over:
                table.shoes_done += 1
            if table.is_done or table.exam_is_failed:
                return Outcome.FINISHED

            if table.restart_wanted:
                await self._restart_shoe()
            elif table.shoe_is_over:
                await self._start_next_shoe()
            elif count_checks.is_time_to_ask(table):
                await self._check_counts(seated_before_bets)
            table.ready_for_bets()
            if table.exam_is_failed:
                return Outcome.FINISHED

            if table.pause_wanted and not await self._pause():
                return Outcome.ABANDONED
        return Outcome.ABANDONED

    async def _play_round(self) -> None:
        """Plays one round in a message of its own, which is gone afterwards."""
        session = self._session
        async with Screen(session, self._database, round_message.blanked(self._table)) as screen:
            painter = Painter(session, screen, self._interval)
            async with painter.running():
                await TableRound(session, self._ledger, painter, self._compute).play()

    # Shoes.

    async def _start_next_shoe(self) -> None:
        """Starts on the cards that the last round shuffled, and gives out the old shoe's code."""
        shoe_code = await self._ledger.keep_shoe()
        self._table.start_shoe(list(self._table.shoe))
        await self._session.say(notices.shuffled(shoe_code))

    async def _restart_shoe(self) -> None:
        self._table.restart_wanted = False
        self._table.start_shoe(self._table.shoe_as_shuffled)
        await self._session.say(notices.RESTARTED_SHOE)

    # Count questions.

    async def _check_counts(self, seated_before_bets: Sequence[Player]) -> None:
        """Asks for the running count, and then asks those who keep one for their side count."""
        watchers = count_checks.asked_the_count(self._table, seated_before_bets)
        if watchers:
            await self._ask(watchers, Topic.COUNT)
        ace_counters = count_checks.asked_the_aces(self._table, watchers)
        if ace_counters:
            await self._ask(ace_counters, Topic.ACES)

    async def _ask(self, players: Sequence[Player], topic: Topic) -> None:
        """Puts one question to these players, and tells the table who was right."""
        answers = await self._sealed_answers(players, topic)
        verdicts = {}
        for player in players:
            if player.id in answers or player in self._table.seated:
                coach = Coach(self._table, player)
                grade = coach.grade_count if topic is Topic.COUNT else coach.grade_aces
                verdicts[player] = grade(answers.get(player.id))
        for player, decision in verdicts.items():
            await self._ledger.record(player, decision)
        if verdicts:
            await self._session.say(notices.verdicts(verdicts))

    async def _sealed_answers(self, players: Sequence[Player], topic: Topic) -> dict[str, float]:
        """Shows a keypad until all have answered or time is up. Gives the answers by player id."""
        session = self._session
        seconds = self._table.setup.timer
        sealed = SealedAnswers()
        table_input = TableInput(session, self._ledger, is_asking_count=True)
        not_for_you = words.NOT_IN_ROUND if topic is Topic.COUNT else words.NOT_ASKED

        def all_have_answered() -> bool:
            still_seated = [player for player in players if player in self._table.seated]
            return all(player.id in sealed.given for player in still_seated)

        keypad = await session.say(notices.question(players, topic, session.next_prompt(), seconds))
        try:
            async for player, said in table_input.answers(seconds, until=all_have_answered):
                if player in players:
                    said.reply.give(sealed.take(player.id, said.key, said.text))
                else:
                    said.reply.give(not_for_you)
        finally:
            await session.take_down(keypad)
        return sealed.given

    # Pauses.

    async def _pause(self) -> bool:
        """Waits for someone to resume the table, and returns whether they did so in time."""
        table = self._table
        notice = await self._session.say(notices.paused(self._session.id, LONGEST_PAUSE_SECONDS))
        try:
            await self._input.wait(LONGEST_PAUSE_SECONDS, until=lambda: not table.pause_wanted)
        finally:
            await self._session.take_down(notice)
        return not table.pause_wanted
