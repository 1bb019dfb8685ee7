"""Cuts text, Markdown, a chart, or Blackjack Pro-Player's screens into pages that fit a message."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from engine.errors import BadInput
from engine.files import layout, markdown, spreadsheet, suffixes
from engine.files.decoding import MOST_LINES
from engine.files.layout import WIDEST_LINE, Block, Section
from engine.text import inert, visible

MOST_PAGES = 300
# In UTF-16 units, as the platforms count. With a title, that is within Discord's 2,000.
LONGEST_PAGE = 1600
LONGEST_TITLE = 32
_LONGEST_REPEATED_HEADER = LONGEST_PAGE // 2
_SHORTEST_FENCE = 4

_FORM_FEED = "\f"
_NO_BREAK_SPACE = "\xa0"
# Pro-Player's two marks, and a terminal's.
_COLOUR_MARK = re.compile(r"\x0f|\x01[^\n\f]{0,2}|\x1b\[[\d;]*m")
_DOS_SUITS = str.maketrans("\x03\x04\x05\x06", "♥♦♣♠")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_DECORATION = re.compile(r"[─-▟|]|[=*_~-]{2,}")
# A title that fits, perhaps with the number that a page gets when it runs on.
_WHOLE_TITLE = re.compile(rf".{{0,{LONGEST_TITLE}}}(?: \(\d{{1,3}}\))?")


class Format(Enum):
    """How notes are written. Text with a form feed is taken for old screens, whatever this says."""

    TEXT = auto()
    MARKDOWN = auto()
    CSV = auto()

    @classmethod
    def of(cls, filename: str) -> "Format":
        suffix = suffixes.suffix_of(filename)
        if suffix in suffixes.MARKDOWN:
            return cls.MARKDOWN
        if suffix in suffixes.CSV:
            return cls.CSV
        return cls.TEXT


@dataclass(frozen=True, slots=True)
class Page:
    """One message's worth of notes. Its body is laid out for a font of fixed width."""

    title: str
    body: str


def read_pages(
    text: str, title: str | None = None, *, written_as: Format = Format.MARKDOWN
) -> list[Page]:
    """Cuts text into pages.

    A form feed starts a page, and so does a Markdown heading in a text with no form feeds. A long
    page goes on over several. A page with no heading takes `title`, or else its first words.
    """
    pages: list[Page] = []
    for section in _sections(text, written_as):
        blocks = _with_heading_kept(section)
        name = _title(section.heading or title, blocks)
        for number, body in enumerate(_bodies(blocks), start=1):
            if len(pages) == MOST_PAGES:
                raise BadInput(f"That would make more than the {MOST_PAGES} pages that I keep.")
            pages.append(Page(name if number == 1 else f"{name} ({number})", body))
    if not pages:
        raise BadInput("There is no text in that.")
    return pages


def write_pages(pages: Sequence[Page]) -> str:
    """Writes pages as Markdown, which `read_pages` reads back."""
    return "\n".join(_as_markdown(page) for page in pages)


def in_files(pages: Sequence[Page], largest: int) -> list[list[Page]]:
    """Groups pages into files within `largest` bytes and the limit on lines, to be sent back."""
    files: list[list[Page]] = [[]]
    bytes_left = largest
    lines_left = MOST_LINES
    for page in pages:
        written = f"{_as_markdown(page)}\n".encode()
        line_count = written.count(b"\n")
        if len(written) > bytes_left or line_count > lines_left:
            files.append([])
            bytes_left = largest
            lines_left = MOST_LINES
        files[-1].append(page)
        bytes_left -= len(written)
        lines_left -= line_count
    return files


def _as_markdown(page: Page) -> str:
    """Writes a page as a heading, and a fence that is longer than any in its body."""
    heading = f"# {page.title}"
    if page.title.endswith("#"):
        heading += " #"  # Markdown drops the last such marks, and the title's own must stay
    longest_inside = max((len(run) for run in re.findall("`+", page.body)), default=0)
    fence = "`" * max(_SHORTEST_FENCE, longest_inside + 1)
    return f"{heading}\n{fence}\n{page.body}\n{fence}\n"


