"""What each position of a round is worth, as tables. `luck` measures every card against them.

The worths are those of playing by the chart from an endless shoe. They need not be exact: a poor
table would take less noise out of a run, but could not bias it.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.blackjack.cards import POINTS
from engine.blackjack.composition import chance_of, full_shoe
from engine.blackjack.hand import COMPLETES_BLACKJACK, Action
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP
from engine.kernels.play.round import PURPOSES, TO_DOUBLE, TO_HIT, TO_SPLIT_HAND
from engine.kernels.play.states import (
    BUST,
    DOUBLED,
    DRAWING,
    FROM_LAST_SPLIT,
    FROM_SPLIT,
    MOST_DEALER_STATES,
    NATURAL,
    STIFF,
    SURRENDERED_EARLY,
    WIDTH,
    Bytes,
    tabulate,
)
from engine.strategy.chart import Chart

WorthTable = NDArray[np.int16]

MILLS = 1000  # in a bet. The tables are in whole mills, which are quick to multiply
_CHANCES = {card: chance_of([card], full_shoe(1)) for card in POINTS}


class _Axis(NamedTuple):
    """One of the things that choose a table's row."""

    room: int  # how many places the table has for it
    values: Sequence[int]  # those that can occur


_CARDS = _Axis(WIDTH, POINTS)
_HAND_ENDINGS = _Axis(
    room=2 * DOUBLED,
    values=[*range(STIFF, SURRENDERED_EARLY + 1), *range(DOUBLED + STIFF, DOUBLED + BUST + 1)],
)
_DEALER_STATES = _Axis(MOST_DEALER_STATES, range(DRAWING, MOST_DEALER_STATES))


class Worths(NamedTuple):
    """What the counter can expect to win, in mills, once a card is known.

    The arrays are flat, as in `Tables`. A row has the worth of each card that could come.
    """

    first_card: WorthTable  # a single row
    upcard: WorthTable  # a row for each first card
    second_card: WorthTable  # a row for each first card and upcard
    drawn_card: WorthTable  # a row for each upcard and purpose
    hole_card: WorthTable  # or the dealer's second card: a row for each hand's ending and upcard
    dealer_drawn_card: WorthTable  # a row for each hand's ending and dealer's state
    # By first card, upcard and second card: what changes if the peek finds a blackjack.
    blackjack_at_the_peek: WorthTable
    blackjack_card: Bytes  # by upcard: the card that gives the dealer a blackjack, or 0 for none


class _EndlessShoe:
    """Works out the worth of a position in bets, backwards from the ends of the round.

    Where the dealer peeks, the worth of a hand in play supposes that no blackjack was found.
    """

    def __init__(self, rules: Rules, chart: Chart) -> None:
        self._rules = rules
        self._tables, self._states = tabulate(rules)
        self._chart = chart
        # A position is reached in many ways, and worked out once.
        self.hand = cache(self._hand)
        self.standing = cache(self._standing)
        self.showdown = cache(self._showdown)

    def after_first_card(self, first: int) -> float:
        return _mean(lambda up: self.after_upcard(first, up))

    def after_upcard(self, first: int, up: int) -> float:
        return _mean(lambda second: self.after_second_card(first, up, second))

    def after_second_card(self, first: int, up: int, second: int) -> float:
        """The worth of a hand as it is dealt, before any peek."""
        past_the_peek = self.hand(self._dealt_state(first, up, second), up)
        chance_of_blackjack = _CHANCES.get(self._peeked_for(up), 0)
        return past_the_peek + chance_of_blackjack * self.blackjack_at_the_peek(first, up, second)

    def blackjack_at_the_peek(self, first: int, up: int, second: int) -> float:
        """How much more a hand is worth if the peek finds a blackjack. It is mostly less."""
        if not self._peeked_for(up):
            return 0
        state = self._dealt_state(first, up, second)
        if self._tables.offers_surrender_first[up] and self._play(state, up) is Action.SURRENDER:
            return 0
        return self.showdown(int(self._tables.ending[state]), NATURAL) - self.hand(state, up)

    def after_hit(self, state: int, up: int, card: int) -> float:
        return self.hand(self._next_state(state, card), up)

    def after_double(self, state: int, up: int, card: int) -> float:
        ending = int(self._tables.ending[self._next_state(state, card)])
        return self.standing(ending + DOUBLED, up)

    def after_split(self, origin: int, pair: int, up: int, card: int) -> float:
        """The worth of one split hand that has been given its second card."""
        return self.hand(self._first_state(origin, pair, card), up)

    def after_hole_card(self, ending: int, up: int, card: int) -> float:
        """The worth of a finished hand. It is 0 for a card that the peek has ruled out."""
        if card == self._peeked_for(up):
            return 0
        return self.showdown(ending, int(self._tables.dealer_first_state[up * WIDTH + card]))

    def after_dealer_draw(self, ending: int, dealer: int, card: int) -> float:
        return self.showdown(ending, int(self._tables.dealer_next_state[dealer * WIDTH + card]))

    def _hand(self, state: int, up: int) -> float:
        """The worth of a hand that is yet to be played."""
        match self._play(state, up):
            case Action.HIT:
                return _mean(lambda card: self.after_hit(state, up, card))
            case Action.DOUBLE:
                return _mean(lambda card: self.after_double(state, up, card))
            case Action.SPLIT:
                # Resplits are left out of this, or a pair's worth would depend on itself.
                pair = self._states[state].hand[0]
                return 2 * _mean(lambda card: self.after_split(FROM_LAST_SPLIT, pair, up, card))
            case Action.SURRENDER:
                return self.standing(int(self._tables.surrender_ending[up]), up)
            case Action.STAND:
                return self.standing(int(self._tables.ending[state]), up)

    def _standing(self, ending: int, up: int) -> float:
        """The worth of a finished hand, while the dealer shows only the upcard."""
        chance_past_the_peek = 1 - _CHANCES.get(self._peeked_for(up), 0)
        worth = _mean(lambda card: self.after_hole_card(ending, up, card))
        return worth / chance_past_the_peek

    def _showdown(self, ending: int, dealer: int) -> float:
        """The worth of a finished hand against one state of the dealer."""
        if dealer >= DRAWING:
            return _mean(lambda card: self.after_dealer_draw(ending, dealer, card))
        pays = int(self._tables.pays[ending * WIDTH + dealer]) / CHIP
        if self._tables.original_bets_only and dealer == NATURAL:
            return max(pays, -1)
        return pays

    def _play(self, state: int, up: int) -> Action:
        hand, legal = self._states[state]
        if len(legal) == 1:
            return Action.STAND
        return self._chart.choices(hand, up, legal)[0]

    def _peeked_for(self, up: int) -> int:
        """Returns the hole card that the dealer looks for under this upcard, or 0 for none."""
        return COMPLETES_BLACKJACK.get(up, 0) if self._rules.peek else 0

    def _dealt_state(self, first: int, up: int, second: int) -> int:
        return self._first_state(int(self._tables.dealt_origin[up]), first, second)

    def _first_state(self, origin: int, first: int, second: int) -> int:
        return int(self._tables.first_state[(origin * WIDTH + first) * WIDTH + second])

    def _next_state(self, state: int, card: int) -> int:
        return int(self._tables.next_state[state * WIDTH + card])


