"""What a try does to a streak, as docs/competing.md gives it."""

import pytest

from engine.compete.daily.streak import DailyResult, begun, finished
from engine.runtime.outcome import Outcome
from tests.support.drills import played

ON_A_STREAK_OF_4 = DailyResult(day=100, marks=None, streak=4)


@pytest.mark.parametrize(
    ("story", "outcome", "marks", "streak"),
    [
        ("right wrong right wrong right", "finished", "10101", 5),
        ("right wrong right wrong wrong", "finished", "10100", 0),
        ("right right", "stopped", "11000", 0),
        ("right right right", "stopped", "11100", 5),
        ("right look-up right right right right", "finished", "1----", 4),
        ("right right right pause wrong wrong", "finished", "111--", 5),
        ("wrong wrong pause right right right", "finished", "00---", 4),
        ("wrong wrong wrong pause right right", "finished", "000--", 0),
        ("wrong wrong wrong", "interrupted", "00000", 0),
    ],
)
def test_three_right_add_a_day_and_practice_keeps_a_streak_that_was_not_lost(
    story, outcome, marks, streak
):
    today = finished(ON_A_STREAK_OF_4, played(story, Outcome(outcome)))
    assert ("".join(today.marks), today.streak) == (marks, streak)


@pytest.mark.parametrize("outcome", [Outcome.DELAYED, Outcome.INTERRUPTED])
def test_a_void_day_has_no_result_and_keeps_the_streak(outcome):
    today = finished(ON_A_STREAK_OF_4, played("wrong wrong", outcome))
    assert (today.marks, today.streak) == (None, 4)


@pytest.mark.parametrize(("story", "streak"), [("right right right", 4), ("right right", 0)])
def test_a_system_of_ones_own_can_keep_a_streak_but_not_add_to_it(story, streak):
    assert finished(ON_A_STREAK_OF_4, played(story, is_standard_game=False)).streak == streak


def test_a_streak_carries_over_from_yesterday_only():
    assert begun(101, yesterday=ON_A_STREAK_OF_4).streak == 4
    assert begun(102, yesterday=None).streak == 0
