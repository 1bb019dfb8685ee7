"""Grades what a player does at a table, by their own system, indices and ramp.

Nobody can tell from a tray exactly how many cards are left. So a bet, a play or a true count is
accepted, and called close, if it would be right with up to a quarter deck more or fewer.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.blackjack.cards import ACE, DECK_SIZE, QUARTER_DECK
from engine.blackjack.hand import Action
from engine.blackjack.moves import DECLINE, INSURE
from engine.blackjack.notation import Matchup
from engine.blackjack.seat import CHIP
from engine.counting.notation import format_count
from engine.counting.tracker import Count
from engine.counting.true_count import Estimate
from engine.players.profile import Coaching
from engine.strategy.grader import Situation
from engine.table.bets import SIT_OUT, is_near_enough_on_two, ramp_bet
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
        largest = self._largest_bet()
        if largest < limits.least:
            return SIT_OUT
        units = self.player.ramp.units(count.working)
        return min(ramp_bet(units, self.player.spots, limits), largest)

    def _largest_bet(self) -> int:
        """The table's maximum, or the whole chips that they have for each spot if that is less."""
        player = self.player
        maximum = self.table.setup.limits.most
        if player.chips is None:
            return maximum
        undealt_bet = 0 if self.table.round else player.bet or 0  # it can be bet again
        for_each_spot = player.chips // player.spots + undealt_bet
        return min(maximum, for_each_spot // CHIP * CHIP)

    def insures(self) -> bool:
        return self._insurance_at(self.table.count(self.player)) == INSURE

    def _insurance_at(self, count: Count) -> str:
        return INSURE if self.player.grader.indices.insures(count.working) else DECLINE

    def _close_counts(self) -> set[Count]:
        """The counts that they could fairly hold, given how well a tray can be judged.

        They are the exact one, those of their own method with the tray misjudged, and any between.
        """
        profile = self.player.profile
        decks = self.table.rules.decks
        position = self.table.tracker(self.player).position
        exact = position.count(
            profile.system, decks, replace(profile.method, estimate=Estimate.EXACT)
        )
        if exact.true is None:
            return {exact}
        fewest = max(position.unseen - QUARTER_DECK + 1, 1)
        most = min(position.unseen + QUARTER_DECK - 1, decks * DECK_SIZE)
        misjudged = [
            replace(position, unseen=unseen).count(profile.system, decks, profile.method)
            for unseen in (fewest, most)
        ]
        true_counts = [int(count.working) for count in (exact, *misjudged)]
        between = range(min(true_counts), max(true_counts) + 1)
        return {replace(exact, true=true) for true in between}

    # What they chose.

    def grade_bet(self) -> Decision:
        """Grades the bet that they have placed, by the count before the round."""
        chosen = self.player.bet or SIT_OUT
        count = self.table.count(self.player)
        right = self.bet_at(count)
        decision = self._graded(Topic.BET, chosen=str(chosen // CHIP), right=str(right // CHIP))
        if self._accepts_bet(chosen, count):
            return replace(decision, correct=True)
        if any(self._accepts_bet(chosen, close) for close in self._close_counts()):
            return decision.called_close()
        return decision

    def _accepts_bet(self, bet: int, count: Count) -> bool:
        if bet == self.bet_at(count):
            return True
        units = self.player.ramp.units(count.working)
        return self.player.spots > 1 and is_near_enough_on_two(bet, units, self.table.setup.limits)

    def grade_insurance(self, chosen: str) -> Decision:
        """Grades INSURE or DECLINE. With two spots, the first one's hand is put on record."""
        first_seat = self.table.dealt_round.seats[min(self.table.indices_of(self.player))]
        right = self._insurance_at(self.table.count(self.player))
        decision = replace(
            self._graded(Topic.INSURANCE, chosen=chosen, right=right),
            matchup=Matchup(tuple(first_seat.hands[0].points), ACE),
            unseen=self.table.unseen(),
        )
        if not decision.correct and chosen in map(self._insurance_at, self._close_counts()):
            return decision.called_close()
        return decision

    def grade_play(
        self, chosen: Action, situation: Situation, *, evs: Mapping[Action, float], hands: int
    ) -> Decision:
        """Grades a play. `evs` are for this very hand, and `hands` is how many its seat holds."""
        grader = self.player.grader
        decision = replace(
            self._graded(Topic.PLAY, chosen=chosen, right=grader.advise(situation).action),
            correct=chosen in grader.accepted(situation, evs),
            matchup=Matchup(tuple(situation.hand), situation.up),
            hands=hands,
            unseen=self.table.unseen(),
        )
        if decision.correct:
            return decision
        close_plays = {
            grader.advise(replace(situation, count=count)).action for count in self._close_counts()
        }
        if chosen in close_plays:
            return decision.called_close()
        return decision

    def grade_answer(self, topic: Topic, given: float | None) -> Decision:
        """Grades the answer to a question between rounds. None is no answer."""
        if topic is Topic.ACES:
            return self._grade_aces(given)
        if topic is Topic.TRUE_COUNT:
            return self._grade_true_count(given)
        return self._grade_running_count(given)

    def _grade_running_count(self, given: float | None) -> Decision:
        chosen = NO_ANSWER if given is None else format_count(given)
        right = format_count(self.table.count(self.player).running)
        decision = self._graded(Topic.COUNT, chosen=chosen, right=right)
        return replace(decision, cards=self.table.cards_since_told(self.player))

    def _grade_true_count(self, given: float | None) -> Decision:
        chosen = NO_ANSWER if given is None else format_count(given)
        right = format_count(self.table.count(self.player).working)
        decision = self._graded(Topic.TRUE_COUNT, chosen=chosen, right=right)
        if not decision.correct and given in {count.working for count in self._close_counts()}:
            return decision.called_close()
        return decision

    def _grade_aces(self, given: float | None) -> Decision:
        chosen = NO_ANSWER if given is None else f"{given:g}"
        right = str(self.table.tracker(self.player).position.aces)
        return self._graded(Topic.ACES, chosen=chosen, right=right)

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

    # When it speaks.

    def speaks_up(self, decision: Decision) -> bool:
        """Whether the player is to hear of this at once: a slip, or a close call.

        On a night, where skill is ranked, nobody does.
        """
        if self.table.setup.is_night or self.table.coach_of(self.player) is not Coaching.ON:
            return False
        return decision.is_close or not decision.correct
