"""Reads the cards in a picture from its pixels alone, as a player would."""

from functools import cache
from io import BytesIO
from itertools import groupby

from PIL import Image, ImageChops, ImageSequence

from adapters.render.faces import back, face
from engine.blackjack.cards import DECK
from tests.support.corners import is_in_table_colours, read_corners

GLANCE = (25, 35)  # coarse enough to be quick, fine enough to tell the suits of a court apart
SMALLEST_CARD = 40
# Mean difference in a channel, out of 255, above which a rectangle is no known card.
TOLERANCE = 6


def read_cards(data):
    """The face-up cards of a still picture in reading order, such as ["10♥", "K♠"].

    At a table, where cards overlap, they are read by their corners and come in no set order.
    """
    image = Image.open(BytesIO(data))
    if is_in_table_colours(image):
        return list(read_corners(data))
    return _read(image)


def read_clip(data):
    """The cards of each frame of a GIF that shows any."""
    frames = ImageSequence.Iterator(Image.open(BytesIO(data)))
    return [cards for cards in map(_read, frames) if cards]


def card_boxes(image):
    """The white rectangles of an RGB image, in reading order."""
    # Felt and gold lettering have little blue in them.
    white = image.getchannel("B").point(_WHITE)
    return [
        (left, top, right, bottom)
        for top, bottom in _spans(white.getprojection()[1])
        for left, right in _spans(white.crop((0, top, white.width, bottom)).getprojection()[0])
    ]


_WHITE = [255 * (level > 200) for level in range(256)]


def _spans(projection):
    start = 0
    for lit, run in groupby(projection):
        end = start + len(list(run))
        if lit and end - start >= SMALLEST_CARD:
            yield start, end
        start = end


def _read(image):
    return [name for name in map(_recognise, _glances(image)) if name]


def _glances(image):
    image = image.convert("RGB")
    return [image.resize(GLANCE, Image.Resampling.BOX, box).tobytes() for box in card_boxes(image)]


@cache
def _known():
    sprites = {card.rank.label + card.suit.symbol: face(card) for card in DECK} | {None: back()}
    return {name: _glances(sprite)[0] for name, sprite in sprites.items()}


@cache
def _recognise(glance):
    """The nearest card's name, or None for a back."""
    distances = {name: _distance(glance, known) for name, known in _known().items()}
    name = min(distances, key=distances.get)
    assert distances[name] < TOLERANCE, f"no card looks like this; the nearest is {name}"
    return name


def _distance(first, second):
    strips = [Image.frombytes("L", (len(glance), 1), glance) for glance in (first, second)]
    return ImageChops.difference(*strips).convert("F").reduce((len(first), 1)).getpixel((0, 0))
