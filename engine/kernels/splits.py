"""The exact value of splitting a pair, with resplits.

Each split hand is played by a fixed plan, so cards that other hands draw unseen do not change its
value. All that matters is which second cards so far matched the pair, and which missed. "Missed" is
"any card" less "matched", so everything reduces to one hand from a shoe with some pair cards gone.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from engine.blackjack.cards import ACE, POINTS
from engine.blackjack.hand import Action, most_hands
from engine.blackjack.rules import Rules
from engine.kernels.hands import CARDS, Flags, Floats, grown_from, number_of
from engine.kernels.values import Family


@dataclass(frozen=True, slots=True)
class SplitPlan:
    """How a split hand is played, unless it is split again."""

    first_move: Callable[[tuple[int, int]], Action]  # stand, hit or double
    hits_again: Flags  # by hand number


@dataclass(frozen=True, slots=True)
class _Matches:
    """The case in which some number of second cards in a row all match the pair."""

    chance: float
    family: Family  # what one split hand can become, once those cards have left the shoe


class Split:
    """One pair, split against one upcard.

    `pair` is the points of either card. `shoe` lacks the upcard, but still holds both of them.
    """

    def __init__(self, shoe: Floats, pair: int, up: int, rules: Rules) -> None:
        self._pair = pair
        self._most_hands = most_hands(pair, rules)
        self._two_card_hands = [number_of(pair, second) for second in POINTS]
        gets_one_card = pair == ACE and not rules.hit_split_aces
        members = np.sort(self._two_card_hands) if gets_one_card else grown_from(pair)
        pair_card = CARDS[number_of(pair)]
        most_resplits = self._most_hands - 2

        # Entry n is for n matches. A miss is reckoned from a match too, hence twice the resplits.
        self._by_matches: list[_Matches] = []
        chance = 1.0
        for matches in range(2 * most_resplits + 1):
            # The other hand's first card is gone as well. This hand's own is still in the shoe.
            rest = shoe - (matches + 1) * pair_card
            self._by_matches.append(_Matches(chance, Family(rest, up, rules, members)))
            chance *= (rest[pair - 1] - 1) / (rest.sum() - 1)
            if chance == 0:
                break

    def value(self, plan: SplitPlan) -> float:
        """Returns the value of all the hands together, resplitting whenever that is allowed."""
        moves = [plan.first_move((self._pair, second)) for second in POINTS]
        after_matches = [
            matches.chance * self._one_hand(matches.family, moves, plan.hits_again)
            for matches in self._by_matches
        ]

        @cache
        def hands_to_come(matched: int, missed: int) -> float:
            """Values the hands that still lack a second card, times the chance of getting here."""
            hands = 2 + matched
            waiting = hands - missed
            if waiting == 0 or matched >= len(after_matches):
                return 0.0
            next_hand = _with_misses(after_matches[matched:], missed)
            if hands == self._most_hands:
                return float(waiting * next_hand.sum())
            not_resplit = float(next_hand.sum() - next_hand[self._pair - 1])
            after_a_miss = hands_to_come(matched, missed + 1)
            after_a_match = hands_to_come(matched + 1, missed)
            return not_resplit + after_a_miss + after_a_match

        return hands_to_come(0, 0)

    def _one_hand(self, family: Family, moves: Sequence[Action], hits_again: Flags) -> Floats:
        """Returns, for each second card, its chance times the value of the hand that it makes."""
        values = family.values(hits_again)
        by_second_card = [
            values.of(move, hand) for move, hand in zip(moves, self._two_card_hands, strict=True)
        ]
        unseen = family.shoe - CARDS[number_of(self._pair)]
        weighted: Floats = unseen / unseen.sum() * by_second_card
        return weighted


def _with_misses(after_matches: Sequence[Floats], misses: int) -> Floats:
    """Turns a hand's values after 0, 1, 2… matches into its values after this many misses.

    Writing each miss as "any card" less "matched", and multiplying out, gives a binomial sum.
    """
    terms = [
        (-1) ** matches * comb(misses, matches) * values
        for matches, values in enumerate(after_matches[: misses + 1])
    ]
    total: Floats = np.sum(terms, axis=0)
    return total
