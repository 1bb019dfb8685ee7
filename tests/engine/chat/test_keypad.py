from functools import reduce

import pytest

from engine.chat.keypad import after_key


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
