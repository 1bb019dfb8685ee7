"""One round, compiled. This is a second copy of the rules, which tests hold to `Round`.

In places it adds a truth value where an `if` would be plainer. That is for speed: the processor
cannot guess a branch that depends on a card.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from engine.blackjack.cards import ACE
from engine.blackjack.seat import CHIP
from engine.kernels.play.compiled import get, inlined
from engine.kernels.play.shoe import Shoe, points_at
from engine.kernels.play.states import (
    BUST,
    DEALT_WITHOUT_SURRENDER,
    DOUBLE,
    DOUBLED,
    DRAWING,
    FROM_LAST_SPLIT,
    FROM_SPLIT,
    HIT,
    MOST_STATES,
    NATURAL,
    SPLIT,
    STAND,
    SURRENDER,
    WIDTH,
    Tables,
)

NO_HOLE_CARD = -1
# The endings of a seat's hands are packed into one number, a byte for each.
ENDING_BITS = 8
ENDING_MASK = 0xFF
_DEALER_LOOKAHEAD = 3  # cards

# A purpose says what a seat drew a card for. It is one of these, plus the hand's state.
TO_HIT = 0
TO_DOUBLE = MOST_STATES
TO_SPLIT_HAND = 2 * MOST_STATES  # plus, in place of a state, `origin * WIDTH + the pair's card`
PURPOSES = 3 * MOST_STATES


class Turn(NamedTuple):
    """What a player is told when a hand needs a decision."""

    is_own_seat: bool  # and not that of one of the others at the table
    was_split: bool
    state: int
    up: int
    drawn: int  # how many cards have left the shoe
    hole: int  # the hole card's place in the shoe, or NO_HOLE_CARD


class Played(NamedTuple):
    """How a round went for the player's own seats, and at which places their cards were.

    The cards of the deal are those of the last seat. If there are two, the other's lie just before.
    """

    spots: int  # how many seats were the player's own
    net: int  # in tenths of the bet on one of them
    drawn: int  # how many cards have left the shoe, once the round is over
    insured: bool
    endings: int  # of the last seat's hands
    earlier_endings: int  # of the hands of the seat before that
    first_card_at: int
    upcard_at: int
    second_card_at: int
    hole_card_at: int  # or, in a game with no hole card, the dealer's second card
    draws_start: int  # the player's later cards are from here up to `draws_end`
    draws_end: int


# Compiled code has no methods, so a player is any value, with two functions that take it first.
# This one returns the code of an action.
Decide = Callable[[Any, Shoe, Turn], int]
# This one says whether the player insures their own seats, given `drawn` and `hole` as in a Turn.
Insures = Callable[[Any, Shoe, int, int], bool]


@inlined
def play_round(
    tables: Tables,
    shoe: Shoe,
    drawn: int,
    others: int,
    spots: int,
    player: Any,
    decide: Decide,
    insures: Insures,
) -> Played:
    """Plays a round from a shoe of which `drawn` cards are gone. `player` decides for every seat.

    The seats of the `others` come first, and then the player's own one or two `spots`. The purpose
    of each card that a seat draws is noted in the shoe.
    """
    seats = others + spots
    # The deal is a card for each seat, the upcard, a second for each seat, and any hole card.
    first_cards = drawn
    up = points_at(shoe, first_cards + seats)
    second_cards = first_cards + seats + 1
    drawn = second_cards + seats
    hole = drawn if tables.peek else NO_HOLE_CARD
    drawn += tables.peek
    insured = up == ACE and insures(player, shoe, drawn, hole)
    # With no hole card this state means nothing, and is replaced once the seats have played.
    dealer = get(tables.dealer_first_state, up * WIDTH + points_at(shoe, drawn - 1))
    ends_at_peek = tables.peek and dealer == NATURAL
    drawn_by_the_deal = drawn

    any_hand_stands = False
    # Each seat overwrites these, which leaves those of the last seat and of the one before it.
    endings = 0
    earlier_endings = 0
    draws_start = drawn
    for seat in range(seats):
        earlier_endings = endings
        if seat == others:
            draws_start = drawn
        first_card = points_at(shoe, first_cards + seat)
        second_card = points_at(shoe, second_cards + seat)
        state = _first_state(tables, get(tables.dealt_origin, up), first_card, second_card)
        # An early surrender draws no card, so each seat can be asked when the loop comes to it.
        is_before_the_peek = get(tables.offers_surrender_first, up) != 0
        if ends_at_peek and not is_before_the_peek:
            endings = get(tables.ending, state)
            continue
        hands = 1
        waiting = 0  # split hands that have yet to be played
        endings = 0
        while True:
            turn = Turn(
                is_own_seat=seat >= others,
                was_split=hands > 1,
                state=state,
                up=up,
                drawn=drawn_by_the_deal if is_before_the_peek else drawn,
                hole=hole,
            )
            action = decide(player, shoe, turn)
            if is_before_the_peek and action != SURRENDER:
                is_before_the_peek = False
                if ends_at_peek:
                    action = STAND
                elif drawn > drawn_by_the_deal:
                    # Other seats have drawn since, so the first move is chosen again.
                    state = _first_state(tables, DEALT_WITHOUT_SURRENDER, first_card, second_card)
                    continue
            if action in (HIT, DOUBLE):
                shoe.purposes[np.uint64(drawn)] = state + (TO_HIT if action == HIT else TO_DOUBLE)
                state = get(tables.next_state, state * WIDTH + points_at(shoe, drawn))
                drawn += 1
                if action == HIT:
                    continue
            if action == SPLIT:
                hands += 1
                waiting += 1
            else:
                if action == SURRENDER:
                    ending = get(tables.surrender_ending, up)
                else:
                    ending = get(tables.ending, state)
                any_hand_stands |= ending < BUST  # naturals and surrenders come after BUST
                ending += DOUBLED * (action == DOUBLE)
                endings = (endings << ENDING_BITS) | ending
                if not waiting:
                    break
                waiting -= 1
            # A split hand is next, and gets its second card.
            origin = FROM_SPLIT if hands < tables.most_hands else FROM_LAST_SPLIT
            shoe.purposes[np.uint64(drawn)] = TO_SPLIT_HAND + origin * WIDTH + first_card
            state = _first_state(tables, origin, first_card, points_at(shoe, drawn))
            drawn += 1

    draws_end = drawn
    if not tables.peek:
        dealer = get(tables.dealer_first_state, up * WIDTH + points_at(shoe, drawn))
        drawn += 1
    # With no hand to beat the dealer draws nothing, and any state but a blackjack becomes 0.
    dealer *= any_hand_stands | (dealer == NATURAL)
    dealer, drawn = _play_dealer(tables, shoe, dealer, drawn)

    net = _net_of_seat(tables, endings, dealer)
    if spots > 1:
        net += _net_of_seat(tables, earlier_endings, dealer)
    # Insurance costs half a bet, and pays 2 to 1.
    net += insured * spots * (CHIP if dealer == NATURAL else -CHIP // 2)
    return Played(
        spots=spots,
        net=net,
        drawn=drawn,
        insured=insured,
        endings=endings,
        earlier_endings=earlier_endings,
        first_card_at=first_cards + seats - 1,
        upcard_at=first_cards + seats,
        second_card_at=second_cards + seats - 1,
        hole_card_at=hole if tables.peek else draws_end,
        draws_start=draws_start,
        draws_end=draws_end,
    )


@inlined
def _net_of_seat(tables: Tables, endings: int, dealer: int) -> int:
    """Returns what one seat's hands win against the dealer's ending, in tenths of its bet."""
    net = 0
    while endings:
        net += get(tables.pays, (endings & ENDING_MASK) * WIDTH + dealer)
        endings >>= ENDING_BITS
    if tables.original_bets_only and dealer == NATURAL:
        net = max(net, -CHIP)
    return net


@inlined
def _first_state(tables: Tables, origin: int, first_card: int, second_card: int) -> int:
    return get(tables.first_state, (origin * WIDTH + first_card) * WIDTH + second_card)


@inlined
def _play_dealer(tables: Tables, shoe: Shoe, dealer: int, drawn: int) -> tuple[int, int]:
    """Draws until the dealer has finished. Returns the ending, and how many cards are drawn.

    A few cards are tried without a branch, which is cheaper than one wrong guess at it. A card that
    the dealer did not need changes no state, and is not counted as drawn.
    """
    while True:
        needed = 0
        for ahead in range(_DEALER_LOOKAHEAD):
            needed += dealer >= DRAWING
            card = points_at(shoe, drawn + ahead)
            dealer = get(tables.dealer_next_state, dealer * WIDTH + card)
        drawn += needed
        if dealer < DRAWING:
            return dealer, drawn
