from functools import reduce

import pytest

from engine.chat.keypad import after_key, grid


@pytest.mark.parametrize(
    ("keys", "entry"),
    [
        ("-2 8", "-28"),
        ("1 0 4", "104"),
        ("-1 ½", "-1½"),
        ("3 -4", "-4"),
        ("-3 ⌫ 2", "2"),
        ("0 5", "5"),
        ("1 ½ 2", "2"),
    ],
)
def test_keypad(keys, entry):
    assert reduce(after_key, keys.split(), "") == entry


def test_the_grid_is_three_rows_of_five_around_its_centre():
    assert grid(-20, halves=False) == [
        [-27, -26, -25, -24, -23],
        [-22, -21, -20, -19, -18],
        [-17, -16, -15, -14, -13],
    ]
    assert grid(1.5, halves=True) == [
        [-2, -1.5, -1, -0.5, 0],
        [0.5, 1, 1.5, 2, 2.5],
        [3, 3.5, 4, 4.5, 5],
    ]
