"""One round at a table: the bets, insurance, each person's turns, and settling."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from engine.analysis.jobs import Compute, HandJob, without_cut_card
from engine.analysis.unseen import off_the_top
from engine.blackjack.hand import Action
from engine.blackjack.moves import DECLINE, INSURE, MOVE_WORDS
from engine.blackjack.notation import Matchup
from engine.blackjack.play_out import HandToPlay, InsuranceOffer
from engine.blackjack.seat import Seat
from engine.chat.clock import now
from engine.chat.events import Toast
from engine.chat.port import ChatError
from engine.runtime.answers import ALREADY_ANSWERED
from engine.runtime.views import DONE
from engine.strategy.grader import Situation
from engine.table.bets import SIT_OUT, read_bet
from engine.table.coach import Coach
from engine.table.input import TableInput
from engine.table.ledger import Ledger
from engine.table.news import SeatChange
from engine.table.painter import Painter
from engine.table.player import Player
from engine.table.session import Said, TableSession
from engine.table.state import PAID_ACTIONS
from engine.table.views import notices, round_message, words
from engine.table.wallet import STARTING_BANKROLL
from engine.text import squash

# Until somebody bets, nobody is kept waiting, so a beginner has time to read the rules.
_FIRST_BET_SECONDS = 90
_INSURANCE_SECONDS = 15
_SECONDS_BEFORE_A_MENTION = 10
_LEAST_RESULT_SECONDS = 4


@dataclass(frozen=True, slots=True)
class _PlayerTurn:
    """A person's turn at one hand."""

    player: Player
    seat: Seat
    situation: Situation
    accepted: Collection[Action]  # the plays that the coach does not mark wrong


