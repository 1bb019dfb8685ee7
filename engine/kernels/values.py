"""The values of standing, hitting and doubling, for many hands against one upcard.

The hole card is treated as drawn last, which changes no probability. Where a dealer's blackjack
takes only the first bet, by a peek or by rule, no play can change what it costs. A value here then
counts it as 0, and the `Calculator` allows for it afterwards.
"""

from dataclasses import dataclass

import numpy as np

from engine.blackjack.hand import BEST_TOTAL, COMPLETES_BLACKJACK, DEALER_STANDS, Action
from engine.blackjack.rules import HoleCard, Rules
from engine.kernels.caching import cached_njit
from engine.kernels.dealer import BLACKJACK, BUST, dealer_endings
from engine.kernels.hands import AFTER_DRAW, BUSTED, CARDS, RANKS, TOTALS, Flags, Floats, Integers

_NO_RANK = -1
_DEALER_TOTALS = np.arange(DEALER_STANDS, BEST_TOTAL + 1)
# By the dealer's total and the hand: 1 for a win, 0 for a push and -1 for a loss.
_SHOWDOWN = np.sign(TOTALS - _DEALER_TOTALS[:, np.newaxis]).astype(np.float64)
_MAY_HIT = TOTALS < BEST_TOTAL


@dataclass(frozen=True, slots=True)
class ActionValues:
    """What each hand is worth if it stands, hits or doubles. The arrays are by hand number."""

    stand: Floats
    hit: Floats
    double: Floats
    hits_again: Flags  # the hands on which `hit` goes on to take another card

    def of(self, action: Action, hand_number: int) -> float:
        arrays = {Action.STAND: self.stand, Action.HIT: self.hit, Action.DOUBLE: self.double}
        return float(arrays[action][hand_number])


class Family:
    """A set of hands that are valued together, all from one shoe and against one upcard.

    `members` are their numbers, in rising order. `shoe` lacks the upcard, but still holds the
    hands' own cards. Arrays are by hand number, with 0 for a hand that is no member.
    """

    def __init__(self, shoe: Floats, up: int, rules: Rules, members: Integers) -> None:
        self.shoe = shoe
        self._members = members
        blackjack_takes_all = rules.hole_card is HoleCard.NONE
        self._left_out = _NO_RANK
        if up in COMPLETES_BLACKJACK and not blackjack_takes_all:
            self._left_out = COMPLETES_BLACKJACK[up] - 1

        endings = dealer_endings(shoe - CARDS[members], up, rules)
        against_totals = (endings[:BUST] * _SHOWDOWN[:, members]).sum(axis=0)
        stand = against_totals + endings[BUST]
        if blackjack_takes_all:
            stand -= endings[BLACKJACK]
        self._stand = self._by_hand(stand)
        self.dealer_bust = self._by_hand(endings[BUST])
        self.dealer_blackjack = self._by_hand(endings[BLACKJACK])

    def values(self, hits_again: Flags | None = None) -> ActionValues:
        """Values every member. After a hit, it follows `hits_again`, or else the best play."""
        find_best = hits_again is None
        if hits_again is None:
            hits_again = _MAY_HIT.copy()
        hit, double = _hit_and_double(
            shoe=self.shoe,
            members=self._members,
            cards=CARDS,
            after_draw=AFTER_DRAW,
            stand=self._stand,
            hits_again=hits_again,
            find_best=find_best,
            left_out=self._left_out,
        )
        return ActionValues(stand=self._stand, hit=hit, double=double, hits_again=hits_again)

    def _by_hand(self, by_member: Floats) -> Floats:
        by_hand = np.zeros(len(CARDS))
        by_hand[self._members] = by_member
        return by_hand


@cached_njit
def _hit_and_double(
    shoe: Floats,
    members: Integers,
    cards: Floats,
    after_draw: Integers,
    stand: Floats,
    hits_again: Flags,
    find_best: bool,
    left_out: int,
) -> tuple[Floats, Floats]:
    """Returns the values of hitting and of doubling, by hand number.

    It works back from the longest hands, so whatever a hand can become is valued already. With
    `find_best`, it also clears `hits_again` for each hand that gains nothing by hitting.
    `left_out` is the rank of the hole card whose blackjack counts as 0.
    """
    hit = np.zeros(len(cards))
    double = np.zeros(len(cards))
    for place in range(len(members) - 1, -1, -1):
        hand = members[place]
        unseen = 0.0
        for rank in range(RANKS):
            unseen += shoe[rank] - cards[hand, rank]
        for rank in range(RANKS):
            chance = (shoe[rank] - cards[hand, rank]) / max(unseen, 1.0)
            after = after_draw[hand, rank]
            if after != BUSTED:
                hit[hand] += chance * (hit[after] if hits_again[after] else stand[after])
                double[hand] += 2 * chance * stand[after]
                continue
            # A bust loses the bet, except in the rounds that are left out.
            lost = 1.0
            if left_out != _NO_RANK:
                blackjack_cards = shoe[left_out] - cards[hand, left_out]
                if rank == left_out:
                    blackjack_cards -= 1
                lost -= blackjack_cards / max(unseen - 1, 1.0)
            hit[hand] -= chance * lost
            double[hand] -= 2 * chance * lost
        if find_best:
            hits_again[hand] = hits_again[hand] and hit[hand] > stand[hand]
    return hit, double
