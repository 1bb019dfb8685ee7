"""Asks for the count between two rounds. `count_checks` says when, and whom."""

from collections.abc import Sequence
from dataclasses import replace

from engine.chat.keypad import ENTER
from engine.chat.message import Message
from engine.db.database import Database
from engine.runtime.answers import SealedAnswers
from engine.table import count_checks, remarks
from engine.table.coach import Coach
from engine.table.decisions import Decision, Topic
from engine.table.input import TableInput
from engine.table.ledger import Ledger
from engine.table.painter import painted_message
from engine.table.player import Player
from engine.table.session import TableSession
from engine.table.views import questions as views
from engine.table.views import words


class Questions:
    """Puts a table's questions to its players, with their answers sealed until all are in."""

    def __init__(self, session: TableSession, ledger: Ledger, database: Database) -> None:
        self._session = session
        self._table = session.table
        self._ledger = ledger
        self._database = database

    async def check_counts(self, seated_before_bets: Sequence[Player]) -> None:
        """Asks for the running count, and then for the true count and the aces where they apply."""
        table = self._table
        watchers = count_checks.asked_the_count(table, seated_before_bets)
        await self._ask(watchers, Topic.COUNT)
        await self._ask(count_checks.asked_the_true_count(table, watchers), Topic.TRUE_COUNT)
        await self._ask(count_checks.asked_the_aces(table, watchers), Topic.ACES)

    async def _ask(self, players: Sequence[Player], topic: Topic) -> None:
        """Puts one question to these players, and tells the table who was right."""
        if not players or self._table.exam_is_failed:
            return
        answers = await self._sealed_answers(players, topic)
        verdicts = {
            player: Coach(self._table, player).grade_answer(topic, answers.get(player.id))
            for player in players
            if player.id in answers or player in self._table.seated
        }
        for player, decision in verdicts.items():
            await self._record(player, decision)
        if verdicts:
            await self._session.announce(views.verdicts(self._table, verdicts))

    async def _record(self, player: Player, decision: Decision) -> None:
        await self._ledger.record(player, decision)
        player.told_count_at = len(self._table.history)
        if not decision.correct:
            player.next_bet = None  # it was chosen by a count that has now been put right

    async def _sealed_answers(self, players: Sequence[Player], topic: Topic) -> dict[str, float]:
        """Shows a keypad until all have answered or time is up. Gives the answers by player id."""
        session = self._session
        table = self._table
        sealed = SealedAnswers()

        def yet_to_answer() -> list[Player]:
            still_seated = [player for player in players if player in table.seated]
            return [player for player in still_seated if player.id not in sealed.given]

        def view() -> Message:
            shows_progress = session.has_writes_to_spare and len(players) > 1
            awaited = yet_to_answer() if shows_progress else []
            return views.question(table, players, topic, session.prompt, awaited=awaited)

        session.next_prompt()
        blank = replace(view(), buttons=())
        async with painted_message(session, self._database, blank) as painter:
            painter.paint(view)
            table_input = TableInput(session, self._ledger, painter=painter, is_asking_count=True)
            answers = table_input.answers(table.setup.timer, until=lambda: not yet_to_answer())
            async for player, said in answers:
                if player not in players:
                    why = words.NOT_IN_ROUND if topic is Topic.COUNT else words.NOT_ASKED
                    said.reply.give(remarks.volunteered(table, player, why))
                    continue
                reply = sealed.take(player.id, said.key, said.text)
                has_answered = player.id in sealed.given
                if has_answered and not yet_to_answer():
                    said.reply.give(None)  # the verdict comes next
                    continue
                # Only an answer that was sent and not understood needs words.
                was_refused = not has_answered and (said.key == ENTER or said.text is not None)
                said.reply.give(replace(reply, is_optional=not was_refused))
        return sealed.given
