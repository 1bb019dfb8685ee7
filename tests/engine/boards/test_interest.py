import pytest

from engine.boards.entries import Board
from engine.boards.interest import BoardActivity
from engine.boards.pages import Scope, Showing


def in_a_group(last_played, here=(), everywhere=()):
    with_entries = [(board, Scope.CHAT) for board in here]
    with_entries += [(board, Scope.EVERYONE) for board in everywhere]
    return BoardActivity(in_group=True, last_played=last_played, with_entries=with_entries)


@pytest.mark.parametrize(("practised_at", "board"), [(60, Board.STREAK), (3600, Board.PRACTICE)])
def test_a_dailys_last_counts_do_not_put_practice_first_but_a_later_drill_does(practised_at, board):
    played = {Board.STREAK: 0, Board.PRACTICE: practised_at}
    assert in_a_group(played, here=played).opening() == Showing(board, Scope.CHAT)


def test_a_board_that_has_been_emptied_gives_way_to_one_with_entries():
    activity = in_a_group({Board.RATING: 9, Board.CHIPS: 5}, here=[Board.CHIPS])
    assert activity.opening() == Showing(Board.CHIPS, Scope.CHAT)


def test_everyones_board_is_shown_only_to_a_group_that_has_none():
    assert in_a_group({}, everywhere=[Board.SPEED]).opening().scope is Scope.EVERYONE
    activity = in_a_group({}, here=[Board.PRACTICE], everywhere=[Board.SPEED])
    assert activity.opening() == Showing(Board.PRACTICE, Scope.CHAT)


@pytest.mark.parametrize("board", Board)
def test_any_board_can_be_opened_on_and_is_among_the_three_offered_beside_it(board):
    assert in_a_group({}, here=[board]).opening().board is board
    offered = in_a_group({}).offered_beside(Showing(board, Scope.CHAT))
    assert len(set(offered)) == 3
    assert board in offered
