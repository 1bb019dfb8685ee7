"""The chat in a Textual window, where cards really vanish."""

import asyncio
from typing import ClassVar

from rich.text import Text
from textual import on, widgets
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll

from adapters.terminal.chat import TerminalChat
from adapters.terminal.styling import narrow, styled
from engine.chat.events import Dispatch, Invoked, Press, Typed
from engine.chat.message import Button, Message, message
from engine.chat.port import Gone, Handle
from engine.chat.tasks import Tasks


class Key(widgets.Button, can_focus=False):
    """Never takes the focus, so typing always goes to the input line."""

    def __init__(self, button: Button, handle: Handle) -> None:
        super().__init__(Text(narrow(button.label)), compact=True)
        self.data, self.handle = button.data, handle
        self.active_effect_duration = 0  # or a quick second tap of the same key is dropped


class Bubble(VerticalGroup):
    def __init__(self, handle: Handle, content: Message) -> None:
        super().__init__()
        self._handle, self._content = handle, content

    def compose(self) -> ComposeResult:
        yield widgets.Static(styled(self._content))
        for row in self._content.buttons:
            yield HorizontalGroup(
                *(Key(each, self._handle) for each in row if isinstance(each, Button))
            )

    async def change(self, content: Message) -> None:
        same_buttons, self._content = content.buttons == self._content.buttons, content
        if same_buttons:  # keep them, or a click between two frames would be lost
            self.query_one(widgets.Static).update(styled(content))
        else:
            await self.recompose()


class Window(App[None]):
    TITLE = "truecount"
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+d", "quit", priority=True)]
    CSS = """
    Bubble { margin: 1 1 0 1; padding: 0 1; border-left: thick $primary; }
    Bubble.mine { border-left: thick $success; }
    Key { margin-right: 1; min-width: 6; background: $primary-muted; }
    #toast { height: 1; padding: 0 2; color: $text-warning; }
    """

    def __init__(self, dispatch: Dispatch, notice: str = "") -> None:
        super().__init__()
        self.chat = TerminalChat(self)
        self._deliver = dispatch
        self._notice = notice
        self._replies = Tasks()
        self._bubbles: dict[Handle, Bubble] = {}
        self._history = VerticalScroll(can_focus=False)
        self._toast = widgets.Static(id="toast", markup=False)

    def compose(self) -> ComposeResult:
        yield self._history
        yield self._toast
        yield widgets.Input(placeholder="Type /drill, a count or a button's label. Ctrl+C quits.")

    async def on_mount(self) -> None:
        # From Python 3.12, Textual makes new tasks start at once. Ours expect to be filed first.
        asyncio.get_running_loop().set_task_factory(None)
        self._history.anchor()
        if self._notice:
            await self.chat.send(message(self._notice))
        self._deliver(Invoked(self.chat, self.chat.user, "start", ""))

    async def put(self, handle: Handle, message: Message) -> None:
        if not self.is_running:
            raise Gone("the window is closed")
        if handle in self._bubbles:
            await (bubble := self._bubbles[handle]).change(message)
            # What is changing must stay in view, whatever has been typed since.
            if bubble is not self._history.children[-1]:
                self._history.move_child(bubble, after=-1)
        else:
            self._bubbles[handle] = Bubble(handle, message)
            await self._history.mount(self._bubbles[handle])

    async def remove(self, handle: Handle) -> None:
        if (bubble := self._bubbles.pop(handle, None)) and self.is_running:
            await bubble.remove()
            self._toast.update()

    @on(widgets.Input.Submitted)
    async def _typed(self, submitted: widgets.Input.Submitted) -> None:
        submitted.input.clear()
        if line := submitted.value.strip():
            event = self.chat.read(line)
            self._bubbles[await self.chat.send(message(line))].add_class("mine")
            self._send(event)

    @on(widgets.Button.Pressed)
    def _clicked(self, pressed: widgets.Button.Pressed) -> None:
        if isinstance(key := pressed.button, Key):
            self._send(Press(self.chat, self.chat.user, key.data, key.handle))

    def _send(self, event: Invoked | Press | Typed) -> None:
        async def show_reply() -> None:
            toast = await event.reply.wait()
            self._toast.update(toast.text if toast else "")

        self._history.anchor()
        self._deliver(event)
        self._replies.spawn(show_reply())
