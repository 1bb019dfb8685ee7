"""Draws a strategy chart in coloured characters, with its sections side by side where they fit.

Every cell sets both its ink and its background, so it reads the same on any terminal.
"""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from adapters.chart_colours import HEADER_FILL, fill_of
from adapters.terminal.cards import Block, side_by_side, width_of
from engine.chat.pictures import Grid, GridCell, GridSection

_HEADER = f"bold #ffffff on {HEADER_FILL}"
_INK = "#000000"
_LEAST_CELL_WIDTH = 3
_GAP = 2  # between two sections


@dataclass(frozen=True, slots=True)
class ChartDrawing:
    """A chart or a heat map as something that Rich can show, at whatever width it is given."""

    grid: Grid
    is_heat_map: bool = False

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        cells = [cell for each in self.grid.sections for _, row in each.rows for cell in row]
        if any(cell.notes for cell in cells):
            yield Text(self.grid.title, "bold")  # it says when to insure
        if self.is_heat_map:
            yield Text(self.grid.subtitle, "italic")  # it says what the shades and boxes mean
        blocks = [self._section(section) for section in self.grid.sections]
        for line in _flowed([*blocks, self._legend()], options.max_width):
            yield Text.assemble(line, no_wrap=True, overflow="crop")

    def _section(self, section: GridSection) -> Block:
        """Draws one kind of hand: a column of labels, and then a column for each upcard."""
        rows = [line for label, cells in section.rows for line in _with_note_lines(label, cells)]
        labels = [label for label, _ in rows]
        width = max(len(label) for label in [section.name, *labels]) + 1
        label_column = [Text(section.name.ljust(width), _HEADER)]
        label_column += [Text(label.ljust(width), "bold") for label in labels]
        columns = [
            self._column(upcard, [cells[position] for _, cells in rows])
            for position, upcard in enumerate(self.grid.columns)
        ]
        return side_by_side([label_column, *columns], gap=0)

    def _column(self, upcard: str, cells: list[GridCell]) -> Block:
        width = _width_for(cells)
        heading = Text(f"{upcard:^{width}}", _HEADER)
        return [heading, *(self._cell(cell, width) for cell in cells)]

    def _legend(self) -> Block:
        width = _width_for([cell for cell, _ in self.grid.legend])
        return [
            Text.assemble(self._cell(cell, width), " ", meaning)
            for cell, meaning in self.grid.legend
        ]

    def _cell(self, cell: GridCell, width: int) -> Text:
        style = f"{_INK} on {fill_of(cell, in_heat_map=self.is_heat_map)}"
        if cell.marked:
            style += " bold underline"
        return Text(f"{_letters(cell):^{width}}", style)


def _with_note_lines(
    label: str, cells: tuple[GridCell, ...]
) -> list[tuple[str, tuple[GridCell, ...]]]:
    """Returns a row, and under it a row for each line of its cells' notes."""
    lines = [(label, cells)]
    for line in range(max(len(cell.notes) for cell in cells)):
        texts = [cell.notes[line] if line < len(cell.notes) else "" for cell in cells]
        notes = [
            GridCell(f"{text.replace(' ', '')} ", cell.action)
            for text, cell in zip(texts, cells, strict=True)
        ]
        lines.append(("", tuple(notes)))
    return lines


def _letters(cell: GridCell) -> str:
    """Returns what is written in a cell. Brackets stand for the box around a marked one."""
    return f"[{cell.text}]" if cell.marked else cell.text


def _width_for(cells: list[GridCell]) -> int:
    return max([_LEAST_CELL_WIDTH, *(len(_letters(cell)) for cell in cells)])


def _flowed(blocks: list[Block], width: int) -> Block:
    """Sets blocks from left to right, and starts a new row of them whenever the width is used."""
    rows: list[list[Block]] = []
    for block in blocks:
        if rows and width_of(side_by_side([*rows[-1], block], gap=_GAP)) <= width:
            rows[-1].append(block)
        else:
            rows.append([block])
    lines: Block = []
    for row in rows:
        if lines:
            lines.append(Text())
        lines += side_by_side(row, gap=_GAP)
    return lines
