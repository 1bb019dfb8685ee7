"""The exact EVs of hands against one upcard."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.analysis.jobs import Evs, HandValues
from engine.blackjack.cards import POINTS
from engine.blackjack.composition import Composition, chance_of, plus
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
from engine.kernels.hands import HANDS, Flags, grown_from, number_of
from engine.kernels.splits import Split, SplitPlan
from engine.kernels.values import ActionValues, Family
from engine.strategy.chart import Chart, total_row

# By hand number: the chart's row for the hand's total. The chart has no row for some one-card
# hands, nor for soft 12, which is only ever a pair. Nobody asks whether to hit those again.
_TOTAL_ROWS = [total_row(hand) for hand in HANDS]


class Calculator:
    """Works out the EVs of hands dealt from one shoe against one upcard.

    `shoe` lacks only the upcard. To save work, `holding` limits it to hands with those cards in.
    An EV is as the player sees it when they must decide. So it supposes that the dealer has no
    blackjack, if the dealer has peeked by then.
    """

    def __init__(
        self, shoe: Composition, up: int, rules: Rules, holding: Sequence[int] = ()
    ) -> None:
        self._up = up
        self._rules = rules
        self._family = Family(np.array(shoe, np.float64), up, rules, grown_from(*sorted(holding)))
        self._best_values = self._family.values()
        self._splits: dict[int, Split] = {}  # by the pair's card

    def evs(self, hand: Sequence[int]) -> Evs:
        """Returns the EV of each legal action, followed by the best play for the cards in hand.

        A split hand is played as the same cards would be if they had not come from a split.
        """
        plan = SplitPlan(self._best_after_split, self._best_values.hits_again)
        return {
            action: self._ev(action, hand, self._best_values, plan)
            for action in legal_actions(hand, self._up, self._rules)
        }

    def chart_evs(self, hands: Sequence[Sequence[int]], chart: Chart) -> list[float]:
        """Returns the EV of each hand when every move is the chart's."""

        def chart_move(hand: Sequence[int], legal: Sequence[Action]) -> Action:
            return chart.choices(hand, self._up, legal)[0]

        def move_after_split(hand: tuple[int, int]) -> Action:
            return chart_move(hand, _legal_after_last_split(hand, self._up, self._rules))

        values = self._family.values(_chart_hits(chart, self._up))
        plan = SplitPlan(move_after_split, values.hits_again)
        evs = []
        for hand in hands:
            move = chart_move(hand, legal_actions(hand, self._up, self._rules))
            evs.append(self._ev(move, hand, values, plan))
        return evs

    def before_the_peek(self, hand: Sequence[int], ev: float) -> float:
        """Returns `ev` with the rounds that a dealer's blackjack ends at once put back in."""
        past_the_peek = self._chance_past_the_peek(hand)
        lost_at_the_peek = 0 if is_natural(hand) else 1 - past_the_peek
        return past_the_peek * ev - lost_at_the_peek

    def dealer_busts(self, hand: Sequence[int]) -> float:
        """Returns the chance that the dealer busts if this hand stands."""
        busts = float(self._family.dealer_bust[number_of(*hand)])
        return busts / self._chance_past_the_peek(hand)

    def _dealer_blackjack(self, hand: Sequence[int]) -> float:
        return float(self._family.dealer_blackjack[number_of(*hand)])

    def _chance_past_the_peek(self, hand: Sequence[int]) -> float:
        if is_decided_after_a_peek(hand, self._up, self._rules):
            return 1 - self._dealer_blackjack(hand)
        return 1

    def _ev(
        self, action: Action, hand: Sequence[int], values: ActionValues, plan: SplitPlan
    ) -> float:
        blackjack = self._dealer_blackjack(hand)
        if is_natural(hand):
            wins = float(self._rules.blackjack_pays) * (1 - blackjack)
            return wins / self._chance_past_the_peek(hand)
        if action is Action.SURRENDER:
            return self._surrender_ev(hand)
        if action is Action.SPLIT:
            value = self._split(hand[0]).value(plan)
        else:
            value = values.of(action, number_of(*hand))
        if self._rules.hole_card is HoleCard.NONE:
            return value
        # The value has counted a dealer's blackjack as 0. It is ruled out, or else takes one bet.
        if is_decided_after_a_peek(hand, self._up, self._rules):
            return value / (1 - blackjack)
        return value - blackjack

    def _surrender_ev(self, hand: Sequence[int]) -> float:
        """Half the bet is lost. A blackjack that comes after a late surrender takes all of it."""
        if self._rules.peek or is_surrender_early(self._up, self._rules):
            return -0.5
        blackjack = self._dealer_blackjack(hand)
        return -(1 - blackjack) / 2 - blackjack

    def _split(self, pair: int) -> Split:
        if pair not in self._splits:
            self._splits[pair] = Split(self._family.shoe, pair, self._up, self._rules)
        return self._splits[pair]

    def _best_after_split(self, hand: tuple[int, int]) -> Action:
        number = number_of(*hand)
        legal = _legal_after_last_split(hand, self._up, self._rules)
        return max(legal, key=lambda action: self._best_values.of(action, number))


def calculator_for(rules: Rules, hand: Sequence[int], up: int, unseen: Composition) -> Calculator:
    """Returns a calculator for just this hand and the hands that it can become."""
    # The hands that a pair is split into hold only one of its cards.
    holding = hand[:1] if is_pair(hand) else hand
    return Calculator(plus(unseen, hand), up, rules, holding)


def hand_values(rules: Rules, hand: Sequence[int], up: int, unseen: Composition) -> HandValues:
    """Works out a hand's EVs and each side's chance of busting. The hole card is among `unseen`."""
    calculator = calculator_for(rules, hand, up, unseen)
    return HandValues(
        evs=calculator.evs(hand),
        dealer_busts=calculator.dealer_busts(hand),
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
