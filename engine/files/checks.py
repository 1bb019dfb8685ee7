"""The limits that any counting system must keep, however it was written down.

Each check returns the value that it accepts, or raises `BadInput`. Its `what` is the value's name
in that complaint. A range is tested as `not low <= value <= high`, which also refuses NaN.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import fmean

from engine.blackjack.cards import POINTS
from engine.blackjack.shoe import MAX_DECKS
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.errors import BadInput
from engine.text import inert, tidy

LONGEST_NAME = 24
LONGEST_LABEL = 12
LARGEST_COUNT = 800
_LARGEST_TAG = 15
_VALUE = re.compile(
    r"(?P<sign>[+-]?)(?P<digits>\d{1,9}(?:[.,]\d{0,9})?|[.,]\d{1,9})?(?P<half>½?)", re.ASCII
)

# A check takes a number and what to call it.
Check = Callable[[float, str], float]


@contextmanager
def at_line(number: int | None) -> Iterator[None]:
    """Puts a line's number, if it is known, before any complaint that is raised inside."""
    try:
        yield
    except BadInput as error:
        where = f"Line {number}: " if number else ""
        raise BadInput(where + error.sentence, error.culprit, choices=error.choices) from None


def read_value(text: str) -> float | None:
    """Reads a number such as `-1`, `+0.5`, `0,5`, `.5` or `1½`. It returns None for other text."""
    parts = _VALUE.fullmatch(tidy(text))
    if not parts or not (parts["digits"] or parts["half"]):
        return None
    size = float((parts["digits"] or "0").replace(",", "."))
    if parts["half"]:
        size += 0.5
    if parts["sign"] == "-" and size != 0:  # a float can be -0, but a count cannot
        return -size
    return size


def check_tag(tag: float, rank_label: str) -> float:
    """Checks that a tag is a small whole or half."""
    if not -_LARGEST_TAG <= tag <= _LARGEST_TAG or not _is_whole_or_half(tag):
        raise BadInput(
            f"The tag for {rank_label} is {tag:g}. "
            f"Tags are wholes or halves, from -{_LARGEST_TAG} to +{_LARGEST_TAG}."
        )
    return tag


def check_count(count: float, what: str) -> float:
    """Checks a count that cards could add up to: a whole or a half, within the limit."""
    if not -LARGEST_COUNT <= count <= LARGEST_COUNT or not _is_whole_or_half(count):
        raise BadInput(
            f"The {what} is {count:g}. It must be a whole or a half, within ±{LARGEST_COUNT}."
        )
    return count


def check_threshold(count: float, what: str) -> float:
    """Checks a part of a threshold, which may be any fraction within a count's limit."""
    if not -LARGEST_COUNT <= count <= LARGEST_COUNT:
        raise BadInput(f"The {what} is {count:g}. It must be within ±{LARGEST_COUNT}.")
    return count


def check_size(cards: float, what: str) -> float:
    """Checks a number of cards that others are divided by."""
    return _check_cards(cards, what, least=1)


def check_adjustment(cards: float, what: str) -> float:
    """Checks a number of cards that a remainder is compared with."""
    return _check_cards(cards, what, least=0)


def check_label(text: str, what: str, longest: int = LONGEST_LABEL) -> str:
    """Checks a label's length, and returns it in a form that is safe to show."""
    label = inert(text)
    if not 1 <= len(label) <= longest:
        raise BadInput(f"The {what} must have 1 to {longest} characters, unlike {{}}.", text)
    return label


def check_whole(system: System) -> System:
    """Checks a system as a whole: it tells cards apart, and starts and ends within the limit."""
    mean_tags = {fmean(system.tags_for(points)) for points in POINTS}
    if len(mean_tags) == 1:
        tag = format_count(mean_tags.pop())
        raise BadInput(f"Every value of card counts {tag}, so the count would tell you nothing.")
    for decks in (1, MAX_DECKS):
        for count in (system.initial_count(decks), system.final_count(decks)):
            if abs(count) > LARGEST_COUNT:
                raise BadInput(
                    f"With those tags and that start, the count reaches {format_count(count)}. "
                    f"It must stay within ±{LARGEST_COUNT}."
                )
    return system


def _check_cards(cards: float, what: str, *, least: int) -> float:
    if not least <= cards <= LARGEST_COUNT:
        raise BadInput(f"The {what} is {cards:g}. It must be {least} to {LARGEST_COUNT} cards.")
    return cards


def _is_whole_or_half(number: float) -> bool:
    return number % 0.5 == 0
