"""Draws a bet as a casino chip. Measures are in the pen's units, of which a chip is 100 across."""

import cmath
from functools import lru_cache

from PIL import Image

from adapters.render.palette import BLACK, PAPER, RED, Colour
from adapters.render.pixel_pen import PixelPen
from adapters.render.table.colours import (
    CHIP_BLUE,
    CHIP_GREEN,
    CHIP_ORANGE,
    CHIP_PURPLE,
    COMPUTER_SEAT,
    PUSH,
    blend,
)
from adapters.render.table.sprites import plate, put_centred
from adapters.render.table.text import line

# A bet has the colour of the largest of these chips that it would pay for.
_COLOURS = {
    1: PUSH,
    5: RED,
    10: CHIP_BLUE,
    25: CHIP_GREEN,
    100: BLACK,
    500: CHIP_PURPLE,
    1000: CHIP_ORANGE,
}

_DIAMETER = 100
_INLAY_RADIUS = 39
_SPOTS = 8  # the white marks round the rim
_SPOT_REACH = 49
_SPOT_ANGLE = 0.36  # in radians

_TEXT_SIZE = 44
_WIDEST_TEXT_ON_THE_INLAY = 72
_LONGEST_AMOUNT_ON_THE_INLAY = 3  # characters; a longer one is on a band across the chip
_BAND_TEXT_SIZE = 34
_BAND_HEIGHT = 46
_BAND_PADDING = 8

_FADING = 0.45  # how far a computer's chip goes towards the colour of its seat


@lru_cache(maxsize=256)
def chip(amount: int, *, diameter: int, is_quiet: bool) -> Image.Image:
    """Returns the sprite of a bet of 1 or more. A long amount makes it wider than it is tall."""
    colour = _COLOURS[max(value for value in _COLOURS if value <= amount)]
    ink = PAPER
    if is_quiet:
        colour = blend(colour, COMPUTER_SEAT, _FADING)
        ink = blend(ink, COMPUTER_SEAT, _FADING)

    label = _label(f"{amount:,}", scale=diameter / _DIAMETER, colour=colour, ink=ink)
    sprite = Image.new("RGBA", (max(diameter, label.width), diameter))
    centre = (sprite.width // 2, diameter // 2)
    put_centred(sprite, _blank_chip(diameter, colour=colour, spots=ink), centre)
    put_centred(sprite, label, centre)
    return sprite


def _label(amount: str, *, scale: float, colour: Colour, ink: Colour) -> Image.Image:
    if len(amount) <= _LONGEST_AMOUNT_ON_THE_INLAY:
        most_width = round(_WIDEST_TEXT_ON_THE_INLAY * scale)
        return line(amount, size=round(_TEXT_SIZE * scale), ink=ink, most_width=most_width)
    digits = line(amount, size=round(_BAND_TEXT_SIZE * scale), ink=ink)
    width = digits.width + 2 * round(_BAND_PADDING * scale)
    height = round(_BAND_HEIGHT * scale)
    band = plate((width, height), radius=height / 3, colour=BLACK, rim=colour, rim_width=2).copy()
    put_centred(band, digits, (width // 2, height // 2))
    return band


@lru_cache(maxsize=64)
def _blank_chip(diameter: int, *, colour: Colour, spots: Colour) -> Image.Image:
    sheet = PixelPen.on_glass((diameter, diameter))
    pen = sheet.at(diameter / 2, diameter / 2).scaled(diameter / _DIAMETER)
    pen.dot(0, 0, radius=_DIAMETER / 2, colour=colour)
    for spot in range(_SPOTS):
        angle = cmath.tau * spot / _SPOTS
        start = cmath.rect(_SPOT_REACH, angle - _SPOT_ANGLE / 2)
        end = cmath.rect(_SPOT_REACH, angle + _SPOT_ANGLE / 2)
        pen.fill(f"M0,0 L{start.real:f},{start.imag:f} {end.real:f},{end.imag:f} Z", spots)
    pen.dot(0, 0, radius=_INLAY_RADIUS, colour=colour)
    return pen.finish_in_full_colour()
