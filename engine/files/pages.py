"""Strategy pages from plain text, Markdown, or Blackjack Pro-Player's screens."""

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
_COLOUR_MARK = re.compile(r"\x0f|\x01[^\n\f]{0,2}")
_DOS_SUITS = str.maketrans("\x03\x04\x05\x06", "♥♦♣♠")
_HEADING = re.compile(r" {0,3}#{1,3} +(\S.*)")
_TABLE_RULE = re.compile(r"[ |:-]*-[ |:-]*")


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    body: str


def read_pages(text: str, title: str | None = None, *, markdown: bool = True) -> list[Page]:
    """A form feed or a Markdown heading starts a page, and a long page goes on over several."""
    screens = _COLOUR_MARK.sub("", text).translate(_DOS_SUITS).split("\f")
    pages = []
    for screen in screens:
        lines = [visible(line.expandtabs()).rstrip() for line in screen.split("\n")]
        lines = lines if markdown or screens[1:] else list(_laid_out([(False, it) for it in lines]))
        for heading, section in (
            [(None, lines)] if screens[1:] or not markdown else _sections(lines)
        ):
            name = _title(heading or title, section)
            for number, body in enumerate(_bodies(section), start=1):
                pages.append(Page(name + f" ({number})" * (number > 1), body))
    if not pages:
        raise BadInput("There is no text in that.")
    return pages


def write_pages(pages: Sequence[Page]) -> str:
    """As Markdown, which `read_pages` reads back."""
    return "\n".join(f"# {page.title}\n````\n{page.body}\n````\n" for page in pages)


def in_files(pages: Sequence[Page], largest: int) -> list[list[Page]]:
    """So that no file is too large to be taken back."""
    files: list[list[Page]] = [[]]
    room = largest
    for page in pages:
        if (size := len(write_pages([page]).encode()) + 1) > room:
            files.append([])
            room = largest
        files[-1].append(page)
        room -= size
    return files


def _sections(lines: Sequence[str]) -> Iterator[tuple[str | None, list[str]]]:
    heading, section, fence = None, list[tuple[bool, str]](), ""
    for line in lines:
        if (marks := re.match(r" {0,3}(`{3,}|~{3,})", line)) and marks[1].startswith(fence):
            fence = "" if fence else marks[1]
        elif not fence and (found := _HEADING.fullmatch(line)):
            if any(text for _, text in section):
                yield heading, list(_laid_out(section))
            elif heading:  # a heading with nothing under it is not lost
                yield heading, [heading]
            heading, section = found[1].rstrip("# "), []
        else:
            section.append((bool(fence), line))
    yield heading, list(_laid_out(section)) if any(t for _, t in section) else [heading or ""]


def _laid_out(lines: Sequence[tuple[bool, str]]) -> Iterator[str]:
    """Markdown's tables get their columns aligned. Fenced lines stay as they are."""
    for (fenced, piped), run in groupby(lines, key=lambda each: (each[0], "|" in each[1])):
        texts = [text for _, text in run]
        if not fenced and piped and texts[1:] and _TABLE_RULE.fullmatch(texts[1]):
            yield from _aligned([texts[0], *texts[2:]])
        else:
            for text in texts:
                is_prose = not fenced and len(text) > 2 * _PROSE_WIDTH and "  " not in text.strip()
                yield from textwrap.wrap(text, _PROSE_WIDTH) if is_prose else [text]


def _aligned(table: Sequence[str]) -> Iterator[str]:
    rows = [[cell.strip() for cell in re.sub(r"^ *\||\|$", "", row).split("|")] for row in table]
    widths = [min(max(map(len, it)), _PROSE_WIDTH) for it in zip_longest(*rows, fillvalue="")]
    for row in rows:
        yield " ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=False)).rstrip()


def _title(given: str | None, lines: Sequence[str]) -> str:
    first = given or next((line for line in lines if re.search(r"[^\W_]", line)), "")
    title = inert(first if given else re.sub(r"[─-▟|]|[=*_~-]{2,}", " ", first)) or "Untitled"
    return title if len(title) <= LONGEST_TITLE else title[: LONGEST_TITLE - 1] + "…"


def _bodies(lines: Sequence[str]) -> Iterator[str]:
    body = ""
    for line in lines:
        for start in range(0, max(len(line), 1), _LONGEST_LINE):
            piece = line[start : start + _LONGEST_LINE].rstrip()
            if len((body + piece).encode("utf-16-le")) > 2 * LONGEST_PAGE:
                yield from filter(None, [body.strip("\n")])
                body = ""
            body += f"{piece}\n"
    yield from filter(None, [body.strip("\n")])
