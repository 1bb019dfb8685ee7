"""Shows the chat as plain lines, for pipes and scripts. Nothing printed can vanish here."""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from itertools import chain
from threading import Thread
from typing import BinaryIO, TextIO

from adapters.terminal.chat import SECONDS_FOR_A_TOAST, TerminalChat
from engine.chat.events import Dispatch, Invoked, Typed
from engine.chat.keypad import ENTER, OTHER_LABEL
from engine.chat.message import Button, Message, Row
from engine.chat.port import Handle

_END_OF_INPUT = b""


class Lines:
    """A `Surface` that prints each message and each edit, and reads its input line by line."""

    keeps_old_versions = True

    def __init__(self, output: TextIO) -> None:
        self.chat = TerminalChat(self)
        self.unread = asyncio.Event()  # set once nobody is reading the output
        self._output = output
        self._previous_buttons: tuple[Row, ...] = ()

    async def put(self, handle: Handle, message: Message) -> None:
        picture = str(message.picture) if message.picture else ""
        self._print(message.text, picture, self._button_labels(message))
        self._previous_buttons = message.buttons

    async def remove(self, handle: Handle) -> None:
        """Does nothing, since what is printed stays printed."""

    async def run(
        self, source: BinaryIO, dispatch: Dispatch, settled: Callable[[], Awaitable[None]]
    ) -> None:
        """Dispatches each line of `source`, and returns at its end.

        `settled` waits until the bot has dealt with all that it was given.
        """
        async for line in _read_lines(source):
            event = self.chat.read(line)
            # An answer that was typed ahead waits for its question.
            while isinstance(event, Typed) and self.chat.is_dealing:
                self.chat.changed.clear()
                await self.chat.changed.wait()
                await settled()
                event = self.chat.read(line)  # it may name a button that has just appeared
            dispatch(event)
            if not isinstance(event, Invoked):
                toast = await event.reply.wait(SECONDS_FOR_A_TOAST)
                if toast:
                    self._print(toast.text)
            await settled()

    def _button_labels(self, message: Message) -> str:
        """Returns a line such as `[Pause] [Stop]`, or an empty one if it would not help.

        Buttons for a count are no use at a keyboard, and the same ones under every frame are noise.
        """
        buttons = [button for row in message.buttons for button in row]
        asks_for_a_count = any(button.label in (ENTER, OTHER_LABEL) for button in buttons)
        repeats_last_frame = message.fleeting and message.buttons == self._previous_buttons
        if asks_for_a_count or repeats_last_frame:
            return ""
        return " ".join(f"[{button.label}]" for button in buttons if isinstance(button, Button))

    def _print(self, *parts: str) -> None:
        """Prints each part that is not empty on a line of its own."""
        text = "\n".join(part for part in parts if part)
        try:
            print(text, file=self._output, flush=True)
        except BrokenPipeError:
            # Python flushes once more at exit, and would complain, so the output goes nowhere.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._output.fileno())
            self.unread.set()


async def _read_lines(source: BinaryIO) -> AsyncIterator[str]:
    """Yields the lines that are not blank. A thread reads them, since a read blocks."""
    loop = asyncio.get_running_loop()
    queue: asyncio.Queue[bytes] = asyncio.Queue(maxsize=1)

    def fill_queue() -> None:
        with suppress(RuntimeError, CancelledError):  # the loop has closed
            for line in chain(source, [_END_OF_INPUT]):
                asyncio.run_coroutine_threadsafe(queue.put(line), loop).result()

    # It is a daemon, since a read cannot be cancelled and must not hold up the exit.
    Thread(target=fill_queue, daemon=True).start()
    while True:
        line = await queue.get()
        if line == _END_OF_INPUT:
            return
        if text := line.decode("utf-8-sig", errors="replace").strip():
            yield text
