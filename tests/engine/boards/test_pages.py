import pytest

from engine.boards.entries import Board
from engine.boards.pages import BoardPage, BoardRequest, Period, Scope, Showing
from engine.errors import BadInput


@pytest.mark.parametrize(
    ("board", "asked_for", "in_group", "shown"),
    [
        (Board.SPEED, None, True, Scope.CHAT),
        (Board.SPEED, None, False, Scope.EVERYONE),
        (Board.SPEED, Scope.EVERYONE, True, Scope.EVERYONE),
        (Board.SPEED, Scope.CHAT, False, Scope.CHAT),
        (Board.CHIPS, None, False, Scope.CHAT),
    ],
)
def test_the_scope_is_the_one_asked_for_or_else_suits_the_chat(board, asked_for, in_group, shown):
    request = BoardRequest(board=board, scope=asked_for, in_group=in_group)
    assert request.showing() == Showing(board, shown, Period.ALL_TIME, page=1)


def test_a_local_board_has_no_scope_for_everyone():
    with pytest.raises(BadInput):
        BoardRequest(board=Board.CHIPS, scope=Scope.EVERYONE, in_group=True).showing()
    showing = Showing(Board.SPEED, Scope.EVERYONE, Period.THIS_WEEK, page=3)
    assert showing.switched_to(Board.CHIPS) == Showing(Board.CHIPS, Scope.CHAT, Period.THIS_WEEK)
    assert showing.switched_to(Board.STREAK).scope is Scope.EVERYONE


@pytest.mark.parametrize(("total", "last_page"), [(0, 1), (10, 1), (11, 2), (30, 3)])
def test_a_page_past_the_end_gives_way_to_the_last(total, last_page):
    past_the_end = BoardPage(rows=[], total=total, own=None, listed=False)
    instead = BoardRequest(page=9, in_group=True).instead_of(past_the_end)
    assert instead == Showing(Board.ACCURACY, Scope.CHAT, page=last_page)


@pytest.mark.parametrize(("rank", "page"), [(1, 1), (10, 1), (11, 2)])
def test_a_rank_to_remove_is_sought_on_its_page_of_this_chats_board(rank, page):
    showing = BoardRequest(page=7, in_group=False).showing_to_remove(rank)
    assert showing == Showing(Board.ACCURACY, Scope.CHAT, page=page)


def test_nothing_can_be_removed_from_a_board_for_everyone():
    with pytest.raises(BadInput):
        BoardRequest(scope=Scope.EVERYONE, in_group=True).showing_to_remove(1)
