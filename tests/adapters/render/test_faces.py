from itertools import combinations

import pytest
from PIL import ImageChops, ImageDraw, ImageStat

from adapters.render.faces import face
from engine.blackjack.cards import DECK, Card, Rank, Suit
from tests.support.eyes import card_boxes

PIP_COUNTS = {"A": 1, "T": 10} | {str(number): number for number in range(2, 10)}
COURTS = [Rank.JACK, Rank.QUEEN, Rank.KING]


def paper(card):
    image = face(card).convert("RGB")
    (box,) = card_boxes(image)
    return image.crop(box)


def pip_centres(image):
    """The separate blobs of ink that lie between the two corner indices."""
    ink = image.getchannel("G").point(lambda level: 255 * (level < 128))
    centres = []
    while (start := ink.tobytes().find(255)) >= 0:
        before = ink.copy()
        ImageDraw.floodfill(ink, (start % ink.width, start // ink.width), 0)
        left, top, right, bottom = ImageChops.difference(before, ink).getbbox()
        centres.append(((left + right) // 2, (top + bottom) // 2))
    return [(x, y) for x, y in centres if 0.25 < x / image.width < 0.75]


def difference(first, second):
    return ImageStat.Stat(ImageChops.difference(first, second).convert("L")).mean[0]


@pytest.mark.parametrize("card", [c for c in DECK if c.rank in PIP_COUNTS], ids=lambda c: c.code)
def test_a_card_has_as_many_pips_as_its_rank_in_its_suits_colour(card):
    image = paper(card)
    colours = [image.getpixel(centre) for centre in pip_centres(image)]
    assert len(colours) == PIP_COUNTS[card.rank]
    for red, green, blue in colours:
        assert max(green, blue) < 60
        assert red > 180 if card.suit in "hd" else red < 60


@pytest.mark.parametrize("rank", [Rank.TWO, Rank.FOUR, Rank.TEN, *COURTS])
def test_double_headed_cards_look_the_same_upside_down(rank):
    image = paper(Card(rank, Suit.SPADES))
    assert difference(image, image.rotate(180)) < 8


@pytest.mark.parametrize(("first", "second"), list(combinations(COURTS, 2)))
def test_courts_differ_by_their_heads_and_not_only_their_letters(first, second):
    images = [paper(Card(rank, Suit.HEARTS)) for rank in (first, second)]
    width, height = images[0].size
    head = (width // 3, 0, 2 * width // 3, height // 3)
    assert difference(*(image.crop(head) for image in images)) > 30
