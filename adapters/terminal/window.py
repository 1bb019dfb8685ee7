"""Shows the chat in a Textual window, where cards really vanish."""

import asyncio
from typing import ClassVar

from rich.text import Text
from textual import on, widgets
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll

from adapters.terminal.chat import SECONDS_FOR_A_TOAST, TerminalChat
from adapters.terminal.styling import styled, without_emoji_style
from engine.chat.events import Dispatch, Invoked, Press, Reply, Typed
from engine.chat.message import Button, Colour, Message, message
from engine.chat.port import Gone, Handle
from engine.chat.tasks import Tasks

_BUTTON_CLASSES = {Colour.PLAIN: "", Colour.GREEN: "green", Colour.RED: "red", Colour.BLUE: "blue"}


class ButtonWidget(widgets.Button, can_focus=False):
    """One button of a message. It never takes the focus, so typing goes to the input line."""

    def __init__(self, button: Button, handle: Handle) -> None:
        label = Text(without_emoji_style(button.label))
        super().__init__(label, classes=_BUTTON_CLASSES[button.colour], compact=True)
        self.data = button.data
        self.handle = handle
        self.active_effect_duration = 0  # or a quick second tap of the same button is dropped


class MessageWidget(VerticalGroup):
    """One message, with its rows of buttons underneath."""

    def __init__(self, handle: Handle, content: Message) -> None:
        super().__init__()
        self._handle = handle
        self._content = content

    def compose(self) -> ComposeResult:
        yield widgets.Static(styled(self._content))
        for row in self._content.buttons:
            buttons = [
                ButtonWidget(button, self._handle) for button in row if isinstance(button, Button)
            ]
            yield HorizontalGroup(*buttons)

    async def edit(self, content: Message) -> None:
        has_same_buttons = content.buttons == self._content.buttons
        self._content = content
        if has_same_buttons:  # keep them, or a click between two frames would be lost
            self.query_one(widgets.Static).update(styled(content))
        else:
            await self.recompose()


class Window(App[None]):
    """A `Surface` that fills the terminal: the messages, a line for toasts, and an input line."""

    TITLE = "truecount"
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+d", "quit", priority=True)]
    CSS = """
    MessageWidget { margin: 1 1 0 1; padding: 0 1; border-left: thick $primary; }
    MessageWidget.mine { border-left: thick $success; }
    ButtonWidget { margin-right: 1; min-width: 6; color: white; background: #39424e; }
    ButtonWidget.green { background: #1b7f4b; }
    ButtonWidget.red { background: #c0392b; }
    ButtonWidget.blue { background: #2b67c9; }
    ButtonWidget:hover { tint: white 15%; }
    #toast { height: 1; padding: 0 2; color: $text-warning; }
    """

    def __init__(self, dispatch: Dispatch, notice: str = "") -> None:
        super().__init__()
        self.chat = TerminalChat(self)
        self._dispatch_event = dispatch
        self._notice = notice
        self._toast_tasks = Tasks()
        self._message_widgets: dict[Handle, MessageWidget] = {}
        self._history = VerticalScroll(can_focus=False)
        self._toast = widgets.Static(id="toast", markup=False)

    def compose(self) -> ComposeResult:
        yield self._history
        yield self._toast
        yield widgets.Input(placeholder="Type /drill, a count or a button's label. Ctrl+C quits.")

    async def on_mount(self) -> None:
        # From Python 3.12, Textual makes a new task start at once. Ours must not start until the
        # code that created them has recorded them.
        asyncio.get_running_loop().set_task_factory(None)
        self._history.anchor()
        if self._notice:
            await self.chat.send(message(self._notice))
        self._dispatch_event(Invoked(self.chat, self.chat.user, name="start", arguments=""))

    async def put(self, handle: Handle, message: Message) -> None:
        if not self.is_running:
            raise Gone("the window is closed")
        if handle in self._message_widgets:
            widget = self._message_widgets[handle]
            await widget.edit(message)
            # What is changing must stay in view, whatever has been typed since.
            if widget is not self._history.children[-1]:
                self._history.move_child(widget, after=-1)
        else:
            self._message_widgets[handle] = MessageWidget(handle, message)
            await self._history.mount(self._message_widgets[handle])

    async def remove(self, handle: Handle) -> None:
        widget = self._message_widgets.pop(handle, None)
        if widget and self.is_running:
            await widget.remove()
            self._toast.update("")

    @on(widgets.Input.Submitted)
    async def _take_line(self, submitted: widgets.Input.Submitted) -> None:
        submitted.input.clear()
        line = submitted.value.strip()
        if not line:
            return
        event = self.chat.read(line)
        own_message = await self.chat.send(message(line))
        self._message_widgets[own_message].add_class("mine")
        self._send_to_bot(event)

    @on(widgets.Button.Pressed)
    def _take_click(self, pressed: widgets.Button.Pressed) -> None:
        button = pressed.button
        if isinstance(button, ButtonWidget):
            self._send_to_bot(Press(self.chat, self.chat.user, button.data, button.handle))

    def _send_to_bot(self, event: Invoked | Press | Typed) -> None:
        self._history.anchor()  # scrolls to the newest message, and stays there
        self._dispatch_event(event)
        self._toast_tasks.spawn(self._show_toast(event.reply))

    async def _show_toast(self, reply: Reply) -> None:
        self._toast.update("")
        if toast := await reply.wait(SECONDS_FOR_A_TOAST):
            self._toast.update(toast.text)
