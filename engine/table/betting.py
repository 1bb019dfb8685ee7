"""The start of a round: the call for bets, the wait for them, and their grading."""

from collections.abc import Callable
from functools import partial

from engine.chat.events import Reply, Toast
from engine.chat.message import Message
from engine.counting.one_bet import LEAVE, WORDS_FOR_A_NEW_SHOE, is_on_too_many_hands
from engine.runtime.asides import keeping_up
from engine.table import keys, remarks
from engine.table.bets import read_bet
from engine.table.coach import Coach
from engine.table.decisions import Decision
from engine.table.input import TableInput
from engine.table.ledger import Ledger
from engine.table.mentions import SECONDS_BEFORE_A_MENTION
from engine.table.painter import Painter
from engine.table.player import Player
from engine.table.session import Said, TableSession
from engine.table.setup import IDLE_SECONDS
from engine.table.state import Table
from engine.table.views import notices, round_message, words
from engine.table.views.round_message import Refusal
from engine.table.wager import LEAVING, SIT_OUT, SITTING_OUT, Wager
from engine.text import squash

# In a group, the first deal waits this long after the first bet, so that friends can sit down.
_SECONDS_TO_GATHER = 6
_WORDS_FOR_THE_SAME_BET = ("deal", "dealagain", "sameagain", "repeat")
_WORDS_FOR_SITTING_OUT = "sitout"


def bet_asked_for(table: Table, player: Player, said: Said) -> Wager | Toast:
    """The wager that a button or typed text stands for, or else the reason why it is none."""
    limits = table.setup.limits
    if said.key == keys.SIT_OUT or squash(said.text or "") == _WORDS_FOR_SITTING_OUT:
        return SITTING_OUT
    if said.key == keys.SAME_BET or squash(said.text or "") in _WORDS_FOR_THE_SAME_BET:
        return player.last_bet or words.NOTHING_TO_REPEAT
    if _asks_for_a_new_shoe(player, said):
        return _why_not(table, player, LEAVING) or LEAVING
    if is_on_too_many_hands(said.text or ""):
        return words.ONE_SPOT_OR_TWO
    wager = read_bet(said.text or (said.key or "").removeprefix(keys.BET), limits)
    return wager or words.outside(limits)


def _asks_for_a_new_shoe(player: Player, said: Said) -> bool:
    typed = squash(said.text or "")
    if typed == LEAVE:
        return player.ramp.leave_at is not None
    return said.key == keys.NEW_SHOE or typed in WORDS_FOR_A_NEW_SHOE


def _why_not(table: Table, player: Player, wager: Wager) -> Toast | None:
    """The reason why a wager cannot be taken as the table stands, apart from a lack of chips."""
    if player.awaits_next_shoe:
        return words.AWAITING_NEXT_SHOE
    if not wager.leaves:
        has_room = table.seating.has_room(player, table.spots_for(player, wager))
        return None if has_room else words.NO_SECOND_SEAT
    if player.ramp.leave_at is None or not table.setup.bets_follow_a_ramp:
        return words.RAMP_NEVER_LEAVES
    return words.SHOE_IS_FRESH if table.next_round_is_a_shoes_first else None


def refusal_to_show(player: Player, said: Said, why: Toast) -> Refusal | None:
    """A refusal for the table's message, if the bet was typed and so may get no private reply."""
    if said.is_typed_in_the_chat and (said.looks_like_a_bet or _asks_for_a_new_shoe(player, said)):
        return Refusal(player, why.text)
    return None


def bet_hint(table: Table, player: Player) -> Toast:
    return words.bet_hint(Coach(table, player), table.position_to_bet_on(player))


