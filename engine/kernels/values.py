"""Standing, hitting and doubling, for a family of hands against one upcard.

The hole card is treated as drawn last, which changes no probability. Where the dealer peeks, a
value here counts a dealer's blackjack as 0; dividing by the chance of none gives the usual EV.
"""

from dataclasses import dataclass

import numpy as np
from numba import njit

from engine.blackjack.hand import BEST_TOTAL, COMPLETES_BLACKJACK, DEALER_STANDS
from engine.blackjack.rules import Rules
from engine.kernels.dealer import BLACKJACK, BUST, dealer_endings
from engine.kernels.hands import AFTER_DRAW, BUSTED, CARDS, TOTALS, Flags, Floats, Integers

_NO_CARD = -1
# What each hand wins against a dealer's 17 to 21.
_SHOWDOWN = np.sign(TOTALS - np.arange(DEALER_STANDS, BEST_TOTAL + 1)[:, None]).astype(np.float64)
_MAY_HIT = TOTALS < BEST_TOTAL


@dataclass(frozen=True, slots=True)
class Drawing:
    """Arrays by hand number."""

    hit: Floats
    double: Floats
    hits: Flags  # the plan that `hit` follows after its first card


class Family:
    """The `members` drawn from `shoe`, which lacks the upcard but still holds their own cards."""

    def __init__(self, shoe: Floats, up: int, rules: Rules, members: Integers) -> None:
        self.shoe, self.members = shoe, members
        peeks = rules.peek and up in COMPLETES_BLACKJACK
        self._peeked_for = COMPLETES_BLACKJACK[up] - 1 if peeks else _NO_CARD
        endings = dealer_endings(shoe - CARDS[members], up, rules)
        values = (endings[:BUST] * _SHOWDOWN[:, members]).sum(axis=0) + endings[BUST]
        self.stand = self._by_hand(values if rules.peek else values - endings[BLACKJACK])
        self.dealer_bust = self._by_hand(endings[BUST])
        self.dealer_blackjack = self._by_hand(endings[BLACKJACK])

    def drawing(self, plan: Flags | None = None) -> Drawing:
        """Later cards are taken by `plan`, or else whenever that is best."""
        hits = _MAY_HIT.copy() if plan is None else plan
        arrays = (self.shoe, self.members, CARDS, AFTER_DRAW, self.stand, hits)
        hit, double = _draw(*arrays, plan is None, self._peeked_for)
        return Drawing(hit, double, hits)

    def _by_hand(self, values: Floats) -> Floats:
        spread = np.zeros(len(CARDS))
        spread[self.members] = values
        return spread


@njit(cache=True)
def _draw(
    shoe: Floats,
    members: Integers,
    cards: Floats,
    after_draw: Integers,
    stand: Floats,
    hits: Flags,
    choose: bool,
    peeked_for: int,
) -> tuple[Floats, Floats]:
    """Works back from the longest hands. With `choose`, it also writes the best plan to `hits`."""
    hit = np.zeros(len(cards))
    double = np.zeros(len(cards))
    for place in range(len(members) - 1, -1, -1):
        hand = members[place]
        size = 0.0
        for rank in range(10):
            size += shoe[rank] - cards[hand, rank]
        for rank in range(10):
            chance = (shoe[rank] - cards[hand, rank]) / max(size, 1.0)
            after = after_draw[hand, rank]
            if after != BUSTED:
                hit[hand] += chance * (hit[after] if hits[after] else stand[after])
                double[hand] += 2 * chance * stand[after]
                continue
            lost = 1.0
            if peeked_for != _NO_CARD:
                left = shoe[peeked_for] - cards[hand, peeked_for] - (rank == peeked_for)
                lost -= left / max(size - 1, 1.0)
            hit[hand] -= chance * lost
            double[hand] -= 2 * chance * lost
        if choose:
            hits[hand] = hits[hand] and hit[hand] > stand[hand]
    return hit, double
