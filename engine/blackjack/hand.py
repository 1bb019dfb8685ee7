"""What a hand is worth, and what may be done with it. Cards are given by their points."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.blackjack.cards import ACE, TEN
from engine.blackjack.rules import Rules

BEST_TOTAL = 21
DEALER_STANDS = 17
_SOFT_ACE_EXTRA = 10  # what an ace adds by counting as 11
# For each upcard that can make a blackjack, the hole card that does.
COMPLETES_BLACKJACK = {ACE: TEN, TEN: ACE}


class Action(StrEnum):
    """What a player can do with a hand."""

    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"


class Total(NamedTuple):
    """What a hand is worth. It is soft if an ace in it counts as 11."""

    value: int
    soft: bool

    def __str__(self) -> str:
        return f"soft {self.value}" if self.soft else str(self.value)


def total_of(hand: Sequence[int]) -> Total:
    """Adds up a hand, counting one ace as 11 if that does not bust it."""
    hard = sum(hand)
    if ACE in hand and hard + _SOFT_ACE_EXTRA <= BEST_TOTAL:
        return Total(hard + _SOFT_ACE_EXTRA, soft=True)
    return Total(hard, soft=False)


def is_pair(hand: Sequence[int]) -> bool:
    return len(hand) == 2 and hand[0] == hand[1]


def is_natural(hand: Sequence[int]) -> bool:
    """Says whether a hand is an ace and a ten. That is a blackjack, unless it came from a split."""
    return sorted(hand) == [ACE, TEN]


def dealer_draws(hand: Sequence[int], rules: Rules) -> bool:
    """Says whether the dealer must take another card."""
    total = total_of(hand)
    if total == Total(DEALER_STANDS, soft=True):
        return rules.hits_soft_17
    return total.value < DEALER_STANDS


def most_hands(pair: int, rules: Rules) -> int:
    """Returns how many hands a pair of this card may be split into."""
    if pair == ACE and not rules.resplit_aces:
        return 2
    return rules.most_hands


def legal_actions(hand: Sequence[int], rules: Rules, hands: int = 1) -> tuple[Action, ...]:
    """Lists what may be done with a hand, in the order of `Action`.

    `hands` is how many the seat holds. After a split, the split card comes first in `hand`.
    """
    total = total_of(hand)
    was_split = hands > 1
    is_split_ace = was_split and hand[0] == ACE
    may_draw = total.value < BEST_TOTAL and not is_split_ace
    is_first_move = may_draw and len(hand) == 2

    legal = [Action.STAND]
    if may_draw:
        legal.append(Action.HIT)
    if is_first_move and _may_double(total, rules, was_split=was_split):
        legal.append(Action.DOUBLE)
    if is_pair(hand) and hands < most_hands(hand[0], rules):
        legal.append(Action.SPLIT)
    if is_first_move and rules.surrender and not was_split:
        legal.append(Action.SURRENDER)
    return tuple(legal)


def _may_double(total: Total, rules: Rules, *, was_split: bool) -> bool:
    if was_split and not rules.double_after_split:
        return False
    hard_totals = rules.doubling.value
    if hard_totals is None:
        return True
    return not total.soft and total.value in hard_totals
