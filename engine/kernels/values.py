"""The values of standing, hitting and doubling, for many hands against one upcard.

The hole card is treated as drawn last, which changes no probability. Where a dealer's blackjack
takes only the first bet, by a peek or by rule, no play can change what it costs. A value here then
counts it as 0, and the `Calculator` allows for it afterwards.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.blackjack.hand import BEST_TOTAL, COMPLETES_BLACKJACK, DEALER_STANDS, Action
from engine.blackjack.rules import HoleCard, Rules
from engine.kernels.caching import cached_njit
from engine.kernels.dealer import BLACKJACK, BUST, ENDINGS, dealer_endings
from engine.kernels.hands import (
    AFTER_DRAW,
    BUSTED,
    CARDS,
    RANKS,
    TOTALS,
    Flags,
    Floats,
    Holdings,
    Integers,
)
from engine.strategy.grader import TIE

_NO_RANK = -1
_MAY_HIT = TOTALS < BEST_TOTAL


@dataclass(frozen=True, slots=True)
class ActionValues:
    """What each hand is worth if it stands, hits or doubles. Arrays are by shoe and hand number."""

    stand: Floats
    hit: Floats
    double: Floats
    hits_again: Flags  # the hands on which `hit` goes on to take another card

    def of(self, action: Action) -> Floats:
        arrays = {Action.STAND: self.stand, Action.HIT: self.hit, Action.DOUBLE: self.double}
        return arrays[action]


class Family:
    """A set of holdings that are valued together, all against one upcard.

    `shoes` has a row for each shoe, which lacks the upcard but still holds the hands' own cards.
    A hand that is no member counts as 0. So the value of a play is right only if every hand that
    it can lead to is a member.
    """

    def __init__(self, shoes: Floats, up: int, rules: Rules, members: Holdings) -> None:
        self.shoes = shoes
        self._members = members
        self._endings = dealer_endings(shoes, members, up, rules)
        self._blackjack_takes_all = rules.hole_card is HoleCard.NONE
        self._left_out = _NO_RANK
        if up in COMPLETES_BLACKJACK and not self._blackjack_takes_all:
            self._left_out = COMPLETES_BLACKJACK[up] - 1

    def chance_of_ending(self, ending: int, hand_number: int) -> Floats:
        """Returns, by shoe, the chance of one of the dealer's endings if this hand stands."""
        chances: Floats = self._endings[ending]
        return chances[np.flatnonzero(self._members.hands == hand_number)]

    def values(self, hits_again: Flags | None = None) -> ActionValues:
        """Values every member. After a hit, it follows `hits_again`, or else the best play."""
        find_best = hits_again is None
        if hits_again is None:
            hits_again = np.tile(_MAY_HIT, (len(self.shoes), 1))
        stand, hit, double = _stand_hit_and_double(
            shoes=self.shoes,
            members=self._members,
            cards=CARDS,
            after_draw=AFTER_DRAW,
            endings=self._endings,
            showdowns=_showdowns(blackjack_takes_all=self._blackjack_takes_all),
            hits_again=hits_again,
            find_best=find_best,
            left_out=self._left_out,
        )
        return ActionValues(stand=stand, hit=hit, double=double, hits_again=hits_again)


@cache
def _showdowns(*, blackjack_takes_all: bool) -> Floats:
    """Returns, by hand and the dealer's ending, 1 for a win, 0 for a push and -1 for a loss."""
    dealer_totals = np.arange(DEALER_STANDS, BEST_TOTAL + 1)
    showdowns = np.empty((len(TOTALS), ENDINGS))
    showdowns[:, :BUST] = np.sign(TOTALS[:, np.newaxis] - dealer_totals)
    showdowns[:, BUST] = 1
    showdowns[:, BLACKJACK] = -1 if blackjack_takes_all else 0
    return showdowns


@cached_njit
def _stand_hit_and_double(
    shoes: Floats,
    members: Holdings,
    cards: Floats,
    after_draw: Integers,
    endings: Floats,
    showdowns: Floats,
    hits_again: Flags,
    find_best: bool,
    left_out: int,
) -> tuple[Floats, Floats, Floats]:
    """Returns the values of standing, of hitting and of doubling, by shoe and hand number.

    It works back from the longest hands, so whatever a hand can become is valued already. With
    `find_best`, it also clears `hits_again` for each hand that gains nothing by hitting.
    `left_out` is the rank of the hole card whose blackjack counts as 0.
    """
    stand = np.zeros(hits_again.shape)
    hit = np.zeros(hits_again.shape)
    double = np.zeros(hits_again.shape)
    for member in range(len(members.hands) - 1, -1, -1):
        shoe = members.shoe_numbers[member]
        hand = members.hands[member]
        for ending in range(ENDINGS):
            stand[shoe, hand] += endings[ending, member] * showdowns[hand, ending]

        unseen = 0.0
        for rank in range(RANKS):
            unseen += shoes[shoe, rank] - cards[hand, rank]
        # These two are summed over the unseen cards, and then divided by their number.
        hitting = 0.0
        drawing_once = 0.0
        busting_cards = unseen
        for rank in range(RANKS):
            after = after_draw[hand, rank]
            if after == BUSTED:
                break  # and so does every higher rank
            of_this_rank = shoes[shoe, rank] - cards[hand, rank]
            playing_on = hit[shoe, after] if hits_again[shoe, after] else stand[shoe, after]
            hitting += of_this_rank * playing_on
            drawing_once += of_this_rank * stand[shoe, after]
            busting_cards -= of_this_rank

        # A bust loses the bet, except in the rounds that are left out.
        lost = busting_cards
        if left_out != _NO_RANK:
            blackjack_cards = shoes[shoe, left_out] - cards[hand, left_out]
            other_busting_cards = busting_cards
            if after_draw[hand, left_out] == BUSTED:
                other_busting_cards -= 1  # the hole card itself cannot be drawn
            lost -= blackjack_cards * other_busting_cards / max(unseen - 1, 1.0)

        hit[shoe, hand] = (hitting - lost) / max(unseen, 1.0)
        double[shoe, hand] = 2 * (drawing_once - lost) / max(unseen, 1.0)
        if find_best and hit[shoe, hand] < stand[shoe, hand] + TIE:
            hits_again[shoe, hand] = False
    return stand, hit, double
