"""The end of a round: its result stays up to be counted, and a sloppy dealer can be called."""

from collections.abc import Callable
from functools import partial

from engine.chat.clock import now
from engine.chat.events import Toast
from engine.chat.message import Message
from engine.table import keys, remarks
from engine.table.betting import bet_asked_for, bet_hint, refusal_to_show
from engine.table.count_checks import cards_shown
from engine.table.input import TableInput
from engine.table.ledger import Ledger
from engine.table.painter import Painter
from engine.table.player import Player
from engine.table.session import Said, TableSession
from engine.table.setup import IDLE_SECONDS
from engine.table.sloppy import Watch, mistake_in
from engine.table.views import round_message, words
from engine.table.views.round_message import Refusal

_SECONDS_TO_RECOUNT_A_CARD = 0.4  # a deck in 21 s
_LEAST_SECONDS = 4
# At a dealer's pace, the cards have been counted as they came, and are soon swept up.
_CARDS_WORTH_OF_PAYING = 4
_LEAST_SECONDS_AT_A_PACE = 1.5
_SECONDS_TO_CHECK_THE_DEALER = 4


class Results:
    """Shows one settled round until its cards may go.

    In company that is when they have had the time to be counted. Someone who is alone says when,
    by choosing their next bet.
    """

    def __init__(self, session: TableSession, ledger: Ledger, painter: Painter) -> None:
        table = session.table
        self._session = session
        self._table = table
        self._ledger = ledger
        self._painter = painter
        self._input = TableInput(session, ledger, painter=painter)
        self._takes_a_bet = False
        self._refusal: Refusal | None = None
        self._watch: Watch | None = None
        if table.setup.sloppy_dealer:
            peoples_seats = [index for index, dealt in enumerate(table.dealt_seats) if dealt.owner]
            self._watch = Watch(mistake_in(table.current_moment(), peoples_seats, table.random))

    async def show(self, *, seconds_of_drawing: float) -> None:
        """Shows the result, and then any mistake in it that nobody called.

        `seconds_of_drawing` is how long the finished hands have been up while the dealer drew.
        """
        for player in self._table.dealt_in:
            await self._ledger.refresh_chips(player)
        await self._show_and_hold(seconds_up_already=seconds_of_drawing)
        if self._watch and self._watch.is_unnoticed and self._table.seated:
            self._watch.reveal(self._table.dealt_in)
            for player in self._table.seated:
                player.next_bet = None
            await self._show_and_hold(seconds_up_already=0)

    async def _show_and_hold(self, *, seconds_up_already: float) -> None:
        table = self._table
        self._session.next_prompt()
        self._takes_a_bet = self._awaits_a_lone_players_bet()
        self._painter.paint(self._view)
        if self._takes_a_bet:
            await self._listen(
                IDLE_SECONDS,
                until=lambda: not self._awaits_a_lone_players_bet(),
                waits_for_people=True,
            )
            if self._awaits_a_lone_players_bet():
                await self._input.give_up_on_everyone()
            has_gained_company = len(table.seated) > 1
            if not has_gained_company:
                return
            self._takes_a_bet = False
        await self._listen(self._seconds_to_stay(seconds_up_already))
        if not self._session.seconds_a_card:
            await self._listen(self._painter.counted_by - now())
        if self._watch and self._watch.catchers:  # the call may have come at the last moment
            await self._listen(_SECONDS_TO_CHECK_THE_DEALER)

    def _view(self) -> Message:
        return round_message.results(
            self._table,
            self._session.controls,
            watch=self._watch,
            takes_bets=self._takes_a_bet,
            refusal=self._refusal,
        )

    # How long it stays.

    def _awaits_a_lone_players_bet(self) -> bool:
        """Whether someone is alone, with another round to come, and has not said what they bet."""
        table = self._table
        if not table.is_solo or self._session.seconds_a_card:
            return False
        if table.is_over or table.pause_wanted or table.restart_wanted:
            return False
        [player] = table.seated
        return player.next_bet is None and not player.awaits_next_shoe

    def _seconds_to_stay(self, seconds_up_already: float) -> float:
        if pace := self._session.seconds_a_card:
            seconds = max(pace * _CARDS_WORTH_OF_PAYING, _LEAST_SECONDS_AT_A_PACE)
        else:
            to_recount = cards_shown(self._table.this_round) * _SECONDS_TO_RECOUNT_A_CARD
            seconds = max(to_recount - seconds_up_already, _LEAST_SECONDS)
        if self._watch:
            seconds += _SECONDS_TO_CHECK_THE_DEALER
        return seconds

    # What people say meanwhile.

    async def _listen(
        self,
        seconds: float,
        *,
        until: Callable[[], bool] = lambda: False,
        waits_for_people: bool = False,
    ) -> None:
        answers = self._input.answers(
            seconds,
            until=until,
            hint_for=partial(bet_hint, self._table),
            waits_for_people=waits_for_people,
        )
        async for player, said in answers:
            if said.key == keys.CALL_MISTAKE and self._watch:
                said.reply.give(words.on_a_call(self._watch.take_call(player)))
            else:
                said.reply.give(self._take_next_bet(player, said))

    def _take_next_bet(self, player: Player, said: Said) -> Toast | None:
        """Keeps a bet for the next round. Where none is being asked for, a typed `21!` is talk."""
        if said.is_typed_in_the_chat and not self._takes_a_bet:
            return words.too_late(said)
        wager = bet_asked_for(self._table, player, said)
        if isinstance(wager, Toast):
            self._refusal = refusal_to_show(player, said, wager) or self._refusal
            return wager
        player.next_bet = wager
        return remarks.from_the_coach(self._table, player)
