"""One round, compiled. This is a second copy of the rules, which tests hold to `Round`."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.blackjack.cards import ACE
from engine.blackjack.seat import CHIP
from engine.kernels.play.compiled import get, inlined
from engine.kernels.play.shoe import POINTS_MASK, Shoe
from engine.kernels.play.states import (
    BUST,
    DEALT,
    DOUBLE,
    DOUBLED,
    DRAWING,
    FROM_LAST_SPLIT,
    FROM_SPLIT,
    HIT,
    NATURAL,
    SPLIT,
    SURRENDER,
    SURRENDERED,
    WIDTH,
    Tables,
)

# Given the player, the shoe, whether the hand is the last seat's, whether it came from a split,
# its state, the upcard, how many cards are drawn, and the hole card's place (-1 if there is none).
Decide = Callable[[Any, Shoe, bool, bool, int, int, int, int], int]
# Given the player, the shoe, how many cards are drawn, and the hole card's place.
Insures = Callable[[Any, Shoe, int, int], bool]


@inlined
def play_round(
    tables: Tables,
    shoe: Shoe,
    drawn: int,
    seats: int,
    player: Any,
    decide: Decide,
    insures: Insures,
) -> tuple[int, int]:
    """Gives the last seat's net, in tenths of its bet, and how many cards are drawn by then."""
    cards, start = shoe.cards, drawn
    up = get(cards, start + seats) & POINTS_MASK
    drawn += 2 * seats + 1
    hole = drawn if tables.peek else -1
    drawn += tables.peek
    insured = up == ACE and insures(player, shoe, drawn, hole)
    dealer = get(tables.dealer_first, up * WIDTH + (get(cards, drawn - 1) & POINTS_MASK))
    peeked_out = tables.peek and dealer == NATURAL

    live, endings = False, 0
    for seat in range(seats):
        card = get(cards, start + seat) & POINTS_MASK
        second = get(cards, start + seats + 1 + seat) & POINTS_MASK
        state = get(tables.first, (DEALT * WIDTH + card) * WIDTH + second)
        if peeked_out:
            endings = get(tables.ending, state)
            continue
        mine, hands, waiting, endings = seat == seats - 1, 1, 0, 0
        while True:
            action = decide(player, shoe, mine, hands > 1, state, up, drawn, hole)
            if action in (HIT, DOUBLE):
                state = get(tables.after, state * WIDTH + (get(cards, drawn) & POINTS_MASK))
                drawn += 1
                if action == HIT:
                    continue
            if action == SPLIT:
                hands += 1
                waiting += 1
            else:
                ending = SURRENDERED if action == SURRENDER else get(tables.ending, state)
                live |= ending < BUST
                endings = endings << 8 | ending + DOUBLED * (action == DOUBLE)  # a byte a hand
                if not waiting:
                    break
                waiting -= 1
            origin = FROM_SPLIT if hands < tables.most_hands else FROM_LAST_SPLIT
            second = get(cards, drawn) & POINTS_MASK
            state = get(tables.first, (origin * WIDTH + card) * WIDTH + second)
            drawn += 1

    if not tables.peek:
        dealer = get(tables.dealer_first, up * WIDTH + (get(cards, drawn) & POINTS_MASK))
        drawn += 1
    dealer, drawn = _finish(tables, cards, dealer, drawn, live)
    net = insured * (CHIP if dealer == NATURAL else -CHIP // 2)
    while endings:
        net += get(tables.pays, (endings & 255) * WIDTH + dealer)
        endings >>= 8
    return net, drawn


@inlined
def _finish(
    tables: Tables, cards: NDArray[np.int32], dealer: int, drawn: int, live: bool
) -> tuple[int, int]:
    """Three cards are tried without a branch, which is cheaper than one wrong guess at it."""
    dealer *= live | (dealer == NATURAL)
    while True:
        more = 0
        for ahead in range(3):
            more += dealer >= DRAWING
            card = get(cards, drawn + ahead) & POINTS_MASK
            dealer = get(tables.dealer_after, dealer * WIDTH + card)
        drawn += more
        if dealer < DRAWING:
            return dealer, drawn
