"""Listens to a table. Deals with whatever can happen at any time: seats, hints and orders."""

from collections.abc import AsyncIterator, Callable

from engine.blackjack.round import Phase
from engine.chat.events import Reply, Toast
from engine.chat.message import Text
from engine.players.profile import Coaching
from engine.runtime.session import now
from engine.runtime.views import OLD_BUTTON
from engine.table.coach import Coach
from engine.table.decisions import Decision
from engine.table.ledger import BET, Books
from engine.table.painter import Painter
from engine.table.player import Player
from engine.table.session import Control, Join, Order, Peeked, Said, TableSession
from engine.table.views import notices, words

Hints = Callable[[Player], Toast | None]


class Floor:
    def __init__(self, session: TableSession, books: Books) -> None:
        self.session = session
        self.table = session.table
        self.books = books
        self.painter: Painter | None = None  # while a round's message is up
        self.notices: list[Text] = []  # for the next call for bets
        self.asking_count = False
        self.paused = self.restart_wanted = False
        self._departed: list[tuple[Player, str]] = []

    async def gather(
        self,
        seconds: float,
        done: Callable[[], bool],
        hints: Hints = lambda _: None,
        changed: Callable[[], None] = lambda: None,
    ) -> AsyncIterator[tuple[Player, Said]]:
        """Seated players' answers to the current prompt, until `done` or time is up.

        The time runs from when the prompt is on screen.
        """
        until = None
        while not done():
            on_screen = self.painter is None or self.painter.caught_up
            if until is None and on_screen:
                until = now() + seconds
            if until is not None and now() >= until - 1e-3:
                return
            match await self.session.listen(until, idle=on_screen and self._awaits_people()):
                case None:
                    continue
                case Join() as join:
                    await self.seat(join)
                case Order() as order:
                    await self._obey(order)
                case Peeked(user_id):
                    if (player := self.session.seat_of(user_id)) and player.skill.slips:
                        _note_hint(player)
                case Said() as said:
                    if player := await self._hear(said, hints):
                        yield player, said
            changed()

    async def wait(self, seconds: float, done: Callable[[], bool] = lambda: False) -> None:
        async for _, said in self.gather(seconds, done):
            said.reply.give(OLD_BUTTON)

    async def grade(self, player: Player, decision: Decision, reply: Reply, slip: Toast) -> None:
        self.coach(player, decision, reply, slip)
        await self.books.record(player, decision)

    def coach(self, player: Player, decision: Decision, reply: Reply, slip: Toast) -> bool:
        """Tells them `slip` if it was one and they want that, and says whether it did."""
        if told := not decision.correct and player.profile.coach is Coaching.ON:
            reply.give(slip)
        return told

    async def seat(self, join: Join) -> None:
        table = self.table
        sitting = self.session.seat_of(join.player.id)
        spots = join.spots or (sitting.spots if sitting else 1)
        if spots > table.free_spots() + (sitting.spots if sitting else 0):
            join.reply.give(words.FULL)
            return
        player = table.everyone.setdefault(join.player.id, join.player)
        if not table.exam_of(player):
            player.profile, player.grader = join.player.profile, join.player.grader
            player.ramp = join.player.ramp
        if sitting and spots == sitting.spots:
            join.reply.give(words.ALREADY_SEATED)
            return
        await self._withdraw_bet(player)
        player.spots = spots
        if not sitting:
            table.seated.append(player)
            player.missed_bets = player.missed_turns = 0
            missed_some = table.rounds_dealt > player.rounds_seen
            player.owed_count = missed_some and bool(table.history)
            self._departed = [each for each in self._departed if each[0] is not player]
            await self.books.count_chips(player)
            self.notices += [notices.sat_down(player)] * (len(table.everyone) > 1)
        tell_count = join.private and not self.asking_count
        join.reply.give(words.joined(Coach(table, player), tell_count=tell_count))

    async def unseat(self, player: Player, why: str) -> None:
        """A hand in play stays, and stands."""
        await self._withdraw_bet(player)
        self.table.seated.remove(player)
        if exam := self.table.exam_of(player):
            exam.left = True
        self.table.standing |= {player} & set(self.table.spots)
        player.rounds_seen = self.table.rounds_dealt
        self._departed.append((player, why))

    async def unseat_if_absent(self, player: Player) -> None:
        if player.absent:
            await self.unseat(player, "seems to be away")

    def announce_departures(self) -> None:
        """Between rounds, when each one's result is final."""
        self.notices += [notices.got_up(*each) for each in self._departed]
        self._departed.clear()

    def _is_asked(self) -> bool:
        """Typed text carries no prompt, and must not answer one that nobody has seen yet."""
        return self.painter is None or self.painter.prompt_sent == self.session.prompt

    def _awaits_people(self) -> bool:
        game = self.table.round
        return self.painter is None or game is None or game.phase is not Phase.OVER

    async def _withdraw_bet(self, player: Player) -> None:
        if self.table.round is None and player.bet is not None:
            await self.books.stake(player, BET, 0)
            player.bet = None

    async def _obey(self, order: Order) -> None:
        match order.control:
            case Control.PAUSE | Control.RESUME:
                self.paused = order.control is Control.PAUSE
            case Control.RESTART:
                self.restart_wanted = self.table.setup.can_restart
            case Control.UNSEAT:
                if player := self.session.seat_of(order.player_id):
                    await self.unseat(player, "was unseated")

    async def _hear(self, said: Said, hints: Hints) -> Player | None:
        """The speaker, if what they said is for the current prompt."""
        player = self.session.seat_of(said.user_id)
        if player is None:
            said.reply.give(words.NOT_SEATED)
        elif said.key == words.LEAVE:
            playing = player in self.table.spots and self._awaits_people() and not self.asking_count
            await self.unseat(player, "left")
            said.reply.give(words.left(player.net, hand_in_play=playing))
        elif said.key in (words.COUNT, words.HINT) and self.table.setup.exam:
            said.reply.give(words.NO_HINTS_IN_EXAM)
        elif said.key == words.COUNT:
            said.reply.give(self._count(player))
        elif said.prompt != self.session.prompt or not self._is_asked():
            said.reply.give(OLD_BUTTON)
        elif said.key == words.HINT:
            if hint := hints(player):
                _note_hint(player)
            said.reply.give(hint or words.NO_HINT)
        else:
            return player
        return None

    def _count(self, player: Player) -> Toast:
        if self.asking_count:
            return words.COUNT_IS_OFF
        if not player.owed_count:
            _note_hint(player)
        player.owed_count = False
        shown = self.painter.events_shown if self.painter else len(self.table.history)
        return words.count(Coach(self.table, player), shown)


def _note_hint(player: Player) -> None:
    player.hinted = True
    player.skill.hints += 1
