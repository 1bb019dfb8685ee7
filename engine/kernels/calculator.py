"""The exact EVs of hands against one upcard."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.analysis.jobs import Evs, HandValues
from engine.blackjack.cards import POINTS
from engine.blackjack.composition import Composition, chance_of, composition_of
from engine.blackjack.hand import (
    BEST_TOTAL,
    COMPLETES_BLACKJACK,
    Action,
    is_decided_after_a_peek,
    is_natural,
    is_pair,
    is_surrender_early,
    legal_actions,
)
from engine.blackjack.rules import HoleCard, Rules
from engine.kernels.dealer import BLACKJACK, BUST
from engine.kernels.hands import HANDS, Flags, Floats, Holdings, grown_from, number_of
from engine.kernels.splits import SplitPlan, split_value
from engine.kernels.values import ActionValues, Family
from engine.strategy.chart import Chart, total_row
from engine.strategy.grader import TIE

# By hand number: the chart's row for the hand's total. The chart has no row for some one-card
# hands, nor for soft 12, which is only ever a pair. Nobody asks whether to hit those again.
_TOTAL_ROWS = [total_row(hand) for hand in HANDS]


class Calculator:
    """Works out the EVs of hands against one upcard, from several shoes at once.

    Each shoe lacks only the upcard, and every result has an entry for each shoe. To save work,
    `containing` limits it to hands with those cards in. An EV is as the player sees it when they
    must decide. So it supposes that the dealer has no blackjack, if the dealer has peeked by then.
    """

    def __init__(
        self,
        shoes: Sequence[Composition] | Floats,
        up: int,
        rules: Rules,
        containing: Sequence[int] = (),
    ) -> None:
        self._shoes = np.array(shoes, np.float64)
        self._up = up
        self._rules = rules
        members = Holdings.in_every_shoe(grown_from(*sorted(containing)), shoe_count=len(shoes))
        self._family = Family(self._shoes, up, rules, members)
        self._best_values = self._family.values()

    def evs(self, hand: Sequence[int]) -> list[Evs]:
        """Returns the EV of each legal action, followed by the best play for the cards in hand.

        A split hand is played as the same cards would be if they had not come from a split.
        """
        plan = SplitPlan(self._best_after_split, self._best_values.hits_again)
        legal = legal_actions(hand, self._up, self._rules)
        by_action = np.array([self._ev(action, hand, self._best_values, plan) for action in legal])
        return [dict(zip(legal, in_shoe, strict=True)) for in_shoe in by_action.T.tolist()]

    def chart_evs(self, hands: Sequence[Sequence[int]], chart: Chart) -> list[Floats]:
        """Returns the EVs of each hand when every move is the chart's."""
        shoe_count = len(self._shoes)

        def chart_move(hand: Sequence[int], legal: Sequence[Action]) -> Action:
            return chart.choices(hand, self._up, legal)[0]

        def moves_after_split(hand: tuple[int, int]) -> list[Action]:
            move = chart_move(hand, _legal_after_last_split(hand, self._up, self._rules))
            return [move] * shoe_count

        values = self._family.values(np.tile(_chart_hits(chart, self._up), (shoe_count, 1)))
        plan = SplitPlan(moves_after_split, values.hits_again)
        evs = []
        for hand in hands:
            move = chart_move(hand, legal_actions(hand, self._up, self._rules))
            evs.append(self._ev(move, hand, values, plan))
        return evs

    def before_the_peek(self, hand: Sequence[int], ev: Floats | float) -> Floats:
        """Returns `ev` with the rounds that a dealer's blackjack ends at once put back in."""
        past_the_peek = self._chance_past_the_peek(hand)
        lost_at_the_peek = 0 if is_natural(hand) else 1 - past_the_peek
        return past_the_peek * ev - lost_at_the_peek

    def dealer_busts(self, hand: Sequence[int]) -> Floats:
        """Returns the chance that the dealer busts if this hand stands."""
        busts = self._family.chance_of_ending(BUST, number_of(*hand))
        # Where the dealer cannot bust, rounding may leave a shade under 0.
        return np.maximum(busts, 0) / self._chance_past_the_peek(hand)

    def _dealer_blackjack(self, hand: Sequence[int]) -> Floats:
        return self._family.chance_of_ending(BLACKJACK, number_of(*hand))

    def _chance_past_the_peek(self, hand: Sequence[int]) -> Floats:
        if is_decided_after_a_peek(hand, self._up, self._rules):
            return 1 - self._dealer_blackjack(hand)
        return np.ones(len(self._shoes))

    def _ev(
        self, action: Action, hand: Sequence[int], values: ActionValues, plan: SplitPlan
    ) -> Floats:
        blackjack = self._dealer_blackjack(hand)
        if is_natural(hand):
            wins = float(self._rules.blackjack_pays) * (1 - blackjack)
            return wins / self._chance_past_the_peek(hand)
        if action is Action.SURRENDER:
            return self._surrender_ev(hand)
        if action is Action.SPLIT:
            value = split_value(self._shoes, hand[0], self._up, self._rules, plan)
        else:
            value = values.of(action)[:, number_of(*hand)]
        if self._rules.hole_card is HoleCard.NONE:
            return value
        # The value has counted a dealer's blackjack as 0. It is ruled out, or else takes one bet.
        if is_decided_after_a_peek(hand, self._up, self._rules):
            return value / (1 - blackjack)
        return value - blackjack

    def _surrender_ev(self, hand: Sequence[int]) -> Floats:
        """Half the bet is lost. A blackjack that comes after a late surrender takes all of it."""
        if self._rules.peek or is_surrender_early(self._up, self._rules):
            return np.full(len(self._shoes), -0.5)
        blackjack = self._dealer_blackjack(hand)
        return -(1 - blackjack) / 2 - blackjack

    def _best_after_split(self, hand: tuple[int, int]) -> list[Action]:
        """Returns, by shoe, the best first move. Of moves that tie, it is the first legal one.

        They need not tie once the pair's other card is gone, so rounding must not choose.
        """
        number = number_of(*hand)
        legal = _legal_after_last_split(hand, self._up, self._rules)
        by_action = np.array([self._best_values.of(action)[:, number] for action in legal])
        is_best = by_action > by_action.max(axis=0) - TIE
        return [legal[first_best] for first_best in np.argmax(is_best, axis=0)]


