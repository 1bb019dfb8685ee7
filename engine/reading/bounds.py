"""Reads a count with the side of it that is meant: `TC ≥ +2`, `4+`, `below 0`, `-1 or less`."""

import math
from dataclasses import dataclass
from enum import StrEnum

from engine.reading.words import Words
from engine.text import CURRENCY_SIGNS

CURRENCIES = tuple(CURRENCY_SIGNS)
_LARGEST_COUNT = 9999


class Side(StrEnum):
    """Which counts a bound takes in. Its value is the meaning of the words that say so."""

    AT_LEAST = "≥"
    ABOVE = ">"
    AT_MOST = "≤"
    BELOW = "<"


COUNT = "count"
_AND_UP = "and-up"
_AND_DOWN = "and-down"

# A vocabulary that has bounds includes these.
BOUND_SYNONYMS = {
    COUNT: "tc | rc | true | true count | running count | counts | index | at | @ | if | when",
    Side.AT_LEAST: ">= | => | ⩾ | ≧ | from | at least | at or above | greater than or equal to",
    Side.ABOVE: "above | over | greater than | more than | higher than",
    Side.AT_MOST: "<= | =< | ⩽ | ≦ | at most | up to | at or below | less than or equal to",
    Side.BELOW: "below | under | less than | lower than",
    _AND_UP: (
        "or more | or higher | or above | or greater | or better | or over | or up | and up"
        " | and above | and higher | and over | & up | & above"
    ),
    _AND_DOWN: (
        "or less | or lower | or below | or under | or worse | and below | and lower | and under"
        " | and down | & below"
    ),
    "+": "plus",
    "-": "minus | negative",
    "0": "zero",
}


@dataclass(frozen=True, slots=True)
class Bound:
    """A count, as someone wrote it to say when a bet or a play applies."""

    count: float
    side: Side | None  # None if they did not say
    is_marked: bool  # it has a sign, a side or a name, so it can only be a count

    @property
    def is_for_low_counts(self) -> bool:
        return self.side in (Side.AT_MOST, Side.BELOW)

    @property
    def first_high_count(self) -> float:
        """The lowest count on the upper side of the bound."""
        if self.side in (Side.ABOVE, Side.AT_MOST):
            return math.floor(self.count) + 1
        return self.count


def take_bound(words: Words) -> Bound | None:
    start = words.position
    words.skip(COUNT)
    side = words.take(*Side)
    words.skip(COUNT)
    is_marked = words.position > start or words.peek() in ("+", "-")
    count = words.take_signed_number()
    if count is None or abs(count) > _LARGEST_COUNT:
        words.position = start
        return None
    side = _take_side_after(words) or side
    return Bound(
        count=round(count, 2),
        side=Side(side) if side else None,
        is_marked=is_marked or side is not None,
    )


def _take_side_after(words: Words) -> Side | None:
    """Takes `or more`, `and below`, or a sign that is stuck to the count, as in `4+` and `0-`."""
    if words.take(_AND_UP):
        return Side.AT_LEAST
    if words.take(_AND_DOWN):
        return Side.AT_MOST
    leads_to_an_amount = words.is_joined(1) and (words.is_number(1) or words.peek(1) in CURRENCIES)
    if not words.is_joined() or leads_to_an_amount:
        return None
    if words.take("+"):
        return Side.AT_LEAST
    return Side.AT_MOST if words.take("-") else None
