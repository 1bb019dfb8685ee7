"""Exact EVs of hands against one upcard."""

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
    is_natural,
    is_pair,
    legal_actions,
)
from engine.blackjack.rules import Rules
from engine.kernels.hands import HANDS, Flags, grown_from, number_of
from engine.kernels.splits import Plan, Split, value_of
from engine.kernels.values import Drawing, Family
from engine.strategy.chart import Chart, total_row


class Calculator:
    """For hands that hold the cards of `root`, from `shoe`, which lacks only the upcard."""

    def __init__(self, shoe: Composition, up: int, rules: Rules, root: Sequence[int] = ()) -> None:
        self._shoe, self._up, self._rules = shoe, up, rules
        self._family = Family(np.array(shoe, np.float64), up, rules, grown_from(*sorted(root)))
        self._best = self._family.drawing()
        self._splits: dict[int, Split] = {}

    def evs(self, hand: Sequence[int]) -> Evs:
        """Each legal action, followed by the best play for the cards in hand.

        A split hand is played as the same cards would be if they had not come from a split.
        """
        plan = Plan(self._best_after_split, self._best.hits)
        return {
            action: self._value(action, hand, self._best, plan) / self._played(hand)
            for action in legal_actions(hand, self._rules)
        }

    def chart_evs(self, hands: Sequence[Sequence[int]], chart: Chart) -> list[float]:
        up, rules = self._up, self._rules

        def after_split(hand: tuple[int, int]) -> Action:
            return chart.choices(hand, up, _legal_after_split(hand, rules))[0]

        drawing = self._family.drawing(_chart_hits(chart, up))
        plan = Plan(after_split, drawing.hits)
        moves = (chart.choices(hand, up, legal_actions(hand, rules))[0] for hand in hands)
        return [
            self._value(move, hand, drawing, plan) / self._played(hand)
            for move, hand in zip(moves, hands, strict=True)
        ]

    def before_the_peek(self, hand: Sequence[int], ev: float) -> float:
        """`ev`, with the rounds that a dealer's blackjack ends at once put back in."""
        played = self._played(hand)
        return played * ev - (0 if is_natural(hand) else 1 - played)

    def dealer_busts(self, hand: Sequence[int]) -> float:
        return float(self._family.dealer_bust[number_of(*hand)]) / self._played(hand)

    def _played(self, hand: Sequence[int]) -> float:
        """The chance that the hand gets past the peek."""
        blackjack = float(self._family.dealer_blackjack[number_of(*hand)])
        return 1 - blackjack if self._rules.peek else 1

    def _value(self, action: Action, hand: Sequence[int], drawing: Drawing, plan: Plan) -> float:
        number = number_of(*hand)
        blackjack = float(self._family.dealer_blackjack[number])
        if is_natural(hand):
            return float(self._rules.blackjack_pays) * (1 - blackjack)
        if action is Action.SURRENDER:
            return -(1 - blackjack) / 2 - (0 if self._rules.peek else blackjack)
        if action is Action.SPLIT:
            if hand[0] not in self._splits:
                self._splits[hand[0]] = Split(self._family.shoe, hand[0], self._up, self._rules)
            return self._splits[hand[0]].value(plan)
        return value_of(action, number, self._family, drawing)

    def _best_after_split(self, hand: tuple[int, int]) -> Action:
        return max(
            _legal_after_split(hand, self._rules),
            key=lambda action: value_of(action, number_of(*hand), self._family, self._best),
        )


def calculator_for(rules: Rules, hand: Sequence[int], up: int, unseen: Composition) -> Calculator:
    root = hand[:1] if is_pair(hand) else hand
    return Calculator(plus(unseen, hand), up, rules, root)


def hand_values(rules: Rules, hand: Sequence[int], up: int, unseen: Composition) -> HandValues:
    calculator = calculator_for(rules, hand, up, unseen)
    # What the peek ruled out for the hole card shifts the odds of the player's next card.
    ruled_out = COMPLETES_BLACKJACK.get(up) if rules.peek else None
    holes = [each for each in POINTS if each != ruled_out and unseen[each - 1]]
    busting = [each for each in POINTS if sum(hand) + each > BEST_TOTAL]
    busts = sum(chance_of((hole, card), unseen) for hole in holes for card in busting)
    hit_busts = busts / sum(chance_of((hole,), unseen) for hole in holes)
    return HandValues(calculator.evs(hand), calculator.dealer_busts(hand), hit_busts)


@cache
def _legal_after_split(hand: tuple[int, int], rules: Rules) -> tuple[Action, ...]:
    """Once no more splits are allowed."""
    return legal_actions(hand, rules, hands=rules.most_hands)


# One-card hands have no row, and soft 12 is only ever a pair; no plan is asked about either.
_ROWS = [total_row(hand) for hand in HANDS]


def _chart_hits(chart: Chart, up: int) -> Flags:
    hitting = {
        row for (row, card), cell in chart.cells.items() if card == up and Action.HIT in cell
    }
    return np.array([row in hitting for row in _ROWS])
