"""Draws the title on which the window opens.

Its cards have no rank or suit, since it can still be in view when a drill begins.
"""

from rich.text import Text

from adapters.terminal.cards import BLACK_INK, RED_INK, Block, side_by_side
from adapters.terminal.hands import GOLD

_TRUE = (
    "▀█▀ █▀█ █ █ █▀▀",
    " █  █▀▄ █▄█ ██▄",
)
_COUNT = (
    "█▀▀ █▀█ █ █ █▄ █ ▀█▀",
    "█▄▄ █▄█ █▄█ █ ▀█  █ ",
)
_MOTTO = "truecount: learn to count cards"


def title() -> Text:
    """Returns the title. It is three lines high, so that the home screen fits under it."""
    cards = side_by_side([_card("+1", BLACK_INK), _card("-1", RED_INK)])
    name = side_by_side([[Text(line) for line in _TRUE], [Text(line, GOLD) for line in _COUNT]])
    lines = side_by_side([cards, [*name, Text(_MOTTO, "italic")]], gap=3)
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def _card(corner: str, ink: str) -> Block:
    return [Text(line, ink) for line in (f"{corner}   ", "     ", f"   {corner}")]
