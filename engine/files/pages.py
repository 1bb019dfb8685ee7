"""Cuts plain text, Markdown, or Blackjack Pro-Player's screens into pages that fit a message."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from engine.errors import BadInput
from engine.text import inert, visible

# In UTF-16 units, as the platforms count. With a title, that is within Discord's 2,000.
LONGEST_PAGE = 1600
LONGEST_TITLE = 32
_PROSE_WIDTH = 38  # as the old screens, and about what a phone shows
_LONGEST_LINE = 200

_FORM_FEED = "\f"
_COLOUR_MARK = re.compile(r"\x0f|\x01[^\n\f]{0,2}")
_DOS_SUITS = str.maketrans("\x03\x04\x05\x06", "♥♦♣♠")
_HEADING = re.compile(r" {0,3}#{1,3} +(?P<text>\S.*)")
_FENCE = re.compile(r" {0,3}(?P<marks>`{3,}|~{3,})")
_TABLE_RULE = re.compile(r"[ |:-]*-[ |:-]*")
_OUTER_PIPES = re.compile(r"^ *\||\|$")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_DECORATION = re.compile(r"[─-▟|]|[=*_~-]{2,}")


@dataclass(frozen=True, slots=True)
class Page:
    """One message's worth of notes. Its body is laid out for a font of fixed width."""

    title: str
    body: str


@dataclass(frozen=True, slots=True)
class _Section:
    """Lines that belong together. They take one page, or more if they are long."""

    heading: str | None
    lines: list[str]


@dataclass(frozen=True, slots=True)
class _MarkdownLine:
    text: str
    is_fenced: bool


def read_pages(text: str, title: str | None = None, *, markdown: bool = True) -> list[Page]:
    """Cuts text into pages.

    A form feed starts a page, and so does a Markdown heading in a text with no form feeds. A long
    page goes on over several. A page with no heading takes `title`, or else its first words.
    """
    pages = []
    for section in _sections(text, markdown=markdown):
        name = _title(section.heading or title, section.lines)
        for number, body in enumerate(_bodies(section.lines), start=1):
            pages.append(Page(name if number == 1 else f"{name} ({number})", body))
    if not pages:
        raise BadInput("There is no text in that.")
    return pages


def write_pages(pages: Sequence[Page]) -> str:
    """Writes pages as Markdown, which `read_pages` reads back."""
    return "\n".join(f"# {page.title}\n````\n{page.body}\n````\n" for page in pages)


def in_files(pages: Sequence[Page], largest: int) -> list[list[Page]]:
    """Groups pages into files of at most `largest` bytes, so that each can be sent back."""
    files: list[list[Page]] = [[]]
    room = largest
    for page in pages:
        size = len(write_pages([page]).encode()) + len("\n")
        if size > room:
            files.append([])
            room = largest
        files[-1].append(page)
        room -= size
    return files


def _sections(text: str, *, markdown: bool) -> list[_Section]:
    text = _COLOUR_MARK.sub("", text).translate(_DOS_SUITS)
    if _FORM_FEED in text:  # old screens, whose layout is kept as it is
        return [_Section(None, _clean_lines(screen)) for screen in text.split(_FORM_FEED)]
    if markdown:
        return _markdown_sections(_clean_lines(text))
    return [_Section(None, _laid_out(_clean_lines(text)))]


def _clean_lines(text: str) -> list[str]:
    return [visible(line.expandtabs()).rstrip() for line in text.split("\n")]


def _markdown_sections(lines: Sequence[str]) -> list[_Section]:
    """Cuts Markdown at each heading that is outside a fence, and drops the fences' own lines."""
    sections = []
    heading = None
    under_heading: list[_MarkdownLine] = []
    open_fence = ""
    for line in lines:
        fence = _FENCE.match(line)
        next_heading = _HEADING.fullmatch(line)
        if open_fence:
            if fence and fence["marks"].startswith(open_fence):
                open_fence = ""
            else:
                under_heading.append(_MarkdownLine(line, is_fenced=True))
        elif fence:
            open_fence = fence["marks"]
        elif next_heading:
            sections.append(_markdown_section(heading, under_heading))
            heading = next_heading["text"].rstrip("# ")
            under_heading = []
        else:
            under_heading.append(_MarkdownLine(line, is_fenced=False))
    sections.append(_markdown_section(heading, under_heading))
    return sections


def _markdown_section(heading: str | None, lines: Sequence[_MarkdownLine]) -> _Section:
    """Lays out what stands under one heading. Fenced lines stay as they are."""
    if heading and not any(line.text for line in lines):
        return _Section(heading, [heading])  # a heading with nothing under it is not lost
    laid_out: list[str] = []
    for is_fenced, run in groupby(lines, key=lambda line: line.is_fenced):
        texts = [line.text for line in run]
        laid_out += texts if is_fenced else _laid_out(texts)
    return _Section(heading, laid_out)


def _laid_out(lines: Sequence[str]) -> list[str]:
    """Aligns the columns of Markdown's tables, and wraps prose to a phone's width."""
    laid_out: list[str] = []
    for has_pipes, group in groupby(lines, key=lambda line: "|" in line):
        run = list(group)
        if has_pipes and len(run) > 1 and _TABLE_RULE.fullmatch(run[1]):
            header, _, *rows = run
            laid_out += _aligned([header, *rows])
        else:
            for line in run:
                laid_out += _wrapped(line)
    return laid_out


def _wrapped(line: str) -> list[str]:
    """Wraps a long line, unless double spaces show that it has columns."""
    is_long = len(line) > 2 * _PROSE_WIDTH
    has_columns = "  " in line.strip()
    if is_long and not has_columns:
        return textwrap.wrap(line, _PROSE_WIDTH)
    return [line]


def _aligned(table: Sequence[str]) -> Iterator[str]:
    rows = [[cell.strip() for cell in _OUTER_PIPES.sub("", line).split("|")] for line in table]
    widest = [max(len(cell) for cell in column) for column in zip_longest(*rows, fillvalue="")]
    widths = [min(width, _PROSE_WIDTH) for width in widest]
    for row in rows:
        cells = [cell.ljust(width) for cell, width in zip(row, widths, strict=False)]
        yield " ".join(cells).rstrip()


def _title(given: str | None, lines: Sequence[str]) -> str:
    title = inert(given or _first_words(lines)) or "Untitled"
    if len(title) > LONGEST_TITLE:
        return title[: LONGEST_TITLE - 1] + "…"
    return title


def _first_words(lines: Sequence[str]) -> str:
    """Returns the first line that says anything, without the boxes and rules drawn around it."""
    for line in lines:
        if _LETTER_OR_DIGIT.search(line):
            return _DECORATION.sub(" ", line)
    return ""


def _bodies(lines: Sequence[str]) -> list[str]:
    """Fills pages with lines. No page is blank, or starts or ends with a blank line."""
    bodies = [""]
    for line in lines:
        for piece in _pieces(line):
            if _utf_16_length(bodies[-1] + piece) > LONGEST_PAGE:
                bodies.append("")
            bodies[-1] += f"{piece}\n"
    trimmed = [body.strip("\n") for body in bodies]
    return [body for body in trimmed if body]


def _pieces(line: str) -> list[str]:
    """Cuts a line that is too long into several."""
    if not line:
        return [""]
    starts = range(0, len(line), _LONGEST_LINE)
    return [line[start : start + _LONGEST_LINE].rstrip() for start in starts]


def _utf_16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
