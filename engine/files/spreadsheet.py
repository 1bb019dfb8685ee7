"""Reads a chart that a spreadsheet has saved, with commas, semicolons or tabs between its cells."""

import csv
import re
from itertools import takewhile

from engine.errors import BadInput
from engine.files import layout
from engine.files.layout import Row, Section
from engine.text import inert

# A tie goes to the first, since a comma is the likeliest to be part of a cell, as in `A,7`.
_DELIMITERS = "\t;,|"
_EXCEL_HINT = re.compile(r"\Asep=.$", re.MULTILINE)


def read_chart(text: str) -> Section:
    """Lays out a chart as one table. Rows of one cell above its header are a caption."""
    rows = _rows(_EXCEL_HINT.sub("", text).rstrip())
    caption = list(takewhile(_has_one_cell_at_most, rows))
    blocks = layout.prose("".join(row) for row in caption)
    if chart := rows[len(caption) :]:
        blocks += layout.table(chart)
    return Section(heading=None, blocks=blocks)


def _rows(text: str) -> list[Row]:
    lines = [f"{line}\n" for line in text.split("\n")]
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in lines))
    padded_quote = re.compile(rf'(?<!")" +(?=[{delimiter}\n])')  # as in columns lined up by hand
    unpadded = (padded_quote.sub('"', line) for line in lines)
    reader = csv.reader(unpadded, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    next_line = 1
    try:
        for row in reader:
            rows.append([inert(cell) for cell in row])
            next_line = reader.line_num + 1
    except csv.Error:
        raise BadInput(
            f"Line {next_line}: A cell starts with a quote and does not end with one, in {{}}.",
            lines[next_line - 1].rstrip(),
        ) from None
    return rows


def _has_one_cell_at_most(row: Row) -> bool:
    return len([cell for cell in row if cell]) <= 1
