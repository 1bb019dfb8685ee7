"""Finds the count in a question about a hand, as in `15 v 9 at TC 2`."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from engine.counting.notation import parse_count
from engine.counting.system import System
from engine.errors import BadInput

_NUMBER = r"(?:[+-] ?|minus |plus )?\d+(?:[.,]\d)?(?!\w)"
_COUNT_NAME = r"\b(?P<name>true count|running count|(?<!it )true|tc|rc|count)"  # not "is it true"
_AT_A = r"\b(?:at|with|on|in|and) a "  # so this `a` is no ace
_SMALL_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# A count that is partly in words: at zero, minus one, negative 2.
_SPELLED_COUNT = re.compile(
    rf"(?i)\b(?P<lead>at(?= zero)|minus|negative|(?<=at )plus|(?:count|tc)(?: is| of)?) "
    rf"(?P<number>{'|'.join(_SMALL_NUMBERS)}|\d+)\b"
)
_COUNT_PHRASES = (
    # true count of 2
    re.compile(rf"(?i)(?:{_AT_A})?{_COUNT_NAME}(?:'s| is| of| at)? ?[=:]? ?(?P<number>{_NUMBER})"),
    # at a 2 count; +2 TC
    re.compile(rf"(?i)(?:\bat (?:a )?|(?:{_AT_A}| )(?=[+-]))(?P<number>{_NUMBER}) {_COUNT_NAME}\b"),
    # at +2
    re.compile(rf"(?i)(?:\bat |@ ?)(?P<name>)(?=[+0-]|minus|plus)(?P<number>{_NUMBER})"),
    # 16 v 10 +2
    re.compile(r"(?i)(?:(?<=[vs] [2-9atjqk])|(?<=[vs] 10)) (?P<name>)(?P<number>[+-]\d+)$"),
)


class CountKind(Enum):
    """Which count a question names."""

    TRUE = auto()
    RUNNING = auto()


_COUNT_KINDS = {
    **dict.fromkeys(("true count", "true", "tc"), CountKind.TRUE),
    **dict.fromkeys(("running count", "rc"), CountKind.RUNNING),
}


@dataclass(frozen=True, slots=True)
class StatedCount:
    """A count that is part of a question, as in `at TC 2`."""

    value: float
    kind: CountKind | None  # None if it is only called "the count"

    def __str__(self) -> str:
        name = f"{self.kind.name.lower()} count" if self.kind else "count"
        return f"{name} {self.value:+g}"

    def for_system(self, system: System) -> float:
        """Its value. Raises BadInput if it is not the count that the system plays by."""
        if system.balanced and self.kind is CountKind.RUNNING:
            raise BadInput(
                "Your system plays by the true count: the running count divided by the decks left."
            )
        if not system.balanced and self.kind is CountKind.TRUE:
            raise BadInput("Your system has no true count. Give me the running count.")
        return self.value


def take_out_count(text: str) -> tuple[str, StatedCount | None]:
    """Gives the text without its count, and that count."""
    text = _SPELLED_COUNT.sub(_in_digits, text)
    for phrase in _COUNT_PHRASES:
        found = phrase.search(text)
        if found and (value := parse_count(found["number"])) is not None:
            count = StatedCount(value, _COUNT_KINDS.get(found["name"].casefold()))
            return f"{text[: found.start()]} ; {text[found.end() :]}", count
    return text, None


def _in_digits(spelled: re.Match[str]) -> str:
    lead = "minus" if spelled["lead"].casefold() == "negative" else spelled["lead"]
    number = spelled["number"].casefold()
    return f"{lead} {_SMALL_NUMBERS.index(number) if number in _SMALL_NUMBERS else number}"


def check_no_count_is_left(text: str) -> None:
    """Refuses text that still speaks of a count, once the count has been taken out."""
    qualifies_the_count = r"\b(?:and|minus|plus) a half\b|\b(?:below|under|above|over|than) +;"
    if re.search(rf"(?i){_COUNT_NAME}\b|{qualifies_the_count}", text):
        raise BadInput(
            "Give the count once, as a number.",
            example="/hand hand=15 against a 9 at a count of +2",
        )
