"""A file that came with no command."""

from dataclasses import replace
from pathlib import PurePath

from bot.call import Call
from bot.commands import notes, systems
from bot.handler import untyped_handler
from engine.chat.commands import Command
from engine.errors import BadInput
from engine.files.systems import SUFFIXES, read_system
from engine.wording.problems import UNKNOWN_FILE


async def _file(call: Call) -> None:
    suffixes = set(PurePath(call.upload.name.casefold()).suffixes) if call.upload else set()
    if not call.upload or not suffixes & {*SUFFIXES, ".md", ".txt"}:
        await call.chat.send(UNKNOWN_FILE)
        return
    data, handler = await call.upload.read(), systems.SYSTEM

    async def fetched() -> bytes:
        return data

    if not suffixes & set(SUFFIXES):
        try:
            read_system(call.upload.name, data)
        except BadInput:
            handler = notes.NOTES
    call = replace(call, upload=replace(call.upload, fetch=fetched))
    await handler.run(call, await handler.read_options(call, ""))


FILE = untyped_handler(Command("file", "Take a file"), _file)
