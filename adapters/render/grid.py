"""Draws a strategy chart. Letters carry the meaning; colour only helps.

Measures are in pixels.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image, ImageDraw

from adapters.chart_colours import HEADER_FILL, fill_of
from adapters.render.lettering import INK, MIDDLE_LEFT, size_to_fit, write
from adapters.render.palette import PAPER, Colour
from engine.chat.pictures import Grid, GridCell, GridSection

_MARGIN = 16
_TITLE_Y = 32
_SUBTITLE_Y = 72
_HEADING_HEIGHT = 96
_LABEL_WIDTH = 104
_CELL_WIDTH = 76
_ROW_HEIGHT = 40
_NOTE_HEIGHT = 30
_TEXT_SIZE = 30
_NOTE_SIZE = 26
_CELL_PADDING = 4  # on either side of a text
_GAP = 12  # below a section, and between a cell of the legend and its meaning
_LEGEND_COLUMNS = 2

_Fills = Callable[[GridCell], str]  # gives each cell's colour


def draw_grid(grid: Grid, *, as_heat_map: bool = False) -> Image.Image:
    """Draws the title, then each section under its own header, then the legend."""
    fills = partial(fill_of, in_heat_map=as_heat_map)
    sections_height = sum(_section_height(section) for section in grid.sections)
    legend_height = math.ceil(len(grid.legend) / _LEGEND_COLUMNS) * _ROW_HEIGHT
    width = _row_width(grid) + 2 * _MARGIN
    height = _HEADING_HEIGHT + sections_height + legend_height + _MARGIN
    image = Image.new("RGB", (width, height), PAPER)
    draw = ImageDraw.Draw(image)

    room = _row_width(grid)
    write(draw, grid.title, at=(width // 2, _TITLE_Y), size=size_to_fit(grid.title, 38, room))
    subtitle_size = size_to_fit(grid.subtitle, 26, room)
    write(draw, grid.subtitle, at=(width // 2, _SUBTITLE_Y), size=subtitle_size)
    top = _HEADING_HEIGHT
    for section in grid.sections:
        _draw_section(draw, grid, section, fills, top=top)
        top += _section_height(section)
    _draw_legend(draw, grid, fills, top=top)
    return image


def _row_width(grid: Grid) -> int:
    return _LABEL_WIDTH + _CELL_WIDTH * len(grid.columns)


def _section_height(section: GridSection) -> int:
    """Returns the height of a section, with its header and the gap below it."""
    return _ROW_HEIGHT + sum(_height_of(cells) for _, cells in section.rows) + _GAP


def _height_of(row: Sequence[GridCell]) -> int:
    return _ROW_HEIGHT + _NOTE_HEIGHT * max(len(cell.notes) for cell in row)


def _draw_section(
    draw: ImageDraw.ImageDraw, grid: Grid, section: GridSection, fills: _Fills, *, top: int
) -> None:
    lefts = [_MARGIN + _LABEL_WIDTH + column * _CELL_WIDTH for column in range(len(grid.columns))]
    _draw_box(
        draw, section.name, left=_MARGIN, top=top, width=_LABEL_WIDTH, fill=HEADER_FILL, ink=PAPER
    )
    for left, heading in zip(lefts, grid.columns, strict=True):
        _draw_box(draw, heading, left=left, top=top, fill=HEADER_FILL, ink=PAPER)
    top += _ROW_HEIGHT
    for label, cells in section.rows:
        height = _height_of(cells)
        _draw_box(draw, label, left=_MARGIN, top=top, width=_LABEL_WIDTH, fill=PAPER)
        for left, cell in zip(lefts, cells, strict=True):
            _draw_cell(draw, cell, fills, left=left, top=top, height=height)
        top += height


def _draw_legend(draw: ImageDraw.ImageDraw, grid: Grid, fills: _Fills, *, top: int) -> None:
    column_width = _row_width(grid) // _LEGEND_COLUMNS
    for position, (cell, meaning) in enumerate(grid.legend):
        row, column = divmod(position, _LEGEND_COLUMNS)
        cell_left = _MARGIN + column * column_width
        cell_top = top + row * _ROW_HEIGHT
        _draw_cell(draw, cell, fills, left=cell_left, top=cell_top)
        beside_cell = (cell_left + _CELL_WIDTH + _GAP, cell_top + _ROW_HEIGHT // 2)
        write(draw, meaning, at=beside_cell, size=26, anchor=MIDDLE_LEFT)


def _draw_cell(
    draw: ImageDraw.ImageDraw,
    cell: GridCell,
    fills: _Fills,
    *,
    left: int,
    top: int,
    height: int = _ROW_HEIGHT,
) -> None:
    """Draws a cell in its action's colour, with any notes, and a border if it is marked."""
    right = left + _CELL_WIDTH - 1
    _draw_box(draw, cell.text, left=left, top=top, height=height, fill=fills(cell))
    for line, note in enumerate(cell.notes):
        note_top = top + _ROW_HEIGHT + line * _NOTE_HEIGHT - 2
        draw.rectangle((left + 1, note_top, right - 1, note_top + _NOTE_HEIGHT), fill=PAPER)
        size = size_to_fit(note, _NOTE_SIZE, _CELL_WIDTH - 2 * _CELL_PADDING)
        write(draw, note, at=(left + _CELL_WIDTH // 2, note_top + _NOTE_HEIGHT // 2), size=size)
    if cell.marked:
        thickness = 2 if cell.notes else 4
        draw.rectangle((left, top, right, top + height - 1), outline=INK, width=thickness)


def _draw_box(
    draw: ImageDraw.ImageDraw,
    text: str,
    *,
    left: int,
    top: int,
    width: int = _CELL_WIDTH,
    height: int = _ROW_HEIGHT,
    fill: Colour | str,
    ink: Colour | str = INK,
) -> None:
    """Draws a box, with text in its first line. Its outermost pixels are the grid's lines."""
    right = left + width - 1
    bottom = top + height - 1
    draw.rectangle((left + 1, top + 1, right - 1, bottom - 1), fill=fill)
    write(draw, text, at=(left + width // 2, top + _ROW_HEIGHT // 2), size=_TEXT_SIZE, ink=ink)
