"""From the deal to the last player's last choice."""

import asyncio
from contextlib import suppress
from functools import partial

from engine.analysis.jobs import Compute, HandJob, without_cut_card
from engine.analysis.unseen import off_the_top
from engine.blackjack.hand import Action
from engine.blackjack.moves import DECLINE, INSURE, MOVE_WORDS
from engine.blackjack.notation import Matchup
from engine.blackjack.round import Phase, Round, Turn
from engine.blackjack.seat import Seat
from engine.chat.events import Toast
from engine.chat.port import ChatError
from engine.runtime.answers import ALREADY_ANSWERED
from engine.runtime.views import DONE
from engine.strategy.grader import Situation
from engine.table.coach import Coach
from engine.table.input import Floor
from engine.table.painter import Painter
from engine.table.player import Player
from engine.table.views import board, notices, words
from engine.text import squash

MENTION_SECONDS = 10
_INSURANCE_SECONDS = 15


class Playing:
    def __init__(self, floor: Floor, painter: Painter, compute: Compute, game: Round) -> None:
        self._floor = floor
        self._table = floor.table
        self._painter = painter
        self._compute = compute
        self._game = game

    async def run(self) -> None:
        table, game = self._table, self._game
        if game.phase is Phase.INSURANCE:
            await self._offer_insurance()
        while turn := game.turn:
            player = table.spots[turn.seat]
            if player is None:
                action = table.computer_play(table.situation(None))
            elif player not in table.standing:
                action = await self._choice(player, turn)
            else:
                action = Action.STAND
            table.history += game.apply(action)

    async def _offer_insurance(self) -> None:
        floor, table = self._floor, self._table
        answers: dict[Player, str] = {}

        def hints(player: Player) -> Toast | None:
            return words.insurance_hint(Coach(table, player)) if player in table.spots else None

        def done() -> bool:
            return all(player in answers for player in table.seated if player in table.spots)

        self._painter.paint(board.insurance(table, floor.session.next_prompt(), _INSURANCE_SECONDS))
        async for player, said in floor.gather(_INSURANCE_SECONDS, done, hints):
            cost = table.spots.count(player) * (player.bet or 0) // 2
            if said.key not in (INSURE, DECLINE) or player not in table.spots:
                said.reply.give(None if player in table.spots else words.NOT_IN_ROUND)
            elif player in answers:
                said.reply.give(ALREADY_ANSWERED)
            elif said.key == INSURE and not await floor.books.stake(player, INSURE, cost):
                said.reply.give(words.short_of_chips(reloadable=False))
            else:
                answers[player] = said.key
                if said.key == INSURE or player.can_afford(cost):
                    it = (coach := Coach(table, player)).insurance(said.key)
                    await floor.grade(player, it, said.reply, words.insurance_slip(coach, it))
                said.reply.give(DONE)
        for silent in {spot for spot in table.spots if spot} - set(answers):
            table.note_silence(silent)
        insured = [n for n, spot in enumerate(table.spots) if spot and answers.get(spot) == INSURE]
        table.history += self._game.insure(insured)

    async def _choice(self, player: Player, turn: Turn) -> Action:
        floor, table = self._floor, self._table
        situation = table.situation(player)
        if len(situation.legal) == 1:
            return Action.STAND
        # Worked out before the buttons show, since a reply has only a moment.
        accepted = await self._accepted(player, situation)
        self._painter.paint(board.turn(table, floor.session.next_prompt(), player, situation.legal))
        hear = partial(self._hear, player, self._game.seats[turn.seat], situation, accepted)
        if action := await hear(MENTION_SECONDS):
            return action
        over, seconds = asyncio.Event(), table.setup.timer - MENTION_SECONDS
        floor.session.chores.spawn(self._mention(player, seconds, over))
        try:
            if action := await hear(seconds):
                return action
        finally:
            over.set()
        table.standing.add(player)
        player.skill.decisions += 1  # or silence would keep a record clean
        player.missed_turns += 1
        table.note_silence(player)
        await floor.unseat_if_absent(player)
        return Action.STAND

    async def _hear(
        self,
        player: Player,
        seat: Seat,
        situation: Situation,
        accepted: set[Action],
        seconds: float,
    ) -> Action | None:
        """Their action, paid for and graded. None if they are silent."""
        floor, table = self._floor, self._table
        advice = player.grader.advise(situation)

        def hints(asker: Player) -> Toast | None:
            return words.play_hint(advice, situation.count) if asker is player else None

        async for sender, said in floor.gather(seconds, lambda: player in table.standing, hints):
            word = squash(said.key or said.text or "")
            action = next((each for each in situation.legal if each == MOVE_WORDS.get(word)), None)
            if sender is not player or action is None:
                said.reply.give(None if sender is player else words.NOT_YOUR_TURN)
            elif action in (Action.DOUBLE, Action.SPLIT) and not await floor.books.stake(
                player, f"{action} {said.prompt.number}", seat.bet
            ):
                said.reply.give(words.short_of_chips(reloadable=False))
            else:
                player.missed_turns = 0
                decision = Coach(table, player).play(action, situation, accepted, len(seat.hands))
                await floor.grade(player, decision, said.reply, words.play_slip(decision, advice))
                said.reply.give(None)
                return action
        return Action.STAND if player in table.standing else None

    async def _accepted(self, player: Player, situation: Situation) -> set[Action]:
        rules, matchup = self._table.rules, Matchup(tuple(situation.hand), situation.up)
        job = HandJob(
            without_cut_card(rules), matchup.hand, matchup.up, off_the_top(matchup, rules)
        )
        values = await self._compute.run(job)
        return player.grader.accepted(situation, values.evs)

    async def _mention(self, player: Player, seconds: float, over: asyncio.Event) -> None:
        """A message of its own, since a mention that is edited in rings no phone."""
        session = self._floor.session
        with suppress(ChatError):
            handle = await session.chat.send(notices.your_turn(player, seconds))
            await over.wait()
            await session.take_down(handle)
