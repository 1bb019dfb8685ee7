"""Every hand that has not busted, as arrays. Order of cards is irrelevant, so there are 3,072."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.blackjack.cards import POINTS
from engine.blackjack.composition import composition_of
from engine.blackjack.hand import BEST_TOTAL, total_of

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]

BUSTED = -1


def _all_hands() -> list[tuple[int, ...]]:
    """Fewest cards first, so a hand always comes before those it can become."""
    hands: list[tuple[int, ...]] = [(points,) for points in POINTS]
    for hand in hands:
        hands += [(*hand, each) for each in POINTS if hand[-1] <= each <= BEST_TOTAL - sum(hand)]
    return hands


HANDS = _all_hands()
_NUMBERS = {hand: number for number, hand in enumerate(HANDS)}


def number_of(*cards: int) -> int:
    return _NUMBERS.get(tuple(sorted(cards)), BUSTED)


CARDS: Floats = np.array([composition_of(hand) for hand in HANDS], dtype=np.float64)
TOTALS: Integers = np.array([total_of(hand).value for hand in HANDS])
AFTER_DRAW: Integers = np.array([[number_of(*hand, each) for each in POINTS] for hand in HANDS])


@cache
def grown_from(*cards: int) -> Integers:
    """The hands that hold at least these cards."""
    return np.flatnonzero((np.array(composition_of(cards)) <= CARDS).all(axis=1))
