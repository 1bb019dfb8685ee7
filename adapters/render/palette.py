"""Names the inks, and builds the one fixed palette in which pictures of cards are stored."""

from PIL import Image

Colour = tuple[int, int, int]

FELT = (14, 104, 62)
SHADOW = (8, 72, 42)  # dark green
CHALK = (120, 176, 146)  # pale green, for marks on the felt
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
_NEIGHBOURS = {
    PAPER: (FELT, BLACK, RED, BLUE),
    GOLD: (FELT, BLACK, RED, BLUE),
    BLACK: (SKIN, RED, BLUE),
}
_STEPS_BETWEEN_INKS = 3


def _shade(start: Colour, end: Colour, step: int) -> Colour:
    """Returns the colour that lies `step` steps from one ink towards another."""
    red, green, blue = (
        first + (last - first) * step // _STEPS_BETWEEN_INKS
        for first, last in zip(start, end, strict=True)
    )
    return red, green, blue


def _inks_and_shades() -> list[Colour]:
    colours = list(_INKS)
    for ink, neighbours in _NEIGHBOURS.items():
        for neighbour in neighbours:
            colours += [_shade(ink, neighbour, step) for step in range(1, _STEPS_BETWEEN_INKS)]
    return colours


_PALETTE = _inks_and_shades()


def bare_felt(size: tuple[int, int]) -> Image.Image:
    """Returns a plain green image that uses the fixed palette."""
    image = Image.new("P", size, _PALETTE.index(FELT))
    image.putpalette([channel for colour in _PALETTE for channel in colour])
    return image


def to_palette(image: Image.Image) -> Image.Image:
    """Returns the image with each pixel changed to the palette's nearest colour."""
    return image.quantize(palette=bare_felt((1, 1)), dither=Image.Dither.NONE)
