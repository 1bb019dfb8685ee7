"""Words in a picture, in the font that comes with Pillow. It has Latin letters only."""

from functools import cache

from PIL import ImageDraw, ImageFont

INK = "#15181d"


def write(
    draw: ImageDraw.ImageDraw,
    at: tuple[int, int],
    text: str,
    size: int,
    ink: str = INK,
    anchor: str = "mm",
) -> None:
    # Pillow's own font has no bold, so a stroke stands in for it.
    draw.text(at, text, ink, _font(size), anchor, stroke_width=size / 60, stroke_fill=ink)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
