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
from engine.players.profile import Coaching
from engine.strategy.grader import Situation
from engine.table.bets import SIT_OUT
from engine.table.decisions import NO_ANSWER, Decision, Topic
from engine.table.player import Player
from engine.table.state import Table


@dataclass(frozen=True, slots=True)
class Coach:
    """Says what is right for one player as the table stands now, and grades what they chose.

    It only reads the table, so a decision must be graded before it is played.
    """

    table: Table
    player: Player

    # What is right.

    def bet_at(self, count: Count) -> int:
        """The bet that their ramp gives at this count, within the limits and what they have."""
        limits = self.table.setup.limits
        units = self.player.ramp.units(count.working)
        largest = self._largest_bet()
        if units == 0 or largest < limits.least:
            return SIT_OUT
        ramp_bet = round(units * limits.least / CHIP) * CHIP
        return max(min(ramp_bet, largest), limits.least)

    def _largest_bet(self) -> int:
        """The table's maximum, or the whole chips that they have for each spot if that is less."""
        player = self.player
        maximum = self.table.setup.limits.most
        if player.chips is None:
            return maximum
        for_each_spot = player.chips // player.spots + (player.bet or 0)
        return min(maximum, for_each_spot // CHIP * CHIP)

    def insures(self) -> bool:
        return self.player.grader.indices.insures(self.table.count(self.player).working)

    # What they chose.

    def grade_bet(self) -> Decision:
        """Grades the bet that they have placed, by the count before the round."""
        chosen = self.player.bet or SIT_OUT
        right = self.bet_at(self.table.count(self.player))
        return self._graded(Topic.BET, chosen=str(chosen // CHIP), right=str(right // CHIP))

    def grade_insurance(self, chosen: str) -> Decision:
        """Grades INSURE or DECLINE. With two spots, the first one's hand is put on record."""
        first_seat = self.table.dealt_round.seats[min(self.table.seats_of(self.player))]
        right = INSURE if self.insures() else DECLINE
        return replace(
            self._graded(Topic.INSURANCE, chosen=chosen, right=right),
            matchup=Matchup(tuple(first_seat.hands[0].points), ACE),
            unseen=self.table.unseen(),
        )

    def grade_play(
        self, chosen: Action, situation: Situation, *, accepted: Collection[Action], hands: int
    ) -> Decision:
        """Grades a play, which is correct if `accepted`. `hands` is how many its seat holds."""
        right = self.player.grader.advise(situation).action
        return replace(
            self._graded(Topic.PLAY, chosen=chosen, right=right),
            correct=chosen in accepted,
            matchup=Matchup(tuple(situation.hand), situation.up),
            hands=hands,
            unseen=self.table.unseen(),
        )

    def grade_count(self, given: float | None) -> Decision:
        """Grades a running count. None is no answer."""
        chosen = NO_ANSWER if given is None else format_count(given)
        right = format_count(self.table.count(self.player).running)
        return self._graded(Topic.COUNT, chosen=chosen, right=right)

    def grade_aces(self, given: float | None) -> Decision:
        """Grades a side count of the aces seen. None is no answer."""
        chosen = NO_ANSWER if given is None else f"{given:g}"
        right = str(self.table.tracker(self.player).position.aces)
        return self._graded(Topic.ACES, chosen=chosen, right=right)

    def speaks_up(self, decision: Decision) -> bool:
        """Whether this is a slip that the player wants to hear of at once."""
        return not decision.correct and self.player.profile.coach is Coaching.ON

    def _graded(self, topic: Topic, *, chosen: str, right: str) -> Decision:
        return Decision(
            topic=topic,
            chosen=chosen,
            right=right,
            correct=chosen == right,
            hinted=self.player.hinted,
            count=self.table.count(self.player),
            system=self.player.profile.system.key,
            rules=self.table.rules,
        )
