"""Names the table's inks, and builds the palette in which its pictures are stored.

A palette makes a picture several times smaller and quicker to compress. This one is fixed, so that
what happens in one seat never changes a shade in another.
"""

from PIL import Image

from adapters.render.palette import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    PAPER,
    RED,
    SILVER,
    SKIN,
    Colour,
)

CLOTH = (12, 96, 56)
LAMPLIGHT = (24, 132, 76)  # the cloth where it is brightest
SEAT = (8, 68, 40)
COMPUTER_SEAT = (12, 84, 48)
DARK_GREEN = (4, 32, 20)
MINT = (188, 228, 204)  # for words of the second rank
MOSS = (116, 172, 140)  # for words that should not catch the eye
PALE_GOLD = (252, 228, 148)
CARD_EDGE = (96, 104, 116)

LOSS = (220, 44, 40)
BUST = (124, 16, 28)
PUSH = (92, 112, 144)
FADED_WIN = (196, 180, 108)
FADED_LOSS = (212, 136, 124)
BRONZE = (208, 132, 72)

CHIP_BLUE = (40, 108, 216)
CHIP_GREEN = (24, 156, 84)
CHIP_PURPLE = (124, 60, 184)
CHIP_ORANGE = (212, 96, 12)

# Inks that share an edge need shades between them. Every ink is here at least once.
_NEIGHBOURS = {
    PAPER: (BLACK, RED, BLUE, SEAT, DARK_GREEN, LOSS, PUSH, CHIP_BLUE, CHIP_GREEN, CHIP_PURPLE),
    GOLD: (BLACK, RED, BLUE, SEAT, LAMPLIGHT),
    SEAT: (MINT, MOSS, LOSS, PUSH, CARD_EDGE, CHIP_BLUE, CHIP_PURPLE, BRONZE, COMPUTER_SEAT),
    DARK_GREEN: (FADED_WIN, FADED_LOSS, SEAT, PALE_GOLD),
    BLACK: (SKIN, RED, BLUE, SILVER, BRONZE),
    BUST: (PAPER,),
    CREAM: (BROWN, CHIP_ORANGE),
    LAMPLIGHT: (PALE_GOLD, MINT),
    CLOTH: (MOSS, PALE_GOLD),
}
_STEPS_BETWEEN_INKS = 5
_STEPS_OF_LAMPLIGHT = 9


def blend(start: Colour, end: Colour, share: float) -> Colour:
    """Returns the colour that lies this share of the way from one to another."""
    red, green, blue = (
        round(first + (last - first) * share) for first, last in zip(start, end, strict=True)
    )
    return red, green, blue


def _shades(start: Colour, end: Colour, steps: int) -> list[Colour]:
    return [blend(start, end, step / steps) for step in range(steps + 1)]


def _build_palette() -> Image.Image:
    colours = _shades(CLOTH, LAMPLIGHT, _STEPS_OF_LAMPLIGHT)
    for ink, neighbours in _NEIGHBOURS.items():
        for neighbour in neighbours:
            colours += _shades(ink, neighbour, _STEPS_BETWEEN_INKS)
    holder = Image.new("P", (1, 1))
    holder.putpalette([channel for colour in dict.fromkeys(colours) for channel in colour])
    return holder


_PALETTE = _build_palette()


def to_table_palette(image: Image.Image) -> Image.Image:
    """Returns an RGB image with each pixel changed to the palette's nearest colour."""
    return image.quantize(palette=_PALETTE, dither=Image.Dither.NONE)
