"""Says whether a typed line is the label of a button."""

import re

from engine.counting.notation import parse_count
from engine.text import squash, tidy

_MINUS_SIGN = re.compile(r"(?<!\w)- ?(?=\d)")
_DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")


def is_label(line: str, label: str) -> bool:
    """Compares a line with a label, whatever their letter case, spaces, punctuation and emoji.

    Numbers must be equal, though. So `3` is the label `+3` but not `-3`, and `15` is not `1.5`.
    """
    count = parse_count(label)
    if count is not None:
        return parse_count(line) == count
    typed = _squashed_with_its_numbers(line)
    return typed != "" and typed == _squashed_with_its_numbers(label)


def _squashed_with_its_numbers(text: str) -> str:
    """Keeps only letters and digits, after spelling out the signs that change a number."""
    text = _MINUS_SIGN.sub("minus", tidy(text))
    return squash(_DECIMAL_POINT.sub("point", text))
