"""A message as data. Adapters own markup and escaping, so no text here is ever interpreted."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from engine.chat.pictures import Picture
from engine.text import inert

_LONGEST_QUOTE = 32


class Style(Enum):
    PLAIN = auto()
    BOLD = auto()
    MONO = auto()  # platforms find no links, mentions or commands in it
    BLOCK = auto()  # lines whose columns stay aligned
    MENTION = auto()  # the one thing that pings
    COMMAND = auto()  # something to type, respelled for platforms with their own syntax


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    style: Style = Style.PLAIN
    user_id: str = ""  # of a mention


Text = str | Span | Sequence["Text"]


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str  # comes back in a Press; at most 64 bytes


@dataclass(frozen=True, slots=True)
class TypeButton:
    """Opens a text box, where the bot cannot read typed messages. Left out where it can."""

    label: str
    data: str


@dataclass(frozen=True, slots=True)
class LinkButton:
    label: str
    url: str


AnyButton = Button | TypeButton | LinkButton
Row = Sequence[AnyButton]


@dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Message:
    spans: tuple[Span, ...]
    buttons: tuple[Row, ...] = ()  # at most five rows of five
    picture: Picture | None = None
    public: bool = False  # for everyone, even where the platform could show it to one person
    fleeting: bool = False  # holds cards to count, so it must not be kept or passed on
    file: File | None = None  # in place of a picture
    rings: bool = False  # nobody is looking, so it should notify them

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    @property
    def mentions(self) -> list[str]:
        return [span.user_id for span in self.spans if span.style is Style.MENTION]


def message(
    *lines: Text | None,
    buttons: Iterable[Row] = (),
    picture: Picture | None = None,
    public: bool = False,
    fleeting: bool = False,
    file: File | None = None,
    rings: bool = False,
) -> Message:
    """A message of these lines. A line that is None, or a row that is empty, is left out."""
    spans = _spans([("\n", line) for line in lines if line is not None])[1:]
    return Message(
        tuple(spans), tuple(row for row in buttons if row), picture, public, fleeting, file, rings
    )


def _spans(text: Text) -> list[Span]:
    match text:
        case str():
            return [Span(text)]
        case Span():
            return [text]
        case _:
            return [span for part in text for span in _spans(part)]


def as_plain(text: Text) -> str:
    return "".join(span.text for span in _spans(text))


def bold(text: str) -> Span:
    return Span(text, Style.BOLD)


def block(lines: Iterable[str]) -> Span:
    return Span("\n".join(lines), Style.BLOCK)


def to_type(command: str) -> Span:
    return Span(command, Style.COMMAND)


def mention(user_id: str, name: str) -> Span:
    return Span(quoted(name).text, Style.MENTION, user_id)


def quoted(text: str, longest: int = _LONGEST_QUOTE) -> Span:
    """A name or other words of a user's: short, on one line, and unable to ping or link."""
    kept = inert(text)
    if len(kept) > longest:
        kept = kept[: longest - 1] + "…"
    if any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in kept):
        kept = f"\u2068{kept}\u2069"  # isolated, or it would turn the rest of its line around
    return Span(kept or "?", Style.MONO)
