"""A challenge's codes, and who wins one."""

from dataclasses import replace

import pytest

from engine.compete.challenge.codes import read_code
from engine.compete.challenge.terms import ChallengeScore, Winner, winner

SENDERS = ChallengeScore(right=3, answered=5, seconds=10.0, deck_seconds=100, had_help=False)


@pytest.mark.parametrize(
    ("differences", "expected"),
    [
        ({}, Winner.TIE),
        ({"right": 4, "seconds": 99}, Winner.FRIEND),
        ({"right": 2, "seconds": 1}, Winner.SENDER),
        ({"seconds": 9.9}, Winner.FRIEND),
        ({"seconds": 10.1, "deck_seconds": 103}, Winner.SENDER),
        ({"seconds": None}, Winner.TIE),
        ({"answered": 3, "seconds": 5}, None),
        ({"right": 5, "had_help": True}, None),
        ({"right": 5, "deck_seconds": 166}, None),
    ],
)
def test_more_right_counts_win_and_then_less_time_on_equal_terms(differences, expected):
    assert winner(sender=SENDERS, friend=replace(SENDERS, **differences)) is expected


def test_quick_guesses_that_are_all_wrong_win_nothing():
    none_right = replace(SENDERS, right=0)
    assert winner(sender=none_right, friend=replace(none_right, seconds=1)) is Winner.TIE


@pytest.mark.parametrize(
    "typed",
    ["K7QM2XWD", "k7qm 2xwd", "K7QM-2XWD.", "`K7QM2XWD`", "https://t.me/Bot?start=cards-K7QM2XWD"],
)
def test_a_code_is_read_as_people_type_or_paste_it(typed):
    assert read_code(typed) == "K7QM2XWD"


@pytest.mark.parametrize("typed", ["K7QM2XW", "K7QM2XWDD", "K7QM2XW0", "hello", "' OR 1=1"])
def test_what_is_no_code_is_refused(typed):
    with pytest.raises(ValueError, match=typed):
        read_code(typed)
