from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from adapters.render.encode import draw
from adapters.render.palette import GOLD, SILVER
from adapters.render.table.colours import BRONZE
from engine.chat.felt import Placing, Podium

METALS = {1: GOLD, 2: SILVER, 3: BRONZE}


def placings(*places, name="Ann"):
    return tuple(
        Placing(place=place, name=name, seat=seat, score="+1,250")
        for seat, place in enumerate(places, start=1)
    )


def steps(half):
    """The place and the height of each step in half of a picture, from the left."""
    found = []
    for place, metal in METALS.items():
        heights = np.all(half == metal, axis=2).sum(axis=0)
        # Only a step has so much of one metal in a column. Its numeral and score hide some.
        is_step = heights > 60
        starts = np.flatnonzero(is_step[1:] & ~is_step[:-1] & (heights[:-1] < 20))
        found += [(start, place, heights[start + 10]) for start in starts]
    return [(place, height) for _, place, height in sorted(found)]


def halves(podium):
    return np.split(np.asarray(Image.open(BytesIO(draw(podium).data)).convert("RGB")), 2)


@pytest.mark.parametrize(
    ("places", "from_the_left"),
    [
        ((1,), [1]),
        ((1, 2), [2, 1]),
        ((1, 2, 3), [2, 1, 3]),
        ((1, 1, 3), [1, 1, 3]),
        ((1, 2, 2), [2, 1, 2]),
    ],
)
def test_each_placing_has_a_step_of_its_metal(places, from_the_left):
    chips, skill = halves(Podium(chips=placings(*places), skill=placings(1)))
    assert [place for place, _ in steps(chips)] == from_the_left
    assert [place for place, _ in steps(skill)] == [1]


def test_better_places_stand_higher_and_ties_stand_level():
    chips, skill = halves(Podium(chips=placings(1, 2, 3), skill=placings(1, 2, 2)))
    second, first, third = (height for _, height in steps(chips))
    assert first > second + 25 > third + 50
    left, _, right = (height for _, height in steps(skill))
    assert left == pytest.approx(right, abs=15)  # confetti may fall in the same column


def test_names_and_scores_are_shown_and_a_name_that_cannot_be_is_its_seat():
    def drawn(**change):
        winner = Placing(place=1, name="Ann", seat=4, score="46 of 50")
        return draw(Podium(chips=placings(1), skill=(replace(winner, **change),))).data

    assert drawn(name="李雷") == drawn(name="Seat 4") != drawn()
    assert drawn(score="47 of 50") != drawn()
