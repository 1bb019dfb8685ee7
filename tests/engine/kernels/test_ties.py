"""A split hand whose plays tie, against a calculator in exact fractions.

Ties are common in a shoe of two ranks. No card here is an ace, and no upcard is peeked under.
"""

from fractions import Fraction
from functools import cache

import pytest

from engine.blackjack.composition import composition_of, minus
from engine.blackjack.hand import Action
from engine.kernels.calculator import hand_values
from tests.support.blackjack import rules


def draws(unseen):
    """Yields each card that can come, its chance, and the cards that it leaves."""
    for card, copies in enumerate(unseen, start=1):
        if copies:
            yield card, Fraction(copies, sum(unseen)), minus(unseen, [card])


@cache
def standing(total, dealer, unseen):
    if total > 21:
        return -1
    if dealer < 17:
        return sum(
            chance * standing(total, dealer + card, rest) for card, chance, rest in draws(unseen)
        )
    if dealer > 21 or total > dealer:
        return 1
    return 0 if total == dealer else -1


def value_of_move(move, total, up, unseen, *, planned_from):
    """Values a move on `unseen`. Later moves are those that would be best on `planned_from`."""
    if move is Action.STAND:
        return standing(total, up, unseen)
    value = 0
    for card, chance, rest in draws(unseen):
        if move is Action.DOUBLE:
            value += chance * 2 * standing(total + card, up, rest)
        else:
            plan_rest = minus(planned_from, [card])
            later = best_move((Action.STAND, Action.HIT), total + card, up, plan_rest)
            value += chance * value_of_move(later, total + card, up, rest, planned_from=plan_rest)
    return value


@cache
def best_move(moves, total, up, unseen):
    """Of moves that tie, `max` takes the first."""
    if total >= 21:
        return Action.STAND
    return max(moves, key=lambda move: value_of_move(move, total, up, unseen, planned_from=unseen))


def value_of_one_split(pair, up, unseen):
    """Each hand is played as if it had been dealt, with the pair's other card still in the shoe."""
    one_hand = 0
    for card, chance, rest in draws(unseen):
        unsplit = tuple(a + b for a, b in zip(rest, composition_of([pair]), strict=True))
        move = best_move((Action.STAND, Action.HIT, Action.DOUBLE), pair + card, up, unsplit)
        one_hand += chance * value_of_move(move, pair + card, up, rest, planned_from=unsplit)
    return 2 * one_hand


@pytest.mark.parametrize(
    ("pair", "up", "unseen"),
    [
        (10, 9, [4] * 16 + [10] * 13),
        (10, 9, [4] * 21 + [10] * 18),
        (5, 7, [5] * 12 + [9] * 14),
        (5, 7, [5] * 21 + [9] * 23),
        (9, 9, [3] * 13 + [9] * 13),
        (4, 9, [4] * 23 + [10] * 24),
        (5, 8, [5] * 23 + [8] * 22),
    ],
)
def test_rounding_does_not_choose_between_plays_that_tie(pair, up, unseen):
    shoe = composition_of(unseen)
    evs = hand_values(rules("DAS SP2"), (pair, pair), up, shoe).evs
    assert evs[Action.SPLIT] == pytest.approx(float(value_of_one_split(pair, up, shoe)), abs=1e-12)
