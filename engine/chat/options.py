"""A command's options, and the values that each accepts."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from engine.errors import BadInput
from engine.text import tidy


@dataclass(frozen=True, slots=True)
class Number:
    low: float
    high: float
    whole: bool = False

    def __str__(self) -> str:
        return f"a {'whole ' * self.whole}number from {self.low:,.16g} to {self.high:,.16g}"

    def parse(self, text: str) -> float:
        if not re.fullmatch(r"[+-]? ?\d*[.,]?\d+", text):
            raise ValueError(text)
        value = float(text.replace(",", ".").replace(" ", ""))
        if not self.low <= value <= self.high or (self.whole and value % 1):
            raise ValueError(text)
        return int(value) if self.whole else round(value, 2)


@dataclass(frozen=True, slots=True)
class Choice:
    values: tuple[str, ...]

    def __str__(self) -> str:
        *others, last = self.values
        return f"{', '.join(others)} or {last}" if others else last

    def parse(self, text: str) -> str:
        return self.values[self.values.index(text.casefold())]


@dataclass(frozen=True, slots=True)
class Notation:
    """Text with a parser of its own, which raises ValueError, or BadInput if it can say more."""

    description: str
    parse: Callable[[str], object]
    suggestions: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.description


@dataclass(frozen=True, slots=True)
class Verbatim:
    """The rest of what was typed, with its lines and spaces."""

    def __str__(self) -> str:
        return "any text"

    def parse(self, text: str) -> str:
        return text


@dataclass(frozen=True, slots=True)
class Attachment(Verbatim):
    """A chat hands the file over beside the options. Typed, it is a path."""

    def __str__(self) -> str:
        return "attached to the command; in a terminal, its path"


@dataclass(frozen=True, slots=True)
class Pending:
    """A value that can only be looked up once it is known who is asking."""

    text: str
    otherwise: BadInput


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    summary: str
    accepts: Number | Choice | Notation | Verbatim
    example: str

    def parse(self, text: str) -> object:
        if type(self.accepts) is not Verbatim:
            text = tidy(text).strip('" ')
        if not text.strip():
            raise BadInput(f"{self.name} needs a value: {self.accepts}.")
        try:
            return self.accepts.parse(text)
        except ValueError:
            raise BadInput(f"{self.name} must be {self.accepts}, not {{}}.", text) from None
