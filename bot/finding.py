"""Finds the system that someone named, when it is not a built-in one."""

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from engine.chat.options import Pending
from engine.chat.uploads import OpenPath, Upload
from engine.counting.system import OWN, System
from engine.db.store import Store
from engine.errors import BadInput
from engine.files.systems import read_system
from engine.players.systems.store import Library

_LOOKS_LIKE_A_PATH = re.compile(r"(?i)[/\\]|\.(toml|knt|txt)$")


@dataclass(frozen=True, slots=True)
class Finder:
    """Looks for systems among one person's own and shared ones, and among their local files."""

    store: Callable[[], Awaitable[Store]]  # a function, since a shell opens its database on demand
    open_path: OpenPath | None = None  # only in a terminal or a shell

    async def resolved(self, values: Mapping[str, object]) -> dict[str, object]:
        """Returns parsed options, with each pending name replaced by the system that it names."""
        return {
            name: await self.system(value) if isinstance(value, Pending) else value
            for name, value in values.items()
        }

    async def system(self, named: Pending) -> System:
        """Returns the system in the file of this name, or else the saved one. Raises BadInput."""
        if self.open_path:
            if file := self.open_path(named.text):
                # No worker is needed: only the one person at this terminal can be kept waiting.
                return read_system(file.name, await file.read())
            if _LOOKS_LIKE_A_PATH.search(named.text):
                raise _no_such_file(named.text)
        library = Library(await self.store())
        if system := await library.find(named.text):
            return system
        if re.fullmatch(rf"{OWN}-\d+", named.text):
            raise BadInput("That system is someone else's, or has been deleted.")
        raise named.otherwise

    def file(self, path: str) -> Upload:
        """Opens a local file. Raises BadInput."""
        if not self.open_path:
            raise BadInput("Attach the file itself. I can't open one by its name here.")
        file = self.open_path(path)
        if file is None:
            raise _no_such_file(path)
        return file


def _no_such_file(path: str) -> BadInput:
    return BadInput("There is no file {}.", path)
