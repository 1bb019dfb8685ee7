"""Counts as people write them."""

import re

from engine.text import tidy

_COUNT = re.compile(
    r"(?P<sign>[+-]|minus|plus)? ?(?P<digits>\d{1,4}(?:[.,]\d{1,2})?|[.,]\d)? ?(?P<half>½)?[.!]?"
)


def parse_count(text: str) -> float | None:
    """The count that `text` spells, or None if it is no number."""
    found = _COUNT.fullmatch(re.sub(r"(?<!\d)1/2", "½", tidy(text).casefold()))
    if not found or not (found["digits"] or found["half"]):
        return None
    size = float((found["digits"] or "0").replace(",", ".")) + (0.5 if found["half"] else 0)
    return -size if size and found["sign"] in ("-", "minus") else size


def format_count(count: float) -> str:
    """`+3`, `-1.5` or `0`."""
    return f"{count:+g}" if count else "0"


def plain(count: float) -> float:
    """A whole count as an int, which JSON and TOML write without a point."""
    return count if count % 1 else int(count)
