"""Draws the table's cards. They are seen small and overlapping, so their corners are large.

A card comes whole or, where room is short, as a tile, which is its corner alone. Its size is the
width of that corner in pixels. Other measures are in the pen's units, from the card's top left.
"""

from dataclasses import dataclass
from functools import cache, lru_cache

from PIL import Image

from adapters.render.faces import draw_back, draw_middle
from adapters.render.glyphs import draw_rank
from adapters.render.palette import PAPER
from adapters.render.pen import Pen
from adapters.render.pixel_pen import PixelPen
from adapters.render.suits import draw_suit, ink_of
from adapters.render.table.colours import CARD_EDGE
from adapters.render.table.sprites import plate, put
from engine.blackjack.cards import Card, Rank

# Each is even, which makes a whole card's width and height whole numbers of pixels.
CARD_SIZES = (10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 38, 42, 46, 50, 54, 58, 64)

_WIDTH = 100
_HEIGHT = 140
_RADIUS = 7
_CORNER_WIDTH = 40
_CORNER_HEIGHT = 74
_PIXELS_PER_UNIT = 2  # in the one drawing from which every size is reduced

_RANK_Y = 24
_RANK_HEIGHT = 34
_SUIT_Y = 56
_SUIT_HEIGHT = 24

# The pips, or a strip of the court figure, stand beside the corner.
_MIDDLE_X = 68
_ACE_SCALE = 0.9
_COURT_STRIP = "M-24,-63 L24,-63 24,63 -24,63 Z"
_BESIDE_COURT_STRIP = "M0,-72 L70,-72 70,72 0,72 0,63 24,63 24,-63 0,-63 Z"
_COURT_SCALE = 1.08  # pushes the steps of a drill card's frame out of the strip

_SMALLEST_SIZE_WITH_A_THICK_EDGE = 28


@dataclass(frozen=True, slots=True)
class CardShape:
    """The size and shape of a hand's cards."""

    size: int  # one of CARD_SIZES
    is_tile: bool

    @property
    def width(self) -> int:
        return _pixels(_CORNER_WIDTH if self.is_tile else _WIDTH, self.size)

    @property
    def height(self) -> int:
        return _pixels(_CORNER_HEIGHT if self.is_tile else _HEIGHT, self.size)


@lru_cache(maxsize=512)
def card_sprite(card: Card | None, shape: CardShape) -> Image.Image:
    """Returns the sprite of a card, which is face down if it is None."""
    whole = CardShape(shape.size, is_tile=False)
    size = (shape.width, shape.height)
    if card is None:
        printing = _back().resize(size, Image.Resampling.HAMMING)
    else:
        printing = _face(card).resize((whole.width, whole.height), Image.Resampling.HAMMING)

    edge = 2 if shape.size >= _SMALLEST_SIZE_WITH_A_THICK_EDGE else 1
    radius = _pixels(_RADIUS, shape.size)
    sprite = plate(size, radius=radius, colour=PAPER, rim=CARD_EDGE, rim_width=edge).copy()
    inside_edge = printing.crop((edge, edge, shape.width - edge, shape.height - edge))
    put(sprite, inside_edge, left=edge, top=edge)
    return sprite


def _pixels(units: int, size: int) -> int:
    return round(units * size / _CORNER_WIDTH)


@cache
def _face(card: Card) -> Image.Image:
    """Draws what is printed on a card's face, without the paper."""
    pen = _new_sheet()
    draw_table_face(pen, card)
    return pen.finish_in_full_colour()


def draw_table_face(pen: Pen, card: Card) -> None:
    """Draws a face with one large corner. The pen's origin is the card's top left."""
    middle = pen.at(_MIDDLE_X, _HEIGHT / 2)
    match card.rank:
        case Rank.JACK | Rank.QUEEN | Rank.KING:
            _draw_court_strip(middle, card)
        case Rank.ACE:
            draw_middle(middle.scaled(_ACE_SCALE), card)
        case _:
            draw_middle(middle, card)

    corner = pen.at(_CORNER_WIDTH / 2, 0)
    draw_rank(corner.at(0, _RANK_Y), card.rank.label, height=_RANK_HEIGHT, colour=ink_of(card.suit))
    draw_suit(corner.at(0, _SUIT_Y), card.suit, height=_SUIT_HEIGHT)


def _draw_court_strip(pen: Pen, card: Card) -> None:
    """Draws a court figure, and rubs out all but a strip down its middle."""
    draw_middle(pen.scaled(_COURT_SCALE), card)
    for side in pen.both_sides():
        side.erase(_BESIDE_COURT_STRIP)
    pen.stroke(_COURT_STRIP, ink_of(card.suit), width=1)


@cache
def _back() -> Image.Image:
    pen = _new_sheet()
    draw_back(pen.at(_WIDTH / 2, _HEIGHT / 2))
    return pen.finish_in_full_colour()


def _new_sheet() -> PixelPen:
    size = (_WIDTH * _PIXELS_PER_UNIT, _HEIGHT * _PIXELS_PER_UNIT)
    return PixelPen.on_glass(size).scaled(_PIXELS_PER_UNIT)
