"""The exact chance of each way the dealer can finish, for many shoes at once.

A state is a set of cards, drawn to the upcard, on which the dealer must draw again. An ending is a
final total, a bust or a blackjack. Which card leads from where to where is the same in every shoe,
so it is worked out once. Only the chances of the cards differ.
"""

from functools import cache

import numpy as np

from engine.blackjack.cards import POINTS
from engine.blackjack.composition import composition_of
from engine.blackjack.hand import BEST_TOTAL, DEALER_STANDS, dealer_draws, is_natural, total_of
from engine.blackjack.rules import Rules
from engine.kernels.caching import cached_njit
from engine.kernels.hands import RANKS, Floats, Integers

# The endings, as rows of a result. Rows 0 to 4 are the totals 17 to 21.
BUST = 5
BLACKJACK = 6
_ENDINGS = 7
# How many shoes are worked side by side: enough for vector instructions, few enough for the cache.
_LANES = 64


def dealer_endings(shoes: Floats, up: int, rules: Rules) -> Floats:
    """Returns the chance of each ending (a row) from each of `shoes` (a column).

    Each shoe lacks the upcard, but still holds the hole card.
    """
    drawn, leads_to = _states(up, rules.hits_soft_17)
    endings: Floats = _chances_of_endings(shoes, drawn, leads_to)
    return endings


@cache
def _states(up: int, hits_soft_17: bool) -> tuple[Floats, Integers]:
    """Returns two arrays by state and rank: the cards drawn so far, and where one more leads.

    A card leads to an ending or to a later state. States are numbered after the endings.
    """
    # This is the only rule that `dealer_draws` reads, so the cache serves every game that has it.
    rules = Rules(hits_soft_17=hits_soft_17)
    nothing_drawn: tuple[int, ...] = ()
    states = [nothing_drawn]
    numbers = {nothing_drawn: _ENDINGS}

    def number_of(*cards: int) -> int:
        drawn = tuple(sorted(cards))
        hand = (up, *drawn)
        if not dealer_draws(hand, rules):
            return _ending(hand)
        if drawn not in numbers:
            numbers[drawn] = _ENDINGS + len(states)
            states.append(drawn)
        return numbers[drawn]

    leads_to = []
    for state in states:  # the list grows as it is read
        leads_to.append([number_of(*state, card) for card in POINTS])
    return np.array([composition_of(state) for state in states], np.float64), np.array(leads_to)


def _ending(hand: tuple[int, ...]) -> int:
    if is_natural(hand):
        return BLACKJACK
    total = total_of(hand).value
    return BUST if total > BEST_TOTAL else total - DEALER_STANDS


@cached_njit
def _chances_of_endings(shoes: Floats, drawn: Floats, leads_to: Integers) -> Floats:
    """Starts with certainty at the upcard, and passes each state's chance on along its cards.

    Shoes are taken in batches, with a lane for each. The innermost loops run over the lanes, so
    that they compile to vector instructions.
    """
    endings = np.empty((_ENDINGS, len(shoes)))
    chance = np.empty((_ENDINGS + len(drawn), _LANES))  # of reaching each ending and state
    cards = np.zeros((RANKS, _LANES))
    sizes = np.zeros(_LANES)
    chance_a_card = np.empty(_LANES)  # of reaching a state, and drawing one particular card there
    for first_shoe in range(0, len(shoes), _LANES):
        lanes = min(_LANES, len(shoes) - first_shoe)
        chance.fill(0.0)
        for lane in range(lanes):
            chance[_ENDINGS, lane] = 1.0
            sizes[lane] = 0.0
            for rank in range(RANKS):
                cards[rank, lane] = shoes[first_shoe + lane, rank]
                sizes[lane] += cards[rank, lane]

        for state in range(len(drawn)):
            cards_drawn = 0.0
            for rank in range(RANKS):
                cards_drawn += drawn[state, rank]
            source = chance[_ENDINGS + state]
            for lane in range(lanes):
                # An empty shoe is only met in states that cannot be reached.
                chance_a_card[lane] = source[lane] / max(sizes[lane] - cards_drawn, 1.0)
            for rank in range(RANKS):
                target = chance[leads_to[state, rank]]
                in_shoe = cards[rank]
                taken = drawn[state, rank]
                for lane in range(lanes):
                    target[lane] += chance_a_card[lane] * (in_shoe[lane] - taken)

        for ending in range(_ENDINGS):
            for lane in range(lanes):
                endings[ending, first_shoe + lane] = chance[ending, lane]
    return endings
