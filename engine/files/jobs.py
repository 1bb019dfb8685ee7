"""Reading a file or some notes, as jobs for a worker, so that no chat waits while it is done."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TypeVar

from engine.analysis.jobs import Job
from engine.counting.system import System
from engine.files.decoding import decode
from engine.files.pages import Format, Page, read_pages
from engine.files.systems import read_system

T = TypeVar("T")


class ReadingJob(Job[T], ABC):
    """A job that reads what someone has sent. Its result is theirs, and is not cached."""

    kept = False

    @abstractmethod
    def read(self) -> T:
        """Does the job. Raises BadInput."""


@dataclass(frozen=True)
class SystemFileJob(ReadingJob[System]):
    """Reads a counting system from a file."""

    filename: str
    data: bytes

    def read(self) -> System:
        return read_system(self.filename, self.data)


@dataclass(frozen=True)
class NotesFileJob(ReadingJob[list[Page]]):
    """Cuts a file into pages. Its name says whether it is Markdown, a chart or plain text."""

    filename: str
    data: bytes
    title: str | None = None

    def read(self) -> list[Page]:
        return read_pages(decode(self.data), self.title, written_as=Format.of(self.filename))


@dataclass(frozen=True)
class TypedNotesJob(ReadingJob[list[Page]]):
    r"""Cuts typed text into pages. `\n` starts a line, since not every chat can send several."""

    text: str
    title: str | None = None

    def read(self) -> list[Page]:
        return read_pages(self.text.replace("\\n", "\n"), self.title)
