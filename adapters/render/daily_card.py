"""Draws a result in the daily, to be shared. Measures are in pixels."""

from collections.abc import Sequence
from functools import cache

from PIL import Image

from adapters.render.palette import BLACK, BLUE, GOLD, PAPER, RED, SILVER, Colour
from adapters.render.pixel_pen import PixelPen
from adapters.render.table.colours import (
    BRONZE,
    CHIP_GREEN,
    CHIP_ORANGE,
    DARK_GREEN,
    LOSS,
    MINT,
    MOSS,
    PALE_GOLD,
    PUSH,
    SEAT,
    blend,
    to_table_palette,
)
from adapters.render.table.sprites import PICTURE_WIDTH, lamplight, plate, put, put_centred
from adapters.render.table.text import line
from engine.chat.daily_card import DailyCard, Square

_HEIGHT = 800
_MARGIN = 48
_TEXT_WIDTH = PICTURE_WIDTH - 2 * _MARGIN
_BAND_HEIGHT = 130  # of the dark bands at the top and the bottom

# The middles of the rows between the bands.
_HEADLINE_Y = 262
_SQUARES_Y = 454
_SCORE_Y = 600

_HEADLINE_SIZE = 124
_SCORE_SIZE = 52
_BAND_TEXT_SIZE = 44

_SQUARE_SIZE = 140
_SQUARE_GAP = 24
_SQUARE_COLOURS = {Square.RIGHT: CHIP_GREEN, Square.WRONG: LOSS, Square.BLANK: PUSH}
# A sign on each, for those who cannot tell the colours apart.
_SQUARE_SIGNS = {
    Square.RIGHT: ("M-32,2 L-10,25 33,-24",),
    Square.WRONG: ("M-26,-26 L26,26", "M26,-26 L-26,26"),
    Square.BLANK: ("M-24,0 L24,0",),
}

_MEDAL_SIZE = (128, 168)
_MEDAL_GAP = 28
_MEDAL_COLOURS = {1: GOLD, 2: SILVER, 3: BRONZE}
_RIBBON_HALF = "M14,-104 L52,-104 20,-36 -16,-36 Z"
_STAR = "M0,-32 L9,-11 31,-10 14,5 20,27 0,15 -20,27 -14,5 -31,-10 -9,-11 Z"

_BAR_WIDTH = 16
_BAR_GAP = 7
_BAR_RISE = 8  # each is this much taller than the one before
_SHORTEST_BAR = 16

_FLAME_SIZE = (56, 72)
_FLAME = (
    "M2,-34 C6,-16 25,-8 25,11 C25,40 -25,40 -25,11 C-25,1 -20,-6 -15,-11 "
    "L-10,-2 C-10,-16 -8,-26 2,-34 Z"
)
_FLAME_CORE = "M0,2 C4,10 12,13 12,21 C12,36 -12,36 -12,21 C-12,13 -4,10 0,2 Z"
_GAP_AFTER_AN_ICON = 16


def draw_daily_card(card: DailyCard) -> Image.Image:
    image = Image.new("RGB", (PICTURE_WIDTH, _HEIGHT), DARK_GREEN)
    image.paste(lamplight((PICTURE_WIDTH, _HEIGHT - 2 * _BAND_HEIGHT)), (0, _BAND_HEIGHT))
    middle = PICTURE_WIDTH // 2

    date = f"{card.date:%a} {card.date.day} {card.date:%b %Y}"
    _fill_band(
        image,
        top=0,
        left=line("truecount daily", size=_BAND_TEXT_SIZE, ink=PALE_GOLD),
        right=line(date, size=_BAND_TEXT_SIZE, ink=PAPER),
    )
    put_centred(image, _headline(card), (middle, _HEADLINE_Y))
    squares = _side_by_side([_square(each) for each in card.squares], gap=_SQUARE_GAP)
    put_centred(image, squares, (middle, _SQUARES_Y))
    score = line(card.score, size=_SCORE_SIZE, ink=PAPER, most_width=_TEXT_WIDTH)
    put_centred(image, score, (middle, _SCORE_Y))
    _fill_band(
        image,
        top=_HEIGHT - _BAND_HEIGHT,
        left=_level(card),
        right=_streak(card.streak) if card.streak else None,
    )
    return to_table_palette(image)


