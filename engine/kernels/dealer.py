"""The exact chance of each way the dealer can finish, against many hands at once.

A state is a set of cards, drawn to the upcard, on which the dealer must draw again. An ending is a
final total, a bust or a blackjack. Every order of the same cards is as likely as any other. So the
chance of a set of cards is found for one order, and multiplied by the number of orders in which the
dealer can draw it. Those numbers are the same in every shoe, so they are worked out once. The
chance of a bust is what the other endings leave.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.blackjack.cards import POINTS
from engine.blackjack.hand import BEST_TOTAL, DEALER_STANDS, dealer_draws, is_natural, total_of
from engine.blackjack.rules import Rules
from engine.kernels.caching import cached_njit
from engine.kernels.hands import CARDS, RANKS, Floats, Holdings, Integers

# The endings, as rows of a result. Rows 0 to 4 are the totals 17 to 21.
BUST = 5
BLACKJACK = 6
ENDINGS = 7
# How many shoes are worked side by side: enough for vector instructions, few enough for the cache.
_LANES = 128

_Records = NDArray[np.void]


class _State(NamedTuple):
    """How a state is reached: by drawing a card of one rank in an earlier state."""

    source: int  # the earlier state's number
    rank: int
    taken: int  # how many cards of that rank the dealer had drawn already
    cards_drawn: int  # in all, with this one


class _Finish(NamedTuple):
    """One way for the dealer to stand: by drawing a last card of one rank in a state."""

    source: int  # the state's number
    rank: int
    taken: int  # how many cards of that rank the dealer had drawn already
    ending: int
    orders: int = 0  # in which the dealer can draw the cards that finish this way


def dealer_endings(shoes: Floats, holdings: Holdings, up: int, rules: Rules) -> Floats:
    """Returns the chance of each ending (a row) against each of `holdings` (a column).

    Each shoe lacks the upcard, but still holds the hole card and the hand's own cards.
    """
    states, finishes = _ways_to_draw(up, rules.hits_soft_17)
    endings: Floats = _chances_of_endings(
        shoes, holdings.shoe_numbers, holdings.hands, CARDS, states, finishes
    )
    return endings


@cache
def _ways_to_draw(up: int, hits_soft_17: bool) -> tuple[_Records, _Records]:
    """Returns every `_State` and every `_Finish`.

    State 0 is the upcard alone. It has no source, and every other state comes after its own.
    """
    # This is the only rule that `dealer_draws` reads, so the cache serves every game that has it.
    rules = Rules(hits_soft_17=hits_soft_17)
    nothing_drawn: tuple[int, ...] = ()
    drawn_by_state = [nothing_drawn]
    states = [_State(source=0, rank=0, taken=0, cards_drawn=0)]
    orders = Counter({nothing_drawn: 1})  # by the cards drawn, in rising order
    stands: dict[tuple[int, ...], _Finish] = {}  # by the cards drawn, likewise

    for source, drawn in enumerate(drawn_by_state):  # the list grows as it is read
        for rank, card in enumerate(POINTS):
            after = tuple(sorted((*drawn, card)))
            hand = (up, *after)
            if total_of(hand).value > BEST_TOTAL:
                break  # this card and every higher one busts
            if not dealer_draws(hand, rules):
                stands.setdefault(after, _Finish(source, rank, drawn.count(card), _ending(hand)))
            elif after not in orders:
                drawn_by_state.append(after)
                states.append(_State(source, rank, drawn.count(card), cards_drawn=len(after)))
            orders[after] += orders[drawn]

    finishes = [finish._replace(orders=orders[drawn]) for drawn, finish in stands.items()]
    return _as_records(states), _as_records(finishes)


def _as_records(rows: Sequence[_State] | Sequence[_Finish]) -> _Records:
    """Returns the rows as an array with the same field names, which compiled code can read.

    The fields are unsigned, which spares that code a check for a negative index at each use.
    """
    return np.array(rows, dtype=[(name, np.uint32) for name in rows[0]._fields])


def _ending(hand: tuple[int, ...]) -> int:
    """Returns the ending of a hand on which the dealer stands."""
    return BLACKJACK if is_natural(hand) else total_of(hand).value - DEALER_STANDS


# With no check for a division by zero, the divisions compile to vector instructions too.
@partial(cached_njit, error_model="numpy")
def _chances_of_endings(
    shoes: Floats,
    shoe_numbers: Integers,
    hands: Integers,
    cards: Floats,
    states: _Records,
    finishes: _Records,
) -> Floats:
    """Finds the chance of each state from its source's, and then adds up the finishes.

    Holdings are taken in groups, with a lane for each. The innermost loops run over the lanes, so
    that they compile to vector instructions.
    """
    endings = np.empty((ENDINGS, len(hands)))
    most_drawn = states[-1].cards_drawn
    unseen = np.empty((RANKS, _LANES))
    sizes = np.empty(_LANES)
    one_card = np.empty((most_drawn + 1, _LANES))  # its chance, once so many cards are drawn
    # The chance of reaching a state in one order, and then drawing one particular card there.
    chance = np.empty((len(states), _LANES))
    sums = np.empty((ENDINGS, _LANES))  # no finish adds to the row for a bust
    for first in range(0, len(hands), _LANES):
        lanes = min(_LANES, len(hands) - first)
        for lane in range(lanes):
            shoe = shoe_numbers[first + lane]
            hand = hands[first + lane]
            size = 0.0
            for rank in range(RANKS):
                of_this_rank = shoes[shoe, rank] - cards[hand, rank]
                unseen[rank, lane] = of_this_rank
                size += of_this_rank
            sizes[lane] = size
        for cards_drawn in range(most_drawn + 1):
            for lane in range(lanes):
                # An empty shoe is only met in states that cannot be reached.
                one_card[cards_drawn, lane] = 1 / max(sizes[lane] - cards_drawn, 1.0)

        for lane in range(lanes):
            chance[0, lane] = one_card[0, lane]
        for number in range(1, len(states)):
            state = states[number]
            source, rank, taken = state.source, state.rank, state.taken
            cards_drawn = state.cards_drawn
            for lane in range(lanes):
                reached = chance[source, lane] * (unseen[rank, lane] - taken)
                chance[number, lane] = reached * one_card[cards_drawn, lane]

        sums.fill(0.0)
        for finish in finishes:
            source, rank, taken = finish.source, finish.rank, finish.taken
            ending, orders = finish.ending, finish.orders
            for lane in range(lanes):
                sums[ending, lane] += orders * chance[source, lane] * (unseen[rank, lane] - taken)

        for lane in range(lanes):
            stands = 0.0
            for ending in range(ENDINGS):
                endings[ending, first + lane] = sums[ending, lane]
                stands += sums[ending, lane]
            endings[BUST, first + lane] = 1 - stands
    return endings
