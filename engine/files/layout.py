"""Lays out prose and tables for a phone, in a font of fixed width."""

import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from engine.errors import BadInput

PHONE_WIDTH = 38  # as the old screens, and about what a phone shows
WIDEST_LINE = 200
MOST_COLUMNS = 50
_NARROWEST_WRAPPED_COLUMN = len("soft 18 v A")

Row = Sequence[str]


@dataclass(frozen=True, slots=True)
class Block:
    """Lines that stay on one page if they can: a line of prose, or a row of a table."""

    lines: Sequence[str]
    header: Sequence[str] = ()  # of its table, to be repeated if the block opens a page


@dataclass(frozen=True, slots=True)
class Section:
    """Blocks that belong together. They take one page, or more if they are long."""

    heading: str | None
    blocks: Sequence[Block]


def verbatim(lines: Iterable[str]) -> list[Block]:
    """Keeps lines as they are."""
    return [Block([line]) for line in lines]


def prose(lines: Iterable[str]) -> list[Block]:
    """Wraps each long line, unless double spaces or a deep indent show that it has columns."""
    laid_out = []
    for line in lines:
        is_long = len(line) > 2 * PHONE_WIDTH
        has_columns = "  " in line.strip() or line.startswith(" " * PHONE_WIDTH)
        if is_long and not has_columns:
            laid_out += textwrap.wrap(line, PHONE_WIDTH)
        else:
            laid_out.append(line)
    return verbatim(laid_out)


def table(rows: Sequence[Row]) -> list[Block]:
    """Aligns a table, whose first row is its header. A long cell wraps within its column."""
    rows = [_without_empty_end(row) for row in rows]
    column_count = max(len(row) for row in rows)
    if column_count > MOST_COLUMNS:
        raise BadInput(
            f"A table in that has {column_count:,} columns, and I lay out up to {MOST_COLUMNS}."
        )
    columns: list[list[str]] = [[] for _ in range(column_count)]
    for row in rows:
        for column, cell in zip(columns, row, strict=False):
            column.append(cell)
    widths = _fitted_widths(columns)
    header, *body = [list(_row_lines(row, widths)) for row in rows]
    if not body:
        return [Block(header)]
    first_row, *other_rows = body
    return [Block(header + first_row), *(Block(row, header) for row in other_rows)]


def _without_empty_end(row: Row) -> Row:
    """Drops the empty cells that a spreadsheet pads a row with."""
    cells = list(row)
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _fitted_widths(columns: Sequence[Sequence[str]]) -> list[int]:
    """Narrows the widest columns until the table fits a phone, or none can be narrower."""
    if not columns:
        return []
    equal_share = WIDEST_LINE // len(columns) - len(" ")
    widths = [min(_widest(column), PHONE_WIDTH) for column in columns]
    least = [min(_least_width(column), equal_share) for column in columns]
    while sum(widths) + len(widths) - 1 > PHONE_WIDTH:
        can_narrow = [place for place, width in enumerate(widths) if width > least[place]]
        if not can_narrow:
            break
        widths[max(can_narrow, key=lambda place: widths[place])] -= 1
    return widths


def _least_width(column: Sequence[str]) -> int:
    """Returns how narrow a column can be with its words still whole."""
    longest_word = _widest(word for cell in column for word in cell.split())
    return max(longest_word, _NARROWEST_WRAPPED_COLUMN)


def _row_lines(row: Row, widths: Sequence[int]) -> Iterator[str]:
    if not row:
        yield ""
    wrapped = [_wrapped(cell, width) for cell, width in zip(row, widths, strict=False)]
    for parts in zip_longest(*wrapped, fillvalue=""):
        padded = [
            part + " " * (width - _width(part))
            for part, width in zip(parts, widths, strict=False)
            if width > 0
        ]
        yield " ".join(padded).rstrip()


def _wrapped(cell: str, width: int) -> list[str]:
    """Cuts a cell into lines that fit its column."""
    if _width(cell) <= width:
        return [cell]
    lines = textwrap.wrap(cell, width)
    if _widest(lines) > width:  # textwrap does not know that some characters take two places
        return textwrap.wrap(cell, width // 2)
    return lines


def _widest(texts: Iterable[str]) -> int:
    return max((_width(text) for text in texts), default=0)


def _width(text: str) -> int:
    """Counts the places that text takes: two for an emoji or an ideograph, none for an accent."""
    if text.isascii():
        return len(text)
    width = 0
    for character in text:
        if unicodedata.category(character) in ("Mn", "Cf"):
            continue
        width += 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
    return width
