"""Every hand that has not busted, numbered so that arrays can be indexed by hand.

The order of a hand's cards does not matter, which leaves 3,072 hands. In an array with a place for
each rank, a rank is a card's points less one: aces come first, and all the tens share the last.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.blackjack.cards import POINTS
from engine.blackjack.composition import composition_of
from engine.blackjack.hand import BEST_TOTAL, total_of

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]

RANKS = len(POINTS)
BUSTED = -1  # stands in for the number of any hand over 21


def _all_hands() -> list[tuple[int, ...]]:
    """Lists the hands with the fewest cards first, so each comes before those it can become."""
    hands: list[tuple[int, ...]] = [(points,) for points in POINTS]
    for hand in hands:  # the list grows as it is read
        room = BEST_TOTAL - sum(hand)
        # Adding no card below the last keeps each hand sorted, so none is listed twice.
        hands += [(*hand, card) for card in POINTS if hand[-1] <= card <= room]
    return hands


HANDS = _all_hands()
_NUMBERS = {hand: number for number, hand in enumerate(HANDS)}


def number_of(*cards: int) -> int:
    """Returns the place in HANDS of the hand with these cards, or BUSTED."""
    return _NUMBERS.get(tuple(sorted(cards)), BUSTED)


# By hand and rank: how many such cards the hand holds.
CARDS: Floats = np.array([composition_of(hand) for hand in HANDS], dtype=np.float64)
# By hand: its best total.
TOTALS: Integers = np.array([total_of(hand).value for hand in HANDS])
# By hand and rank: the number of the hand that drawing such a card makes.
AFTER_DRAW: Integers = np.array([[number_of(*hand, card) for card in POINTS] for hand in HANDS])


@cache
def grown_from(*cards: int) -> Integers:
    """Returns the numbers of the hands that hold at least these cards, in rising order."""
    needed = np.array(composition_of(cards))
    return np.flatnonzero((needed <= CARDS).all(axis=1))


class Holdings(NamedTuple):
    """A list of holdings. A holding is one hand, dealt from one of several shoes.

    They are in order of shoe, and within a shoe in order of hand.
    """

    shoe_numbers: Integers  # each one's shoe, by its place among the shoes
    hands: Integers  # each one's hand number

    @classmethod
    def in_every_shoe(cls, hands: Integers, shoe_count: int) -> "Holdings":
        """Returns each of these hands, from each of so many shoes."""
        return cls(
            shoe_numbers=np.arange(shoe_count).repeat(len(hands)), hands=np.tile(hands, shoe_count)
        )
