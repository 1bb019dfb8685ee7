"""A page of a board as a message, with the buttons that lead to the others."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from engine.boards.entries import Board, Entry, Measure
from engine.boards.pages import BoardPage, Listing, Period, Scope, Showing, Visibility
from engine.chat.buttons import command_button
from engine.chat.events import Toast
from engine.chat.message import Button, Message, Text, bold, message, quoted
from engine.wording.buttons import HOME, LEADERBOARD, in_rows
from engine.wording.phrases import MEDALS, plural, score, seconds, signed_chips

_BOARDS_A_ROW = 3
_LONGEST_NAME = 14  # so that a line fits across a phone
_SCOPE_NAMES = {Scope.CHAT: "this chat", Scope.EVERYONE: "everyone"}
_PERIOD_NAMES = {Period.THIS_WEEK: "this week", Period.ALL_TIME: "all time"}

ONLY_ADMINS = Toast("Only an admin can remove an entry.")
REMOVED = message("That entry is off this chat's board.", buttons=[[LEADERBOARD, HOME]])


def leaderboard(showing: Showing, page: BoardPage, *, offered: Sequence[Board]) -> Message:
    """One page of a board, with buttons for the boards that are `offered`, and More."""
    more = command_button("More…", f"moreboards {_options_of(showing)} page={showing.page}")
    return message(
        *_lines(showing, page),
        buttons=[
            _board_buttons(showing, offered),
            [*_scope_and_period_buttons(showing), more],
            _page_buttons(showing, page),
            _viewers_buttons(showing, page),
            [HOME],
        ],
        public=True,
    )


def with_every_board(showing: Showing, page: BoardPage) -> Message:
    """The same page, with a button for each board."""
    rows = in_rows(_board_buttons(showing, list(Board)), _BOARDS_A_ROW)
    return message(*_lines(showing, page), buttons=[*rows, [HOME]], public=True)


def confirm_removal(board: Board, row: Listing) -> Message:
    """Asks an admin whether to take this line off the chat's board."""
    return message(
        ("Remove ", quoted(row.name or ""), f" from this chat's {board.terms.title} board?"),
        "Their later results will count again.",
        buttons=[[command_button("Remove", f"strike {board} player={row.player_id}")]],
    )


def _lines(showing: Showing, page: BoardPage) -> list[Text | None]:
    """A page as text. The viewer's own line is added if it is on another."""
    terms = showing.board.terms
    scope_and_period = f" · {_SCOPE_NAMES[showing.scope]} · {_PERIOD_NAMES[showing.period]}"
    return [
        (bold(f"🏆 {terms.title}"), scope_and_period),
        *(_line(row, showing.board, is_viewers=page.is_viewers(row)) for row in page.rows),
        _line_for_the_viewer(showing, page),
        "",
        terms.explanation,
    ]


def _line_for_the_viewer(showing: Showing, page: BoardPage) -> Text | None:
    """Says where the viewer stands, unless the page shows that already."""
    if page.own is None:
        return "You're not on it yet." if page.total else "Nobody yet. Be the first!"
    if any(page.is_viewers(row) for row in page.rows):
        return None
    name = "You" if showing.scope is Scope.EVERYONE else None
    return _line(page.own, showing.board, is_viewers=True, name=name)


def _line(row: Listing, board: Board, *, is_viewers: bool, name: Text | None = None) -> Text:
    """A player's rank, name and figure. `name` stands in for their own."""
    if name is None:
        name = quoted(row.name, _LONGEST_NAME) if row.name else "Anonymous"
    result = _figure(row.entry, board.terms.measure)
    if row.rank is None:
        answers_short = board.terms.fewest_answers - row.entry.asked
        return (name, f" · {result}; {answers_short} more to be ranked")
    pointer = " ◀" if is_viewers else ""
    rank = medal_for(row, board) or f"#{row.rank}"
    return (f"{rank} ", name, f" · {result}", pointer)


def medal_for(row: Listing, board: Board) -> str | None:
    if row.rank is None or not row.entry.deserves_a_medal(board):
        return None
    return MEDALS.get(row.rank)


def _figure(entry: Entry, measure: Measure) -> str:
    """An entry's result in words, as in `26 s a deck`."""
    value = entry.score or 0
    match measure:
        case Measure.ACCURACY:
            return score(entry.hits, entry.asked)
        case Measure.PACE:
            return f"{seconds(-value)} a deck"
        case Measure.DAYS:
            return plural(value, "day")
        case Measure.RATING:
            return f"{value:.0f}"
        case Measure.CHIPS:
            return signed_chips(round(value))
        case _:
            assert_never(measure)


def _button(label: str, showing: Showing, option: str = "") -> Button:
    """A button to the first page of what `showing` shows, unless `option` names another page."""
    return command_button(label, f"board {_options_of(showing)} {option}".rstrip())


def _options_of(showing: Showing) -> str:
    return f"{showing.board} {showing.scope} {showing.period}"


def _board_buttons(showing: Showing, boards: Sequence[Board]) -> list[Button]:
    buttons = []
    for board in boards:
        label = f"• {board.terms.title}" if board is showing.board else board.terms.title
        buttons.append(_button(label, showing.switched_to(board)))
    return buttons


def _scope_and_period_buttons(showing: Showing) -> list[Button]:
    buttons = []
    if showing.scope is Scope.EVERYONE:
        buttons.append(_button("This chat", replace(showing, scope=Scope.CHAT)))
    elif not showing.board.terms.is_local:
        buttons.append(_button("Everyone", replace(showing, scope=Scope.EVERYONE)))
    if showing.period is Period.THIS_WEEK:
        buttons.append(_button("All time", replace(showing, period=Period.ALL_TIME)))
    else:
        buttons.append(_button("This week", replace(showing, period=Period.THIS_WEEK)))
    return buttons


def _page_buttons(showing: Showing, page: BoardPage) -> list[Button]:
    buttons = []
    if showing.page > 1:
        buttons.append(_button("‹ Back", showing, f"page={showing.page - 1}"))
    if showing.page < page.page_count:
        buttons.append(_button("Next ›", showing, f"page={showing.page + 1}"))
    return buttons


def _viewers_buttons(showing: Showing, page: BoardPage) -> list[Button]:
    play = command_button("▶️ Play for it", showing.board.terms.command)
    if showing.scope is Scope.CHAT:
        return [play]
    if page.listed:
        return [play, _button("Hide my name", showing, Visibility.HIDDEN)]
    return [play, _button("Show my name", showing, Visibility.SHOWN)]
