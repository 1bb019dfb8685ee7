"""The parts of the window: a message, with its table and its buttons, and the toast."""

from rich.cells import cell_len
from rich.text import Text
from textual import widgets
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup

from adapters.terminal.felt import FELT_HEIGHT, FeltDrawing
from adapters.terminal.styling import styled, without_emoji_style
from engine.chat.events import Toast
from engine.chat.felt import Felt
from engine.chat.message import Button, Colour, Message, Row
from engine.chat.port import Handle

# A table keeps this room for three lines of text and one of buttons, used or not. The newest
# message rests on the bottom of the window, so the cards would move whenever its height changed.
# In 24 lines, that leaves four above the table for what was said last, such as a verdict.
_LINES_UNDER_A_TABLE = 4
_WIDTH_FOR_BUTTONS = 78  # of a terminal of 80
_LEAST_BUTTON_WIDTH = 6
_BUTTON_PADDING = 2
_TOAST_LINES = 3  # these too are kept, so that a toast moves nothing
_BUTTON_CLASSES = {Colour.PLAIN: "", Colour.GREEN: "green", Colour.RED: "red", Colour.BLUE: "blue"}

WIDGETS_CSS = f"""
MessageWidget {{ margin: 1 1 0 1; padding: 0 1; border-left: thick $primary; }}
MessageWidget.mine {{ border-left: thick $success; }}
MessageWidget > .felt {{ display: none; }}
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
ButtonWidget.green {{ background: #1b7f4b; }}
ButtonWidget.red {{ background: #c0392b; }}
ButtonWidget.blue {{ background: #2b67c9; }}
ButtonWidget:hover {{ tint: white 15%; }}
ToastWidget {{ min-height: {_TOAST_LINES}; padding: 0 1; color: $text-warning; }}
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
            yield HorizontalGroup(*buttons)

    async def show(self, rows: tuple[Row, ...]) -> None:
        if rows != self._rows:  # else keep them, or a click between two frames would be lost
            self._rows = rows
            await self.recompose()


class MessageWidget(VerticalGroup):
    """One message: its table if it has one, its text, and its buttons."""

    def __init__(self, handle: Handle, content: Message) -> None:
        super().__init__()
        self._content = content
        self._felt = widgets.Static(classes="felt")
        self._text = widgets.Static(classes="text")
        self._buttons = ButtonRows(handle, self._rows)

    @property
    def is_table(self) -> bool:
        return isinstance(self._content.picture, Felt)

    @property
    def _rows(self) -> tuple[Row, ...]:
        """Its rows of buttons. A table needs the height, so its rows share lines where they fit."""
        return _run_together(self._content.buttons) if self.is_table else self._content.buttons

    def compose(self) -> ComposeResult:
        yield self._felt
        yield self._text
        yield self._buttons

    def on_mount(self) -> None:
        self._draw()

    async def edit(self, content: Message) -> None:
        self._content = content
        self._draw()
        await self._buttons.show(self._rows)

    def _draw(self) -> None:
        self.set_class(self.is_table, "table")
        if isinstance(self._content.picture, Felt):
            self._felt.update(FeltDrawing(self._content.picture))
        self._text.update(styled(self._content))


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
