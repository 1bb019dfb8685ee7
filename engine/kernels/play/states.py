"""The rules as tables. A hand is a small number, and a card leads from one to the next."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.blackjack.cards import POINTS, TEN
from engine.blackjack.hand import (
    DEALER_STANDS,
    Action,
    Total,
    dealer_draws,
    is_natural,
    legal_actions,
    total_of,
)
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP
from engine.strategy.chart import row_of

Bytes = NDArray[np.uint8]

STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(Action))  # in the order of Action
# Where a two-card hand came from.
DEALT, FROM_SPLIT, FROM_LAST_SPLIT = range(3)
# How a hand ended. 0 is no hand, and 2 to 6 are 17 to 21. A doubled hand adds DOUBLED.
STIFF, BUST, NATURAL, SURRENDERED, DOUBLED = 1, 7, 8, 9, 16
# The dealer's states are endings up to NATURAL; from here on the dealer draws again.
DRAWING = NATURAL + 1
WIDTH = 16  # of a table's row of cards; a power of two is quicker to index


class State(NamedTuple):
    """Stands for every hand with the same row of the chart and the same legal actions."""

    hand: tuple[int, ...]
    legal: tuple[Action, ...]


class Tables(NamedTuple):
    """Each is flat: a row for every state, upcard or ending, and in it a place for every card."""

    first: Bytes  # by origin and first card
    after: Bytes
    ending: Bytes
    dealer_first: Bytes
    dealer_after: Bytes
    pays: NDArray[np.int8]  # in tenths of a bet, by the hand's ending and the dealer's
    peek: bool
    most_hands: int


@lru_cache(maxsize=32)
def tabulate(rules: Rules) -> tuple[Tables, list[State]]:
    states: list[State] = []
    numbers: dict[object, int] = {}

    def number_of(hand: tuple[int, ...], hands: int = 1) -> int:
        legal, ending = legal_actions(hand, rules, hands), _ending(hand, split=hands > 1)
        key = (row_of(hand), legal, ending) if len(legal) > 1 else ending
        if key not in numbers:
            numbers[key] = len(states)
            states.append(State(hand, legal))
        return numbers[key]

    first = np.zeros((3, WIDTH, WIDTH), np.uint8)
    for origin, hands in enumerate((1, 2, rules.most_hands)):
        for hand in product(POINTS, repeat=2):
            first[origin, hand[0], hand[1]] = number_of(hand, hands)
    after = np.zeros((256, WIDTH), np.uint8)
    for number, state in enumerate(states):  # which grows as it is read
        if Action.HIT in state.legal:
            after[number, 1 : TEN + 1] = [number_of((*state.hand, card)) for card in POINTS]
    endings = [key[-1] if isinstance(key, tuple) else key for key in numbers]
    player = (first.ravel(), after.ravel(), np.array(endings, np.uint8))
    return Tables(*player, *_dealer(rules), _pays(rules), rules.peek, rules.most_hands), states


def _ending(hand: tuple[int, ...], *, split: bool = False) -> int:
    if is_natural(hand) and not split:
        return NATURAL
    return min(max(total_of(hand).value - DEALER_STANDS + 2, STIFF), BUST)


def _dealer(rules: Rules) -> tuple[Bytes, Bytes]:
    hands: list[tuple[int, ...]] = []
    numbers: dict[Total, int] = {}

    def number_of(hand: tuple[int, ...]) -> int:
        if not dealer_draws(hand, rules):
            return _ending(hand)
        if total_of(hand) not in numbers:
            numbers[total_of(hand)] = DRAWING + len(hands)
            hands.append(hand)
        return numbers[total_of(hand)]

    first = np.zeros((WIDTH, WIDTH), np.uint8)
    for hand in product(POINTS, repeat=2):
        first[hand[0], hand[1]] = number_of(hand)
    after = np.arange(64, dtype=np.uint8).repeat(WIDTH).reshape(-1, WIDTH)  # an ending stays put
    for number, drawing in enumerate(hands, start=DRAWING):
        after[number, 1 : TEN + 1] = [number_of((*drawing, card)) for card in POINTS]
    return first.ravel(), after.ravel()


def _pays(rules: Rules) -> NDArray[np.int8]:
    pays = np.zeros((2 * DOUBLED, WIDTH), np.int8)
    for dealer in range(WIDTH):
        beat = 0 if dealer == BUST else dealer
        pays[STIFF:BUST, dealer] = CHIP * np.sign(np.arange(STIFF, BUST) - beat)
        pays[BUST, dealer] = -CHIP
        pays[NATURAL, dealer] = 0 if dealer == NATURAL else int(CHIP * rules.blackjack_pays)
        pays[SURRENDERED, dealer] = -CHIP if dealer == NATURAL else -CHIP // 2
    pays[DOUBLED:] = 2 * pays[:DOUBLED]
    return pays.ravel()
