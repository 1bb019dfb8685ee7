"""Reads TOML as people save it, and knows on which line a value stands."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, NoReturn, TypeVar

from engine.errors import BadInput
from engine.files.checks import at_line
from engine.text import plain_signs

T = TypeVar("T")

_KINDS: dict[type, str] = {str: "text in quotes", bool: "true or false", dict: "a table"}
_LARGEST_NUMBER = 1e99  # an int in TOML can be too large for a float, so it is cut down to this

# `tomllib` takes time and memory as the square of a dotted key's length. Our own files nest 3 deep.
DEEPEST_NESTING = 10

# A quote after a backslash opens no string, so an unclosed one is scanned only once.
_STRING_OR_COMMENT = re.compile(
    r"""(
        (?<!\\) "{3} (?s: \\. | [^\\] )*? "{3,5}
      | '{3} (?s:.)*? '{3,5}
      | (?<!\\) " (?: \\. | [^"\\\n] )* "
      | ' [^'\n]* '
      | \# .*
    )""",
    re.VERBOSE,
)
_KEY = re.compile(r"""(?P<key>"[^"]{0,80}"|'[^']{0,80}'|(?<![\w-])[\w-]++)\s*+[=\].]""")
_TOO_MANY_DOTS = re.compile(rf"(?:\.[^.,=]++){{{DEEPEST_NESTING}}}")
_LINE_WITHOUT_PLAIN_QUOTES = re.compile(r'(?m)^[^"\n]*$')
_CURLY_QUOTE = re.compile("[“”„]")
_TRUTH_VALUE = re.compile(r"(?i)\b(true|false)\b")
_DECIMAL_COMMA = re.compile(r"(?m)(?P<whole>=[ \t]*[+-]?\d+),(?P<fraction>\d+)(?=[ \t]*(?:[,}]|$))")
_BARE_HALF = re.compile(r"(?P<before>=[ \t]*[+-]?)(?P<whole>\d*)(?:½|(?<!\d)\.5)")
_BLANK = re.compile(r"[^\S\n]")


@dataclass(frozen=True, slots=True)
class Entry:
    """One text in a file, with the number of its line if that is known."""

    text: str
    line: int | None


