"""The terminal's window with no bot behind it, and ways to read its screen."""

from contextlib import asynccontextmanager

from rich.cells import cell_len

from adapters.terminal.window import Window
from engine.chat.message import message


class Terminal:
    """A window with no bot behind it, and what is on its screen."""

    def __init__(self):
        self.events = []
        self.window = Window(self.events.append)
        self.pilot = None
        self._handle = None

    async def show(self, picture, *lines, buttons=()):
        """Sends a message, or edits the one that it sent before."""
        content = message(*lines, picture=picture, buttons=buttons)
        if self._handle:
            await self.window.chat.edit(self._handle, content)
        else:
            self._handle = await self.window.chat.send(content)
        await self.settle()

    async def send(self, content):
        handle = await self.window.chat.send(content)
        await self.settle()
        return handle

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.settle()

    async def settle(self):
        """Waits for the layout, then for the scrolling that it causes, and then for the hint."""
        for _ in range(3):
            await self.pilot.pause()

    async def type(self, line, toast):
        await self.pilot.press(*line, "enter")
        self.events[-1].reply.give(toast)
        await self.pilot.pause()

    @property
    def strips(self):
        return self.window.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    def find(self, words):
        """Gives the row and the column at which words first appear."""
        row, line = next((row, line) for row, line in enumerate(self.lines) if words in line)
        return row, cell_len(line[: line.index(words)])

    def style_at(self, row, column):
        [segment] = self.strips[row].crop(column, column + 1)
        return segment.style

    def colours(self, words):
        """Names the ink and the background of words."""
        style = self.style_at(*self.find(words))
        return colour_name(style.color), colour_name(style.bgcolor)


def colour_name(colour):
    known = {
        "white": (255, 255, 255),
        "black": (0, 0, 0),
        "grey": (90, 100, 110),
        "red": (200, 20, 20),
        "green": (20, 120, 60),
        "lime": (120, 255, 120),
        "blue": (30, 80, 190),
        "gold": (255, 200, 40),
    }

    def distance(name):
        return sum((a - b) ** 2 for a, b in zip(known[name], colour.get_truecolor(), strict=True))

    return min(known, key=distance)


@asynccontextmanager
async def terminal(size=(80, 24), *, is_fresh=False):
    """Opens a window. Unless it is fresh, earlier messages have filled it."""
    screen = Terminal()
    async with screen.window.run_test(size=size) as screen.pilot:
        if not is_fresh:
            await screen.window.chat.send(message("An earlier message.\n" * 30))
            await screen.pilot.press("x", "enter")
        yield screen
