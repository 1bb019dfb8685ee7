"""The rules as tables. A hand is a small number, its state, and a card leads from one to the next.

The tables are filled in from `legal_actions` and `dealer_draws`, which the real table plays by.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.blackjack.cards import POINTS, TEN
from engine.blackjack.hand import (
    BEST_TOTAL,
    DEALER_STANDS,
    Action,
    Total,
    dealer_draws,
    is_natural,
    is_surrender_before_the_peek,
    is_surrender_early,
    legal_actions,
    may_surrender,
    total_of,
    without_surrender,
)
from engine.blackjack.rules import HoleCard, Rules
from engine.blackjack.seat import CHIP
from engine.strategy.chart import row_of

Bytes = NDArray[np.uint8]

# Compiled code knows an action by its code.
ACTION_CODES = {action: code for code, action in enumerate(Action)}
STAND = ACTION_CODES[Action.STAND]
HIT = ACTION_CODES[Action.HIT]
DOUBLE = ACTION_CODES[Action.DOUBLE]
SPLIT = ACTION_CODES[Action.SPLIT]
SURRENDER = ACTION_CODES[Action.SURRENDER]

# A two-card hand's origin says where it came from, which decides what it may do.
DEALT = 0
FROM_SPLIT = 1
FROM_LAST_SPLIT = 2  # the seat has as many hands as the rules allow
DEALT_WITHOUT_SURRENDER = 3  # it is not offered against this upcard, or has been declined

# An ending says how a hand finished. 0 is no hand at all.
STIFF = 1  # any total under 17
SEVENTEEN = 2  # and so on, up to 6 for 21
BUST = 7
NATURAL = 8
SURRENDERED_LATE = 9
SURRENDERED_EARLY = 10
DOUBLED = 16  # is added to the ending of a hand that doubled

# A dealer who has finished has an ending for a state. In the states from here on, the dealer draws.
DRAWING = NATURAL + 1

WIDTH = 16  # of a table's row, which has a place for each card; a power of two is quicker to index
MOST_STATES = 256  # since a state is kept in a byte
MOST_DEALER_STATES = 64


class State(NamedTuple):
    """One hand that stands for all those with the same row of the chart and legal actions."""

    hand: tuple[int, ...]
    legal: tuple[Action, ...]


class Tables(NamedTuple):
    """All that compiled code knows of the rules.

    The arrays are flat, so one that is by state and card is read at `state * WIDTH + card`.
    """

    first_state: Bytes  # by origin, first card and second card
    next_state: Bytes  # by state and the card drawn
    ending: Bytes  # by state, if the hand goes no further
    dealer_first_state: Bytes  # by upcard and second card
    dealer_next_state: Bytes  # by the dealer's state and the card drawn
    pays: NDArray[np.int8]  # in tenths of a bet, by the hand's ending and the dealer's
    dealt_origin: Bytes  # by upcard: that of a hand as it is dealt
    surrender_ending: Bytes  # by upcard
    offers_surrender_first: Bytes  # by upcard: whether it is offered before the peek
    peek: bool
    original_bets_only: bool
    most_hands: int


@lru_cache(maxsize=32)
def tabulate(rules: Rules) -> tuple[Tables, list[State]]:
    """Returns the tables for these rules, and the player's states in order of their numbers."""
    states: list[State] = []
    endings: list[int] = []
    numbers: dict[object, int] = {}

    hands_by_origin = {
        DEALT: 1,
        FROM_SPLIT: 2,
        FROM_LAST_SPLIT: rules.most_hands,
        DEALT_WITHOUT_SURRENDER: 1,
    }

    def number_of(hand: tuple[int, ...], origin: int = DEALT) -> int:
        hands_held = hands_by_origin[origin]
        # The upcard bears only on surrender, and every kind of that is offered against a ten.
        legal = legal_actions(hand, TEN, rules, hands_held)
        if origin == DEALT_WITHOUT_SURRENDER:
            legal = without_surrender(legal)
        ending = _ending(hand, was_split=hands_held > 1)
        # Hands that can only stand differ in nothing but their endings.
        key = (row_of(hand), legal, ending) if len(legal) > 1 else ending
        if key not in numbers:
            numbers[key] = len(states)
            states.append(State(hand, legal))
            endings.append(ending)
        return numbers[key]

    first_state = np.zeros((len(hands_by_origin), WIDTH, WIDTH), np.uint8)
    for origin, first, second in product(hands_by_origin, POINTS, POINTS):
        first_state[origin, first, second] = number_of((first, second), origin)

    next_state = np.zeros((MOST_STATES, WIDTH), np.uint8)
    for number, state in enumerate(states):  # the list grows as it is read
        if Action.HIT in state.legal:
            for card in POINTS:
                next_state[number, card] = number_of((*state.hand, card))

    dealer_first_state, dealer_next_state = _dealer_tables(rules)
    tables = Tables(
        first_state=first_state.ravel(),
        next_state=next_state.ravel(),
        ending=np.array(endings, np.uint8),
        dealer_first_state=dealer_first_state,
        dealer_next_state=dealer_next_state,
        pays=_pay_table(rules),
        dealt_origin=_by_upcard(
            lambda up: DEALT if may_surrender(up, rules) else DEALT_WITHOUT_SURRENDER
        ),
        surrender_ending=_by_upcard(
            lambda up: SURRENDERED_EARLY if is_surrender_early(up, rules) else SURRENDERED_LATE
        ),
        offers_surrender_first=_by_upcard(lambda up: is_surrender_before_the_peek(up, rules)),
        peek=rules.peek,
        original_bets_only=rules.hole_card is HoleCard.ORIGINAL_BETS_ONLY,
        most_hands=rules.most_hands,
    )
    return tables, states


