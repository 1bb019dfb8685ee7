"""Sets lines of text in DejaVu Sans Bold, which comes with matplotlib and so with every install."""

import math
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from adapters.render.palette import Colour

# A line is this many times as tall as its font's size. Whatever reaches further is cut off.
_LINE_HEIGHT = 1.3
_BASELINE = 1.01  # from the top, in the same measure; it puts capitals and digits in the middle
_SMALLEST_SIZE = 8


@lru_cache(maxsize=1024)
def line(text: str, *, size: int, ink: Colour, most_width: int | None = None) -> Image.Image:
    """Returns the sprite of one line of text, set smaller if it would be too wide."""
    if most_width is not None:
        size = fitting_size(text, size, most_width=most_width)
    coverage = Image.new("L", (width_of(text, size), round(size * _LINE_HEIGHT)))
    start = (0, round(size * _BASELINE))
    ImageDraw.Draw(coverage).text(start, text, fill="white", font=_font(size), anchor="ls")
    sprite = Image.new("RGB", coverage.size, ink)
    sprite.putalpha(coverage)
    return sprite


def with_minus_sign(amount: str) -> str:
    """Respells a loss, since a hyphen is too short to see on a phone."""
    return amount.replace("-", "−")


def fitting_size(text: str, size: int, *, most_width: int) -> int:
    """Returns the largest size, up to this one, at which a line is narrow enough."""
    while size > _SMALLEST_SIZE and width_of(text, size) > most_width:
        size -= 1
    return size


@lru_cache(maxsize=4096)
def width_of(text: str, size: int) -> int:
    return math.ceil(_font(size).getlength(text))


def is_in_font(characters: str) -> bool:
    """Whether the font has a glyph for every one of these characters."""
    return all(ord(character) in _code_points() for character in characters)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_font_file(), size)


@cache
def _code_points() -> frozenset[int]:
    with TTFont(_font_file(), lazy=True) as font:
        return frozenset(font.getBestCmap())


@cache
def _font_file() -> Path:
    """Finds the font without importing matplotlib, which is slow."""
    matplotlib = find_spec("matplotlib")
    if matplotlib is None or matplotlib.origin is None:
        raise ModuleNotFoundError("matplotlib is not installed, and the table's font comes with it")
    return Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf" / "DejaVuSans-Bold.ttf"
