"""Keeps games and indices on disk, so that they are not worked out again after a restart.

Each result is a file, named by a hash of its job and of the code. Its first line is a checksum, and
its second is the result as JSON. A file that is damaged or half written fails its checksum and is
passed over, so processes can share the folder without a lock.
"""

import asyncio
import json
import logging
import os
import platform
import sys
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

import engine
from bot.workers.result_json import FORMATS
from engine.analysis.jobs import Job

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_RESULTS = 1000
_SUFFIX = ".result"
_SOURCE_FOLDERS = (Path(engine.__file__).parent, Path(__file__).parent)
_LIBRARIES = ("llvmlite", "numba", "numpy")


class DiskCache:
    """A folder of results, from which the least recently used are dropped.

    Its files are handled in other threads. A fault of the disk is never raised, and means only that
    a result is not found or not kept.
    """

    def __init__(self, folder: Path, code_hash: str, most_results: int) -> None:
        self._folder = folder
        self._code_hash = code_hash
        self._most_results = most_results

    @classmethod
    async def open(
        cls, folder: Path | None, *, most_results: int = MOST_RESULTS
    ) -> "DiskCache | None":
        """Returns the cache for the code as it is now, or None if there can be none."""
        if folder is None:
            return None
        try:
            code_hash = await asyncio.to_thread(_hash_of_the_code)
        except OSError as error:
            log.info("No results will be kept on disk, since the source is unreadable: %s", error)
            return None
        return cls(folder, code_hash, most_results)

    async def find(self, job: Job[T]) -> T | None:
        """Returns a job's result, or None if it is not here."""
        if type(job) not in FORMATS:
            return None
        return await asyncio.to_thread(self._read, job)

    async def keep(self, job: Job[T], result: T) -> None:
        """Stores a job's result, if it is of a kind that is kept on disk."""
        if type(job) not in FORMATS:
            return
        try:
            await asyncio.to_thread(self._write, job, result)
        except OSError as error:
            log.info("Could not keep a result on disk: %s", error)

    def _read(self, job: Job[T]) -> T | None:
        path = self._path_of(job)
        try:
            checksum, _, text = path.read_bytes().partition(b"\n")
        except OSError:
            return None
        if checksum != _checksum(path, text):
            return None
        with suppress(OSError):  # a cache that is read-only still answers
            os.utime(path)
        result: T = FORMATS[type(job)].from_json(json.loads(text))
        return result

    def _write(self, job: Job[T], result: T) -> None:
        # After an upgrade under a running program, there is no telling which code a worker has.
        if _hash_of_the_code() != self._code_hash:
            return
        path = self._path_of(job)
        text = json.dumps(FORMATS[type(job)].to_json(result)).encode()
        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            path.write_bytes(_checksum(path, text) + b"\n" + text)
        finally:  # since a full disk leaves an empty file
            self._drop_the_least_recently_used()

    def _drop_the_least_recently_used(self) -> None:
        last_used = {}
        for path in self._folder.glob(f"*{_SUFFIX}"):
            with suppress(FileNotFoundError):  # another process has just dropped it
                last_used[path] = path.stat().st_mtime_ns
        newest_first = sorted(last_used, key=lambda path: last_used[path], reverse=True)
        for path in newest_first[self._most_results :]:
            path.unlink(missing_ok=True)

    def _path_of(self, job: Job[Any]) -> Path:
        key = sha256(f"{self._code_hash} {job!r}".encode()).hexdigest()
        return self._folder / f"{key}{_SUFFIX}"


def _checksum(path: Path, text: bytes) -> bytes:
    """Returns a file's first line. It covers the name, so no file can pass for another job's."""
    return sha256(path.name.encode() + text).hexdigest().encode()


def _hash_of_the_code() -> str:
    """Hashes all that a result can depend on: the source, and what compiles and runs it."""
    versions = [sys.version, platform.machine(), *(version(name) for name in _LIBRARIES)]
    digest = sha256(repr(versions).encode())
    for folder in _SOURCE_FOLDERS:
        for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.toml")]):
            digest.update(path.relative_to(folder).as_posix().encode())
            digest.update(sha256(path.read_bytes()).digest())
    return digest.hexdigest()
