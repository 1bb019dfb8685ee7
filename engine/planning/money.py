"""Sums of money with their currency signs, and the chips that a table's bets are made of."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from engine.errors import BadInput
from engine.text import CURRENCY_SIGNS, CURRENCY_WORDS, read_money

_SIGNS_BY_WORD = {word: sign for sign, words in CURRENCY_WORDS.items() for word in words}
_SIGNS_BY_WORD |= {"chf": "CHF", "kr": "kr"}  # which are their own signs
_OTHER_DOLLARS = r"\b(?:us|au?|ca?|nz|hk|r|s)\$"
SIGN = f"(?:{_OTHER_DOLLARS}|[{re.escape(CURRENCY_SIGNS)}])"
WORD = rf"(?<![a-z])(?:{'|'.join(_SIGNS_BY_WORD)})(?![a-z])"
SIGN_OR_WORD = f"(?:{SIGN}|{WORD})"

_USUAL_CHIPS = (5000, 1000, 500, 100, 25, 5, 1, 0.5)


class Sum(NamedTuple):
    """An amount of money, as someone wrote it."""

    amount: float
    sign: str  # or nothing, if they gave none


def read_sum(text: str) -> Sum:
    """Reads `30000`, `$30k`, `30.000 €` or `500 euros`. Raises ValueError."""
    currency = re.search(SIGN_OR_WORD, text, re.IGNORECASE)
    if currency is None:
        return Sum(read_money(text), sign="")
    number = text.replace(currency[0], "", 1).strip()
    return Sum(
        read_money(number), sign=_SIGNS_BY_WORD.get(currency[0].casefold(), currency[0].upper())
    )


def one_currency(signs: Iterable[str]) -> str:
    """Returns the sign that some sums have, if any has one. Raises BadInput if they have two."""
    given = sorted(set(signs) - {""})
    if len(given) == 2 and given[0] == "$" and given[1].endswith("$"):
        return given[1]  # a plain $ beside such as C$ is the same dollar
    if len(given) > 1:
        raise BadInput(f"Give every sum in one currency, and not in {' and '.join(given)}.")
    return given[0] if given else ""


def usual_chip(minimum: float) -> float:
    """Returns the step of the bets at a table: the largest chip that makes up its minimum.

    It takes at least two of them, so that a bet can be half as much again.
    """
    for chip in _USUAL_CHIPS:
        if minimum % chip == 0 and minimum >= 2 * chip:
            return chip
    return minimum