def _by_upcard(entry_for: Callable[[int], int]) -> Bytes:
    table = np.zeros(WIDTH, np.uint8)
    for up in POINTS:
        table[up] = entry_for(up)
    return table


def _ending(hand: tuple[int, ...], *, was_split: bool = False) -> int:
    if is_natural(hand) and not was_split:
        return NATURAL
    total = total_of(hand).value
    if total < DEALER_STANDS:
        return STIFF
    if total > BEST_TOTAL:
        return BUST
    return SEVENTEEN + total - DEALER_STANDS


def _dealer_tables(rules: Rules) -> tuple[Bytes, Bytes]:
    """Returns the dealer's tables of first states and of next states."""
    drawing_hands: list[tuple[int, ...]] = []  # one for each total that the dealer draws to
    numbers: dict[Total, int] = {}

    def number_of(hand: tuple[int, ...]) -> int:
        if not dealer_draws(hand, rules):
            return _ending(hand)
        total = total_of(hand)
        if total not in numbers:
            numbers[total] = DRAWING + len(drawing_hands)
            drawing_hands.append(hand)
        return numbers[total]

    first_state = np.zeros((WIDTH, WIDTH), np.uint8)
    for up, second in product(POINTS, POINTS):
        first_state[up, second] = number_of((up, second))

    next_state = np.zeros((MOST_DEALER_STATES, WIDTH), np.uint8)
    for ending in range(DRAWING):
        next_state[ending] = ending  # no card changes a finished hand
    for number, hand in enumerate(drawing_hands, start=DRAWING):  # the list grows as it is read
        for card in POINTS:
            next_state[number, card] = number_of((*hand, card))
    return first_state.ravel(), next_state.ravel()


def _pay_table(rules: Rules) -> NDArray[np.int8]:
    pays = np.zeros((2 * DOUBLED, WIDTH), np.int8)
    standing = np.arange(STIFF, BUST)
    for dealer in range(WIDTH):
        # The higher ending wins, except that a dealer's bust is below every hand that stood.
        to_beat = 0 if dealer == BUST else dealer
        pays[standing, dealer] = CHIP * np.sign(standing - to_beat)
        pays[BUST, dealer] = -CHIP
        pays[NATURAL, dealer] = 0 if dealer == NATURAL else int(CHIP * rules.blackjack_pays)
        pays[SURRENDERED_LATE, dealer] = -CHIP if dealer == NATURAL else -CHIP // 2
        pays[SURRENDERED_EARLY, dealer] = -CHIP // 2
    pays[DOUBLED:] = 2 * pays[:DOUBLED]
    return pays.ravel()
