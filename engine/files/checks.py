"""What any system must be like, however it was written down."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import fmean

from engine.blackjack.cards import DECK, POINTS
from engine.blackjack.shoe import MAX_DECKS
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.errors import BadInput
from engine.text import inert, tidy

LONGEST_NAME = 24
LONGEST_LABEL = 12
_LARGEST_TAG = 15
LARGEST_COUNT = 800


@contextmanager
def at_line(number: int | None) -> Iterator[None]:
    """Puts the line's number before any complaint."""
    try:
        yield
    except BadInput as error:
        where = f"Line {number}: " if number else ""
        raise BadInput(where + error.sentence, error.culprit) from None


def read_value(text: str) -> float | None:
    """`-1`, `+0.5`, `0,5`, `.5` or `1½`."""
    found = re.fullmatch(r"([+-]?)(\d{1,9}(?:[.,]\d{0,9})?|[.,]\d{1,9})?(½?)", tidy(text), re.ASCII)
    if not found or not (found[2] or found[3]):
        return None
    size = float((found[2] or "0").replace(",", ".")) + 0.5 * bool(found[3])
    return -size if size and found[1] == "-" else size


def check_tag(tag: float, of: str) -> float:
    if not abs(tag) <= _LARGEST_TAG or tag % 0.5:
        raise BadInput(
            f"The tag for {of} is {tag:g}. Tags are wholes or halves, "
            f"from -{_LARGEST_TAG} to +{_LARGEST_TAG}."
        )
    return tag


def check_count(count: float, what: str, *, halves: bool = True) -> float:
    if not abs(count) <= LARGEST_COUNT or (halves and count % 0.5):
        kind = "a whole or a half, " * halves
        raise BadInput(f"The {what} is {count:g}. It must be {kind}within ±{LARGEST_COUNT}.")
    return count


def check_size(size: float, what: str, least: float = 1) -> float:
    if not least <= size <= LARGEST_COUNT:
        raise BadInput(f"The {what} is {size:g}. It must be {least:g} to {LARGEST_COUNT} cards.")
    return size


def check_label(text: str, what: str, longest: int = LONGEST_LABEL) -> str:
    if not 1 <= len(label := inert(text)) <= longest:
        raise BadInput(f"The {what} must have 1 to {longest} characters, unlike {{}}.", text)
    return label


def check_whole(system: System) -> System:
    by_points = {fmean(system.tag(c) for c in DECK if c.rank.points == each) for each in POINTS}
    if len(by_points) == 1:
        tag = format_count(by_points.pop())
        raise BadInput(f"Every value of card counts {tag}, so the count would tell you nothing.")
    for decks in (1, MAX_DECKS):
        for count in (system.initial_count(decks), system.final_count(decks)):
            if abs(count) > LARGEST_COUNT:
                raise BadInput(
                    f"With those tags and that start, the count reaches {format_count(count)}. "
                    f"It must stay within ±{LARGEST_COUNT}."
                )
    return system
