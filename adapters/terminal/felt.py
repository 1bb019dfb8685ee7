"""Draws a blackjack table in characters: the dealer on top, and then each seat in its own rows.

On the left of each is who sits there, and on the right are the hands.
"""

import re
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from adapters.terminal.cards import Block, side_by_side
from adapters.terminal.hands import GOLD, ON_GOLD, POINTER, draw_hands
from engine.chat.felt import Felt, FeltSeat, Occupant
from engine.chat.message import quoted

# In lines. It is what a terminal of 24 has left beside the most text, buttons and toast, and it
# leaves a full table two lines for hands that wrap.
FELT_HEIGHT = 11
LEAST_FELT_HEIGHT = 7  # under much text. It still gives one seat and the dealer whole cards.

_LEFT_WIDTH = 29
_STACK_WIDTH = 7
_DEALER_LINES = 2  # at least, for the tray and the motto
_CLOTH = "#ffffff on #0e683e"
_PLATE = "on #08482a"
_CHALK = "#b4dcc6"
# Terminals disagree on the width of an emoji that has a selector, a joiner or a skin tone.
_EMOJI_MODIFIERS = re.compile("[\ufe0f\u200d\U0001f3fb-\U0001f3ff]")


@dataclass(frozen=True, slots=True)
class FeltDrawing:
    """A table as something that Rich can show, at whatever width it is given."""

    felt: Felt
    height: int

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in draw_felt(self.felt, width=options.max_width, height=self.height):
            on_cloth = Text.assemble(line, style=_CLOTH, no_wrap=True)
            on_cloth.truncate(options.max_width, overflow="crop", pad=True)
            yield on_cloth


def draw_felt(felt: Felt, *, width: int, height: int) -> list[Text]:
    """Returns a table's lines. There are `height` of them, unless its seats and hands need more."""
    places = 1 + max(len(felt.seats), 1)  # the dealer has one too
    # Each place ends in an empty line if there is room for one, which the last does not need.
    lines_each = max((height + 1) // places, 1)
    card_height = max(lines_each - 1, 1)
    room = width - _LEFT_WIDTH

    lines = _dealer(felt, room=room, card_height=card_height)
    next_top = max(lines_each, _DEALER_LINES)
    for seat in felt.seats:
        lines = _extended(lines, next_top)
        next_top = len(lines) + lines_each
        hands = draw_hands(seat.hands, seat.note, width=room, height=card_height)
        lines += side_by_side([_plate(seat, card_height), hands], gap=0)
    return _extended(lines, height)


def _extended(lines: list[Text], height: int) -> list[Text]:
    return lines + [Text()] * (height - len(lines))


def _dealer(felt: Felt, *, room: int, card_height: int) -> Block:
    left = [Text("   Dealer".ljust(_LEFT_WIDTH), "bold"), Text(f"   {felt.tray}", _CHALK)]
    if felt.dealer.cards:
        right = draw_hands([felt.dealer], width=room, height=card_height)
    else:
        right = [Text(f" {line}", GOLD) for line in felt.motto]
    return side_by_side([left, right], gap=0)


def _plate(seat: FeltSeat, height: int) -> Block:
    """Draws a seat's number, name, bet and stack. It is gold while the table waits for the seat."""
    bet = f"●{seat.bet:,}" if seat.bet else ""
    if height == 1:
        money = f"{bet} {seat.stack:>{_STACK_WIDTH}}".lstrip()
        lines = [_heading(seat, ending=f" {money} ")]
    else:
        money = "   " + " · ".join(seat.money)
        lines = _extended([_heading(seat, ending=" "), Text(money)], height)

    if seat.is_awaited:
        style = ON_GOLD
    elif seat.occupant is Occupant.PERSON:
        style = f"#ffffff {_PLATE}"
    else:
        style = f"{_CHALK} {_PLATE}"
    return [Text.assemble(line, " " * (_LEFT_WIDTH - line.cell_len), style=style) for line in lines]


def _heading(seat: FeltSeat, ending: str) -> Text:
    """Returns the first line of a seat's plate. Its name gets the room that `ending` leaves."""
    pointer = POINTER if seat.is_awaited else " "
    beginning = f"{pointer}{seat.number} "
    room = _LEFT_WIDTH - len(beginning) - len(ending)
    label = "empty" if seat.occupant is Occupant.NOBODY else seat.label
    shortened = Text(_EMOJI_MODIFIERS.sub("", label))
    shortened.truncate(room, overflow="ellipsis")
    # Quoting keeps a name that is written from right to left from turning its line around.
    name = Text(quoted(shortened.plain).text, "bold" if seat.occupant is Occupant.PERSON else "")
    return Text.assemble(beginning, name, " " * (room - name.cell_len), ending)
