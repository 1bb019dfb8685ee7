"""Simulated learners, who answer 30 questions of 10 to 25 cards, or of a table's stretches."""

from random import Random

import pytest

from engine.coaching.diagnosis.habits import LostSign, diagnose
from engine.counting.catalog import HI_LO
from tests.support.miscounters import (
    SLIPS,
    answers,
    cards_at_a_table,
    falsely_diagnosed,
    named_rightly,
)


@pytest.mark.parametrize("slip_rate", [0, 0.3])
def test_a_habit_is_named_for_nine_learners_in_ten(slip_rate):
    assert sum(named_rightly(Random(seed), slip_rate) for seed in range(100)) >= 90


@pytest.mark.parametrize("slips", SLIPS)
def test_slips_alone_are_seldom_diagnosed_at_any_point(slips):
    assert sum(falsely_diagnosed(Random(seed), slips, every=6) for seed in range(60)) < 3


def test_a_habit_is_named_from_the_long_stretches_of_a_table():
    named = [named_rightly(Random(seed), 0.3, cards_at_a_table) for seed in range(30)]
    assert sum(named) >= 27


def test_slips_that_pile_up_over_long_stretches_are_seldom_taken_for_a_habit():
    diagnosed = [
        falsely_diagnosed(Random(seed), "one way, by the card", every=30, length=cards_at_a_table)
        for seed in range(60)
    ]
    assert sum(diagnosed) < 3


def test_a_lost_sign_is_named():
    samples = answers(Random(1), HI_LO, lambda cards, start: abs(start + HI_LO.count(cards)))
    assert isinstance(diagnose(samples, HI_LO).habit, LostSign)


def test_a_cured_habit_is_no_longer_named():
    def sevens(cards, start):
        return start + HI_LO.count(cards) + sum(card.rank == "7" for card in cards)

    before = answers(Random(1), HI_LO, sevens)
    after = answers(Random(2), HI_LO, lambda cards, start: start + HI_LO.count(cards))
    assert diagnose(before, HI_LO).habit.focus == "7"
    assert diagnose(before + after[:10], HI_LO) is None
