"""What goes out to a platform: a message, as data.

Adapters own markup and escaping, so no text here is ever interpreted. Views build a `Message` with
`message`, from lines of plain strings and styled spans:

    message((bold("Run 3"), " · ", quoted(user.name)), "A second line.", buttons=[[HELP]])
"""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from engine.chat.pictures import Picture
from engine.chat.reel import Reel
from engine.text import inert

_LONGEST_QUOTE = 32
_RIGHT_TO_LEFT_CLASSES = ("R", "AL", "AN")  # of Unicode's bidirectional algorithm
_BEGIN_ISOLATE = "\u2068"
_END_ISOLATE = "\u2069"


class Style(Enum):
    """How a span looks or behaves. Each adapter has its own markup for these."""

    PLAIN = auto()
    BOLD = auto()
    LARGE = auto()  # whole lines, which are bold where a platform has only one size
    MONO = auto()  # platforms find no links, mentions or commands in it
    BLOCK = auto()  # lines whose columns stay aligned
    MENTION = auto()  # the one thing that pings
    COMMAND = auto()  # something to type, respelled for platforms with their own syntax


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of text in one style."""

    text: str
    style: Style = Style.PLAIN
    user_id: str = ""  # of a mention


# Plain text, a span, or several of either one after another, nested to any depth.
Text = str | Span | Sequence["Text"]


class Colour(Enum):
    """The colours that every platform has for a button."""

    PLAIN = auto()
    GREEN = auto()
    RED = auto()
    BLUE = auto()


@dataclass(frozen=True, slots=True)
class Button:
    """A button that sends the bot a `Press`."""

    label: str
    data: str  # comes back in the Press; at most 64 bytes
    colour: Colour = Colour.PLAIN
    note: str = ""  # a line under the label, which only a screen has room for


@dataclass(frozen=True, slots=True)
class TypeButton:
    """A button that opens a text box. An adapter leaves it out where the bot can read typing."""

    label: str
    data: str  # comes back in a Press, with the text


@dataclass(frozen=True, slots=True)
class LinkButton:
    """A button that opens an address. The bot is not told of the press."""

    label: str
    url: str
    # The address is the bot's own page, for a chat that `signs_in_to_the_page` to open itself.
    is_the_page: bool = False


AnyButton = Button | TypeButton | LinkButton
Row = Sequence[AnyButton]


@dataclass(frozen=True, slots=True)
class File:
    """A file for someone to download."""

    name: str
    data: bytes


class Role(Enum):
    """What a message is for. A transcript shows them all alike, and a screen gives each a place."""

    ORDINARY = auto()  # an answer to a command, or a game's own message
    OPENING = auto()  # the first of an answer's messages, which are to be read from here on
    HOME = auto()  # where every way back leads
    MENU = auto()  # it has some of a game's buttons, but does not take the game's place
    ASIDE = auto()  # a remark that goes beside whatever else is shown, such as a verdict
    STANDINGS = auto()  # the result of a table or a race, which is news to all of the group
    FAREWELL = auto()  # it is still to be read once the person has been signed out


@dataclass(frozen=True, slots=True)
class Message:
    """All that one message shows, and how it should be delivered."""

    spans: tuple[Span, ...]
    buttons: tuple[Row, ...] = ()  # at most five rows of five
    picture: Picture | None = None
    public: bool = False  # it is for everyone, even where the platform could show it to one person
    # It holds cards to count. So it goes ahead of other writes, and must not be kept or passed on.
    fleeting: bool = False
    file: File | None = None  # in place of a picture
    rings: bool = False  # nobody is looking at the chat, so it should notify them
    # Buttons that are not shown. Where a button is pressed by typing its label, they still work.
    tucked_away: Row = ()
    role: Role = Role.ORDINARY
    reel: Reel | None = None  # in place of a picture
    seconds_to_answer: float | None = None  # which its words say, and a screen shows running out

    @property
    def text(self) -> str:
        """Its words, without their styles."""
        return "".join(span.text for span in self.spans)

    @property
    def mentions(self) -> list[str]:
        """The ids of the users whom it pings."""
        return [span.user_id for span in self.spans if span.style is Style.MENTION]


def message(
    *lines: Text | None,
    buttons: Iterable[Row] = (),
    picture: Picture | None = None,
    public: bool = False,
    fleeting: bool = False,
    file: File | None = None,
    rings: bool = False,
    tucked_away: Row = (),
    role: Role = Role.ORDINARY,
    reel: Reel | None = None,
    seconds_to_answer: float | None = None,
) -> Message:
    """Builds a message of these lines. A line that is None, or an empty row, is left out."""
    parts: list[Text] = []
    for line in lines:
        if line is None:
            continue
        if parts:
            parts.append("\n")
        parts.append(line)
    return Message(
        spans=tuple(_spans(parts)),
        buttons=tuple(row for row in buttons if row),
        picture=picture,
        public=public,
        fleeting=fleeting,
        file=file,
        rings=rings,
        tucked_away=tucked_away,
        role=role,
        reel=reel,
        seconds_to_answer=seconds_to_answer,
    )


def with_more_lines(first: Message, lines: Sequence[Text]) -> Message:
    """Returns a message with these lines added at its end."""
    added = _spans([("\n", line) for line in lines])
    return replace(first, spans=(*first.spans, *added))


def as_aside(remark: Message) -> Message:
    return replace(remark, role=Role.ASIDE)


def as_plain(text: Text) -> str:
    """Returns the words of `text`, without their styles."""
    return "".join(span.text for span in _spans(text))


def bold(text: str) -> Span:
    return Span(text, Style.BOLD)


def large(lines: str) -> Span:
    return Span(lines, Style.LARGE)


def block(lines: Iterable[str]) -> Span:
    """Sets lines in a fixed width, so that their columns stay aligned."""
    return Span("\n".join(lines), Style.BLOCK)


def to_type(command: str) -> Span:
    """Marks a command that the reader is invited to type."""
    return Span(command, Style.COMMAND)


def mention(user_id: str, name: str) -> Span:
    """Names someone in a way that pings them."""
    return Span(quoted(name).text, Style.MENTION, user_id)


def quoted(text: str, longest: int = _LONGEST_QUOTE) -> Span:
    """Makes a user's words safe to show: short, on one line, and unable to ping or link."""
    shown = inert(text)
    if len(shown) > longest:
        shown = shown[: longest - 1] + "…"
    if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT_CLASSES for letter in shown):
        # Or it would turn the rest of its line around.
        shown = f"{_BEGIN_ISOLATE}{shown}{_END_ISOLATE}"
    return Span(shown or "?", Style.MONO)


def _spans(text: Text) -> list[Span]:
    """Flattens text into its spans."""
    match text:
        case str():
            return [Span(text)]
        case Span():
            return [text]
        case _:
            return [span for part in text for span in _spans(part)]
