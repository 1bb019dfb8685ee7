"""Draws ranks and numbers in bold strokes, so that no font is needed."""

from adapters.render.palette import Colour
from adapters.render.pen import Pen

# The centre line of each character's strokes, 20 units tall and centred on the origin.
_GLYPHS = {
    "0": "M0,-10 C7.5,-10 7.5,10 0,10 C-7.5,10 -7.5,-10 0,-10",
    "1": "M-4,-6.5 L0.5,-10 0.5,10 M-4,10 L5,10",
    "2": "M-5.5,-5.5 C-5.5,-11.5 5.5,-11.8 5.5,-4.8 C5.5,0.5 -5,3.5 -5.8,10 L6,10",
    "3": "M-5,-10 L5.2,-10 -1,-2.2 C8.5,-2.8 8,10 0,10 Q-4.5,10 -6,6.5",
    "4": "M3.2,10 L3.2,-10 2.4,-10 -6.8,4.6 6.8,4.6",
    "5": "M5,-10 L-4,-10 -5,-1 C0,-4.6 6,-2.4 6,3.6 C6,11 -3.6,12 -5.8,6.8",
    "6": "M4.4,-9 C-2,-12.4 -5.8,-6 -5.8,3 C-5.8,12.4 5.8,12.2 5.8,3.8 C5.8,-3.8 -4.4,-4.2 -5.8,3",
    "7": "M-6,-7.5 L-6,-10 6,-10 Q-0.5,-1 -1.6,10",
    "8": "M0,-1 C-6.6,-1 -6.6,-10 0,-10 C6.6,-10 6.6,-1 0,-1 C-8,-1 -8,10 0,10 C8,10 8,-1 0,-1",
    "9": "M-4.4,9 C2,12.4 5.8,6 5.8,-3 C5.8,-12.4 -5.8,-12.2 -5.8,-3.8 C-5.8,3.8 4.4,4.2 5.8,-3",
    "A": "M-6.4,10 L-0.3,-10 0.3,-10 6.4,10 M-4.4,4 L4.4,4 M-7.8,10 L-4.4,10 M4.4,10 L7.8,10",
    "J": "M-0.5,-10 L6.5,-10 M3.4,-10 L3.4,4.5 C3.4,11.8 -6,11.8 -6,4.5",
    "Q": "M0,-10 C8.6,-10 8.6,9.4 0,9.4 C-8.6,9.4 -8.6,-10 0,-10 M0,3.6 Q3.6,11.4 7.4,11.4",
    "K": "M-5.2,-10 L-5.2,10 M5.6,-10 L-5.2,3 M-1,-1.6 L6.2,10 M-7,-10 L-3.4,-10 M-7,10 L-3.4,10",
}
# A ten is condensed, to fit the same corner as any other rank.
_TEN = "M-9,-8.4 L-7,-10 -7,10 M3,-10 C8.8,-10 8.8,10 3,10 C-2.8,10 -2.8,-10 3,-10"
_RANKS = _GLYPHS | {"10": _TEN}

_STROKE_WIDTH = 4
_HEIGHT = 20 + _STROKE_WIDTH  # half of the stroke lies beyond each end of a centre line
_DIGIT_WIDTH = 18  # with the space between digits


def draw_rank(pen: Pen, label: str, *, height: float, colour: Colour) -> None:
    """Draws a card's rank, centred on the pen's origin."""
    pen.scaled(height / _HEIGHT).stroke(_RANKS[label], colour, width=_STROKE_WIDTH)


def draw_number(pen: Pen, number: int, *, height: float, colour: Colour) -> None:
    """Draws a number that has no sign, centred on the pen's origin."""
    digits = str(number)
    middle = (len(digits) - 1) / 2
    scaled_pen = pen.scaled(height / _HEIGHT)
    for position, digit in enumerate(digits):
        x = (position - middle) * _DIGIT_WIDTH
        scaled_pen.at(x, 0).stroke(_GLYPHS[digit], colour, width=_STROKE_WIDTH)


def number_width(number: int, height: float) -> float:
    return len(str(number)) * _DIGIT_WIDTH * height / _HEIGHT
