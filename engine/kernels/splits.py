"""The exact value of splitting a pair, with resplits.

Each split hand is played by a fixed plan, so cards that other hands draw unseen do not change its
value. All that matters is which second cards so far matched the pair, and which missed. "Missed" is
"any card" less "matched", so everything reduces to one hand from a shoe with some pair cards gone.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from engine.blackjack.cards import POINTS
from engine.blackjack.hand import Action, most_hands
from engine.blackjack.rules import Rules
from engine.kernels.caching import cached_njit
from engine.kernels.hands import (
    AFTER_DRAW,
    BUSTED,
    CARDS,
    RANKS,
    Flags,
    Floats,
    Holdings,
    Integers,
    number_of,
)
from engine.kernels.values import Family


@dataclass(frozen=True, slots=True)
class SplitPlan:
    """How a split hand is played in each shoe, unless it is split again."""

    first_moves: Callable[[tuple[int, int]], Sequence[Action]]  # by shoe: stand, hit or double
    hits_again: Flags  # by shoe and hand number


def split_value(shoes: Floats, pair: int, up: int, rules: Rules, plan: SplitPlan) -> Floats:
    """Returns, by shoe, the value of all the hands together, resplitting whenever that is allowed.

    `pair` is the points of either card. Each shoe lacks the upcard, but still holds both of them.
    """
    hand_limit = most_hands(pair, rules)
    most_resplits = hand_limit - 2
    # A miss is reckoned from a match too, hence twice the resplits.
    after_matches = _after_matches(shoes, pair, up, rules, plan, most_matches=2 * most_resplits)

    @cache
    def hands_to_come(matched: int, missed: int) -> Floats:
        """Values the hands that still lack a second card, times the chance of getting here."""
        hands = 2 + matched
        waiting = hands - missed
        if waiting == 0:
            return np.zeros(len(shoes))
        next_hand = _with_misses(after_matches[matched:], missed)
        any_second_card: Floats = next_hand.sum(axis=1)
        if hands == hand_limit:
            return waiting * any_second_card
        not_resplit = any_second_card - next_hand[:, pair - 1]
        after_a_miss = hands_to_come(matched, missed + 1)
        after_a_match = hands_to_come(matched + 1, missed)
        return not_resplit + after_a_miss + after_a_match

    return hands_to_come(0, 0)


def _after_matches(
    shoes: Floats, pair: int, up: int, rules: Rules, plan: SplitPlan, most_matches: int
) -> list[Floats]:
    """Values one split hand after 0, 1, 2… second cards in a row have matched the pair.

    Each array is by shoe and the hand's own second card. It holds the hand's value, times the
    chance of those matches and of that card.
    """
    two_card_hands = np.array([number_of(pair, second) for second in POINTS])
    moves_by_card = [plan.first_moves((pair, second)) for second in POINTS]
    moves = np.ascontiguousarray(np.transpose(moves_by_card))  # another layout would compile again
    hits = moves == Action.HIT
    doubles = moves == Action.DOUBLE
    # A plan leads to few of the hands that hold a pair card, and only those need a value.
    reached = _hands_reached(two_card_hands, hits, doubles, plan.hits_again, AFTER_DRAW)
    members = Holdings(*np.nonzero(reached))
    pair_card = CARDS[number_of(pair)]

    after_matches = []
    chance_of_matches = np.ones((len(shoes), 1))
    for matches in range(most_matches + 1):
        # The other hand's first card is gone as well. This hand's own is still in the shoe.
        rest = shoes - (matches + 1) * pair_card
        values = Family(rest, up, rules, members).values(plan.hits_again)
        by_second_card = np.select(
            [hits, doubles],
            [values.hit[:, two_card_hands], values.double[:, two_card_hands]],
            default=values.stand[:, two_card_hands],
        )
        unseen = rest - pair_card
        # A shoe is only empty after more matches than it holds, which have no chance.
        chance_of_card = unseen / np.maximum(unseen.sum(axis=1, keepdims=True), 1)
        after_matches.append(chance_of_matches * chance_of_card * by_second_card)
        chance_of_matches = chance_of_matches * chance_of_card[:, [pair - 1]]
    return after_matches


@cached_njit
def _hands_reached(
    two_card_hands: Integers, hits: Flags, doubles: Flags, hits_again: Flags, after_draw: Integers
) -> Flags:
    """Returns, by shoe and hand number, whether a split hand can become that hand.

    `hits` and `doubles` give the first move, by shoe and place in `two_card_hands`.
    """
    reached = np.zeros(hits_again.shape, np.bool_)
    for shoe in range(len(reached)):
        draws = np.zeros(len(after_draw), np.bool_)
        plays_on = np.zeros(len(after_draw), np.bool_)  # after the card that it draws
        for place, hand in enumerate(two_card_hands):
            reached[shoe, hand] = True
            draws[hand] = hits[shoe, place] or doubles[shoe, place]
            plays_on[hand] = hits[shoe, place]
        for hand in range(len(after_draw)):
            if not draws[hand]:
                continue
            for rank in range(RANKS):
                after = after_draw[hand, rank]
                if after == BUSTED:
                    break
                reached[shoe, after] = True
                if plays_on[hand] and hits_again[shoe, after]:
                    draws[after] = True
                    plays_on[after] = True
    return reached


def _with_misses(after_matches: Sequence[Floats], misses: int) -> Floats:
    """Turns a hand's values after 0, 1, 2… matches into its values after this many misses.

    Writing each miss as "any card" less "matched", and multiplying out, gives a binomial sum.
    """
    terms = [
        (-1) ** matches * comb(misses, matches) * values
        for matches, values in enumerate(after_matches[: misses + 1])
    ]
    total: Floats = np.sum(terms, axis=0)
    return total
