"""One page of one board."""

import math
from dataclasses import dataclass, replace

from engine.boards.entries import FEWEST_ANSWERS, LOCAL, Board, Entry
from engine.boards.store import PAGE_LENGTH, BoardPage, Listing
from engine.chat.buttons import command_button
from engine.chat.events import Toast
from engine.chat.message import Button, Message, Text, bold, message, quoted
from engine.wording.buttons import LEADERBOARD, in_rows
from engine.wording.phrases import MEDALS, plural, score, seconds, signed_chips

_PROVEN = "By proven accuracy, so 48 of 50 beats 20 of 21."
# Each board's name, how it ranks, and the command that gets onto it.
_BOARDS = {
    Board.ACCURACY: (
        "Accuracy",
        f"Ranked counts, from {FEWEST_ANSWERS[Board.ACCURACY]}. {_PROVEN}",
        "drill ranked",
    ),
    Board.SPEED: (
        "Speed",
        "The fastest ranked run with no error, on live cards.",
        "drill ranked show=images",
    ),
    Board.CLIP_SPEED: (
        "Clip speed",
        "The fastest ranked run with no error, on clips.",
        "drill ranked show=clip",
    ),
    Board.STRATEGY: (
        "Strategy",
        f"Ranked plays, from {FEWEST_ANSWERS[Board.STRATEGY]}. {_PROVEN}",
        "drill strategy ranked",
    ),
    Board.RATING: (
        "Races",
        "By a rating that moves with each race, and with whom you beat.",
        "race",
    ),
    Board.STREAK: ("Daily", "The longest run of daily shoes passed.", "daily"),
    Board.CHIPS: (
        "Chips",
        "Play chips won at this chat's tables. Mostly luck, so just for fun.",
        "table",
    ),
    Board.PRACTICE: ("Practice", f"Counts in any drill here, just for fun. {_PROVEN}", "drill"),
}
ONLY_ADMINS = Toast("Only an admin can remove an entry.")
REMOVED = message("That entry is off this chat's board.", buttons=[[LEADERBOARD]])


@dataclass(frozen=True, slots=True)
class Showing:
    board: Board
    everyone: bool
    this_week: bool
    page: int = 1

    def button(self, label: str, more: str = "") -> Button:
        scope, period = "everyone" if self.everyone else "chat", "week" if self.this_week else "all"
        return command_button(label, f"board {self.board} {scope} {period}{more}")


def leaderboard(it: Showing, found: BoardPage) -> Message:
    title, how, command = _BOARDS[it.board]
    where, when = (
        "everyone" if it.everyone else "this chat",
        "this week" if it.this_week else "all time",
    )
    own, pages = found.own, math.ceil(found.total / PAGE_LENGTH)
    on_page = own and any(row.player_id == own.player_id for row in found.rows)
    turns = {"‹ Back": it.page - 1, "Next ›": it.page + 1}
    boards = [
        replace(it, board=each, everyone=it.everyone and each not in LOCAL).button(
            "• " * (each is it.board) + name
        )
        for each, (name, *_) in _BOARDS.items()
    ]
    scope = replace(it, everyone=not it.everyone).button("This chat" if it.everyone else "Everyone")
    naming = it.button(*("Hide my name", " hidden") if found.listed else ("Show my name", " shown"))
    return message(
        (bold(f"🏆 {title}"), f" · {where} · {when}"),
        *(_row(row, it, own) for row in found.rows),
        _row(own, it, own) if own and not on_page else None,
        None if own else "You're not on it yet." if found.total else "Nobody yet. Be the first!",
        how,
        buttons=[
            *in_rows(boards, 4),
            [
                *[scope] * (it.board not in LOCAL),
                replace(it, this_week=not it.this_week).button(
                    "All time" if it.this_week else "This week"
                ),
            ],
            [it.button(label, f" page={n}") for label, n in turns.items() if 1 <= n <= pages],
            [command_button("▶️ Play for it", command), *[naming] * it.everyone],
        ],
        public=True,
    )


def name_is(state: str) -> Toast:
    return Toast(f"Your name is {state} on the boards for everyone.")


def confirm_removal(board: Board, row: Listing) -> Message:
    return message(
        ("Remove ", quoted(row.name or ""), f" from this chat's {_BOARDS[board][0]} board?"),
        "Their later results will count again.",
        buttons=[[command_button("Remove", f"strike {board} player={row.player_id}")]],
    )


def _row(row: Listing, it: Showing, own: Listing | None) -> Text:
    yours = own is not None and row.player_id == own.player_id
    name = quoted(row.name) if row.name else "Anonymous"
    if yours and it.everyone and row is own:
        name = "You"
    if row.rank is None:
        more = FEWEST_ANSWERS[it.board] - row.entry.asked
        return (name, f" · {_figure(it.board, row.entry)}; {more} more to be ranked")
    mark = MEDALS.get(row.rank, f"#{row.rank}")
    return (f"{mark} ", name, f" · {_figure(it.board, row.entry)}", " ◀" * yours)


def _figure(board: Board, entry: Entry) -> str:
    value = entry.score or 0
    if board in FEWEST_ANSWERS:
        return score(entry.hits, entry.asked)
    if board is Board.CHIPS:
        return signed_chips(round(value))
    if board is Board.STREAK:
        return plural(value, "day")
    return f"{value:.0f}" if board is Board.RATING else f"{seconds(-value)} a deck"
