"""Asks for the count between two rounds. `count_checks` says when, and whom."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace

from engine.chat.events import Toast
from engine.chat.keypad import ENTER
from engine.chat.message import Message
from engine.db.database import Database
from engine.runtime.answers import OTHER_KEY, SealedAnswers
from engine.runtime.asides import keeping_up
from engine.table import count_checks, remarks
from engine.table.coach import Coach
from engine.table.decisions import Decision, Topic
from engine.table.input import TableInput
from engine.table.ledger import Ledger
from engine.table.painter import painted_message
from engine.table.player import Player
from engine.table.session import Said, TableSession
from engine.table.views import questions as views
from engine.table.views import words


class Questions:
    """Puts a table's questions to its players, with their answers sealed until all are in."""

    def __init__(self, session: TableSession, ledger: Ledger, database: Database) -> None:
        self._session = session
        self._table = session.table
        self._ledger = ledger
        self._database = database

    async def check_counts(
        self, seated_before_bets: Sequence[Player], *, absentees: Sequence[Player]
    ) -> None:
        """Asks for the running count, and then for the true count and the aces where they apply."""
        table = self._table
        watchers = count_checks.asked_the_count(table, seated_before_bets)
        watchers = [player for player in watchers if player not in absentees]
        await self._ask(watchers, Topic.COUNT)
        await self._ask(count_checks.asked_the_true_count(table, watchers), Topic.TRUE_COUNT)
        await self._ask(count_checks.asked_the_aces(table, watchers), Topic.ACES)

    async def _ask(self, players: Sequence[Player], topic: Topic) -> None:
        """Puts one question to these players, and tells the table who was right."""
        if not players or self._table.exam_is_failed:
            return
        answers = await self._sealed_answers(players, topic)
        capacity = self._session.chat.capacity()
        still_here = [player for player in self._table.seated if not capacity.is_absent(player.id)]
        verdicts = {
            player: Coach(self._table, player).grade_answer(topic, answers.get(player.id))
            for player in players
            if player.id in answers or player in still_here
        }
        for player, decision in verdicts.items():
            await self._record(player, decision)
        if verdicts:
            await self._session.announce(views.verdicts(self._table, verdicts))

    async def _record(self, player: Player, decision: Decision) -> None:
        await self._ledger.record(player, decision)
        self._table.note_announcement(player, decision.topic)
        if not decision.correct:
            player.next_bet = None  # it was chosen by a count that has now been put right

    async def _sealed_answers(self, players: Sequence[Player], topic: Topic) -> dict[str, float]:
        """Shows a question until all have answered or time is up. Gives answers by player id."""
        session = self._session
        session.next_prompt()
        with ExitStack() as asides:
            question = _OpenQuestion(session, players, topic, asides)
            blank = replace(question.view(), buttons=())
            async with painted_message(session, self._database, blank) as painter:
                painter.paint(question.view)
                table_input = TableInput(
                    session, self._ledger, painter=painter, is_asking_count=True
                )
                answers = table_input.answers(self._table.setup.timer, until=question.is_answered)
                async for player, said in answers:
                    said.reply.give(question.take(player, said))
        question.sealed.take_unsent()
        return question.sealed.given


class _OpenQuestion:
    """One question while it is up: its buttons, and the answers so far.

    Any second message that it sends is taken down when `asides` closes.
    """

    def __init__(
        self, session: TableSession, players: Sequence[Player], topic: Topic, asides: ExitStack
    ) -> None:
        self.sealed = SealedAnswers()
        self._session = session
        self._table = session.table
        self._players = players
        self._topic = topic
        self._asides = asides
        self._buttons = views.answer_buttons(session.table, players, topic)
        self._has_a_keypad = not self._buttons.is_a_grid

    def view(self) -> Message:
        shows_progress = self._session.has_writes_to_spare and len(self._players) > 1
        return views.question(
            self._table,
            self._players,
            self._topic,
            self._session.prompt,
            buttons=self._buttons,
            awaited=self._yet_to_answer() if shows_progress else [],
        )

    def is_answered(self) -> bool:
        return not self._yet_to_answer()

    def take(self, player: Player, said: Said) -> Toast | None:
        """Takes a press or typed text, and gives the reply to it."""
        if player not in self._players:
            why = words.NOT_IN_ROUND if self._topic is Topic.COUNT else words.NOT_ASKED
            return remarks.volunteered(self._table, player, why)
        reply = self.sealed.take(player.id, said.key, said.text)
        if player.id in self.sealed.given:
            # After the last answer, the verdict comes next.
            return None if self.is_answered() else replace(reply, is_optional=True)
        if said.key == OTHER_KEY:
            self._bring_out_the_keypad()
        # Only an answer that was sent and not understood needs words.
        was_refused = said.key == ENTER or said.text is not None
        return replace(reply, is_optional=not was_refused)

    def _bring_out_the_keypad(self) -> None:
        if self._has_a_keypad:
            return
        self._has_a_keypad = True
        if len(self._players) == 1:
            self._buttons = replace(self._buttons, centre=None)
        else:
            keypad = self._buttons.spare_keypad(self._session.prompt)
            self._asides.enter_context(keeping_up(self._session, keypad))

    def _yet_to_answer(self) -> list[Player]:
        still_seated = [player for player in self._players if player in self._table.seated]
        return [player for player in still_seated if player.id not in self.sealed.given]
