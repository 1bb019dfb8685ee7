"""Grades what a player does at a table, by their own system, indices and ramp.

Nobody can tell from a tray exactly how many cards are left. So a bet, a play or a true count is
accepted, and called close, if it would be right with up to a quarter deck more or fewer.

A ramp of one hand leaves the number of spots to the player, and its bet is shared out over them. A
ramp of two hands says how many to play, and what to bet on each.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from engine.blackjack.cards import ACE, DECK_SIZE, QUARTER_DECK
from engine.blackjack.hand import Action
from engine.blackjack.moves import DECLINE, INSURE
from engine.blackjack.notation import Matchup
from engine.blackjack.seat import CHIP
from engine.counting.notation import format_count
from engine.counting.ramp import Stake
from engine.counting.tracker import Count, Position
from engine.counting.true_count import Estimate
from engine.players.profile import Coaching, Profile
from engine.strategy.grader import Situation
from engine.table.bets import bet_on_one_spot, is_near_enough_on_two, ramp_bet, ramp_wager
from engine.table.decisions import NO_ANSWER, Decision, Topic
from engine.table.player import MOST_SPOTS, Player
from engine.table.state import Table
from engine.table.wager import LEAVING, SIT_OUT, SITTING_OUT, Wager


@dataclass(frozen=True, slots=True)
class Coach:
    """Says what is right for one player as the table stands now, and grades what they chose.

    It only reads the table, so a decision must be graded before it is played.
    """

    table: Table
    player: Player

    # What is right.

    def count_to_bet_by(self, position: Position) -> Count:
        return self.player.profile.count_to_bet_by(position, self.table.rules.decks)

    def bet_at(self, count: Count) -> Wager:
        """What their ramp says at this count, within the limits, the seats and what they have."""
        player = self.player
        limits = self.table.setup.limits
        if player.ramp.leaves(count.working) and not self.table.next_round_is_a_shoes_first:
            return LEAVING
        stake = player.ramp.stake(count.working)
        if not self.table.follows_a_two_hand_ramp(player):
            bet = ramp_bet(stake.units, player.spots, limits)
            return Wager(self._as_affordable(bet, player.spots))
        if stake.hands > 1 and self._can_play_both_hands(stake):
            return ramp_wager(stake, limits)
        return Wager(self._as_affordable(bet_on_one_spot(stake, limits), spots=1))

    def _can_play_both_hands(self, stake: Stake) -> bool:
        bet = ramp_wager(stake, self.table.setup.limits).bet
        has_the_chips = self._as_affordable(bet, MOST_SPOTS) == bet
        return has_the_chips and self.table.seating.has_room(self.player, MOST_SPOTS)

    def _as_affordable(self, bet: int, spots: int) -> int:
        """A bet, or the whole chips that they have for each spot if that is less.

        They sit out if that is under the table's minimum.
        """
        player = self.player
        if player.chips is None:
            return bet
        undealt_bet = 0 if self.table.round else player.bet or 0  # it can be bet again
        for_each_spot = (player.chips + undealt_bet * player.spots) // spots
        if for_each_spot < self.table.setup.limits.least:
            return SIT_OUT
        return min(bet, for_each_spot // CHIP * CHIP)

    def insures(self) -> bool:
        return self._insurance_at(self.table.count(self.player)) == INSURE

    def _insurance_at(self, count: Count) -> str:
        return INSURE if self.player.grader.indices.insures(count.working) else DECLINE

    def _close_counts(self) -> set[Count]:
        """The counts that they could fairly play by."""
        decks = self.table.rules.decks
        return self._close_by(
            lambda profile, position: position.count(profile.system, decks, profile.method)
        )

    def _close_counts_to_bet_by(self) -> set[Count]:
        """The counts that they could fairly bet by. The aces to expect depend on the tray too."""
        decks = self.table.rules.decks
        return self._close_by(lambda profile, position: profile.count_to_bet_by(position, decks))

    def _close_by(self, count_of: Callable[[Profile, Position], Count]) -> set[Count]:
        """The counts that they could fairly come to, given how well a tray can be judged.

        They are the exact one, those of their own method with the tray misjudged, and any between.
        """
        profile = self.player.profile
        position = self.table.tracker(self.player).position
        exact_method = replace(profile.method, estimate=Estimate.EXACT)
        exact = count_of(replace(profile, method=exact_method), position)
        fewest = max(position.unseen - QUARTER_DECK + 1, 1)
        most = min(position.unseen + QUARTER_DECK - 1, self.table.rules.decks * DECK_SIZE)
        misjudged = {
            count_of(profile, replace(position, unseen=unseen))
            for unseen in range(fewest, most + 1)
        }
        if exact.true is None:
            return misjudged
        true_counts = [int(count.working) for count in (exact, *misjudged)]
        between = range(min(true_counts), max(true_counts) + 1)
        return {replace(exact, true=true) for true in between}

    # What they chose.

    def grade_bet(self) -> Decision:
        """Grades the bet that they have placed, by the count before the round."""
        player = self.player
        bet = player.bet or SIT_OUT
        if self.table.follows_a_two_hand_ramp(player) and player.spots > 1 and bet != SIT_OUT:
            return self._grade_wager(Wager(bet, player.spots))
        return self._grade_wager(Wager(bet))

    def grade_leaving(self) -> Decision:
        """Grades their going to a fresh shoe, in place of a bet."""
        return self._grade_wager(LEAVING)

    def _grade_wager(self, chosen: Wager) -> Decision:
        count = self.count_to_bet_by(self.table.tracker(self.player).position)
        decision = replace(
            self._graded(Topic.BET, chosen=str(chosen), right=str(self.bet_at(count))),
            count_to_bet_by=count,
        )
        if self._accepts(chosen, count):
            return replace(decision, correct=True)
        if any(self._accepts(chosen, close) for close in self._close_counts_to_bet_by()):
            return decision.called_close()
        return decision

    def _accepts(self, chosen: Wager, count: Count) -> bool:
        player = self.player
        right = self.bet_at(count)
        if chosen == right:
            return True
        if right == LEAVING:
            # In company the shoe goes on whatever they do, so sitting out comes to the same.
            is_in_company = not self.table.is_solo and not self.table.setup.exam_for(player.id)
            return chosen == SITTING_OUT and is_in_company
        stake = player.ramp.stake(count.working)
        if self.table.follows_a_two_hand_ramp(player):
            return stake.hands > 1 and self._makes_do_for_two_hands(chosen, stake)
        limits = self.table.setup.limits
        return player.spots > 1 and is_near_enough_on_two(chosen.bet, stake.units, limits)

    def _makes_do_for_two_hands(self, chosen: Wager, stake: Stake) -> bool:
        """Whether they could not bet a stake of two hands, and chose something sensible instead.

        That is one spot, with anything from one hand's bet up to a bet as risky as both. Someone
        who is short of chips may also share them all between two spots.
        """
        if self._can_play_both_hands(stake) and not self.player.bet_with_no_spare_seat:
            return False
        limits = self.table.setup.limits
        one_hands_bet = ramp_wager(stake, limits).bet
        if chosen.spots == MOST_SPOTS:
            return chosen.bet == self._as_affordable(one_hands_bet, MOST_SPOTS)
        return one_hands_bet <= chosen.bet <= bet_on_one_spot(stake, limits)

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
