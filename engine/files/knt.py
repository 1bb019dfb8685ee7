"""`BLKJK.KNT`, the count file of IBG Software's Blackjack Pro-Player (1988)."""

import re
from collections import deque
from collections.abc import Callable

from engine.blackjack.cards import Rank
from engine.counting.gauge import Conditions, Report, Threshold
from engine.counting.system import OWN, Start, System
from engine.errors import BadInput
from engine.files import checks

_NUMBERS, _WORDS = 27, 6
_LAYOUT = f"The file holds {_NUMBERS} numbers, then {_WORDS} words."
_COMMENT = re.compile(r"\.\.|…")


def read_knt(text: str, name: str) -> System:
    values = _Values(text)
    tags = {rank: values.number(f"tag for {rank.label}", _tag) for rank in Rank}
    start, bias = (values.number(each, checks.check_count) for each in ("start", "start bias"))
    # A rich threshold rises with the cards left, and a poor one falls.
    signs = {"poor": -1, "rich": 1, "very poor": -1, "very rich": 1}
    moving = {
        each: (values.number(f"{each} count", _any), sign * values.number(f"{each} bias", _any))
        for each, sign in signs.items()
    }
    aces, adjustment = (values.number(f"{each} adjustment", _zero_up) for each in ("ace", "unit"))
    size, divisor = (values.number(it, checks.check_size) for it in ("unit size", "report divisor"))
    heading = values.word("heading")
    order = ("very rich", "rich", "normal", "poor", "very poor")
    labels = {each: values.word(f"{each} label") for each in order}
    values.end()
    very_rich, rich, poor, very_poor = (
        Threshold(labels[each], *moving[each]) for each in order if each in moving
    )
    return System(
        OWN,
        name,
        tags,
        start=Start(start + bias, 0 - bias),
        conditions=Conditions(very_rich, rich, labels["normal"], poor, very_poor, size, adjustment),
        report=Report(heading, divisor, aces),
    )


def _tag(value: float, what: str) -> float:
    return checks.check_tag(value, what.removeprefix("tag for "))


def _any(value: float, what: str) -> float:
    return checks.check_count(value, what, halves=False)


def _zero_up(value: float, what: str) -> float:
    return checks.check_size(value, what, least=0)


class _Values:
    def __init__(self, text: str) -> None:
        self._left = deque(
            (number, word)
            for number, line in enumerate(text.split("\n"), start=1)
            for word in _COMMENT.split(line, maxsplit=1)[0].split()
        )
        self._line = 1
        self._surplus = len(self._left) - _NUMBERS - _WORDS

    def number(self, what: str, check: Callable[[float, str], float]) -> float:
        word = self._next(what)
        with checks.at_line(self._line):
            if (value := checks.read_value(word)) is None:
                short = " One is missing before it." * (self._surplus < 0)
                raise BadInput(f"The {what} should be a number, not {{}}. {_LAYOUT}{short}", word)
            return check(value, what)

    def word(self, what: str) -> str:
        word = self._next(what)
        with checks.at_line(self._line):
            if what == "heading" and checks.read_value(word) is not None:
                raise BadInput(f"The heading should be a word, not {{}}. {_LAYOUT}", word)
            return checks.check_label(word, what)

    def end(self) -> None:
        if self._left:
            number, word = self._left[0]
            raise BadInput(f"Line {number}: {{}} is one value too many. {_LAYOUT}", word)

    def _next(self, what: str) -> str:
        if not self._left:
            raise BadInput(f"Line {self._line}: The file ends before the {what}. {_LAYOUT}")
        self._line, word = self._left.popleft()
        return word
