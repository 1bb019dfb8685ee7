"""What a try does to a streak, as docs/competing.md gives it."""

import pytest

from engine.compete.daily.streak import mark_for, marks_at_the_end, streak_after
from engine.runtime.fair_play import Referee, Stakes
from engine.runtime.outcome import Outcome


def marks_of(story, outcome):
    """The marks of a try in which the words of `story` happened, in order."""
    referee = Referee(Stakes.RANKED)
    marks = []
    for word in story.split():
        if word == "pause":
            referee.note_pause()
        elif word == "look-up":
            referee.note_look_up()
        elif word != "question":
            marks.append(mark_for(is_right=word == "right", referee=referee))
            referee.note_answer()
    is_asking = story.endswith("question")
    return marks_at_the_end(marks, Outcome(outcome), referee, is_asking=is_asking)


@pytest.mark.parametrize(
    ("story", "outcome", "expected", "streak"),
    [
        ("right wrong right wrong right", "finished", "10101", 5),
        ("right wrong right wrong wrong", "finished", "10100", 0),
        ("right right", "stopped", "11000", 0),
        ("right right right", "stopped", "11100", 5),
        ("right look-up right right right right", "finished", "1----", 4),
        ("right right right pause wrong wrong", "finished", "111--", 5),
        ("wrong wrong pause right right right", "finished", "00---", 4),
        ("wrong wrong wrong pause right right", "finished", "000--", 0),
    ],
)
def test_three_right_add_a_day_and_practice_keeps_a_streak_that_was_not_lost(
    story, outcome, expected, streak
):
    marks = marks_of(story, outcome)
    assert "".join(marks) == expected
    assert streak_after(marks, before=4, is_standard_game=True) == streak


@pytest.mark.parametrize("outcome", ["delayed", "interrupted"])
@pytest.mark.parametrize(
    ("story", "expected", "streak"),
    [
        ("wrong wrong", "00", 4),
        ("right question", "1-", 4),
        ("wrong wrong wrong", "000", 0),
        ("right pause", "1----", 4),
    ],
)
def test_a_try_that_is_broken_off_keeps_its_answers_and_leaves_the_rest_open(
    story, outcome, expected, streak
):
    marks = marks_of(story, outcome)
    assert "".join(marks) == expected
    assert streak_after(marks, before=4, is_standard_game=True) == streak


@pytest.mark.parametrize(("story", "streak"), [("right right right", 4), ("right right", 0)])
def test_a_system_of_ones_own_can_keep_a_streak_but_not_add_to_it(story, streak):
    assert streak_after(marks_of(story, "stopped"), before=4, is_standard_game=False) == streak
