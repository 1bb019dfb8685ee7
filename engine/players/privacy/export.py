"""Writes a person's records as CSV files, in zips that are small enough to send."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

from engine.chat.message import File
from engine.players.file_names import name_of_part

_ROWS_A_FILE = 10_000
_BYTES_A_ZIP = 6_000_000  # one more file still fits in Discord's 10 MiB
_START_OF_A_FORMULA = re.compile(r"\s*[=+@\t\r＝＋＠－-]")
_NEGATIVE_NUMBER = re.compile(r"-\d+(\.\d+)?")


@dataclass(frozen=True, slots=True)
class Records:
    """One person's rows of one table."""

    table: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]


def as_zips(everything: Iterable[Records]) -> list[File]:
    """Zips a CSV file for each table, or several for a long one. With no rows, there is no zip."""
    zips: list[File] = []
    files = _csv_files(everything)
    next_file = next(files, None)
    while next_file:
        zipped = BytesIO()
        with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
            while next_file and zipped.tell() < _BYTES_A_ZIP:
                archive.writestr(next_file.name, next_file.data)
                next_file = next(files, None)
        name = name_of_part("truecount-export", len(zips) + 1, extension="zip")
        zips.append(File(name, zipped.getvalue()))
    return zips


def _csv_files(everything: Iterable[Records]) -> Iterator[File]:
    for records in everything:
        starts = range(0, len(records.rows), _ROWS_A_FILE)
        for number, start in enumerate(starts, start=1):
            rows = records.rows[start : start + _ROWS_A_FILE]
            name = name_of_part(records.table, number, extension="csv")
            yield File(name, _as_csv(records.columns, rows))


def _as_csv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    for row in rows:
        writer.writerow(_guarded(cell) for cell in row)
    # With a BOM, or Excel would misread names that are not ASCII.
    return text.getvalue().encode("utf-8-sig")


def _guarded(cell: object) -> object:
    """Puts an apostrophe before text that a spreadsheet would otherwise run as a formula."""
    if not isinstance(cell, str) or _NEGATIVE_NUMBER.fullmatch(cell):
        return cell
    return f"'{cell}" if _START_OF_A_FORMULA.match(cell) else cell
