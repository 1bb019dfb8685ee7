"""The sprites of single cards, face up and face down. Callers must not draw on them."""

from functools import cache, lru_cache

from PIL import Image

from adapters.render.courts import draw_court
from adapters.render.glyphs import draw_rank
from adapters.render.palette import BLUE, GOLD, PAPER, SHADOW
from adapters.render.pen import Pen
from adapters.render.suits import draw_suit, ink
from engine.blackjack.cards import DECK_SIZE, Card, Rank, Suit

# A card is drawn 100 units wide and 140 tall, around its centre.
_HALF_WIDTH, _HALF_HEIGHT, _CORNER = 50, 70, 7
_PIXELS_PER_UNIT = 1.8  # sharp on a phone, while a deck's clip stays under 250 kB
_SHADOW_DROP = 2
SPRITE_WIDTH = round((2 * _HALF_WIDTH + _SHADOW_DROP) * _PIXELS_PER_UNIT)
SPRITE_HEIGHT = round((2 * _HALF_HEIGHT + _SHADOW_DROP) * _PIXELS_PER_UNIT)

_PIP, _ACE_PIP = 18, 54
_COLUMN, _ROW = 14.5, 46
_INDEX_X, _RANK_Y, _SUIT_Y = -36, -52, -30
_RANK_HEIGHT, _SUIT_HEIGHT = 25, 14


def _pairs(*rows: float) -> list[tuple[float, float]]:
    return [(x, row * _ROW) for row in rows for x in (-_COLUMN, _COLUMN)]


def _singles(*rows: float) -> list[tuple[float, float]]:
    return [(0, row * _ROW) for row in rows]


_PIPS = {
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
    pen = _blank_card()
    match card.rank:
        case Rank.ACE:
            draw_suit(pen, card.suit, _ACE_PIP)
        case Rank.JACK | Rank.QUEEN | Rank.KING:
            draw_court(pen, card)
        case _:
            for x, y in _PIPS[card.rank]:
                draw_suit(pen.at(x, y, -1 if y > 0 else 1), card.suit, _PIP)
    for end in pen.both_ends():
        draw_rank(end.at(_INDEX_X, _RANK_Y), card.rank.label, _RANK_HEIGHT, ink(card.suit))
        draw_suit(end.at(_INDEX_X, _SUIT_Y), card.suit, _SUIT_HEIGHT)
    return pen.finish()


@cache
def back() -> Image.Image:
    pen = _blank_card()
    pen.panel(44, 64, 4, BLUE)
    pen.stroke("M-40,-60 L40,-60 40,60 -40,60 Z", PAPER, 1)
    for x in range(-30, 31, 20):
        for y in range(-50, 51, 20):
            tile = pen.at(x, y)
            tile.stroke("M0,-10 L10,0 0,10 -10,0 Z", PAPER)
            draw_suit(tile, Suit.DIAMONDS, 8, PAPER)
    for radius, colour in ((21, BLUE), (19, GOLD), (17, BLUE)):
        pen.dot(0, 0, radius, colour)
    pen.fill("M0,-14 L3.5,-3.5 14,0 3.5,3.5 0,14 -3.5,3.5 -14,0 -3.5,-3.5 Z", GOLD)
    return pen.finish()


def _blank_card() -> Pen:
    sheet = Pen.on_felt((SPRITE_WIDTH, SPRITE_HEIGHT)).at(0, 0, _PIXELS_PER_UNIT)
    pen = sheet.at(_HALF_WIDTH, _HALF_HEIGHT)
    pen.at(_SHADOW_DROP, _SHADOW_DROP).panel(_HALF_WIDTH, _HALF_HEIGHT, _CORNER, SHADOW)
    pen.panel(_HALF_WIDTH, _HALF_HEIGHT, _CORNER, PAPER)
    return pen
