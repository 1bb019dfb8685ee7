"""How an export is cut into files and zips."""

import csv
from datetime import datetime, timedelta
from io import BytesIO, StringIO
from operator import length_hint
from random import Random
from zipfile import ZipFile

from engine.players.privacy.export import Records, as_zips

DISCORDS_LIMIT = 10 * 2**20


async def one_by_one(table, rows):
    for row in rows:
        yield Records(table, columns=["id", "text"], rows=[row])


def files_in(part):
    with ZipFile(BytesIO(part.file.data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


async def test_a_long_table_runs_on_in_files_that_each_have_the_mark_and_the_header():
    [part] = [part async for part in as_zips(one_by_one("notes", enumerate("é" * 10_001)))]
    assert (part.file.name, part.is_last) == ("truecount-export.zip", True)
    files = files_in(part)
    assert list(files) == ["notes.csv", "notes-2.csv"]
    assert files["notes.csv"].startswith("\ufeffid,text\r\n0,é\r\n1,é\r\n".encode())
    assert files["notes-2.csv"] == "\ufeffid,text\r\n10000,é\r\n".encode()


async def test_a_file_is_compressed_and_has_the_date_of_the_export():
    [part] = [part async for part in as_zips(one_by_one("notes", [[1, "stand " * 1000]]))]
    with ZipFile(BytesIO(part.file.data)) as archive:
        [entry] = archive.infolist()
    assert abs(datetime(*entry.date_time) - datetime.now()) < timedelta(days=1)
    assert entry.compress_size < entry.file_size / 10


async def test_each_zip_fits_the_platforms_and_comes_before_later_rows_are_read():
    random = Random(1)
    rows = [[str(number), random.randbytes(20_000).hex()] for number in range(600)]
    unread = iter(rows)
    parts = as_zips(one_by_one("simulations", unread))
    first = await anext(parts)
    assert length_hint(unread) > 100
    [second] = [part async for part in parts]
    assert (first.is_last, second.is_last) == (False, True)
    assert second.file.name == "truecount-export-2.zip"
    assert len(first.file.data) < DISCORDS_LIMIT
    exported = []
    for data in (files_in(first) | files_in(second)).values():
        header, *its_rows = csv.reader(StringIO(data.decode("utf-8-sig")))
        assert header == ["id", "text"]
        exported += its_rows
    assert exported == rows