class Betting:
    """Takes the bets of one round. If all were asked for ahead, it shows nothing and is done."""

    def __init__(self, session: TableSession, ledger: Ledger, painter: Painter) -> None:
        self._session = session
        self._table = session.table
        self._ledger = ledger
        self._painter = painter
        self._input = TableInput(session, ledger, painter=painter)
        self._is_gathering = self._should_gather()
        self._mentioned: list[Player] = []
        self._refusal: Refusal | None = None  # the latest that could not be given in private
        # The press that placed the last bet is answered only once that bet has been graded.
        self._last_bettor: tuple[Player, Reply] | None = None

    async def take_bets(self) -> bool:
        """Takes the bets and grades them. Returns whether there is a round to deal."""
        table = self._table
        self._session.next_prompt()
        for player in table.seated:
            await self._ledger.refresh_chips(player)
        await self._place_bets_asked_ahead()
        if not self._bets_are_in():
            table.called_for_bets = True
            self._painter.paint(self._view)
            await self._wait_for_bets()

        if self._is_called_off():
            if table.pause_wanted:
                for player in table.seated:
                    # It is returned now, and placed again afterwards.
                    player.next_bet = table.wager_of(player)
            return False
        await self._close()
        return self._anyone_has_bet()

    def _view(self) -> Message:
        return round_message.betting(self._table, self._session.controls, refusal=self._refusal)

    # Waiting.

    async def _wait_for_bets(self) -> None:
        """Waits long for a first bet and then runs the timer, anew if every bet is withdrawn."""
        while True:
            await self._listen(IDLE_SECONDS, until=self._has_begun)
            if not self._has_begun():
                await self._input.give_up_on_everyone()
                return
            await self._run_the_timer()
            if self._has_begun():
                return

    async def _run_the_timer(self) -> None:
        """Waits for the other bets, and mentions those who are slow."""
        table = self._table

        def is_stopped() -> bool:
            return self._bets_are_in() or not self._anyone_has_bet()

        seconds_before_a_mention: float = SECONDS_BEFORE_A_MENTION
        if self._is_gathering:
            await self._listen(_SECONDS_TO_GATHER, until=is_stopped)
            self._is_gathering = False
            seconds_before_a_mention -= _SECONDS_TO_GATHER
        await self._listen(seconds_before_a_mention, until=is_stopped)
        if is_stopped():
            return

        seconds_left = table.setup.timer - SECONDS_BEFORE_A_MENTION
        self._mentioned = table.yet_to_bet
        with keeping_up(self._session, notices.your_bet(self._mentioned, seconds_left)):
            await self._listen(seconds_left, until=is_stopped)

    async def _listen(self, seconds: float, *, until: Callable[[], bool]) -> None:
        answers = self._input.answers(
            seconds,
            until=until,
            hint_for=partial(bet_hint, self._table),
            on_join=self._place_bets_asked_ahead,
        )
        async for player, said in answers:
            await self._take_bet(player, said)

    def _should_gather(self) -> bool:
        setup = self._table.setup
        is_for_a_group = self._session.chat.in_group and not (setup.is_casual or setup.practice)
        return is_for_a_group and self._table.rounds_dealt == 0

    def _is_called_off(self) -> bool:
        table = self._table
        if table.pause_wanted or table.restart_wanted:
            return True
        return table.shoe_is_abandoned or not table.seated

    def _anyone_has_bet(self) -> bool:
        """Whether anyone has answered the call for bets. Sitting out is an answer."""
        return any(player.bet is not None for player in self._table.seated)

    def _has_begun(self) -> bool:
        return self._anyone_has_bet() or self._bets_are_in()

    def _bets_are_in(self) -> bool:
        if self._is_called_off():
            return True
        return not self._is_gathering and not self._table.yet_to_bet

    # Placing bets.

    async def _take_bet(self, player: Player, said: Said) -> None:
        """Stakes the bet that a player asks for, if it can be, and replies."""
        table = self._table
        wager = bet_asked_for(table, player, said)
        if isinstance(wager, Wager):
            wager = _why_not(table, player, wager) or wager
        if isinstance(wager, Toast):
            said.reply.give(wager)
            self._refusal = refusal_to_show(player, said, wager) or self._refusal
        elif wager.leaves:
            await self._leave_the_shoe(player)
            said.reply.give(self._reply_to_leaving(player))
        elif not await self._stake(player, wager):
            said.reply.give(words.short_of_chips(player, is_optional=True))
        elif self._bets_are_in():
            self._last_bettor = (player, said.reply)
        else:
            said.reply.give(words.bet_placed(wager.bet, player.spots))

    async def _place_bets_asked_ahead(self) -> None:
        for player in self._table.seated:
            wager = player.next_bet
            player.next_bet = None
            if wager is None:
                continue
            if why := _why_not(self._table, player, wager):
                self._refusal = Refusal(player, why.text)
            elif wager.leaves:
                await self._leave_the_shoe(player)
            else:
                await self._stake(player, wager)

    async def _stake(self, player: Player, wager: Wager) -> bool:
        """Stakes a bet. If the player cannot cover it, the message says so and offers a reload."""
        is_covered = await self._ledger.place_bet(player, wager)
        if is_covered:
            self._drop_refusal_of(player)
        else:
            cost = self._table.cost_of(player, wager)
            self._refusal = Refusal(player, words.short_of_chips(player).text, cost=cost)
        return is_covered

    def _drop_refusal_of(self, player: Player) -> None:
        if self._refusal and self._refusal.player is player:
            self._refusal = None

    async def _leave_the_shoe(self, player: Player) -> None:
        """Takes a player out of this shoe. That cannot be taken back, so it is graded at once."""
        await self._ledger.withdraw_bet(player)
        await self._record(player, Coach(self._table, player).grade_leaving())
        self._table.note_leaving(player)
        self._drop_refusal_of(player)

    def _reply_to_leaving(self, player: Player) -> Toast | None:
        """Says that they must wait for the shuffle. If it comes at once, its notice says all."""
        if self._table.shoe_is_abandoned and self._table.is_solo:
            return None
        remark = remarks.from_the_coach(self._table, player)
        if self._table.shoe_is_abandoned:
            return remark
        return words.out_until_the_shuffle(remark)

    async def _close(self) -> None:
        """Records each bet as it stands. No bet is a miss, for those who were reminded of it."""
        table = self._table
        for player in table.seated:
            if player.bet is not None:
                await self._record_bet(player)
            elif player in self._mentioned and not player.awaits_next_shoe:
                table.note_missed_bet(player)
                await self._input.unseat_if_absent(player)
        if self._last_bettor:
            player, reply = self._last_bettor
            confirmation = words.bet_placed(player.bet or SIT_OUT, player.spots)
            reply.give(remarks.from_the_coach(table, player) or confirmation)

    async def _record_bet(self, player: Player) -> None:
        player.missed_bets = 0
        if player.bet != SIT_OUT:
            player.last_bet = self._table.wager_of(player)
        await self._record(player, Coach(self._table, player).grade_bet())

    async def _record(self, player: Player, decision: Decision) -> None:
        """Keeps a grade, unless this table grades no bets, or the count was not yet known."""
        was_blind = player.bet_blind
        player.bet_blind = False
        if self._table.setup.bets_follow_a_ramp and not was_blind:
            player.untold_bet = decision
            await self._ledger.record(player, decision)