def _fill_band(
    image: Image.Image, *, top: int, left: Image.Image, right: Image.Image | None
) -> None:
    """Puts a sprite at each end of one of the dark bands."""
    y = top + _BAND_HEIGHT // 2
    put_centred(image, left, (_MARGIN + left.width // 2, y))
    if right:
        put_centred(image, right, (PICTURE_WIDTH - _MARGIN - right.width // 2, y))


def _side_by_side(sprites: Sequence[Image.Image], *, gap: int) -> Image.Image:
    """Joins sprites into one, with their middles in a line."""
    width = sum(sprite.width for sprite in sprites) + gap * (len(sprites) - 1)
    height = max(sprite.height for sprite in sprites)
    row = Image.new("RGBA", (width, height))
    left = 0
    for sprite in sprites:
        put(row, sprite, left=left, top=(height - sprite.height) // 2)
        left += sprite.width + gap
    return row


def _headline(card: DailyCard) -> Image.Image:
    if card.medal is None:
        return line(card.headline, size=_HEADLINE_SIZE, ink=PAPER, most_width=_TEXT_WIDTH)
    medal = _medal(_MEDAL_COLOURS[card.medal])
    room = _TEXT_WIDTH - medal.width - _MEDAL_GAP
    words = line(card.headline, size=_HEADLINE_SIZE, ink=PAPER, most_width=room)
    return _side_by_side([medal, words], gap=_MEDAL_GAP)


@cache
def _medal(colour: Colour) -> Image.Image:
    width, height = _MEDAL_SIZE
    radius = 58
    pen = PixelPen.on_glass(_MEDAL_SIZE).at(width / 2, height - radius - 2)
    for side, ribbon_colour in zip(pen.both_sides(), (BLUE, RED), strict=True):
        side.fill(_RIBBON_HALF, ribbon_colour)
    engraving = blend(colour, BLACK, 0.35)
    pen.dot(0, 0, radius=radius, colour=colour)
    pen.dot(0, 0, radius=radius - 9, colour=engraving)
    pen.dot(0, 0, radius=radius - 13, colour=colour)
    pen.fill(_STAR, engraving)
    return pen.finish_in_full_colour()


@cache
def _square(square: Square) -> Image.Image:
    size = (_SQUARE_SIZE, _SQUARE_SIZE)
    sprite = plate(size, radius=26, colour=_SQUARE_COLOURS[square], rim=PAPER, rim_width=6).copy()
    pen = PixelPen.on_glass(size).at(_SQUARE_SIZE / 2, _SQUARE_SIZE / 2)
    for path in _SQUARE_SIGNS[square]:
        pen.stroke(path, PAPER, width=16)
    put(sprite, pen.finish_in_full_colour(), left=0, top=0)
    return sprite


def _level(card: DailyCard) -> Image.Image:
    """Returns rising bars, lit as far as the day's level, and that level in words."""
    tallest = _SHORTEST_BAR + _BAR_RISE * (card.hardest_level - 1)
    pitch = _BAR_WIDTH + _BAR_GAP
    bars = Image.new("RGBA", (card.hardest_level * pitch - _BAR_GAP, tallest))
    for position in range(card.hardest_level):
        height = _SHORTEST_BAR + _BAR_RISE * position
        colour = GOLD if position < card.level else blend(SEAT, MOSS, 0.25)
        bar = plate((_BAR_WIDTH, height), radius=4, colour=colour)
        put(bars, bar, left=position * pitch, top=tallest - height)
    words = line(f"Level {card.level}", size=_BAND_TEXT_SIZE, ink=MINT)
    return _side_by_side([bars, words], gap=_GAP_AFTER_AN_ICON)


def _streak(days: int) -> Image.Image:
    words = line(f"{days}-day streak", size=_BAND_TEXT_SIZE, ink=PALE_GOLD)
    return _side_by_side([_flame(), words], gap=_GAP_AFTER_AN_ICON)


@cache
def _flame() -> Image.Image:
    width, height = _FLAME_SIZE
    pen = PixelPen.on_glass(_FLAME_SIZE).at(width / 2, height / 2)
    pen.fill(_FLAME, CHIP_ORANGE)
    pen.fill(_FLAME_CORE, GOLD)
    return pen.finish_in_full_colour()
