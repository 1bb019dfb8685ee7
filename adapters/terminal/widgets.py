"""The parts of the window: a message, with its pictures and its buttons, and the toast."""

from rich.cells import cell_len
from rich.text import Text
from textual import widgets
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup

from adapters.terminal.felt import FELT_HEIGHT, LEAST_FELT_HEIGHT, FeltDrawing
from adapters.terminal.styling import chart_in, styled, without_emoji_style
from engine.chat.buttons import Key, read_button
from engine.chat.events import Toast
from engine.chat.felt import Felt
from engine.chat.keypad import OTHER_LABEL
from engine.chat.message import AnyButton, Button, Colour, Message, Row
from engine.chat.port import Handle
from engine.counting.notation import parse_count

# A table keeps this room for three lines of text and one of buttons, used or not. The newest
# message rests on the bottom of the window, so the cards would move whenever its height changed.
# In 24 lines, that leaves four above the table for what was said last, such as a verdict.
_LINES_UNDER_A_TABLE = 4
_WIDTH_FOR_BUTTONS = 78  # of a terminal of 80
_LEAST_BUTTON_WIDTH = 6
_BUTTON_PADDING = 2
_GRID_CELL_WIDTH = 8  # of a button in a grid of counts. It holds `-100.5`.
_TOAST_LINES = 3  # these too are kept, so that a toast moves nothing
_LINES_UNDER_THE_MESSAGES = _TOAST_LINES + 1  # with the input line
_MARGINS_OF_A_TABLES_TEXT = 2  # in columns: its padding, and the scroll bar
_BUTTON_CLASSES = {Colour.PLAIN: "", Colour.GREEN: "green", Colour.RED: "red", Colour.BLUE: "blue"}

WIDGETS_CSS = f"""
MessageWidget {{ margin: 1 1 0 1; padding: 0 1; border-left: thick $primary; }}
MessageWidget.mine {{ border-left: thick $success; }}
MessageWidget > .felt {{ display: none; }}
MessageWidget > .chart {{ margin: 1 0; }}
MessageWidget.table {{
    margin: 1 0 0 0; padding: 0; border-left: none;
    min-height: {FELT_HEIGHT + _LINES_UNDER_A_TABLE};
}}
MessageWidget.table > .felt {{ display: block; }}
MessageWidget.table > .text {{ min-height: 2; padding-left: 1; }}
MessageWidget.table > ButtonRows {{ padding-left: 1; }}
ButtonWidget {{
    margin-right: 1; min-width: {_LEAST_BUTTON_WIDTH}; color: white; background: #39424e;
}}
ButtonWidget.cell {{ width: {_GRID_CELL_WIDTH}; }}
ButtonWidget.green {{ background: #1b7f4b; }}
ButtonWidget.red {{ background: #c0392b; }}
ButtonWidget.blue {{ background: #2b67c9; }}
ButtonWidget:hover {{ tint: white 15%; }}
#notices {{ min-height: {_TOAST_LINES}; }}
ToastWidget {{ padding: 0 1; color: $text-warning; }}
"""


class ButtonWidget(widgets.Button, can_focus=False):
    """One button of a message. It never takes the focus, so typing goes to the input line."""

    def __init__(self, button: Button, handle: Handle) -> None:
        label = Text(without_emoji_style(button.label))
        super().__init__(label, classes=_BUTTON_CLASSES[button.colour], compact=True)
        self.data = button.data
        self.handle = handle
        self.active_effect_duration = 0  # or a quick second tap of the same button is dropped


class ButtonRows(VerticalGroup):
    """All the buttons of a message."""

    def __init__(self, handle: Handle, rows: tuple[Row, ...]) -> None:
        super().__init__()
        self._handle = handle
        self._rows = rows

    def compose(self) -> ComposeResult:
        for row in self._rows:
            buttons = [
                ButtonWidget(button, self._handle) for button in row if isinstance(button, Button)
            ]
            if _has_a_grid(self._rows) and all(map(_is_a_count, row)):
                for button in buttons:
                    button.add_class("cell")
            yield HorizontalGroup(*buttons)

    async def show(self, rows: tuple[Row, ...]) -> None:
        if rows != self._rows:  # else keep them, or a click between two frames would be lost
            self._rows = rows
            await self.recompose()


