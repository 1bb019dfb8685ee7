"""Finds the system that someone named, when it is not a built-in one."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from engine.chat.commands import Values
from engine.chat.options import Pending
from engine.chat.uploads import OpenPath, Upload
from engine.counting.system import OWN, System
from engine.db.store import Store
from engine.errors import BadInput
from engine.files.systems import read_system
from engine.players.systems.store import Library


@dataclass(frozen=True, slots=True)
class Finder:
    store: Callable[[], Awaitable[Store]]  # a shell opens its database only if it must
    open_path: OpenPath | None = None

    async def resolved(self, values: Values) -> Values:
        return {
            name: await self.system(value) if isinstance(value, Pending) else value
            for name, value in values.items()
        }

    async def system(self, named: Pending) -> System:
        if self.open_path and (file := self.open_path(named.text)):
            return read_system(file.name, await file.read())
        if self.open_path and re.search(r"(?i)[/\\]|\.(toml|knt|txt)$", named.text):
            self.file(named.text)
        if system := await Library(await self.store()).find(named.text):
            return system
        if re.fullmatch(rf"{OWN}-\d+", named.text):
            raise BadInput("That system is someone else's, or has been deleted.")
        raise named.otherwise

    def file(self, path: str) -> Upload:
        if not self.open_path:
            raise BadInput("Attach the file itself. I can't open one by its name here.")
        if not (file := self.open_path(path)):
            raise BadInput("There is no file {}.", path)
        return file
