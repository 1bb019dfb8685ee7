"""One round at a table: the bets, insurance, each person's turns, and settling."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from engine.analysis.jobs import Compute, HandJob, without_cut_card
from engine.analysis.unseen import off_the_top
from engine.blackjack.hand import Action, without_surrender
from engine.blackjack.moves import DECLINE, INSURE, MOVE_WORDS
from engine.blackjack.notation import Matchup
from engine.blackjack.play_out import HandToPlay, InsuranceOffer, SurrenderOffer
from engine.blackjack.seat import Seat
from engine.chat.clock import now
from engine.chat.events import Toast
from engine.chat.message import Message
from engine.runtime.asides import keeping_up
from engine.strategy.grader import Situation
from engine.table import remarks
from engine.table.betting import Betting
from engine.table.coach import Coach
from engine.table.dealing import Dealing
from engine.table.input import TableInput
from engine.table.ledger import Ledger
from engine.table.mentions import SECONDS_BEFORE_A_MENTION
from engine.table.painter import Painter
from engine.table.player import Player
from engine.table.results import Results
from engine.table.session import Said, TableSession
from engine.table.setup import IDLE_SECONDS
from engine.table.state import PAID_ACTIONS
from engine.table.views import notices, round_message, words
from engine.text import squash

_INSURANCE_SECONDS = 15
_INSURANCE_WORDS = {
    **dict.fromkeys((INSURE, "yes", "evenmoney"), INSURE),
    **dict.fromkeys((DECLINE, "no"), DECLINE),
}
_SURRENDER_OFFER_WORDS = MOVE_WORDS | {"yes": Action.SURRENDER, "no": DECLINE, "playon": DECLINE}


@dataclass(frozen=True, slots=True)
class _PlayerTurn:
    """A person's turn at one hand."""

    player: Player
    seat: Seat
    situation: Situation
    evs: Mapping[Action, float]  # by which the coach knows a play that is as good as the chart's
    is_surrender_offer: bool  # so they only say whether they play on

    def action_named(self, said: Said) -> Action | None:
        """The legal action that a button or a typed word stands for, if there is one.

        To play on stands for the best way of doing so, which is what it is graded as.
        """
        word = squash(said.key or said.text or "")
        legal = self.situation.legal
        if not self.is_surrender_offer:
            return next((action for action in legal if action == MOVE_WORDS.get(word)), None)
        move = _SURRENDER_OFFER_WORDS.get(word)
        if move == Action.SURRENDER:
            return Action.SURRENDER
        if move == DECLINE or move in legal:
            playing_on = replace(self.situation, legal=without_surrender(legal))
            return self.player.grader.advise(playing_on).action
        return None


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
        dealing = Dealing(self._session, self._painter, self._input)
        try:
            if not await Betting(self._session, self._ledger, self._painter).take_bets():
                return
            table.deal()
            for step in table.steps_for_people():
                await dealing.show_up_to_a_prompt()
                match step:
                    case InsuranceOffer():
                        step.insured_seats = await self._offer_insurance()
                    case HandToPlay():
                        step.action = await self._take_turn(step)
        finally:
            # However it ends, hands stand and are paid. A refund would let bad ones be voided.
            table.stand_all_hands()
            await self._ledger.settle()
        last_play_at = now()
        await dealing.show_up_to_the_result()
        results = Results(self._session, self._ledger, self._painter)
        await results.show(seconds_of_drawing=now() - last_play_at)

    def _nobody_is_kept_waiting(self) -> bool:
        """Whether it is a casual table with one player, who may take their time."""
        return self._table.setup.is_casual and self._table.is_solo

    # Insurance.

    async def _offer_insurance(self) -> list[int]:
        """Asks everyone at once, and gives the seats that are insured. Silence declines."""
        table = self._table
        choices: dict[Player, str] = {}

        def yet_to_choose() -> list[Player]:
            still_here = [player for player in table.dealt_in if player in table.seated]
            return [player for player in still_here if player not in choices]

        def view() -> Message:
            return round_message.insurance(
                table,
                self._session.controls,
                awaited=yet_to_choose(),
                seconds=None if self._nobody_is_kept_waiting() else _INSURANCE_SECONDS,
            )

        def hint_for(player: Player) -> Toast | None:
            return words.insurance_hint(Coach(table, player)) if table.is_dealt_in(player) else None

        async def listen(seconds: float, *, until: Callable[[], bool]) -> None:
            async for player, said in self._input.answers(seconds, until=until, hint_for=hint_for):
                said.reply.give(await self._take_insurance_choice(player, said, choices))

        self._session.next_prompt()
        self._painter.paint(view)
        await listen(
            IDLE_SECONDS, until=lambda: not yet_to_choose() or not self._nobody_is_kept_waiting()
        )
        await listen(_INSURANCE_SECONDS, until=lambda: not yet_to_choose())

        for player in yet_to_choose():
            table.note_silence(player)
        insurers = [player for player, choice in choices.items() if choice == INSURE]
        return [index for player in insurers for index in table.indices_of(player)]

    async def _take_insurance_choice(
        self, player: Player, said: Said, choices: dict[Player, str]
    ) -> Toast | None:
        """Stakes and grades a player's choice, adds it to `choices`, and gives the reply."""
        table = self._table
        choice = _INSURANCE_WORDS.get(squash(said.key or said.text or ""))
        if not table.is_dealt_in(player):
            return remarks.volunteered(table, player, words.NOT_IN_ROUND)
        if choice is None:
            return None
        if player in choices:
            return words.ALREADY_ANSWERED
        could_pay = player.can_afford(table.insurance_cost(player))
        if choice == INSURE and not await self._ledger.stake_insurance(player):
            return words.short_of_chips(player)

        choices[player] = choice
        remark = None
        if could_pay:  # or they had no choice to grade
            coach = Coach(table, player)
            decision = coach.grade_insurance(choice)
            await self._ledger.record(player, decision)
            if coach.speaks_up(decision):
                remark = words.on_insurance(decision, player.grader.indices)
        return remarks.from_the_coach(table, player, remark) or words.TAKEN

    # Turns.

    async def _take_turn(self, hand: HandToPlay) -> Action:
        """Asks a person to play a hand. If they are slow it mentions them, and then it stands."""
        table = self._table
        session = self._session
        turn = await self._prepare_turn(hand)
        player = turn.player
        session.next_prompt()
        self._painter.paint(lambda: self._view_of(turn))

        action = await self._wait_for_play(
            turn, IDLE_SECONDS, as_long_as=self._nobody_is_kept_waiting
        )
        if action is None:
            action = await self._wait_for_play(turn, SECONDS_BEFORE_A_MENTION)
        if action is None:
            seconds_left = table.setup.timer - SECONDS_BEFORE_A_MENTION
            with keeping_up(session, notices.your_turn(player, seconds_left)):
                action = await self._wait_for_play(turn, seconds_left)
        if action is None:
            table.note_missed_turn(player)
            await self._input.unseat_if_absent(player)
            return Action.STAND
        return action

    def _view_of(self, turn: _PlayerTurn) -> Message:
        controls = self._session.controls
        if turn.is_surrender_offer:
            return round_message.surrender_offer(self._table, controls, turn.player)
        return round_message.turn(self._table, controls, turn.player, turn.situation.legal)

    async def _prepare_turn(self, hand: HandToPlay) -> _PlayerTurn:
        """Works out the grading before the buttons show, since a reply has only a moment."""
        table = self._table
        player = table.dealt_seats[hand.turn.seat].owner
        assert player is not None
        matchup = Matchup(tuple(hand.points), hand.up)
        unseen = off_the_top(matchup, table.rules)
        job = HandJob(without_cut_card(table.rules), matchup.hand, matchup.up, unseen)
        values = await self._compute.run(job)
        return _PlayerTurn(
            player=player,
            seat=table.dealt_round.seats[hand.turn.seat],
            situation=table.situation(hand, player),
            evs=values.evs,
            is_surrender_offer=isinstance(hand, SurrenderOffer),
        )

    async def _wait_for_play(
        self, turn: _PlayerTurn, seconds: float, *, as_long_as: Callable[[], bool] = lambda: True
    ) -> Action | None:
        """Gives the player's action, paid for and graded, or None if they are silent.

        If they lose their seat meanwhile, they stand.
        """
        table = self._table
        player = turn.player

        def has_left() -> bool:
            return player in table.must_stand

        def hint_for(asker: Player) -> Toast | None:
            if asker is not player:
                return None
            advice = player.grader.advise(turn.situation)
            if turn.is_surrender_offer and advice.action is not Action.SURRENDER:
                return words.PLAY_ON
            return words.play_hint(advice, turn.situation)

        answers = self._input.answers(
            seconds, until=lambda: has_left() or not as_long_as(), hint_for=hint_for
        )
        async for sender, said in answers:
            action = turn.action_named(said)
            if action is None:
                said.reply.give(words.not_a_play(said))
            elif sender is not player:
                said.reply.give(remarks.volunteered(table, sender, words.NOT_YOUR_TURN))
            elif not await self._pay_for(turn, action, said):
                said.reply.give(words.short_of_chips(player))
            else:
                await self._grade_play(turn, action, said)
                return action
        return Action.STAND if has_left() else None

    async def _pay_for(self, turn: _PlayerTurn, action: Action, said: Said) -> bool:
        """Stakes whatever an action costs, and returns whether the player could cover it."""
        if action not in PAID_ACTIONS or turn.is_surrender_offer:
            return True
        return await self._ledger.stake_play(turn.player, action, turn.seat.bet, said.prompt)

    async def _grade_play(self, turn: _PlayerTurn, action: Action, said: Said) -> None:
        player = turn.player
        player.missed_turns = 0
        coach = Coach(self._table, player)
        decision = coach.grade_play(
            action, turn.situation, evs=turn.evs, hands=len(turn.seat.hands)
        )
        plays_on = turn.is_surrender_offer and action is not Action.SURRENDER
        remark = None
        if coach.speaks_up(decision):
            spoken_of = replace(decision, chosen=words.PLAYING_ON) if plays_on else decision
            advice = player.grader.advise(turn.situation)
            remark = words.on_a_play(spoken_of, advice, turn.situation)
        said.reply.give(remarks.from_the_coach(self._table, player, remark))
        if not (plays_on and decision.correct):  # for then the play itself is still to be graded
            await self._ledger.record(player, decision)
