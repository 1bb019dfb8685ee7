"""What a hand is worth, and what may be done with it. Cards are given by their points."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.blackjack.cards import ACE, TEN
from engine.blackjack.rules import Rules, Surrender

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


def may_surrender(up: int, rules: Rules) -> bool:
    """Says whether surrender, early or late, is offered against this upcard."""
    if rules.surrender is Surrender.EARLY_BUT_NONE_AGAINST_AN_ACE:
        return up != ACE
    return rules.has_surrender


def is_surrender_early(up: int, rules: Rules) -> bool:
    """Says whether a surrender against this upcard saves half the bet even from a blackjack."""
    if rules.surrender in (Surrender.NONE, Surrender.LATE):
        return False
    return rules.surrender is Surrender.EARLY or up != ACE


def is_surrender_before_the_peek(up: int, rules: Rules) -> bool:
    """Says whether the dealer offers surrender to every seat, and only then checks for blackjack.

    The offer is not made again. In any other case a seat surrenders when its turn comes.
    """
    return rules.peek and up in COMPLETES_BLACKJACK and is_surrender_early(up, rules)


def without_surrender(legal: Sequence[Action]) -> tuple[Action, ...]:
    return tuple(action for action in legal if action is not Action.SURRENDER)


def legal_actions(hand: Sequence[int], up: int, rules: Rules, hands: int = 1) -> tuple[Action, ...]:
    """Lists what may be done with a hand against an upcard, in the order of `Action`.

    `hands` is how many the seat holds. After a split, the split card comes first in `hand`.
    """
    total = total_of(hand)
    was_split = hands > 1
    is_split_ace = was_split and hand[0] == ACE
    may_draw = total.value < BEST_TOTAL and (rules.hit_split_aces or not is_split_ace)
    is_first_move = may_draw and len(hand) == 2

    legal = [Action.STAND]
    if may_draw:
        legal.append(Action.HIT)
    if is_first_move and not is_split_ace and _may_double(total, rules, was_split=was_split):
        legal.append(Action.DOUBLE)
    if is_pair(hand) and hands < most_hands(hand[0], rules):
        legal.append(Action.SPLIT)
    if is_first_move and not was_split and may_surrender(up, rules):
        legal.append(Action.SURRENDER)
    return tuple(legal)


def is_decided_after_a_peek(hand: Sequence[int], up: int, rules: Rules) -> bool:
    """Says whether the dealer has ruled out a blackjack by the time that this hand first acts."""
    if is_surrender_before_the_peek(up, rules):
        return Action.SURRENDER not in legal_actions(hand, up, rules)
    return rules.peek


def _may_double(total: Total, rules: Rules, *, was_split: bool) -> bool:
    if was_split and not rules.double_after_split:
        return False
    hard_totals = rules.doubling.value
    if hard_totals is None:
        return True
    return not total.soft and total.value in hard_totals
