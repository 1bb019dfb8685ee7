"""Draws a strategy chart. Letters carry the meaning; colour only helps."""

from PIL import Image, ImageColor, ImageDraw

from adapters.render.lettering import INK, write
from engine.blackjack.hand import Action
from engine.chat.pictures import Grid, GridCell

_PAPER = "#ffffff"
_BAND = "#1f3a30"
# Different in lightness as well as hue, for colour-blind readers.
_FILLS = {
    Action.HIT: "#f1f3f4",
    Action.STAND: "#ffd95a",
    Action.DOUBLE: "#6fc0f5",
    Action.SPLIT: "#5fcf92",
    Action.SURRENDER: "#f08a7e",
}
_SHADED_FILLS = _FILLS | {Action.HIT: "#b4a7e0"}  # grey has no shades to speak of
_PALEST = 0.25
_MARGIN = 16
_HEADING = 96
_LABEL_WIDTH = 104
_CELL_WIDTH = 76
_ROW_HEIGHT = 40
_GAP = 12


def draw_grid(grid: Grid, *, shaded: bool = False) -> Image.Image:
    fills = _SHADED_FILLS if shaded else _FILLS
    table_width = _LABEL_WIDTH + _CELL_WIDTH * len(grid.columns)
    lines = sum(len(section.rows) + 1 for section in grid.sections) + (len(grid.legend) + 1) // 2
    height = _HEADING + lines * _ROW_HEIGHT + len(grid.sections) * _GAP + _MARGIN
    image = Image.new("RGB", (table_width + 2 * _MARGIN, height), _PAPER)
    draw = ImageDraw.Draw(image)
    write(draw, (image.width // 2, 32), grid.title, 38)
    write(draw, (image.width // 2, 72), grid.subtitle, 26)
    lefts = [_MARGIN + _LABEL_WIDTH + n * _CELL_WIDTH for n in range(len(grid.columns))]
    top = _HEADING
    for section in grid.sections:
        _box(draw, _MARGIN, top, _LABEL_WIDTH, section.name, _BAND, _PAPER)
        for left, column in zip(lefts, grid.columns, strict=True):
            _box(draw, left, top, _CELL_WIDTH, column, _BAND, _PAPER)
        for label, cells in section.rows:
            top += _ROW_HEIGHT
            _box(draw, _MARGIN, top, _LABEL_WIDTH, label, _PAPER, INK)
            for left, cell in zip(lefts, cells, strict=True):
                _cell(draw, left, top, cell, fills[cell.action])
        top += _ROW_HEIGHT + _GAP
    for number, (cell, meaning) in enumerate(grid.legend):
        left, y = _MARGIN + number % 2 * table_width // 2, top + number // 2 * _ROW_HEIGHT
        _cell(draw, left, y, cell, fills[cell.action])
        write(draw, (left + _CELL_WIDTH + _GAP, y + _ROW_HEIGHT // 2), meaning, 26, anchor="lm")
    return image


def _cell(draw: ImageDraw.ImageDraw, left: int, top: int, cell: GridCell, fill: str) -> None:
    strength = _PALEST + (1 - _PALEST) * cell.strength
    shade = bytes(round(255 - strength * (255 - part)) for part in ImageColor.getrgb(fill))
    _box(draw, left, top, _CELL_WIDTH, cell.text, f"#{shade.hex()}", INK)
    if cell.marked:
        draw.rectangle((left, top, left + _CELL_WIDTH - 1, top + _ROW_HEIGHT - 1), None, INK, 4)


def _box(
    draw: ImageDraw.ImageDraw, left: int, top: int, width: int, text: str, fill: str, ink: str
) -> None:
    draw.rectangle((left + 1, top + 1, left + width - 2, top + _ROW_HEIGHT - 2), fill)
    write(draw, (left + width // 2, top + _ROW_HEIGHT // 2), text, 30, ink)
