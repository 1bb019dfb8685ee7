"""The inks, and the one fixed palette that every picture is stored in."""

from PIL import Image

Colour = tuple[int, int, int]

FELT = (14, 104, 62)
SHADOW = (8, 72, 42)
CHALK = (120, 176, 146)
PAPER = (255, 255, 255)
CREAM = (253, 243, 214)
BLACK = (20, 20, 28)
RED = (208, 20, 34)
BLUE = (30, 70, 160)
GOLD = (246, 190, 44)
SKIN = (252, 212, 176)
BROWN = (134, 72, 30)
SILVER = (200, 208, 220)

_INKS = (FELT, SHADOW, CHALK, PAPER, CREAM, BLACK, RED, BLUE, GOLD, SKIN, BROWN, SILVER)
# Inks that share an edge need shades between them. More shades would only make clips larger.
_EDGES = (
    *((PAPER, ink) for ink in (FELT, BLACK, RED, BLUE)),
    *((GOLD, ink) for ink in (FELT, BLACK, RED, BLUE)),
    *((BLACK, ink) for ink in (SKIN, RED, BLUE)),
)
_STEPS = 3


def _shade(start: Colour, end: Colour, step: int) -> Colour:
    red, green, blue = (a + (b - a) * step // _STEPS for a, b in zip(start, end, strict=True))
    return red, green, blue


_COLOURS = (*_INKS, *(_shade(*edge, step) for edge in _EDGES for step in range(1, _STEPS)))


def bare_felt(size: tuple[int, int]) -> Image.Image:
    image = Image.new("P", size, _COLOURS.index(FELT))
    image.putpalette([channel for colour in _COLOURS for channel in colour])
    return image


def to_palette(image: Image.Image) -> Image.Image:
    return image.quantize(palette=bare_felt((1, 1)), dither=Image.Dither.NONE)
