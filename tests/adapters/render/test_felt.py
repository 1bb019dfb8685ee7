from io import BytesIO

import pytest
from PIL import Image

from adapters.render.encode import draw
from adapters.render.palette import SHADOW
from engine.chat.pictures import Felt, Spot


def empty_height_of_tray(decks, discarded):
    picture = Image.open(BytesIO(draw(Felt(Spot("Dealer", ()), (), decks, discarded)).data))
    column = picture.convert("RGB").crop((picture.width - 80, 48, picture.width - 79, 230))
    return next((count for count, colour in column.getcolors() if colour == SHADOW), 0)


@pytest.mark.parametrize(("decks", "discarded", "share"), [(6, 78, 0.25), (2, 78, 0.75)])
def test_the_tray_is_to_scale(decks, discarded, share):
    filled = 1 - empty_height_of_tray(decks, discarded) / empty_height_of_tray(decks, 0)
    assert filled == pytest.approx(share, abs=0.02)