class MessageWidget(VerticalGroup):
    """One message: its table if it has one, its text, its chart if it has one, and its buttons."""

    def __init__(self, handle: Handle, content: Message) -> None:
        super().__init__()
        self._content = content
        self._felt = widgets.Static(classes="felt")
        self._text = widgets.Static(classes="text")
        self._chart = widgets.Static(classes="chart")
        self._buttons = ButtonRows(handle, self._rows)

    @property
    def is_table(self) -> bool:
        return isinstance(self._content.picture, Felt)

    @property
    def is_part_of_a_game(self) -> bool:
        """Whether it holds a table, cards that will vanish, or a question that is waiting."""
        return self.is_table or self._content.fleeting or self.has_a_sessions_button

    @property
    def has_a_sessions_button(self) -> bool:
        return any(
            isinstance(button, Button) and isinstance(read_button(button.data), Key)
            for row in self._content.buttons
            for button in row
        )

    @property
    def _rows(self) -> tuple[Row, ...]:
        """Its rows of buttons. A table needs the height, so its rows share lines where they fit."""
        rows = self._content.buttons
        if self.is_table and not _has_a_grid(rows):
            return _run_together(rows)
        return rows

    def compose(self) -> ComposeResult:
        yield self._felt
        yield self._text
        yield self._chart
        yield self._buttons

    def on_mount(self) -> None:
        self._draw()

    async def edit(self, content: Message) -> None:
        self._content = content
        self._draw()
        await self._buttons.show(self._rows)

    def _draw(self) -> None:
        self.set_class(self.is_table, "table")
        text = styled(self._content)
        self._text.update(text)
        if isinstance(self._content.picture, Felt):
            self._felt.update(FeltDrawing(self._content.picture, self._felt_height(text)))
        chart = chart_in(self._content)
        self._chart.display = chart is not None
        self._chart.update(chart or "")

    def _felt_height(self, text: Text) -> int:
        """The lines that a table gets. It shrinks if the text and buttons would push it out."""
        columns, lines = self.app.size
        text_lines = len(text.wrap(self.app.console, columns - _MARGINS_OF_A_TABLES_TEXT))
        lines_left = lines - _LINES_UNDER_THE_MESSAGES - text_lines - len(self._rows)
        return max(LEAST_FELT_HEIGHT, min(lines_left, FELT_HEIGHT))


def _has_a_grid(rows: tuple[Row, ...]) -> bool:
    """Whether these buttons are the grid of one-tap counts, with its way to any other count."""
    return any(button.label == OTHER_LABEL for row in rows for button in row)


def _is_a_count(button: AnyButton) -> bool:
    return parse_count(button.label) is not None


def _run_together(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    lines: list[Row] = []
    for row in rows:
        if lines and _width_of([*lines[-1], *row]) <= _WIDTH_FOR_BUTTONS:
            lines[-1] = [*lines[-1], *row]
        else:
            lines.append(row)
    return tuple(lines)


def _width_of(row: Row) -> int:
    """The columns that buttons take, each with a space after it."""
    widths = [cell_len(button.label) + _BUTTON_PADDING for button in row]
    return sum(max(width, _LEAST_BUTTON_WIDTH) + 1 for width in widths)


class ToastWidget(widgets.Static):
    """The lines above the input, which show the answer to the latest one."""

    def __init__(self) -> None:
        super().__init__(markup=False)
        self._is_echo = False

    def show(self, toast: Toast) -> None:
        """Shows a toast whole. Its lines are run together if they would not fit apart."""
        text = Text(without_emoji_style(toast.text))
        if len(text.wrap(self.app.console, self.size.width)) > _TOAST_LINES:
            text = Text("  ".join(text.plain.splitlines()))
        self._is_echo = toast.echo
        self.update(text)

    def clear(self) -> None:
        self.update("")

    def clear_echo(self) -> None:
        """Clears a keypad's display, which means nothing once its message has gone."""
        if self._is_echo:
            self.clear()
