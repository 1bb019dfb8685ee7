"""Reads TOML as people save it, and knows on which line a value stands."""

import re
import tomllib
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from engine.errors import BadInput
from engine.files.checks import at_line
from engine.text import plain_signs

T = TypeVar("T")

_STRING_OR_COMMENT = re.compile(r'("""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|\'[^\'\n]*\'|#.*)')
_KINDS: dict[type, str] = {str: "text in quotes", bool: "true or false", dict: "a table"}


class Table:
    """Keys match in any letter case."""

    def __init__(self, values: dict[str, Any], lines: list[str], line: int | None) -> None:
        self._lines, self._line = lines, line
        self._values: dict[str, Any] = {}
        for key, value in values.items():
            if key.casefold() in self._values:
                self.refuse(key, "{} is given twice.")
            self._values[key.casefold()] = value

    @classmethod
    def parse(cls, text: str) -> "Table":
        try:
            return cls(tomllib.loads(_mended(text)), text.split("\n"), None)
        except (ValueError, RecursionError) as error:
            cause, _, place = str(error).rpartition(" (at ")
            found = re.match(r"line (\d+)", place)
            number = int(found[1]) if found else text.rstrip().count("\n") + 1
            # The library's own words can quote the file, so only their start is passed on.
            cause = re.split(r"['\"(]", cause)[0].strip() or "Unreadable"
            raise BadInput(
                f"Line {number}: {cause} in {{}}.", text.split("\n")[number - 1]
            ) from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def only(self, keys: Collection[str]) -> "Table":
        for key in self:
            if key not in keys:
                self.refuse(key, f"I don't know {{}} here. I know {', '.join(keys)}.")
        return self

    def at(self, key: str) -> AbstractContextManager[None]:
        return at_line(self._line_of(key) if key.casefold() in self else self._line)

    def refuse(self, key: str, sentence: str) -> None:
        with self.at(key):
            raise BadInput(sentence, key)

    def get(self, key: str, kind: type[T]) -> T:
        if key not in self:
            self.refuse(key, "{} is missing.")
        if not isinstance(value := self._values[key], kind):
            self.refuse(key, f"{{}} should be {_KINDS[kind]}.")
        return value  # type: ignore[no-any-return]

    def texts(self, key: str) -> list[tuple[int | None, str]]:
        """One, or a list of them, each with its line."""
        value = self._values.get(key, [])
        listed = value if isinstance(value, list) else [value]
        if not all(isinstance(each, str) for each in listed):
            self.refuse(key, "{} should be text in quotes, or a list of such.")
        return [(self._find(re.escape(each)) or self._line_of(key), each) for each in listed]

    def number(
        self, key: str, check: Callable[[float], float], default: float | None = None
    ) -> float:
        if key not in self and default is not None:
            return default
        value = self.get(key, object)
        if isinstance(value, bool) or not isinstance(value, int | float):
            self.refuse(key, "{} should be a number, with no quotes.")
        with self.at(key):
            return check(max(min(value, 1e99), -1e99))  # type: ignore[call-overload]

    def table(self, key: str) -> "Table":
        return Table(self.get(key, dict), self._lines, self._line_of(key))

    def _line_of(self, key: str) -> int | None:
        return (
            self._find(rf"(?i)^[^#]*?(?:^|[\s\[{{,.])[\"']?{re.escape(key)}[\"']?\s*[=\].]")
            or self._line
        )

    def _find(self, pattern: str) -> int | None:
        first = self._line or 1
        numbered = enumerate(self._lines[first - 1 :], start=first)
        return next((number for number, line in numbered if re.search(pattern, line)), None)


def _mended(text: str) -> str:
    """Undoes what word processors and other languages' habits do, outside strings."""
    text = re.sub(r'(?m)^[^"\n]*$', lambda line: re.sub("[“”„]", '"', line[0]), text)
    parts = _STRING_OR_COMMENT.split(text)
    for number in range(0, len(parts), 2):
        part = re.sub(r"(?i)\b(true|false)\b", lambda it: it[0].lower(), plain_signs(parts[number]))
        part = re.sub(r"(?m)(=[ \t]*[+-]?\d+),(\d+)(?=[ \t]*(?:[,}]|$))", r"\1.\2", part)
        part = re.sub(
            r"(=[ \t]*[+-]?)(\d*)(?:½|(?<!\d)\.5)", lambda it: f"{it[1]}{it[2] or 0}.5", part
        )
        parts[number] = re.sub(r"[^\S\n]", " ", part)
    return "".join(parts)
