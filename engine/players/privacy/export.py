"""Writes a person's records as CSV files, in zips that are small enough to send.

The records come a few at a time, and each zip is handed on as soon as it is full. So however long
the history, only one zip is in memory.
"""

import csv
import re
import time
from collections import Counter
from collections.abc import AsyncIterable, AsyncIterator, Sequence
from dataclasses import dataclass
from io import BytesIO, TextIOWrapper
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from engine.chat.message import File
from engine.players.file_names import name_of_part

_ROWS_A_FILE = 10_000
# A zip of the first size takes no further file. At the second, even its open file is cut short, so
# that it fits in Discord's 10 MiB however long the rows are.
_BYTES_OF_A_FULL_ZIP = 6_000_000
_MOST_BYTES_A_ZIP = 9_000_000
_START_OF_A_FORMULA = re.compile(r"\s*[=+@\t\r＝＋＠－-]")
_NEGATIVE_NUMBER = re.compile(r"-\d+(\.\d+)?")


@dataclass(frozen=True, slots=True)
class Records:
    """Some of one person's rows of one table."""

    table: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Part:
    """One zip of an export."""

    file: File
    number: int  # from 1
    is_last: bool


async def as_zips(everything: AsyncIterable[Records]) -> AsyncIterator[Part]:
    """Zips a CSV file for each table, or several for a long one. With no rows, there is no zip."""
    files_by_table: Counter[str] = Counter()
    archive = _Archive(number=1)
    try:
        async for records in everything:
            for row in records.rows:
                if not archive.has_room_in_its_file(records.table):
                    if archive.is_full:
                        yield archive.as_part(is_last=False)
                        archive = _Archive(number=archive.number + 1)
                    files_by_table[records.table] += 1
                    archive.start_file(records, number=files_by_table[records.table])
                archive.write(row)
        if files_by_table:
            yield archive.as_part(is_last=True)
    finally:
        archive.close()


class _CsvFile:
    """A CSV file that is being written into a zip."""

    def __init__(self, zip_file: ZipFile, records: Records, *, number: int) -> None:
        self.table = records.table
        self.rows = 0
        name = name_of_part(records.table, number, extension="csv")
        dated = ZipInfo(name, date_time=time.localtime()[:6])  # by default it is from 1980
        dated.compress_type = ZIP_DEFLATED
        entry = zip_file.open(dated, "w")
        # With a BOM, or Excel would misread names that are not ASCII.
        self._text = TextIOWrapper(entry, encoding="utf-8-sig", newline="")
        self._writer = csv.writer(self._text)
        self._writer.writerow(records.columns)

    def write(self, row: Sequence[object]) -> None:
        self._writer.writerow(map(_guarded, row))
        self.rows += 1

    def close(self) -> None:
        self._text.close()


class _Archive:
    """A zip that is being written, one CSV file after another."""

    def __init__(self, *, number: int) -> None:
        self.number = number
        self._bytes = BytesIO()
        self._zip = ZipFile(self._bytes, "w")
        self._file: _CsvFile | None = None

    @property
    def is_full(self) -> bool:
        return self._bytes.tell() >= _BYTES_OF_A_FULL_ZIP

    def has_room_in_its_file(self, table: str) -> bool:
        """Says whether the open file can take another row of this table."""
        if self._file is None or self._file.table != table:
            return False
        return self._file.rows < _ROWS_A_FILE and self._bytes.tell() < _MOST_BYTES_A_ZIP

    def start_file(self, records: Records, *, number: int) -> None:
        """Ends the open file, and begins one with the header of these records."""
        if self._file:
            self._file.close()
        self._file = _CsvFile(self._zip, records, number=number)

    def write(self, row: Sequence[object]) -> None:
        assert self._file is not None
        self._file.write(row)

    def as_part(self, *, is_last: bool) -> Part:
        """Closes the zip, and returns it."""
        self.close()
        name = name_of_part("truecount-export", self.number, extension="zip")
        return Part(file=File(name, self._bytes.getvalue()), number=self.number, is_last=is_last)

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._zip.close()


def _guarded(cell: object) -> object:
    """Puts an apostrophe before text that a spreadsheet would otherwise run as a formula."""
    if not isinstance(cell, str) or _NEGATIVE_NUMBER.fullmatch(cell):
        return cell
    return f"'{cell}" if _START_OF_A_FORMULA.match(cell) else cell
