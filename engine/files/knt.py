"""Reads `BLKJK.KNT`, the count file of IBG Software's Blackjack Pro-Player (1988).

The file is 27 numbers and then 6 words, separated by blanks, and known only by their order.
Two or more periods start a comment.
"""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from engine.blackjack.cards import Rank
from engine.counting.gauge import Conditions, Report, Threshold
from engine.counting.system import OWN, Start, System
from engine.errors import BadInput
from engine.files import checks

_NUMBERS = 27
_WORDS = 6
_LAYOUT = f"The file holds {_NUMBERS} numbers, then {_WORDS} words."
_COMMENT = re.compile(r"\.\.|…")


def looks_like_knt(text: str) -> bool:
    """Says whether text is meant as a count file, since most of its values are numbers."""
    words = [word for _, word in _values(text)]
    numbers = [word for word in words if checks.read_value(word) is not None]
    return len(numbers) > len(words) / 2


def read_knt(text: str, name: str) -> System:
    """Reads a count file into a system with the given name."""
    reader = _Reader(text)
    tags = {rank: reader.tag(rank) for rank in Rank}
    start = reader.number("start", checks.check_count)
    start_bias = reader.number("start bias", checks.check_count)
    poor = reader.level("poor")
    rich = reader.level("rich")
    very_poor = reader.level("very poor")
    very_rich = reader.level("very rich")
    ace_adjustment = reader.number("ace adjustment", checks.check_adjustment)
    unit_adjustment = reader.number("unit adjustment", checks.check_adjustment)
    unit_size = reader.number("unit size", checks.check_size)
    divisor = reader.number("report divisor", checks.check_size)
    heading = reader.heading()
    # The labels come in this order. A rich threshold rises with the cards left; a poor one falls.
    conditions = Conditions(
        very_rich=very_rich.rising(reader.label("very rich")),
        rich=rich.rising(reader.label("rich")),
        normal=reader.label("normal"),
        poor=poor.falling(reader.label("poor")),
        very_poor=very_poor.falling(reader.label("very poor")),
        unit_size=unit_size,
        unit_adjustment=unit_adjustment,
    )
    reader.expect_end()
    return System(
        key=OWN,
        name=name,
        tags=tags,
        # The file's start is for one deck, and each further deck takes the bias off it.
        # Subtracting from 0 keeps a bias of 0 from turning into the float -0.
        start=Start(base=start + start_bias, per_deck=0 - start_bias),
        conditions=conditions,
        report=Report(heading=heading, divisor=divisor, ace_adjustment=ace_adjustment),
    )


def _values(text: str) -> Iterator[tuple[int, str]]:
    """Yields each word that is outside a comment, after the number of its line."""
    for number, line in enumerate(text.split("\n"), start=1):
        before_comment = _COMMENT.split(line, maxsplit=1)[0]
        for word in before_comment.split():
            yield number, word


@dataclass(frozen=True, slots=True)
class _Level:
    """A threshold as the file gives it: a count, and a bias that moves it away from 0."""

    count: float
    bias: float

    def rising(self, label: str) -> Threshold:
        return Threshold(label=label, count=self.count, per_unit=self.bias)

    def falling(self, label: str) -> Threshold:
        return Threshold(label=label, count=self.count, per_unit=-self.bias)


class _Reader:
    """Hands out a file's values in order. Each complaint names the value's line."""

    def __init__(self, text: str) -> None:
        self._unread = deque(_values(text))
        self._is_short = len(self._unread) < _NUMBERS + _WORDS
        self._line = 1  # of the value that was read last

    def tag(self, rank: Rank) -> float:
        tag = self._take_number(f"tag for {rank.label}")
        with checks.at_line(self._line):
            return checks.check_tag(tag, rank.label)

    def number(self, what: str, check: checks.Check) -> float:
        value = self._take_number(what)
        with checks.at_line(self._line):
            return check(value, what)

    def level(self, condition: str) -> _Level:
        return _Level(
            count=self.number(f"{condition} count", checks.check_threshold),
            bias=self.number(f"{condition} bias", checks.check_threshold),
        )

    def heading(self) -> str:
        """Reads the first word. A number in its place means that the file has too many."""
        word = self._take("heading")
        with checks.at_line(self._line):
            if checks.read_value(word) is not None:
                raise BadInput(f"The heading should be a word, not {{}}. {_LAYOUT}", word)
            return checks.check_label(word, "heading")

    def label(self, condition: str) -> str:
        what = f"{condition} label"
        word = self._take(what)
        with checks.at_line(self._line):
            return checks.check_label(word, what)

    def expect_end(self) -> None:
        if self._unread:
            number, word = self._unread[0]
            raise BadInput(f"Line {number}: {{}} is one value too many. {_LAYOUT}", word)

    def _take_number(self, what: str) -> float:
        word = self._take(what)
        value = checks.read_value(word)
        if value is None:
            complaint = f"Line {self._line}: The {what} should be a number, not {{}}. {_LAYOUT}"
            if self._is_short:
                complaint += " One is missing before it."
            raise BadInput(complaint, word)
        return value

    def _take(self, what: str) -> str:
        if not self._unread:
            raise BadInput(f"Line {self._line}: The file ends before the {what}. {_LAYOUT}")
        self._line, word = self._unread.popleft()
        return word
