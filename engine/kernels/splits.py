"""Splitting and resplitting, exactly.

Each split hand is played by a fixed plan, so cards that other hands draw unseen do not change its
value. All that matters is which second cards so far matched the pair. "Did not match" is "any card"
less "matched", so everything reduces to one hand from a shoe with some pair cards taken out.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from engine.blackjack.cards import ACE, POINTS
from engine.blackjack.hand import Action, most_hands
from engine.blackjack.rules import Rules
from engine.kernels.hands import CARDS, Flags, Floats, grown_from, number_of
from engine.kernels.values import Drawing, Family


@dataclass(frozen=True, slots=True)
class Plan:
    """How split hands are played."""

    first_move: Callable[[tuple[int, int]], Action]  # stand, hit or double
    hits: Flags


def value_of(action: Action, hand: int, family: Family, drawing: Drawing) -> float:
    arrays = {Action.STAND: family.stand, Action.HIT: drawing.hit, Action.DOUBLE: drawing.double}
    return float(arrays[action][hand])


class Split:
    """A pair from `shoe`, which lacks the upcard but still holds both of the pair's cards."""

    def __init__(self, shoe: Floats, pair: int, up: int, rules: Rules) -> None:
        self._pair = pair
        self._most_hands = most_hands(pair, rules)
        self._hands = [number_of(pair, second) for second in POINTS]
        one_card = CARDS[number_of(pair)]
        # Split aces never draw beyond their second card.
        members = np.sort(self._hands) if pair == ACE else grown_from(pair)
        # Entry n: the chance that n more cards all match, and the hands once they are gone too.
        self._thinned: list[tuple[float, Family]] = []
        chance = 1.0
        for matches in range(2 * (self._most_hands - 2) + 1):
            thinned = shoe - (matches + 1) * one_card
            self._thinned.append((chance, Family(thinned, up, rules, members)))
            chance *= (thinned[pair - 1] - 1) / (thinned.sum() - 1)
            if chance == 0:
                break

    def value(self, plan: Plan) -> float:
        """Of all the hands together, resplitting whenever allowed."""
        moves = [plan.first_move((self._pair, second)) for second in POINTS]
        by_second_card = [
            chance * self._one_hand(family, moves, plan.hits) for chance, family in self._thinned
        ]

        @cache
        def from_here(matched: int, missed: int) -> float:
            hands = 2 + matched
            if missed == hands or matched >= len(by_second_card):
                return 0.0
            terms = by_second_card[matched : matched + missed + 1]
            next_hand = np.sum([(-1) ** n * comb(missed, n) * t for n, t in enumerate(terms)], 0)
            if hands == self._most_hands:
                return float((hands - missed) * next_hand.sum())
            kept = float(next_hand.sum() - next_hand[self._pair - 1])
            return kept + from_here(matched, missed + 1) + from_here(matched + 1, missed)

        return from_here(0, 0)

    def _one_hand(self, family: Family, moves: list[Action], hits: Flags) -> Floats:
        """For each second card, its chance times the value of the hand that it makes."""
        drawing = family.drawing(hits)
        left = family.shoe - CARDS[number_of(self._pair)]
        values = [value_of(*each, family, drawing) for each in zip(moves, self._hands, strict=True)]
        weighted: Floats = left / left.sum() * values
        return weighted
