"""Reads and writes counts as people write them."""

import re

from engine.text import LONGEST_LINE, tidy

_COUNT = re.compile(
    r"(?P<sign>[+-]|minus|plus)? ?(?P<digits>\d{1,4}(?:[.,]\d{1,2})?|[.,]\d)? ?(?P<half>½)?[.!]?"
)


def parse_count(text: str) -> float | None:
    """Reads a count such as `+3`, `minus 2`, `1,5` or `1 1/2`. It returns None for other text."""
    if len(text) > LONGEST_LINE:
        return None
    text = re.sub(r"(?<!\d)1/2", "½", tidy(text).casefold())
    parts = _COUNT.fullmatch(text)
    if not parts or not (parts["digits"] or parts["half"]):
        return None
    size = float((parts["digits"] or "0").replace(",", "."))
    if parts["half"]:
        size += 0.5
    if parts["sign"] in ("-", "minus") and size != 0:  # a float can be -0, but a count cannot
        return -size
    return size


def format_count(count: float) -> str:
    """Writes a count with its sign: `+3`, `-1.5` or `0`."""
    return "0" if count == 0 else f"{count:+g}"


def plain(count: float) -> float:
    """Turns a whole count into an int, which JSON and TOML write without a point."""
    return int(count) if count % 1 == 0 else count
