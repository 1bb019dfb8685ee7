"""Shows the chat in a Textual window, where cards really vanish."""

import asyncio
from typing import ClassVar

from textual import on, widgets
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup

from adapters.terminal.chat import SECONDS_FOR_A_TOAST, TerminalChat
from adapters.terminal.history import History, ScrollHint
from adapters.terminal.title import title
from adapters.terminal.widgets import WIDGETS_CSS, ButtonWidget, MessageWidget, ToastWidget
from engine.chat.events import Dispatch, Invoked, Press, Reply, Typed
from engine.chat.message import Message, message
from engine.chat.port import Gone, Handle
from engine.chat.tasks import Tasks

_LINES_KEPT_BY_A_PAGE = 2  # so that the reader finds their place again


class Window(App[None]):
    """A `Surface` that fills the terminal: the messages, room for a toast, and an input line."""

    keeps_old_versions = False

    TITLE = "truecount"
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+d", "quit", priority=True),
        # The input line keeps the focus, so these scroll the messages from there.
        Binding("up", "scroll_lines(-1)", priority=True),
        Binding("down", "scroll_lines(1)", priority=True),
        Binding("pageup", "scroll_pages(-1)", priority=True),
        Binding("pagedown", "scroll_pages(1)", priority=True),
    ]
    CSS = f"""
    #title {{ padding: 0 1; }}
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
        self._history = History(widgets.Static(title(), id="title"))
        self._toast = ToastWidget()

    def compose(self) -> ComposeResult:
        yield self._history
        yield VerticalGroup(ScrollHint(self._history), self._toast, id="notices")
        hint = "Type /drill, a count or a button's label. Ctrl+C quits."
        yield widgets.Input(placeholder=hint, compact=True)

    async def on_mount(self) -> None:
        # From Python 3.12, Textual makes a new task start at once. Ours must not start until the
        # code that created them has recorded them.
        asyncio.get_running_loop().set_task_factory(None)
        if self._notice:
            await self.chat.send(message(self._notice))
        self._dispatch_event(Invoked(self.chat, self.chat.user, name="start", arguments=""))

    async def put(self, handle: Handle, message: Message) -> None:
        if not self.is_running:
            raise Gone("the window is closed")
        if handle in self._message_widgets:
            widget = self._message_widgets[handle]
            await widget.edit(message)
        else:
            widget = MessageWidget(handle, message)
            self._message_widgets[handle] = widget
            await self._history.mount(widget)
        if handle in self._message_widgets:  # it may have been deleted while it was drawn
            self._history.bring_into_view(widget)

    async def remove(self, handle: Handle) -> None:
        widget = self._message_widgets.pop(handle, None)
        if widget and self.is_running:
            await widget.remove()
            self._toast.clear_echo()

    def action_scroll_lines(self, lines: int) -> None:
        self._history.scroll_by(lines)

    def action_scroll_pages(self, pages: int) -> None:
        self._history.scroll_by(pages * (self._history.size.height - _LINES_KEPT_BY_A_PAGE))

    @on(widgets.Input.Submitted)
    async def _take_line(self, submitted: widgets.Input.Submitted) -> None:
        submitted.input.clear()
        line = submitted.value.strip()
        if not line:
            return
        event = self.chat.read(line)
        # Lines under a game would push its cards out of view, and the game shows what they did.
        if isinstance(event, Invoked) or not self._history.ends_with_a_game:
            own_message = await self.chat.send(message(line))
            self._message_widgets[own_message].add_class("mine")
        self._send_to_bot(event)

    @on(widgets.Button.Pressed)
    def _take_click(self, pressed: widgets.Button.Pressed) -> None:
        button = pressed.button
        if isinstance(button, ButtonWidget):
            self._send_to_bot(Press(self.chat, self.chat.user, button.data, button.handle))

    def _send_to_bot(self, event: Invoked | Press | Typed) -> None:
        self._history.follow_the_bottom()
        self._dispatch_event(event)
        self._toast_tasks.spawn(self._show_toast(event.reply))

    async def _show_toast(self, reply: Reply) -> None:
        self._toast.clear()
        if toast := await reply.wait(SECONDS_FOR_A_TOAST):
            self._toast.show(toast)
