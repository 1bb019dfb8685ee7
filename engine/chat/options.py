"""A command's options: what each accepts, and how a handler declares them with their types.

A handler's options are the fields of a dataclass, so the type checker holds each field to what
its reader gives:

    @dataclass(frozen=True, slots=True)
    class RaceOptions(Options):
        mode: Mode = option("How to win", Choice.of(Mode), example="knockout", default=Mode.POINTS)
        delay: float | None = shared_option(DELAY)
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Generic, Self, TypeVar, overload

from engine.errors import BadInput
from engine.text import tidy, tidy_lines

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Word = TypeVar("Word", bound=str)

_DECLARATION = "option"  # the key of a field's metadata


@dataclass(frozen=True, slots=True)
class Pending:
    """A name that can only be looked up once it is known who is asking.

    It is replaced by what it names before any handler sees it.
    """

    text: str
    otherwise: BadInput  # raised if the name turns out to mean nothing


class Reader(ABC, Generic[T_co]):
    """What an option accepts. As a string, it describes that to a person."""

    @abstractmethod
    def parse(self, text: str) -> T_co | Pending:
        """Reads a value. Raises ValueError, or BadInput if it can say more."""


@dataclass(frozen=True)
class Number(Reader[float]):
    """A number within bounds, kept to two decimals."""

    low: float
    high: float

    def __str__(self) -> str:
        return f"a number from {self.low:,.16g} to {self.high:,.16g}"

    def parse(self, text: str) -> float:
        return round(_number_within(text, self.low, self.high), 2)


@dataclass(frozen=True)
class WholeNumber(Reader[int]):
    """An integer within bounds."""

    low: int
    high: int

    def __str__(self) -> str:
        return f"a whole number from {self.low:,} to {self.high:,}"

    def parse(self, text: str) -> int:
        number = _number_within(text, self.low, self.high)
        if not number.is_integer():
            raise ValueError(text)
        return int(number)


def _number_within(text: str, low: float, high: float) -> float:
    if not re.fullmatch(r"[+-]? ?(?:\d*[.,])?\d+", text):
        raise ValueError(text)
    number = float(text.replace(",", ".").replace(" ", ""))
    if not low <= number <= high:
        raise ValueError(text)
    return number


@dataclass(frozen=True)
class Choice(Reader[T_co]):
    """One of a few words, each of which stands for a value."""

    meanings: Mapping[str, T_co]

    @staticmethod
    def of(words: Iterable[Word]) -> "Choice[Word]":
        """A choice of words that stand for themselves, such as the members of a StrEnum."""
        return Choice({str(word): word for word in words})

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(self.meanings)

    def __str__(self) -> str:
        *others, last = self.words
        return f"{', '.join(others)} or {last}" if others else last

    def parse(self, text: str) -> T_co:
        word = text.casefold()
        if word not in self.meanings:
            raise ValueError(text)
        return self.meanings[word]


@dataclass(frozen=True)
class Keyword(Choice[T_co]):
    """A choice whose words can mean nothing else, and so can be typed without the option's name."""


ON_OR_OFF = Choice({"on": True, "off": False})


@dataclass(frozen=True)
class Notation(Reader[T_co]):
    """Text with a parser of its own, such as rules or a hand."""

    description: str
    read: Callable[[str], T_co | Pending]
    suggestions: tuple[str, ...] = ()  # for platforms that complete what is being typed
    # Words that are part of its text even before an equals sign, as in `Ace = -1`.
    own_names: Container[str] = ()
    keeps_lines: bool = False  # so a pasted list comes with its line breaks

    def __str__(self) -> str:
        return self.description

    def parse(self, text: str) -> T_co | Pending:
        return self.read(text)


class Verbatim(Reader[str]):
    """The rest of what was typed, with its lines and spaces."""

    def __str__(self) -> str:
        return "any text"

    def parse(self, text: str) -> str:
        return text


class Attachment(Reader[str]):
    """A file. A chat hands it over beside the options; typed, it is a path."""

    def __str__(self) -> str:
        return "attached to the command; in a terminal, its path"

    def parse(self, text: str) -> str:
        return text


@dataclass(frozen=True)
class Option(Generic[T_co]):
    """One option of a command, as menus and `/help` show it."""

    name: str
    summary: str
    accepts: Reader[T_co]
    example: str

    def prepared(self, text: str) -> str:
        """Returns typed text as this option's reader is given it: mostly tidy, and unquoted."""
        if isinstance(self.accepts, Verbatim):
            return text
        keeps_lines = isinstance(self.accepts, Notation) and self.accepts.keeps_lines
        return (tidy_lines(text) if keeps_lines else tidy(text)).strip('" \n')

    def parse(self, text: str) -> T_co | Pending:
        """Reads what was typed for this option. Raises BadInput."""
        text = self.prepared(text)
        if not text.strip():
            raise BadInput(f"{self.name} needs a value: {self.accepts}.")
        try:
            return self.accepts.parse(text)
        except ValueError:
            raise BadInput(f"{self.name} must be {self.accepts}, not {{}}.", text) from None


@overload
def option(summary: str, accepts: Reader[T], *, example: str, name: str = "") -> T | None: ...
@overload
def option(summary: str, accepts: Reader[T], *, example: str, default: T, name: str = "") -> T: ...
def option(
    summary: str, accepts: Reader[Any], *, example: str, default: Any = None, name: str = ""
) -> Any:
    """Declares a dataclass's field to be an option. Without a default, it is None unless given.

    It is typed under the field's name, unless `name` gives another.
    """
    return shared_option(Option(name, summary, accepts, example), default=default)


@overload
def shared_option(declared: Option[T]) -> T | None: ...
@overload
def shared_option(declared: Option[T], *, default: T) -> T: ...
def shared_option(declared: Option[Any], *, default: Any = None) -> Any:
    """Declares a dataclass's field to be an option that several commands take."""
    return field(default=default, metadata={_DECLARATION: declared})


def options_by_field(holder: Any) -> dict[str, Option[object]]:
    """The options that a dataclass declares, in order, by the names of their fields."""
    options = {}
    for each in fields(holder):
        if declared := each.metadata.get(_DECLARATION):
            options[each.name] = replace(declared, name=declared.name or each.name)
    return options


def with_options(holder: T, values: Mapping[str, object]) -> T:
    """A copy of a dataclass, with those of the parsed `values` that are among its options."""
    changes = {
        field_name: values[declared.name]
        for field_name, declared in options_by_field(holder).items()
        if declared.name in values
    }
    return replace(holder, **changes)  # type: ignore[type-var]


@dataclass(frozen=True, slots=True)
class Options:
    """The options of one call. A command that takes any declares them in a subclass."""

    given: tuple[str, ...] = field(default=(), kw_only=True)  # their names, in the order typed

    @classmethod
    def declared(cls) -> tuple[Option[object], ...]:
        """The options in order. The first also takes a value that is typed without a name."""
        return tuple(options_by_field(cls).values())

    @classmethod
    def from_values(cls, values: Mapping[str, object]) -> Self:
        """Fills in what `Command.parse` read, and leaves the rest at their defaults."""
        return with_options(cls(given=tuple(values)), values)