@lru_cache(maxsize=8)
def worths(rules: Rules, chart: Chart) -> Worths:
    """Writes out the worth of every position in a game with these rules."""
    shoe = _EndlessShoe(rules, chart)
    blackjack_card = np.zeros(WIDTH, np.uint8)
    for up, card in COMPLETES_BLACKJACK.items():
        blackjack_card[up] = card
    return Worths(
        first_card=_table(shoe.after_first_card),
        upcard=_table(shoe.after_upcard, _CARDS),
        second_card=_table(shoe.after_second_card, _CARDS, _CARDS),
        drawn_card=_drawn_cards(shoe, rules),
        hole_card=_table(shoe.after_hole_card, _HAND_ENDINGS, _CARDS),
        dealer_drawn_card=_table(shoe.after_dealer_draw, _HAND_ENDINGS, _DEALER_STATES),
        blackjack_at_the_peek=_table(shoe.blackjack_at_the_peek, _CARDS, _CARDS),
        blackjack_card=blackjack_card,
    )


def _table(worth_of: Callable[..., float], *axes: _Axis) -> WorthTable:
    """Fills in a table. `worth_of` is given a value from each axis, and then the card."""
    table = np.zeros([*(axis.room for axis in axes), WIDTH], np.int16)
    for place in product(*(axis.values for axis in axes), POINTS):
        table[place] = round(MILLS * worth_of(*place))
    return table.ravel()


def _drawn_cards(shoe: _EndlessShoe, rules: Rules) -> WorthTable:
    """Fills in the table of the cards that a seat draws, for each purpose that they can have."""
    _, states = tabulate(rules)
    table = np.zeros((WIDTH, PURPOSES, WIDTH), np.int16)
    for up, card in product(POINTS, POINTS):
        by_purpose = {}
        for number, state in enumerate(states):
            if Action.HIT in state.legal:
                by_purpose[TO_HIT + number] = shoe.after_hit(number, up, card)
            if Action.DOUBLE in state.legal:
                by_purpose[TO_DOUBLE + number] = shoe.after_double(number, up, card)
        for origin, pair in product((FROM_SPLIT, FROM_LAST_SPLIT), POINTS):
            purpose = TO_SPLIT_HAND + origin * WIDTH + pair
            by_purpose[purpose] = shoe.after_split(origin, pair, up, card)
        for purpose, worth in by_purpose.items():
            table[up, purpose, card] = round(MILLS * worth)
    return table.ravel()


def _mean(worth_of: Callable[[int], float]) -> float:
    """Returns the average worth of the next card from an endless shoe."""
    return sum(chance * worth_of(card) for card, chance in _CHANCES.items())
