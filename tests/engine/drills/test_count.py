from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.drills.context import DrillContext
from engine.drills.kinds.count import CountDrill
from engine.drills.options import DrillOptions
from engine.drills.steps import Ask, Show
from engine.players.drill_settings import FrameSize


def questions(options, seed):
    return [
        step
        for step in CountDrill().steps(options, DrillContext(Random(seed)))
        if isinstance(step, Ask)
    ]


@given(
    decks=st.integers(1, 8),
    sizes=st.tuples(st.integers(1, 8), st.integers(1, 8)).map(sorted),
    checks=st.integers(0, 10),
    seed=st.integers(),
)
def test_a_drill_deals_from_a_real_shoe_and_holds_some_back(decks, sizes, checks, seed):
    options = DrillOptions(decks, FrameSize(*sizes), checks=checks)
    steps = list(CountDrill().steps(options, DrillContext(Random(seed))))
    assert [type(step) for step in steps] == [Show, Ask] * (len(steps) // 2)
    assert [ask.is_last for ask in steps[1::2]] == [False] * (len(steps) // 2 - 1) + [True]
    frames = [frame for show in steps[::2] for frame in show.frames]
    assert [frame.number for frame in frames] == list(range(1, len(frames) + 1))
    assert all(sizes[0] <= len(frame.cards) <= sizes[1] for frame in frames)
    cards = Counter(card for frame in frames for card in frame.cards)
    assert max(cards.values()) <= decks
    assert 52 * decks - 18 < cards.total() <= 52 * decks - 5


@pytest.mark.parametrize("checks", [0, 1, 3, 10])
def test_checks_is_the_mean_number_of_questions_a_deck(checks):
    drills = [questions(DrillOptions(decks=8, checks=checks), seed) for seed in range(150)]
    decks = sum(len(ask.cards) for drill in drills for ask in drill) / 52
    assert sum(len(drill) - 1 for drill in drills) / decks == pytest.approx(checks, rel=0.08)


def test_neither_the_moments_nor_the_last_answer_can_be_guessed():
    drills = [questions(DrillOptions(), seed) for seed in range(500)]
    assert max(Counter(len(drill[0].cards) for drill in drills).values()) < 60
    assert max(Counter(drill[-1].expected for drill in drills).values()) < 125
