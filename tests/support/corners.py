"""Reads the cards at a table by their corners, from the pixels alone.

It knows what each card's corner looks like at each size, and nothing of where a table puts them.
A card is read only if every pixel round its rank and suit is as it should be.

Trying every corner at every position would be slow. So each corner is filed under the fingerprint
of one small patch, at a landmark: a spot of ink with bare paper to its left and another shade above
it. A picture has a few thousand landmarks, and a corner is tried only at those that match.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from adapters.render.table.cards import CARD_SIZES, CardShape, card_sprite
from adapters.render.table.colours import to_table_palette
from engine.blackjack.cards import DECK

PATCH = 4  # pixels each way
MARGIN = 0.1  # of a corner's width, left out all round since it holds the card's edge

_WHITE_PIXEL = to_table_palette(Image.new("RGB", (1, 1), "white"))
_PAPER = _WHITE_PIXEL.getpixel((0, 0))
_WEIGHTS = np.random.default_rng(0).integers(2**48, size=PATCH * PATCH)


@dataclass(frozen=True)
class Corner:
    name: str
    pixels: np.ndarray
    landmark: tuple[int, int]  # its row and column among those pixels


def is_in_table_colours(image):
    return image.getpalette() == _WHITE_PIXEL.getpalette()


@lru_cache(maxsize=1024)
def read_corners(data):
    """The name of each card whose corner is wholly in view in a table's PNG."""
    pixels = np.asarray(Image.open(BytesIO(data)))
    known = _known_corners()
    names = []
    for row, column, fingerprint in _landmarks(pixels):
        for corner in known.get(fingerprint, ()):
            top, left = row - corner.landmark[0], column - corner.landmark[1]
            height, width = corner.pixels.shape
            if pixels[top : top + height, left : left + width].tobytes() == corner.pixels.tobytes():
                names.append(corner.name)
    return tuple(names)


def _landmarks(pixels):
    """The row, column and fingerprint of each patch that has a landmark at (1, 1)."""
    patches = sliding_window_view(pixels, (PATCH, PATCH))
    spot, left, above = patches[..., 1, 1], patches[..., 1, 0], patches[..., 0, 1]
    rows, columns = np.nonzero((spot != _PAPER) & (left == _PAPER) & (above != spot))
    fingerprints = patches[rows, columns].reshape(-1, PATCH * PATCH) @ _WEIGHTS
    return list(zip(rows.tolist(), columns.tolist(), fingerprints.tolist(), strict=True))


@cache
def _known_corners():
    """Every card's corner at every size, by fingerprint."""
    known = defaultdict(list)
    for size in CARD_SIZES:
        for card, pixels in zip(DECK, _corners_of_the_deck(size), strict=True):
            row, column, fingerprint = _landmarks(pixels)[0]
            name = card.rank.label + card.suit.symbol
            known[fingerprint].append(Corner(name, pixels, (row, column)))
    return known


def _corners_of_the_deck(size):
    shape = CardShape(size, is_tile=True)
    tiles = np.stack([np.asarray(card_sprite(card, shape).convert("RGB")) for card in DECK])
    in_a_column = Image.fromarray(tiles.reshape(-1, shape.width, 3))
    tiles = np.asarray(to_table_palette(in_a_column)).reshape(len(DECK), shape.height, shape.width)
    margin = round(size * MARGIN)
    return tiles[:, margin:-margin, margin:-margin].copy()