class _Source:
    """A file's text, in which keys and values are looked for, since `tomllib` keeps no lines."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._lines_of_key: defaultdict[str, list[int]] = defaultdict(list)
        for number, line in enumerate(text.split("\n"), start=1):
            before_comment, _, _ = line.partition("#")
            for found in _KEY.finditer(before_comment):
                self._lines_of_key[found["key"].strip("\"'").casefold()].append(number)

    def line_of_key(self, key: str, *, first: int) -> int | None:
        """Finds `key =`, `[key]` or `key.` outside a comment, from line `first` down."""
        numbers = self._lines_of_key.get(key.casefold(), [])
        return next((number for number in numbers if number >= first), None)

    def line_of_text(self, text: str) -> int | None:
        """Finds the first line that holds some text."""
        position = self._text.find(text)
        if position < 0:
            return None
        return self._text.count("\n", 0, position) + 1


class Table:
    """A TOML table, or a whole file, whose complaints name the line that is at fault.

    Keys match in any letter case. A key's line is the first that has it, from the table's own down.
    """

    def __init__(self, values: dict[str, Any], source: _Source, line: int | None) -> None:
        self._source = source
        self._line = line  # on which this table starts, or None for the file itself
        self._values: dict[str, Any] = {}
        for key, value in values.items():
            if key.casefold() in self._values:
                self.refuse(key, "{} is given twice.")
            self._values[key.casefold()] = value

    @classmethod
    def parse(cls, text: str) -> "Table":
        """Reads a whole file."""
        mended = _mended(text)
        _check_nesting(mended)
        try:
            values = tomllib.loads(mended)
        except ValueError as error:
            raise _syntax_complaint(str(error), text) from None
        return cls(values, source=_Source(mended), line=None)

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def allow_only(self, keys: Collection[str]) -> None:
        """Refuses any key but these."""
        for key in self:
            if key not in keys:
                self.refuse(key, f"I don't know {{}} here. I know {', '.join(keys)}.")

    def at(self, key: str) -> AbstractContextManager[None]:
        """Puts a key's line before any complaint inside. A missing key gets the table's line."""
        if key.casefold() in self:
            return at_line(self._line_of(key))
        return at_line(self._line)

    def refuse(self, key: str, sentence: str) -> NoReturn:
        """Raises a complaint about a key, which stands where `sentence` has `{}`."""
        with self.at(key):
            raise BadInput(sentence, key)

    def get(self, key: str, kind: type[T]) -> T:
        """Returns a value that must be present, and of this kind."""
        if key not in self:
            self.refuse(key, "{} is missing.")
        value = self._values[key]
        if not isinstance(value, kind):
            self.refuse(key, f"{{}} should be {_KINDS[kind]}.")
        return value

    def texts(self, key: str, *, most: int) -> list[Entry]:
        """Returns the texts of a key that holds one, holds a list of them, or is missing."""
        value = self._values.get(key, [])
        texts = value if isinstance(value, list) else [value]
        if not all(isinstance(text, str) for text in texts):
            self.refuse(key, "{} should be text in quotes, or a list of such.")
        if len(texts) > most:
            self.refuse(key, f"There can be up to {most} {{}}.")
        key_line = self._line_of(key)
        return [Entry(text, self._source.line_of_text(text) or key_line) for text in texts]

    def number(
        self, key: str, *, check: Callable[[float], float], default: float | None = None
    ) -> float:
        """Returns a number that has passed `check`. With no default, it must be present."""
        if key not in self and default is not None:
            return default
        value = self.get(key, object)
        if isinstance(value, bool) or not isinstance(value, int | float):
            self.refuse(key, "{} should be a number, with no quotes.")
        bounded = max(min(value, _LARGEST_NUMBER), -_LARGEST_NUMBER)
        with self.at(key):
            return check(bounded)

    def table(self, key: str) -> "Table":
        """Returns a table inside this one, which must be present."""
        return Table(self.get(key, dict), source=self._source, line=self._line_of(key))

    def _line_of(self, key: str) -> int | None:
        """Returns a key's line, or else the table's."""
        return self._source.line_of_key(key, first=self._line or 1) or self._line


def _check_nesting(text: str) -> None:
    """Refuses a dotted key with too many parts, and too many brackets inside one another."""
    # Each string or comment becomes one word, with its line ends, so that only syntax is left.
    syntax = _STRING_OR_COMMENT.sub(lambda found: "_" + "\n" * found.group().count("\n"), text)
    depth = 0
    for number, line in enumerate(syntax.split("\n"), start=1):
        deepest = depth
        for bracket in re.findall(r"[\[\]{}]", line):
            depth += 1 if bracket in "[{" else -1
            deepest = max(deepest, depth)
        if deepest > DEEPEST_NESTING or _TOO_MANY_DOTS.search(line):
            raise BadInput(f"Line {number}: Keys and lists can nest up to {DEEPEST_NESTING} deep.")


def _syntax_complaint(error: str, text: str) -> BadInput:
    """Rewords an error of `tomllib`, such as `Invalid value (at line 3, column 5)`."""
    cause, _, place = error.rpartition(" (at ")
    if line := re.match(r"line (?P<number>\d+)", place):
        number = int(line["number"])
    else:  # the fault is at the end of the file, or has no place
        number = text.rstrip().count("\n") + 1
    # The library's own words can quote the file, so only their start is passed on.
    cause = re.split(r"['\"(]", cause)[0].strip() or "Unreadable"
    return BadInput(f"Line {number}: {cause} in {{}}.", text.split("\n")[number - 1])


def _mended(text: str) -> str:
    """Undoes what word processors and other languages' habits do to TOML's syntax."""
    # On a line that also has plain quotes, curly ones may be part of a text.
    text = _LINE_WITHOUT_PLAIN_QUOTES.sub(lambda line: _CURLY_QUOTE.sub('"', line.group()), text)
    # Every other part of this split is a string or a comment, and those are left alone.
    parts = _STRING_OR_COMMENT.split(text)
    parts[::2] = [_mended_syntax(part) for part in parts[::2]]
    return "".join(parts)


def _mended_syntax(text: str) -> str:
    """Mends typographic signs, `True`, `0,5`, `.5`, `1½` and unusual blanks."""
    text = plain_signs(text)
    text = _TRUTH_VALUE.sub(lambda word: word.group().lower(), text)
    text = _DECIMAL_COMMA.sub(r"\g<whole>.\g<fraction>", text)
    text = _BARE_HALF.sub(lambda half: f"{half['before']}{half['whole'] or 0}.5", text)
    return _BLANK.sub(" ", text)
