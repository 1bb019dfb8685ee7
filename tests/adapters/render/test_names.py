from io import BytesIO

import pytest
from PIL import Image, ImageChops, features

from adapters.render.encode import draw
from adapters.render.table.names import written_name
from engine.chat.felt import Felt, FeltHand, FeltSeat, Occupant

RIGHT_TO_LEFT = ["محمد علي", "שרה"]


def written(name):
    """The name as it is written in seat 3, past the cache so that raqm can come and go."""
    return written_name.__wrapped__(name, seat=3, size=33, most_width=330)


def seen(name):
    seat = FeltSeat(number=1, occupant=Occupant.PERSON, name=name)
    felt = Felt(dealer=FeltHand(), seats=(seat, FeltSeat(number=2)), decks=6, discarded=0)
    return Image.open(BytesIO(draw(felt).data)).convert("RGB")


@pytest.mark.parametrize("name", ["Ann", "Жанна", "Νίκος", "Nguyễn", "<b>*x*</b> {0}", "A♥", "007"])
def test_a_name_that_the_font_has_is_kept(name):
    assert written(name) == name


@pytest.mark.parametrize(
    "name",
    ["李雷", "สมชาย", "राम", "민준", "Ann 李", "🎉🦄", "", "\u2800", "\u3164", "\u200b\u0301"],
)
def test_a_name_that_cannot_be_drawn_is_its_seat(name):
    assert written(name) == "Seat 3"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("🎉 Ann 🦄", "Ann"),
        ("Ann 🤷🏽\u200d♂\ufe0f Lee", "Ann Lee"),
        ("Ann 🇺🇦", "Ann"),
        ("𝓐𝓷𝓷", "Ann"),
        ("Ａｎｎ", "Ann"),
        ("\u202eAnn", "Ann"),
        ("Rene\u0301", "René"),
        ("Q" + "\u0308" * 40 + "i", "Q\u0308\u0308i"),
    ],
)
def test_decoration_is_dropped(name, expected):
    assert written(name) == expected


@pytest.mark.parametrize("name", RIGHT_TO_LEFT)
@pytest.mark.parametrize("has_raqm", [False, True])
def test_right_to_left_names_need_raqm(name, has_raqm, monkeypatch):
    monkeypatch.setattr(features, "check_feature", lambda feature: has_raqm)
    assert written(name) == (name if has_raqm else "Seat 3")


def test_a_long_name_is_cut():
    assert written("W" * 200) == "WWWWWWWW…"  # a W is 1.1 times the size wide, and the dots 1


def test_the_picture_shows_the_seat_in_place_of_missing_letters():
    assert seen("李雷") == seen("Seat 1") != seen("Ann")


def test_stacked_marks_stay_in_the_name_s_line():
    marks = "\u030d\u0308\u0301\u0316\u0323" * 20
    _, top, _, bottom = ImageChops.difference(seen("."), seen(f"Ấ{marks}q{marks}")).getbbox()
    assert bottom - top <= 45
