"""Takes a file that came with no command, as a counting system or as notes."""

from dataclasses import replace
from pathlib import PurePath
from typing import Any

from bot.call import Call
from bot.commands import notes, systems
from bot.handler import Handler
from engine.chat.options import Options
from engine.chat.uploads import Upload
from engine.errors import BadInput
from engine.files import suffixes
from engine.files.jobs import SystemFileJob
from engine.wording.problems import UNKNOWN_FILE

_TEXT_SUFFIXES = (".txt", *suffixes.MARKDOWN, *suffixes.CSV)  # such a file may hold either


async def _take_file(call: Call, _: Options) -> None:
    upload = call.upload
    if upload is None or not _has_suffix(upload, suffixes.SYSTEM + _TEXT_SUFFIXES):
        await call.chat.send(UNKNOWN_FILE)
        return
    data = await upload.read()
    await call.report_help()  # the reply shows what the file holds
    is_a_system = await _is_a_system(call, upload, data)
    handler: Handler[Any] = systems.SYSTEM if is_a_system else notes.NOTES

    async def already_fetched() -> bytes:
        return data

    call = replace(call, upload=replace(upload, fetch=already_fetched))
    await handler.run(call, await handler.read_options(call, ""))


def _has_suffix(upload: Upload, wanted: tuple[str, ...]) -> bool:
    """Whether any of a file's suffixes is wanted. Editors make names such as `mine.toml.txt`."""
    return any(suffix in wanted for suffix in PurePath(upload.name.casefold()).suffixes)


async def _is_a_system(call: Call, upload: Upload, data: bytes) -> bool:
    """Whether a file is named as a system is, or else reads as one."""
    if _has_suffix(upload, suffixes.SYSTEM):
        return True
    try:
        await call.patiently(call.services.compute.run(SystemFileJob(upload.name, data)))
    except BadInput:
        return False
    return True


FILE = Handler(
    name="file", summary="Take a file", options=Options, run=_take_file, spoils_a_test=False
)
