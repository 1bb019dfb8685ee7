"""The part of the window that scrolls, and the rule for where it comes to rest.

It follows the newest message, unless the bot's reply is too long for the window. Then it rests at
the top of that reply. A reply is all that the bot has written since the person last acted, or since
a game last moved. A game is always followed, since its cards and questions do not wait.
"""

from textual import widgets
from textual.containers import VerticalScroll
from textual.reactive import var

from adapters.terminal.widgets import MessageWidget


class History(VerticalScroll, can_focus=False):
    """The messages, from the oldest down."""

    DEFAULT_CSS = "History { scrollbar-gutter: stable; scrollbar-size-vertical: 1; }"

    has_more_below = var(False)

    def __init__(self, *children: widgets.Static) -> None:
        super().__init__(*children)
        self._reply: list[MessageWidget] = []
        self._opened_at: int | None = None  # the line at which a long reply was opened

    def on_mount(self) -> None:
        self.anchor()
        self.watch(self, "virtual_size", self._rest_after_layout)
        self.watch(self, "scroll_y", self._look_below)

    def on_resize(self) -> None:
        self._rest_after_layout()

    @property
    def ends_with_a_game(self) -> bool:
        """Whether a game is at the bottom, or is waiting for an answer above one remark."""
        messages = [child for child in self.children if isinstance(child, MessageWidget)]
        if any(message.is_part_of_a_game for message in messages[-1:]):
            return True
        return any(message.has_a_sessions_button for message in messages[-2:])

    def follow_the_bottom(self) -> None:
        """Scrolls to the newest message. Whatever comes next begins a new reply."""
        self._reply.clear()
        self._opened_at = None
        self.anchor()

    def scroll_by(self, lines: int) -> None:
        """Scrolls down, or up for a negative number. At the bottom, it follows again."""
        target = self.scroll_y + lines
        if target >= self.max_scroll_y:
            self.anchor()
        elif self.max_scroll_y > 0:
            self.scroll_to(y=target, animate=False, immediate=True)

    def bring_into_view(self, widget: MessageWidget) -> None:
        """Shows a message that is new or has changed, at the bottom of the others."""
        if widget is not self.children[-1]:
            self.move_child(widget, after=-1)
        if widget.is_part_of_a_game:
            self.follow_the_bottom()
        elif widget not in self._reply:
            self._reply.append(widget)
        self._rest_after_layout()

    def _rest_after_layout(self) -> None:
        self.call_after_refresh(self._come_to_rest)
        self.call_after_refresh(self._look_below)

    def _look_below(self) -> None:
        top = max(round(self.scroll_y), 0)  # it is negative until the messages fill the window
        self.has_more_below = top < self.max_scroll_y

    def _come_to_rest(self) -> None:
        """Opens a long reply at its top. That is done once, unless the top itself moves."""
        top = self._top_of_a_long_reply()
        if top == self._opened_at:
            return
        self._opened_at = top
        if top is None:
            self.anchor()
        else:
            self.scroll_to(y=top, animate=False, immediate=True)

    def _top_of_a_long_reply(self) -> int | None:
        """Returns the line on which the reply begins, or None if all of it fits in the window."""
        # A message that has been deleted, or is not laid out yet, has no region.
        regions = [widget.virtual_region for widget in self._reply if widget.virtual_region]
        top = min((region.y for region in regions), default=self.max_scroll_y)
        return top if top < self.max_scroll_y else None


class ScrollHint(widgets.Static):
    """A line that says how to see the rest, whenever some of the history is below the window."""

    DEFAULT_CSS = """
    ScrollHint {
        display: none; height: 1; text-align: center; text-style: bold;
        color: black; background: #f6be2c;
    }
    """

    def __init__(self, history: History) -> None:
        super().__init__("▼ More below. Scroll with ↓ ↑ or PgDn PgUp.")
        self._history = history

    def on_mount(self) -> None:
        self.watch(self._history, "has_more_below", self._show)

    def _show(self, has_more_below: bool) -> None:
        self.display = has_more_below
