"""Draws a strategy chart. Letters carry the meaning; colour only helps.

Measures are in pixels.
"""

import math
from collections.abc import Mapping

from PIL import Image, ImageColor, ImageDraw

from adapters.render.lettering import INK, MIDDLE_LEFT, write
from adapters.render.palette import PAPER, Colour
from engine.blackjack.hand import Action
from engine.chat.pictures import Grid, GridCell, GridSection

_HEADER_FILL = "#1f3a30"
# These differ in lightness as well as hue, for colour-blind readers.
_ACTION_FILLS = {
    Action.HIT: "#f1f3f4",
    Action.STAND: "#ffd95a",
    Action.DOUBLE: "#6fc0f5",
    Action.SPLIT: "#5fcf92",
    Action.SURRENDER: "#f08a7e",
}
_HEAT_MAP_FILLS = _ACTION_FILLS | {Action.HIT: "#b4a7e0"}  # grey has no shades to speak of
_LEAST_OPACITY = 0.25  # of the fill of a cell whose strength is 0
_WHITE_LEVEL = 255

_MARGIN = 16
_TITLE_Y = 32
_SUBTITLE_Y = 72
_HEADING_HEIGHT = 96
_LABEL_WIDTH = 104
_CELL_WIDTH = 76
_ROW_HEIGHT = 40
_GAP = 12  # below a section, and between a cell of the legend and its meaning
_LEGEND_COLUMNS = 2

_Fills = Mapping[Action, str]


def draw_grid(grid: Grid, *, as_heat_map: bool = False) -> Image.Image:
    """Draws the title, then each section under its own header, then the legend."""
    fills = _HEAT_MAP_FILLS if as_heat_map else _ACTION_FILLS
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
        draw, section.name, left=_MARGIN, top=top, width=_LABEL_WIDTH, fill=_HEADER_FILL, ink=PAPER
    )
    for left, heading in zip(lefts, grid.columns, strict=True):
        _draw_box(draw, heading, left=left, top=top, fill=_HEADER_FILL, ink=PAPER)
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
    fill = _faded(fills[cell.action], cell.strength)
    _draw_box(draw, cell.text, left=left, top=top, fill=fill)
    if cell.marked:
        border = (left, top, left + _CELL_WIDTH - 1, top + _ROW_HEIGHT - 1)
        draw.rectangle(border, outline=INK, width=4)


def _faded(colour: str, strength: float) -> Colour:
    """Mixes a colour with white. Strength 1 leaves it as it is, and 0 gives its palest shade."""
    opacity = _LEAST_OPACITY + (1 - _LEAST_OPACITY) * strength
    red, green, blue = (
        round(_WHITE_LEVEL - opacity * (_WHITE_LEVEL - level))
        for level in ImageColor.getrgb(colour)
    )
    return red, green, blue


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
