"""Draws single cards, face up and face down.

A sprite is the image of one card and its shadow on the felt. Sprites are cached and shared, so
callers must not draw on them.
"""

from functools import cache, lru_cache

from PIL import Image

from adapters.render.courts import draw_court
from adapters.render.glyphs import draw_rank
from adapters.render.palette import BLUE, GOLD, PAPER, SHADOW, Colour
from adapters.render.pen import Pen
from adapters.render.pixel_pen import PixelPen
from adapters.render.suits import draw_suit, ink_of
from engine.blackjack.cards import DECK_SIZE, Card, Rank, Suit

# Measures are in the pen's units, and positions are from the centre of the card.
CARD_WIDTH = 100
CARD_HEIGHT = 140
_CORNER_RADIUS = 7
_SHADOW_OFFSET = 2

_PIXELS_PER_UNIT = 1.8  # sharp on a phone, while a deck's clip stays under 250 kB
SPRITE_WIDTH = round((CARD_WIDTH + _SHADOW_OFFSET) * _PIXELS_PER_UNIT)
SPRITE_HEIGHT = round((CARD_HEIGHT + _SHADOW_OFFSET) * _PIXELS_PER_UNIT)

# The rank in a card's corner, and the small suit symbol under it.
_CORNER_X = -36
_CORNER_RANK_Y = -52
_CORNER_RANK_HEIGHT = 25
_CORNER_SUIT_Y = -30
_CORNER_SUIT_HEIGHT = 14

# Pips are the suit symbols in the middle of a card. Their rows run from -1, the top, to 1.
_PIP_HEIGHT = 18
_ACE_PIP_HEIGHT = 54
_PIP_COLUMN_X = 14.5
_BOTTOM_PIP_Y = 46

_BACK_BORDER = "M-40,-60 L40,-60 40,60 -40,60 Z"
_BACK_TILE = "M0,-10 L10,0 0,10 -10,0 Z"
_BACK_TILE_XS = (-30, -10, 10, 30)
_BACK_TILE_YS = (-50, -30, -10, 10, 30, 50)
_BACK_STAR = "M0,-14 L3.5,-3.5 14,0 3.5,3.5 0,14 -3.5,3.5 -14,0 -3.5,-3.5 Z"


def _pairs(*rows: float) -> list[tuple[float, float]]:
    """Returns the positions of two pips, side by side, in each of these rows."""
    return [(x, row * _BOTTOM_PIP_Y) for row in rows for x in (-_PIP_COLUMN_X, _PIP_COLUMN_X)]


def _singles(*rows: float) -> list[tuple[float, float]]:
    """Returns the position of one pip in the middle of each of these rows."""
    return [(0, row * _BOTTOM_PIP_Y) for row in rows]


_PIP_POSITIONS = {
    Rank.TWO: _singles(-1, 1),
    Rank.THREE: _singles(-1, 0, 1),
    Rank.FOUR: _pairs(-1, 1),
    Rank.FIVE: _pairs(-1, 1) + _singles(0),
    Rank.SIX: _pairs(-1, 0, 1),
    Rank.SEVEN: _pairs(-1, 0, 1) + _singles(-1 / 2),
    Rank.EIGHT: _pairs(-1, 0, 1) + _singles(-1 / 2, 1 / 2),
    Rank.NINE: _pairs(-1, -1 / 3, 1 / 3, 1) + _singles(0),
    Rank.TEN: _pairs(-1, -1 / 3, 1 / 3, 1) + _singles(-2 / 3, 2 / 3),
}


@lru_cache(maxsize=DECK_SIZE)
def face(card: Card) -> Image.Image:
    """Returns the sprite of a card that is face up."""
    pen = _blank_card()
    draw_face(pen, card)
    return pen.finish()


@cache
def back() -> Image.Image:
    """Returns the sprite of a card that is face down."""
    pen = _blank_card()
    draw_back(pen)
    return pen.finish()


def draw_face(pen: Pen, card: Card) -> None:
    """Draws all that is printed on a card's face, centred on the pen's origin."""
    draw_middle(pen, card)
    for end in pen.both_ends():
        _draw_corner(end, card)


def draw_middle(pen: Pen, card: Card) -> None:
    """Draws a card's pips or its court figure, centred on the pen's origin."""
    match card.rank:
        case Rank.ACE:
            draw_suit(pen, card.suit, height=_ACE_PIP_HEIGHT)
        case Rank.JACK | Rank.QUEEN | Rank.KING:
            draw_court(pen, card)
        case _:
            _draw_pips(pen, card)


def draw_back(pen: Pen) -> None:
    """Draws a lattice of diamonds round a star, centred on the pen's origin."""
    pen.rounded_rectangle(width=88, height=128, radius=4, colour=BLUE)
    pen.stroke(_BACK_BORDER, PAPER, width=1)
    for x in _BACK_TILE_XS:
        for y in _BACK_TILE_YS:
            tile = pen.at(x, y)
            tile.stroke(_BACK_TILE, PAPER)
            draw_suit(tile, Suit.DIAMONDS, height=8, colour=PAPER)
    # Three discs, one on another, leave a gold ring round the star.
    pen.dot(0, 0, radius=21, colour=BLUE)
    pen.dot(0, 0, radius=19, colour=GOLD)
    pen.dot(0, 0, radius=17, colour=BLUE)
    pen.fill(_BACK_STAR, GOLD)


def _draw_pips(pen: Pen, card: Card) -> None:
    for x, y in _PIP_POSITIONS[card.rank]:
        pip = pen.at(x, y)
        is_in_lower_half = y > 0
        if is_in_lower_half:
            pip = pip.upside_down()
        draw_suit(pip, card.suit, height=_PIP_HEIGHT)


def _draw_corner(pen: Pen, card: Card) -> None:
    rank_pen = pen.at(_CORNER_X, _CORNER_RANK_Y)
    draw_rank(rank_pen, card.rank.label, height=_CORNER_RANK_HEIGHT, colour=ink_of(card.suit))
    suit_pen = pen.at(_CORNER_X, _CORNER_SUIT_Y)
    draw_suit(suit_pen, card.suit, height=_CORNER_SUIT_HEIGHT)


def _blank_card() -> PixelPen:
    """Draws a white card and its shadow on a new sheet, and returns a pen at the card's centre."""
    top_left = PixelPen.on_felt((SPRITE_WIDTH, SPRITE_HEIGHT)).scaled(_PIXELS_PER_UNIT)
    centre = top_left.at(CARD_WIDTH / 2, CARD_HEIGHT / 2)
    fill_card_shape(centre.at(_SHADOW_OFFSET, _SHADOW_OFFSET), SHADOW)
    fill_card_shape(centre, PAPER)
    return centre


def fill_card_shape(pen: Pen, colour: Colour) -> None:
    """Draws a blank card, centred on the pen's origin."""
    pen.rounded_rectangle(
        width=CARD_WIDTH, height=CARD_HEIGHT, radius=_CORNER_RADIUS, colour=colour
    )
