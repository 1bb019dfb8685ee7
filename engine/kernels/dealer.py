"""The exact chance of each way the dealer can finish, for many shoes at once."""

from functools import cache

import numpy as np
from numba import njit

from engine.blackjack.cards import POINTS
from engine.blackjack.composition import composition_of
from engine.blackjack.hand import BEST_TOTAL, DEALER_STANDS, dealer_draws, is_natural, total_of
from engine.blackjack.rules import Rules
from engine.kernels.hands import Floats, Integers

# Rows of a result: 17 to 21 come first.
BUST = 5
BLACKJACK = 6
_ENDINGS = 7
_BATCH = 64  # shoes worked side by side: enough for vector instructions, few enough for the cache


def dealer_endings(shoes: Floats, up: int, rules: Rules) -> Floats:
    """A row for each ending and a column for each of `shoes`, which hold the hole card."""
    drawn, onward = _paths(up, rules.hits_soft_17)
    endings: Floats = _spread(shoes, drawn, onward)
    return endings


@cache
def _paths(up: int, hits_soft_17: bool) -> tuple[Floats, Integers]:
    """The sets of cards on which the dealer draws again, and where each card leads from them.

    States are numbered after the endings.
    """
    rules = Rules(hits_soft_17=hits_soft_17)
    states: list[tuple[int, ...]] = [()]
    numbers = {states[0]: _ENDINGS}

    def number_of(drawn: tuple[int, ...]) -> int:
        hand = (up, *drawn)
        if not dealer_draws(hand, rules):
            total = total_of(hand).value
            return BLACKJACK if is_natural(hand) else min(total, BEST_TOTAL + 1) - DEALER_STANDS
        if drawn not in numbers:
            numbers[drawn] = _ENDINGS + len(states)
            states.append(drawn)
        return numbers[drawn]

    onward = [[number_of(tuple(sorted((*state, each)))) for each in POINTS] for state in states]
    return np.array([composition_of(each) for each in states], np.float64), np.array(onward)


@njit(cache=True)
def _spread(shoes: Floats, drawn: Floats, onward: Integers) -> Floats:
    """Pushes probability from the upcard through every state to the endings."""
    endings = np.empty((_ENDINGS, len(shoes)))
    chance = np.empty((_ENDINGS + len(drawn), _BATCH))
    cards = np.zeros((10, _BATCH))
    sizes = np.zeros(_BATCH)
    each_card = np.empty(_BATCH)
    for first in range(0, len(shoes), _BATCH):
        width = min(_BATCH, len(shoes) - first)
        chance.fill(0.0)
        for lane in range(width):
            chance[_ENDINGS, lane] = 1.0
            sizes[lane] = 0.0
            for rank in range(10):
                cards[rank, lane] = shoes[first + lane, rank]
                sizes[lane] += cards[rank, lane]
        for state in range(len(drawn)):
            gone = 0.0
            for rank in range(10):
                gone += drawn[state, rank]
            here = chance[_ENDINGS + state]
            for lane in range(width):
                # An empty shoe is only met in states that cannot be reached.
                each_card[lane] = here[lane] / max(sizes[lane] - gone, 1.0)
            for rank in range(10):
                there, left, used = chance[onward[state, rank]], cards[rank], drawn[state, rank]
                for lane in range(width):
                    there[lane] += each_card[lane] * (left[lane] - used)
        for ending in range(_ENDINGS):
            for lane in range(width):
                endings[ending, first + lane] = chance[ending, lane]
    return endings
