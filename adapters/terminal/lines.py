"""The chat as plain lines, for pipes and scripts. Nothing printed can vanish here."""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from itertools import chain
from threading import Thread
from typing import BinaryIO, TextIO

from adapters.terminal.chat import TerminalChat
from engine.chat.events import Dispatch, Invoked, Typed
from engine.chat.keypad import ENTER
from engine.chat.message import Button, Message, Row
from engine.chat.port import Handle


class Lines:
    def __init__(self, output: TextIO) -> None:
        self.chat = TerminalChat(self)
        self._output = output
        self._latest: tuple[Row, ...] = ()
        self.unread = asyncio.Event()  # set once nobody is reading the output

    async def put(self, handle: Handle, message: Message) -> None:
        buttons = [button for row in message.buttons for button in row]
        labels = " ".join(f"[{each.label}]" for each in buttons if isinstance(each, Button))
        # A keypad is no use at a keyboard, and the same buttons under every frame are noise.
        keypad = any(button.label == ENTER for button in buttons)
        if keypad or (message.fleeting and message.buttons == self._latest):
            labels = ""
        self._latest = message.buttons
        self._print(message.text, str(message.picture or ""), labels)

    async def remove(self, handle: Handle) -> None:
        """What is printed stays printed."""

    async def run(
        self, source: BinaryIO, dispatch: Dispatch, settled: Callable[[], Awaitable[None]]
    ) -> None:
        """Returns at the end of input. An answer typed ahead waits for its question."""
        async for line in _lines(source):
            while isinstance(event := self.chat.read(line), Typed) and self.chat.dealing:
                self.chat.changed.clear()
                await self.chat.changed.wait()
                await settled()
            dispatch(event)
            if not isinstance(event, Invoked) and (toast := await event.reply.wait()):
                self._print(toast.text)
            await settled()

    def _print(self, *parts: str) -> None:
        try:
            print(*filter(None, parts), sep="\n", file=self._output, flush=True)
        except BrokenPipeError:
            # Python flushes once more at exit, and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._output.fileno())
            self.unread.set()


async def _lines(source: BinaryIO) -> AsyncIterator[str]:
    loop = asyncio.get_running_loop()
    queue: asyncio.Queue[bytes] = asyncio.Queue(maxsize=1)

    def pump() -> None:
        with suppress(RuntimeError, CancelledError):  # the loop has closed
            for line in chain(source, [b""]):
                asyncio.run_coroutine_threadsafe(queue.put(line), loop).result()

    # A daemon, since a read cannot be cancelled and must not hold up the exit.
    Thread(target=pump, daemon=True).start()
    while line := await queue.get():
        if text := line.decode("utf-8-sig", errors="replace").strip():
            yield text
