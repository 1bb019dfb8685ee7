"""Writes words in a picture, in the font that comes with Pillow. It has Latin letters only.

Money needs currency signs too, so it is written in the font that comes with matplotlib.
"""

from functools import cache
from importlib.metadata import distribution

from PIL import ImageDraw, ImageFont

from adapters.render.palette import Colour

INK = "#15181d"

# Pillow's codes for the point of a text that is put at the given position.
CENTRE = "mm"
MIDDLE_LEFT = "lm"

# Pillow's own font has no bold, so an outline stands in for it.
_FONT_SIZE_PER_OUTLINE_PIXEL = 60
_FONT_WITH_SIGNS = "matplotlib/mpl-data/fonts/ttf/DejaVuSans-Bold.ttf"


def write(
    draw: ImageDraw.ImageDraw,
    text: str,
    *,
    at: tuple[int, int],
    size: int,
    ink: Colour | str = INK,
    anchor: str = CENTRE,
) -> None:
    """Writes one line in bold."""
    draw.text(
        at,
        text,
        fill=ink,
        font=_font(size),
        anchor=anchor,
        stroke_width=size / _FONT_SIZE_PER_OUTLINE_PIXEL,
        stroke_fill=ink,
    )


def write_with_signs(
    draw: ImageDraw.ImageDraw,
    text: str,
    *,
    at: tuple[int, int],
    size: int,
    room: int,
    ink: str = INK,
) -> None:
    """Writes one centred line that may have any currency sign, shrinking it to fit `room`."""
    length = _font_with_signs(size).getlength(text)
    font = _font_with_signs(_shrunk(size, length=length, room=room))
    draw.text(at, text, fill=ink, font=font, anchor=CENTRE)


def size_to_fit(text: str, largest: int, room: int) -> int:
    """Returns the largest size, up to this one, at which a text is no wider than `room`."""
    return _shrunk(largest, length=_font(largest).getlength(text), room=room)


def _shrunk(size: int, *, length: float, room: int) -> int:
    """Returns the size that fits `room`, for a text that has this length at `size`."""
    return min(size, int(size * room / max(length, 1)))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


@cache
def _font_with_signs(size: int) -> ImageFont.FreeTypeFont:
    # The file is found without importing matplotlib, which is slow.
    path = distribution("matplotlib").locate_file(_FONT_WITH_SIGNS)
    return ImageFont.truetype(str(path), size)
