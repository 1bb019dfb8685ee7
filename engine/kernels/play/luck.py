"""The luck of a round's cards, which the simulator subtracts from the round's result.

A card's luck is the worth of the position that it led to, less the mean of that worth over all the
cards that could have come in its place. Whatever the worths are, that averages exactly 0, so
subtracting it leaves the EV as it was. With good worths it is nearly all of the round's noise.

For that to hold, which row of worths judges a card, and whether it is judged at all, must be
settled before the card is seen. Cards that are dealt after the shoe has run out are not judged.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.kernels.play.compiled import compiled, get, inlined
from engine.kernels.play.round import ENDING_BITS, ENDING_MASK, PURPOSES, Played
from engine.kernels.play.shoe import POINTS_MASK, Shoe, points_at
from engine.kernels.play.states import MOST_DEALER_STATES, WIDTH, Bytes, Tables
from engine.kernels.play.vectors import total_worth
from engine.kernels.play.worths import MILLS, Worths, WorthTable

# Insurance wins a bet if the dealer has a blackjack, and otherwise loses half of one.
_INSURANCE_SWING = MILLS + MILLS // 2


class CardsLeft(NamedTuple):
    """How many cards of each value the shoe holds, from each place on.

    A row's 16 bytes are also two 64-bit words, so that two subtractions make the next row.
    """

    rows: Bytes  # by place and card
    words: NDArray[np.uint64]  # the same memory as `rows`, by place and word
    one_card: NDArray[np.uint64]  # by card and word: a row that holds that card alone


class Judge(NamedTuple):
    """All that it takes to judge the luck of a round."""

    tables: Tables
    worths: Worths
    shoe: Shoe
    left: CardsLeft


def new_cards_left(shoe: Shoe) -> CardsLeft:
    """Makes room for a row at each place. Only the first, which never changes, is filled in."""
    rows = np.zeros((shoe.size + 1, WIDTH), np.uint8)
    rows[0] = np.bincount(shoe.unshuffled & POINTS_MASK, minlength=WIDTH)
    return CardsLeft(
        rows=rows.ravel(),
        words=rows.view(np.uint64),
        one_card=np.eye(WIDTH, dtype=np.uint8).view(np.uint64),
    )


@compiled
def count_cards_left(left: CardsLeft, shoe: Shoe, laid: int) -> None:
    """Fills in the row after each card that is laid."""
    first_word = left.words[0, 0]
    second_word = left.words[0, 1]
    for place in range(min(laid, shoe.size)):
        card = np.uint64(points_at(shoe, place))
        first_word -= left.one_card[card, 0]
        second_word -= left.one_card[card, 1]
        left.words[np.uint64(place + 1), 0] = first_word
        left.words[np.uint64(place + 1), 1] = second_word


@inlined
def luck_of_round(judge: Judge, played: Played) -> float:
    """Returns the luck of the player's own seats in a round that has just been played, in mills."""
    tables, worths, shoe, _ = judge
    up = points_at(shoe, played.upcard_at)
    luck = 0.0
    for seats_back in range(played.spots):
        luck += _luck_of_deal(judge, played, up, seats_back)
    if tables.peek and points_at(shoe, played.hole_card_at) == get(worths.blackjack_card, up):
        return luck

    for place in range(played.draws_start, played.draws_end):
        row = up * PURPOSES + get(shoe.purposes, place)
        luck += _luck_of_card(judge, worths.drawn_card, row, place)

    for seats_back in range(played.spots):
        endings = played.earlier_endings if seats_back else played.endings
        while endings:
            luck += _luck_against_dealer(judge, played, up, endings & ENDING_MASK)
            endings >>= ENDING_BITS
    return luck


@inlined
def _luck_of_deal(judge: Judge, played: Played, up: int, seats_back: int) -> float:
    """Returns the luck of the deal and the peek, for the seat that is so many before the last."""
    _, worths, shoe, _ = judge
    first_card_at = played.first_card_at - seats_back
    second_card_at = played.second_card_at - seats_back
    first_card = points_at(shoe, first_card_at)
    deal_so_far = first_card * WIDTH + up
    luck = _luck_of_card(judge, worths.first_card, 0, first_card_at)
    luck += _luck_of_card(judge, worths.upcard, first_card, played.upcard_at)
    luck += _luck_of_card(judge, worths.second_card, deal_so_far, second_card_at)

    # Whether the dealer has a blackjack is a draw of its own, for the peek and for insurance.
    whole_deal = deal_so_far * WIDTH + points_at(shoe, second_card_at)
    swing = get(worths.blackjack_at_the_peek, whole_deal) + played.insured * _INSURANCE_SWING
    return luck + swing * _surprise(judge, get(worths.blackjack_card, up), played.hole_card_at)


@inlined
def _luck_against_dealer(judge: Judge, played: Played, up: int, ending: int) -> float:
    """Returns the luck of the dealer's unseen cards, for one finished hand."""
    tables, worths, shoe, _ = judge
    row = ending * WIDTH + up
    if tables.peek:
        luck = _luck_of_hole_card(judge, played, up, row)
        first_draw = played.draws_end
    else:
        luck = _luck_of_card(judge, worths.hole_card, row, played.hole_card_at)
        first_draw = played.hole_card_at + 1

    dealer = get(tables.dealer_first_state, up * WIDTH + points_at(shoe, played.hole_card_at))
    for place in range(first_draw, played.drawn):
        row = ending * MOST_DEALER_STATES + dealer
        luck += _luck_of_card(judge, worths.dealer_drawn_card, row, place)
        dealer = get(tables.dealer_next_state, dealer * WIDTH + points_at(shoe, place))
    return luck


@inlined
def _luck_of_card(judge: Judge, table: WorthTable, row: int, place: int) -> float:
    """Returns the luck of the card at a place, by one row of a table."""
    cards_left = judge.shoe.size - place
    if cards_left <= 0:
        return 0.0
    worth = get(table, row * WIDTH + points_at(judge.shoe, place))
    return worth - total_worth(judge.left.rows, place, table, row) / cards_left


@inlined
def _luck_of_hole_card(judge: Judge, played: Played, up: int, row: int) -> float:
    """Returns the luck of a hole card that was peeked at, as if it were drawn after the seats'.

    Nobody has seen it, so it is equally likely to be any unseen card that the peek left possible.
    Those are itself and the cards left, less any that would have made a blackjack.
    """
    _, worths, shoe, left = judge
    place = played.draws_end
    if place >= shoe.size:
        return 0.0
    worth = get(worths.hole_card, row * WIDTH + points_at(shoe, played.hole_card_at))
    ruled_out = get(left.rows, place * WIDTH + get(worths.blackjack_card, up))
    possible = 1 + (shoe.size - place) - ruled_out
    # The table gives the cards that are ruled out no worth, so they add nothing to the total.
    total = worth + total_worth(left.rows, place, worths.hole_card, row)
    return worth - total / possible


@inlined
def _surprise(judge: Judge, card: int, place: int) -> float:
    """Returns 1 if this card came at a place and 0 if not, less the chance that it would."""
    cards_left = judge.shoe.size - place
    if cards_left <= 0:
        return 0.0
    came = points_at(judge.shoe, place) == card
    return came - get(judge.left.rows, place * WIDTH + card) / cards_left