def calculator_for(
    rules: Rules, hand: Sequence[int], up: int, unseen: Sequence[Composition]
) -> Calculator:
    """Returns a calculator for just this hand and the hands that it can become.

    `unseen` has the cards that are left beside the hand and the upcard, in each of the shoes.
    """
    # The hands that a pair is split into hold only one of its cards.
    containing = hand[:1] if is_pair(hand) else hand
    return Calculator(np.add(unseen, composition_of(hand)), up, rules, containing)


def hand_values(rules: Rules, hand: Sequence[int], up: int, unseen: Composition) -> HandValues:
    """Works out a hand's EVs and each side's chance of busting. The hole card is among `unseen`."""
    calculator = calculator_for(rules, hand, up, [unseen])
    [evs] = calculator.evs(hand)
    return HandValues(
        evs=evs,
        dealer_busts=calculator.dealer_busts(hand).item(),
        hit_busts=_chance_that_a_hit_busts(rules, hand, up, unseen),
    )


def _chance_that_a_hit_busts(
    rules: Rules, hand: Sequence[int], up: int, unseen: Composition
) -> float:
    # What the peek ruled out for the hole card shifts the odds of the player's next card.
    ruled_out = COMPLETES_BLACKJACK.get(up) if is_decided_after_a_peek(hand, up, rules) else None
    hole_cards = [card for card in POINTS if card != ruled_out and unseen[card - 1]]
    busting_cards = [card for card in POINTS if sum(hand) + card > BEST_TOTAL]
    busts = sum(chance_of((hole, card), unseen) for hole in hole_cards for card in busting_cards)
    past_the_peek = sum(chance_of((hole,), unseen) for hole in hole_cards)
    return busts / past_the_peek


@cache
def _legal_after_last_split(hand: tuple[int, int], up: int, rules: Rules) -> tuple[Action, ...]:
    return legal_actions(hand, up, rules, hands=rules.most_hands)


def _chart_hits(chart: Chart, up: int) -> Flags:
    """Returns, by hand number, whether the chart would rather hit than stand against `up`."""
    hitting_rows = {
        row for (row, upcard), cell in chart.cells.items() if upcard == up and Action.HIT in cell
    }
    return np.array([row in hitting_rows for row in _TOTAL_ROWS])
