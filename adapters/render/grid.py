"""Draws a strategy chart. Letters carry the meaning; colour only helps.

Measures are in pixels.
"""

import math
from collections.abc import Callable
from functools import partial

from PIL import Image, ImageDraw

from adapters.chart_colours import HEADER_FILL, fill_of
from adapters.render.lettering import INK, MIDDLE_LEFT, write
from adapters.render.palette import PAPER, Colour
from engine.chat.pictures import Grid, GridCell, GridSection

_MARGIN = 16
_TITLE_Y = 32
_SUBTITLE_Y = 72
_HEADING_HEIGHT = 96
_LABEL_WIDTH = 104
_CELL_WIDTH = 76
_ROW_HEIGHT = 40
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

    write(draw, grid.title, at=(width // 2, _TITLE_Y), size=38)
    write(draw, grid.subtitle, at=(width // 2, _SUBTITLE_Y), size=26)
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
    return (1 + len(section.rows)) * _ROW_HEIGHT + _GAP


def _draw_section(
    draw: ImageDraw.ImageDraw, grid: Grid, section: GridSection, fills: _Fills, *, top: int
) -> None:
    lefts = [_MARGIN + _LABEL_WIDTH + column * _CELL_WIDTH for column in range(len(grid.columns))]
    _draw_box(
        draw, section.name, left=_MARGIN, top=top, width=_LABEL_WIDTH, fill=HEADER_FILL, ink=PAPER
    )
    for left, heading in zip(lefts, grid.columns, strict=True):
        _draw_box(draw, heading, left=left, top=top, fill=HEADER_FILL, ink=PAPER)
    for label, cells in section.rows:
        top += _ROW_HEIGHT
        _draw_box(draw, label, left=_MARGIN, top=top, width=_LABEL_WIDTH, fill=PAPER)
        for left, cell in zip(lefts, cells, strict=True):
            _draw_cell(draw, cell, fills, left=left, top=top)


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
    draw: ImageDraw.ImageDraw, cell: GridCell, fills: _Fills, *, left: int, top: int
) -> None:
    """Draws a cell in its action's colour, with a heavy border if it is marked."""
    _draw_box(draw, cell.text, left=left, top=top, fill=fills(cell))
    if cell.marked:
        border = (left, top, left + _CELL_WIDTH - 1, top + _ROW_HEIGHT - 1)
        draw.rectangle(border, outline=INK, width=4)


def _draw_box(
    draw: ImageDraw.ImageDraw,
    text: str,
    *,
    left: int,
    top: int,
    width: int = _CELL_WIDTH,
    fill: Colour | str,
    ink: Colour | str = INK,
) -> None:
    """Draws a box with centred text. Its outermost pixels stay white, and form the grid's lines."""
    right = left + width - 1
    bottom = top + _ROW_HEIGHT - 1
    draw.rectangle((left + 1, top + 1, right - 1, bottom - 1), fill=fill)
    write(draw, text, at=(left + width // 2, top + _ROW_HEIGHT // 2), size=30, ink=ink)
