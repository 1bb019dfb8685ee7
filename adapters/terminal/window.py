"""Shows the chat in a Textual window, where cards really vanish."""

import asyncio
from typing import ClassVar

from textual import on, widgets
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll

from adapters.terminal.chat import SECONDS_FOR_A_TOAST, TerminalChat
from adapters.terminal.widgets import WIDGETS_CSS, ButtonWidget, MessageWidget, ToastWidget
from engine.chat.events import Dispatch, Invoked, Press, Reply, Typed
from engine.chat.message import Message, message
from engine.chat.port import Gone, Handle
from engine.chat.tasks import Tasks


class Window(App[None]):
    """A `Surface` that fills the terminal: the messages, room for a toast, and an input line."""

    keeps_old_versions = False

    TITLE = "truecount"
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+d", "quit", priority=True)]
    CSS = f"""
    VerticalScroll {{ scrollbar-gutter: stable; scrollbar-size-vertical: 1; }}
    Input.-textual-compact {{ padding: 0 1; }}
    {WIDGETS_CSS}
    """

    def __init__(self, dispatch: Dispatch, notice: str = "") -> None:
        super().__init__()
        self.chat = TerminalChat(self)
        self._dispatch_event = dispatch
        self._notice = notice
        self._toast_tasks = Tasks()
        self._message_widgets: dict[Handle, MessageWidget] = {}
        self._history = VerticalScroll(can_focus=False)
        self._toast = ToastWidget()

    def compose(self) -> ComposeResult:
        yield self._history
        yield self._toast
        hint = "Type /drill, a count or a button's label. Ctrl+C quits."
        yield widgets.Input(placeholder=hint, compact=True)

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
            self._toast.clear_echo()

    @on(widgets.Input.Submitted)
    async def _take_line(self, submitted: widgets.Input.Submitted) -> None:
        submitted.input.clear()
        line = submitted.value.strip()
        if not line:
            return
        event = self.chat.read(line)
        # A line under a table would push the dealer out of view, and the table shows what it did.
        if isinstance(event, Invoked) or not self._ends_with_a_table():
            own_message = await self.chat.send(message(line))
            self._message_widgets[own_message].add_class("mine")
        self._send_to_bot(event)

    def _ends_with_a_table(self) -> bool:
        if not self._history.children:
            return False
        lowest = self._history.children[-1]
        return isinstance(lowest, MessageWidget) and lowest.is_table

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
        self._toast.clear()
        if toast := await reply.wait(SECONDS_FOR_A_TOAST):
            self._toast.show(toast)
