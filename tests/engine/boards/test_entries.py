from datetime import datetime

import pytest

from engine.boards.entries import Board, Entry, proven_accuracy, week_of


def total(board, *results):
    entry = Entry()
    for result in results:
        entry = entry.plus(result, board)
    return entry


def test_every_board_has_terms_and_only_those_for_fun_stay_within_a_chat():
    local = [board for board in Board if board.terms.is_local]
    assert local == [Board.CHIPS, Board.NIGHTS, Board.PRACTICE]


@pytest.mark.parametrize(
    ("board", "scores", "expected"),
    [
        (Board.SPEED, [-40, -26, -30], -26),
        (Board.CLIP_SPEED, [-40, -26, -30], -26),
        (Board.STREAK, [2, 5, 1], 5),
        (Board.RATING, [1500, 1540, 1510], 1510),
        (Board.CHIPS, [100, -250, 50], -100),
    ],
)
def test_each_board_adds_up_in_its_own_way(board, scores, expected):
    assert total(board, *(Entry(score) for score in scores)) == Entry(expected)


@pytest.mark.parametrize(
    ("board", "fewest"), [(Board.ACCURACY, 20), (Board.STRATEGY, 40), (Board.PRACTICE, 1)]
)
def test_answers_are_summed_and_ranked_once_there_are_enough(board, fewest):
    one_short = Entry(hits=fewest - 1, asked=fewest - 1)
    assert total(board, one_short) == one_short
    enough = total(board, one_short, Entry(hits=1, asked=1))
    # With no miss, Wilson's lower bound is n / (n + z²).
    assert enough == Entry(pytest.approx(fewest / (fewest + 3.8416)), hits=fewest, asked=fewest)


@pytest.mark.parametrize(
    ("right", "asked", "bound"), [(81, 263, 0.2553), (15, 148, 0.0624), (0, 20, 0), (1, 29, 0.0061)]
)
def test_proven_accuracy_is_wilsons_lower_bound(right, asked, bound):
    """The examples are Newcombe's, from Statistics in Medicine 17 (1998), 857-872."""
    assert proven_accuracy(right, asked) == pytest.approx(bound, abs=0.00005)


def test_a_week_runs_from_monday_at_midnight_utc():
    sunday_before, monday, sunday = (
        week_of(datetime.fromisoformat(moment).timestamp())
        for moment in ("2027-02-28T23:59:59Z", "2027-03-01T00:00:00Z", "2027-03-07T23:59:59Z")
    )
    assert sunday_before + 1 == monday == sunday