def _sections(text: str, written_as: Format) -> Iterator[Section]:
    text = _COLOUR_MARK.sub("", text).translate(_DOS_SUITS)
    if _FORM_FEED in text:  # old screens, whose layout is kept as it is
        for screen in text.split(_FORM_FEED):
            if screen.strip():
                yield Section(None, layout.verbatim(_clean_lines(screen)))
    elif written_as is Format.MARKDOWN:
        yield from markdown.read_sections(_clean_lines(text))
    elif written_as is Format.CSV:
        yield spreadsheet.read_chart(text)
    else:
        yield Section(None, layout.prose(_clean_lines(text)))


def _clean_lines(text: str) -> list[str]:
    text = text.replace(_NO_BREAK_SPACE, " ")  # text from a web page may have no other
    return [visible(line.expandtabs()).rstrip() for line in text.split("\n")]


def _with_heading_kept(section: Section) -> Sequence[Block]:
    """Puts a heading on its page if it would be lost: it has nothing under it, or is too long."""
    if not section.heading:
        return section.blocks
    is_empty = not any(_lines_of(section.blocks))
    if is_empty or not _WHOLE_TITLE.fullmatch(inert(section.heading)):
        return [*layout.prose([section.heading]), *section.blocks]
    return section.blocks


def _title(given: str | None, blocks: Sequence[Block]) -> str:
    title = inert(given or _first_words(blocks)) or "Untitled"
    if _WHOLE_TITLE.fullmatch(title):
        return title
    return title[: LONGEST_TITLE - 1] + "…"


def _first_words(blocks: Sequence[Block]) -> str:
    """Returns the first line that says anything, without the boxes and rules drawn around it."""
    for line in _lines_of(blocks):
        if _LETTER_OR_DIGIT.search(line):
            return _DECORATION.sub(" ", line)
    return ""


def _lines_of(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        yield from block.lines


def _bodies(blocks: Sequence[Block]) -> Iterator[str]:
    """Yields the text of each page. No page is blank, or starts or ends with a blank line."""
    for lines in _filled_pages(blocks):
        if body := "\n".join(lines).strip("\n"):
            yield body


def _filled_pages(blocks: Sequence[Block]) -> Iterator[list[str]]:
    """Fills pages with lines. A table that runs on has its header again on each page."""
    page: list[str] = []
    used = 0
    for block in blocks:
        for lines in _unbroken_runs(block):
            size = _size(lines)
            if used + size > LONGEST_PAGE + len("\n"):  # the last line needs no line end
                yield page
                page = _repeated_header(block)
                used = _size(page)
            page += lines
            used += size
    yield page


def _unbroken_runs(block: Block) -> list[list[str]]:
    """Keeps a block's lines together, unless that could leave no room for its header."""
    lines = _cut_to_width(block.lines)
    if _size(lines) <= LONGEST_PAGE - _LONGEST_REPEATED_HEADER:
        return [lines]
    return [[line] for line in lines]


def _repeated_header(block: Block) -> list[str]:
    header = _cut_to_width(block.header)
    return header if _size(header) <= _LONGEST_REPEATED_HEADER else []


def _cut_to_width(lines: Sequence[str]) -> list[str]:
    """Cuts each line that is too long into several."""
    pieces = []
    for line in lines:
        if len(line) <= WIDEST_LINE:
            pieces.append(line.rstrip())
        else:
            starts = range(0, len(line), WIDEST_LINE)
            pieces += [line[start : start + WIDEST_LINE].rstrip() for start in starts]
    return pieces


def _size(lines: Sequence[str]) -> int:
    """Counts the UTF-16 units of some lines, each with its line end."""
    return len("".join(lines).encode("utf-16-le")) // 2 + len(lines)
