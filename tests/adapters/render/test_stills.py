import random
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from adapters.render.encode import draw, render
from engine.blackjack.cards import DECK, Card, Rank, Suit
from engine.chat.pictures import Cards, FaceDown
from tests.support.eyes import card_boxes, read_cards

HAND = (Card(Rank.TEN, Suit.HEARTS), Card(Rank.KING, Suit.SPADES))
SLOTS = range(1, 9)


def seen(picture):
    return Image.open(BytesIO(draw(picture).data)).convert("RGB")


async def test_a_hand_is_rendered_under_a_name_that_hides_it():
    rendered = await render(Cards(HAND, slots=2))
    assert read_cards(rendered.data) == ["10♥", "K♠"]
    assert rendered.filename == "cards.png"
    assert Image.open(BytesIO(rendered.data)).format == "PNG"


@pytest.mark.parametrize("slots", SLOTS)
def test_every_card_can_be_read_back_in_order(slots):
    deck = random.Random(slots).sample(DECK, len(DECK))
    for start in range(0, len(deck), slots):
        picture = Cards(tuple(deck[start : start + slots]), slots, offbeat=start % 2 == 1)
        assert read_cards(draw(picture).data) == str(picture).replace("\ufe0f", "").split()


@pytest.mark.parametrize("slots", SLOTS)
def test_the_canvas_keeps_one_even_uncropped_size_through_a_drill(slots):
    frames = [Cards(DECK[:count], slots, count % 2 == 1) for count in range(slots + 1)]
    ((width, height),) = {seen(picture).size for picture in [FaceDown(slots), *frames]}
    assert width % 2 == height % 2 == 0
    assert 1 <= width / height <= 2


@pytest.mark.parametrize("slots", SLOTS)
def test_offbeat_cards_move_and_stay_on_the_felt(slots):
    on, off = (seen(Cards(DECK[:slots], slots, offbeat)) for offbeat in (False, True))
    for before, after in zip(card_boxes(on), card_boxes(off), strict=True):
        assert after[0] - before[0] >= on.width / 50
        assert 0 < before[0] < after[2] < on.width


@pytest.mark.parametrize("slots", SLOTS)
def test_face_down_fills_every_slot_and_shows_no_face(slots):
    assert len(card_boxes(seen(FaceDown(slots)))) == slots
    assert read_cards(draw(FaceDown(slots)).data) == []


def test_more_cards_than_slots_are_refused():
    with pytest.raises(ValueError, match="do not fit"):
        draw(Cards(HAND, slots=1))


def test_the_eyes_do_not_guess_at_a_blank_card():
    image, file = seen(Cards(HAND, slots=2)), BytesIO()
    ImageDraw.Draw(image).rectangle(card_boxes(image)[0], "white")
    image.save(file, "PNG")
    with pytest.raises(AssertionError, match="no card looks like this"):
        read_cards(file.getvalue())
