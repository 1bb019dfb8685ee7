"""Grades what a player does at a table, by their own system, indices and ramp."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.blackjack.cards import ACE
from engine.blackjack.hand import Action
from engine.blackjack.moves import DECLINE, INSURE
from engine.blackjack.notation import Matchup
from engine.blackjack.seat import CHIP
from engine.counting.notation import format_count
from engine.counting.tracker import Count
from engine.strategy.grader import Situation
from engine.table.decisions import Decision
from engine.table.player import Player
from engine.table.state import Table
from engine.table.topics import Topic


@dataclass(frozen=True, slots=True)
class Coach:
    table: Table
    player: Player

    def bet_at(self, count: Count) -> int:
        """By their ramp, within the limits and what they have."""
        player, limits = self.player, self.table.setup.limits
        units = player.ramp.units(count.working)
        most = limits.most
        if player.chips is not None:
            most = min(most, (player.chips // player.spots + (player.bet or 0)) // CHIP * CHIP)
        wanted = max(min(round(units * limits.least / CHIP) * CHIP, most), limits.least)
        return wanted if units and wanted <= most else 0

    def insures(self) -> bool:
        return self.player.grader.indices.insures(self.table.count(self.player).working)

    def bet(self) -> Decision:
        """Asked before the deal, so it is judged by the count before the round."""
        chosen, right = self.player.bet or 0, self.bet_at(self.table.count(self.player))
        return self._graded(Topic.BET, str(chosen // CHIP), str(right // CHIP))

    def insurance(self, chosen: str) -> Decision:
        game = self.table.round
        assert game is not None
        hand = game.seats[self.table.spots.index(self.player)].hands[0].points
        decision = self._graded(Topic.INSURANCE, chosen, INSURE if self.insures() else DECLINE)
        return replace(decision, matchup=Matchup(tuple(hand), ACE), unseen=self.table.unseen())

    def play(
        self, chosen: Action, situation: Situation, accepted: Collection[Action], hands: int
    ) -> Decision:
        decision = self._graded(Topic.PLAY, chosen, self.player.grader.advise(situation).action)
        return replace(
            decision,
            correct=chosen in accepted,
            matchup=Matchup(tuple(situation.hand), situation.up),
            hands=hands,
            unseen=self.table.unseen(),
        )

    def count(self, given: float | None) -> Decision:
        chosen = "" if given is None else format_count(given)
        return self._graded(
            Topic.COUNT, chosen, format_count(self.table.count(self.player).running)
        )

    def aces(self, given: float | None) -> Decision:
        seen = self.table.tracker(self.player).position.aces
        return self._graded(Topic.ACES, "" if given is None else f"{given:g}", str(seen))

    def _graded(self, topic: Topic, chosen: str, right: str) -> Decision:
        player, table = self.player, self.table
        system, count = player.profile.system.key, table.count(player)
        return Decision(
            topic, chosen, right, chosen == right, player.hinted, count, system, table.rules
        )