class TableRound:
    """Plays one round with the people at a table: it asks them, stakes their chips, and pays.

    Each step shows a prompt through the painter, reads the answers to it, and has the ledger write
    them down before they take effect.
    """

    def __init__(
        self, session: TableSession, ledger: Ledger, painter: Painter, compute: Compute
    ) -> None:
        self._session = session
        self._table = session.table
        self._ledger = ledger
        self._painter = painter
        self._compute = compute
        self._input = TableInput(session, ledger, painter=painter)

    async def play(self) -> None:
        """Plays from the call for bets until the results have been up long enough to count."""
        table = self._table
        try:
            if not await self._take_bets():
                return
            table.deal()
            for step in table.steps_for_people():
                match step:
                    case InsuranceOffer():
                        step.insured_seats = await self._offer_insurance()
                    case HandToPlay():
                        step.action = await self._take_turn(step)
        finally:
            # However it ends, hands stand and are paid. A refund would let bad ones be voided.
            table.stand_all_hands()
            await self._ledger.settle()
        await self._show_results()

    # Bets.

    async def _take_bets(self) -> bool:
        """Calls for bets and grades them. Returns whether there is a round to deal."""
        table = self._table
        prompt = self._session.next_prompt()
        called_on = list(table.seated)
        for player in table.seated:
            await self._ledger.refresh_chips(player)

        def paint() -> None:
            table.news.release_departures()
            if not self._betting_is_over():  # or this write would hold up the deal
                self._painter.paint(round_message.betting(table, prompt))

        paint()
        first_bet = self._input.answers(
            _FIRST_BET_SECONDS, until=self._betting_has_begun, on_input=paint
        )
        async for player, said in first_bet:
            said.reply.give(await self._place_bet(player, said))
        other_bets = self._input.answers(
            table.setup.timer, until=self._betting_is_over, on_input=paint
        )
        async for player, said in other_bets:
            said.reply.give(await self._place_bet(player, said))
        table.news.mark_as_shown()

        if self._is_called_off():
            return False
        await self._close_betting(called_on)
        return self._anyone_has_bet()

    def _is_called_off(self) -> bool:
        return self._table.pause_wanted or self._table.restart_wanted

    def _anyone_has_bet(self) -> bool:
        """Whether anyone has answered the call for bets. Sitting out is an answer."""
        return any(player.bet is not None for player in self._table.seated)

    def _betting_has_begun(self) -> bool:
        return self._anyone_has_bet() or self._betting_is_over()

    def _betting_is_over(self) -> bool:
        all_have_bet = all(player.bet is not None for player in self._table.seated)
        return all_have_bet or self._is_called_off()

    async def _place_bet(self, player: Player, said: Said) -> Toast:
        """Stakes the bet that a player asks for, if it can be, and gives the reply."""
        setup = self._table.setup
        if said.key == words.REPEAT:
            bet = player.last_bet
            if bet is None:
                return words.NOTHING_TO_REPEAT
        else:
            bet = read_bet(said.text or said.key or "", setup.limits)
            if bet is None:
                return words.outside(setup.limits)
        if bet == player.bet:
            return words.same_bet(bet)
        if not await self._ledger.place_bet(player, bet):
            reload_would_help = setup.uses_wallets and bet <= STARTING_BANKROLL
            return words.SHORT_UNTIL_RELOAD if reload_would_help else words.SHORT_OF_CHIPS

        coach = Coach(self._table, player)
        decision = coach.grade_bet()
        if coach.speaks_up(decision):
            # The coach gives the count away, so a bet that is changed after this had a hint.
            player.hinted = True
            return words.bet_slip(decision)
        return words.bet_placed(bet, player.spots)

    async def _close_betting(self, called_on: Collection[Player]) -> None:
        """Records each bet as it stands. No bet is a miss, but for those who sat down meanwhile."""
        for player in list(self._table.seated):
            if player.bet is not None:
                player.missed_bets = 0
                if player.bet != SIT_OUT:
                    player.last_bet = player.bet
                await self._ledger.record(player, Coach(self._table, player).grade_bet())
            elif player in called_on:
                self._table.note_missed_bet(player)
                await self._unseat_if_absent(player)

    # Insurance.

    async def _offer_insurance(self) -> list[int]:
        """Asks everyone at once, and gives the seats that are insured. Silence declines."""
        table = self._table
        dealt_in = {owner for owner in table.seat_owners if owner}
        choices: dict[Player, str] = {}

        def all_have_chosen() -> bool:
            return all(player in choices for player in table.seated if player in dealt_in)

        def hint_for(player: Player) -> Toast | None:
            return words.insurance_hint(Coach(table, player)) if player in dealt_in else None

        self._painter.paint(
            round_message.insurance(table, self._session.next_prompt(), _INSURANCE_SECONDS)
        )
        answers = self._input.answers(_INSURANCE_SECONDS, until=all_have_chosen, hint_for=hint_for)
        async for player, said in answers:
            if player not in dealt_in:
                said.reply.give(words.NOT_IN_ROUND)
            elif said.key not in (INSURE, DECLINE):
                said.reply.give(None)
            elif player in choices:
                said.reply.give(ALREADY_ANSWERED)
            elif said.key == INSURE and not await self._ledger.stake_insurance(player):
                said.reply.give(words.SHORT_OF_CHIPS)
            else:
                choices[player] = said.key
                await self._grade_insurance(player, said.key, said)

        for player in dealt_in - choices.keys():
            table.note_silence(player)
        insurers = [player for player, choice in choices.items() if choice == INSURE]
        return [seat for player in insurers for seat in table.seats_of(player)]

    async def _grade_insurance(self, player: Player, choice: str, said: Said) -> None:
        """Grades a choice and replies to it. One who could not have paid had no choice to grade."""
        if choice == INSURE or player.can_afford(self._table.insurance_cost(player)):
            coach = Coach(self._table, player)
            decision = coach.grade_insurance(choice)
            if coach.speaks_up(decision):
                said.reply.give(words.insurance_slip(coach, decision))
            await self._ledger.record(player, decision)
        said.reply.give(DONE)  # unless the coach spoke, since the first reply stands

    # Turns.

    async def _take_turn(self, hand: HandToPlay) -> Action:
        """Asks a person to play a hand. If they are slow it mentions them, and then it stands."""
        table = self._table
        turn = await self._prepare_turn(hand)
        player = turn.player
        prompt = self._session.next_prompt()
        self._painter.paint(round_message.turn(table, prompt, player, turn.situation.legal))

        action = await self._wait_for_play(turn, _SECONDS_BEFORE_A_MENTION)
        if action is None:
            seconds_left = table.setup.timer - _SECONDS_BEFORE_A_MENTION
            with self._mentioning(player, seconds_left):
                action = await self._wait_for_play(turn, seconds_left)
        if action is None:
            table.note_missed_turn(player)
            await self._unseat_if_absent(player)
            return Action.STAND
        return action

    async def _prepare_turn(self, hand: HandToPlay) -> _PlayerTurn:
        """Works out the grading before the buttons show, since a reply has only a moment."""
        table = self._table
        player = table.seat_owners[hand.turn.seat]
        assert player is not None
        situation = table.situation(hand, player)
        matchup = Matchup(tuple(hand.points), hand.up)
        unseen = off_the_top(matchup, table.rules)
        job = HandJob(without_cut_card(table.rules), matchup.hand, matchup.up, unseen)
        values = await self._compute.run(job)
        return _PlayerTurn(
            player=player,
            seat=table.dealt_round.seats[hand.turn.seat],
            situation=situation,
            accepted=player.grader.accepted(situation, values.evs),
        )

    async def _wait_for_play(self, turn: _PlayerTurn, seconds: float) -> Action | None:
        """Gives the player's action, paid for and graded, or None if they are silent.

        If they lose their seat meanwhile, they stand.
        """
        player = turn.player
        advice = player.grader.advise(turn.situation)

        def has_left() -> bool:
            return player in self._table.must_stand

        def hint_for(asker: Player) -> Toast | None:
            return words.play_hint(advice, turn.situation.count) if asker is player else None

        async for sender, said in self._input.answers(seconds, until=has_left, hint_for=hint_for):
            action = _action_named(said, turn.situation.legal)
            if sender is not player:
                said.reply.give(words.NOT_YOUR_TURN)
            elif action is None:
                said.reply.give(None)
            elif not await self._pay_for(turn, action, said):
                said.reply.give(words.SHORT_OF_CHIPS)
            else:
                player.missed_turns = 0
                coach = Coach(self._table, player)
                decision = coach.grade_play(
                    action, turn.situation, accepted=turn.accepted, hands=len(turn.seat.hands)
                )
                if coach.speaks_up(decision):
                    said.reply.give(words.play_slip(decision, advice))
                await self._ledger.record(player, decision)
                said.reply.give(None)  # unless the coach spoke, since the first reply stands
                return action
        return Action.STAND if has_left() else None

    async def _pay_for(self, turn: _PlayerTurn, action: Action, said: Said) -> bool:
        """Stakes whatever an action costs, and returns whether the player could cover it."""
        if action not in PAID_ACTIONS:
            return True
        return await self._ledger.stake_play(turn.player, action, turn.seat.bet, said.prompt)

    @contextmanager
    def _mentioning(self, player: Player, seconds_left: float) -> Iterator[None]:
        """Keeps a mention of a slow player up for as long as the block lasts.

        It is a message of its own, since a mention that is edited in rings no phone. A chore sends
        it, so that the table does not wait for the chat.
        """
        session = self._session
        turn_is_over = asyncio.Event()

        async def mention() -> None:
            with suppress(ChatError):
                handle = await session.chat.send(notices.your_turn(player, seconds_left))
                await turn_is_over.wait()
                await session.take_down(handle)

        session.background.spawn(mention())
        try:
            yield
        finally:
            turn_is_over.set()

    async def _unseat_if_absent(self, player: Player) -> None:
        if player.is_absent:
            await self._input.unseat(player, SeatChange.WAS_ABSENT)

    # Results.

    async def _show_results(self) -> None:
        """Shows the settled round for a few seconds, and longer if its cards take that to count."""
        self._painter.paint(round_message.results(self._table, self._session.next_prompt()))
        await self._input.wait(_LEAST_RESULT_SECONDS)
        await self._input.wait(self._painter.counted_by - now())


def _action_named(said: Said, legal: Collection[Action]) -> Action | None:
    """The legal action that a button or a typed word stands for, if there is one."""
    move = MOVE_WORDS.get(squash(said.key or said.text or ""))
    return next((action for action in legal if action == move), None)
