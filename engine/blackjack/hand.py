"""What a hand is worth, and what may be done with it. Cards are given by their points."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.blackjack.cards import ACE, TEN
from engine.blackjack.rules import Rules

BEST_TOTAL = 21
DEALER_STANDS = 17
# For each upcard that can make a blackjack, the hole card that does.
COMPLETES_BLACKJACK = {ACE: TEN, TEN: ACE}


class Action(StrEnum):
    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"


class Total(NamedTuple):
    value: int
    soft: bool

    def __str__(self) -> str:
        return f"soft {self.value}" if self.soft else str(self.value)


def total_of(hand: Sequence[int]) -> Total:
    hard = sum(hand)
    soft = ACE in hand and hard + 10 <= BEST_TOTAL
    return Total(hard + 10 * soft, soft)


def is_pair(hand: Sequence[int]) -> bool:
    return len(hand) == 2 and hand[0] == hand[1]


def is_natural(hand: Sequence[int]) -> bool:
    """A blackjack, unless the hand came from a split."""
    return sorted(hand) == [ACE, TEN]


def dealer_draws(hand: Sequence[int], rules: Rules) -> bool:
    total = total_of(hand)
    return total.value < DEALER_STANDS or (rules.hits_soft_17 and total == (DEALER_STANDS, True))


def most_hands(pair: int, rules: Rules) -> int:
    return 2 if pair == ACE and not rules.resplit_aces else rules.most_hands


def legal_actions(hand: Sequence[int], rules: Rules, hands: int = 1) -> tuple[Action, ...]:
    """`hands` is how many the seat holds; after a split, the split card comes first in `hand`."""
    total, was_split = total_of(hand), hands > 1
    may_draw = total.value < BEST_TOTAL and not (was_split and hand[0] == ACE)
    first_move = may_draw and len(hand) == 2
    totals = rules.doubling.value
    allowed = {
        Action.STAND: True,
        Action.HIT: may_draw,
        Action.DOUBLE: first_move
        and (rules.double_after_split or not was_split)
        and (totals is None or (total.value in totals and not total.soft)),
        Action.SPLIT: is_pair(hand) and hands < most_hands(hand[0], rules),
        Action.SURRENDER: first_move and rules.surrender and not was_split,
    }
    return tuple(action for action in Action if allowed[action])
