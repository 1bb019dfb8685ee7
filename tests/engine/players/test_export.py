import csv
from io import BytesIO, StringIO
from random import Random
from zipfile import ZipFile

import pytest

from engine.players.privacy import export
from engine.players.privacy.export import Records, as_zips


def files_in(zipped):
    with ZipFile(BytesIO(zipped.data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rows_in(data):
    return list(csv.reader(StringIO(data.decode("utf-8-sig"), newline="")))


def exported_cell(value):
    [zipped] = as_zips([Records("notes", ["id", "body"], [[1, value]])])
    _header, (_id, cell) = rows_in(files_in(zipped)["notes.csv"])
    return cell


def test_no_records_make_no_zip():
    assert as_zips([]) == []


def test_a_table_is_a_csv_file_that_excel_reads_as_utf_8():
    [zipped] = as_zips([Records("players", ["id", "name", "rank"], [[1, 'Zoë, "Z"', None]])])
    assert zipped.name == "truecount-export.zip"
    assert files_in(zipped) == {
        "players.csv": b'\xef\xbb\xbfid,name,rank\r\n1,"Zo\xc3\xab, ""Z""",\r\n'
    }


@pytest.mark.parametrize("text", ["=1+1", "+3", "-2+3", "@A1", " =1", "\n=1", "\tx", "\rx", "＝1"])
def test_text_that_starts_like_a_formula_gets_an_apostrophe(text):
    assert exported_cell(text) == f"'{text}"


@pytest.mark.parametrize("value", [-3, -1.5, "-100", "-1.5", "a=b", "hi-lo", ""])
def test_numbers_and_other_text_stay_as_they_are(value):
    assert exported_cell(value) == str(value)


def test_a_long_table_runs_on_in_files_that_each_have_its_header():
    [zipped] = as_zips([Records("runs", ["id"], [[number] for number in range(10_001)])])
    files = files_in(zipped)
    assert list(files) == ["runs.csv", "runs-2.csv"]
    assert len(rows_in(files["runs.csv"])) == 1 + 10_000
    assert rows_in(files["runs-2.csv"]) == [["id"], ["10000"]]


def test_a_zip_is_closed_once_it_is_full_and_no_file_is_lost(monkeypatch):
    monkeypatch.setattr(export, "_BYTES_A_ZIP", 15_000)
    noise = Random(1).randbytes(10_000).hex()  # which zips to a little over 10,000 bytes
    zips = as_zips([Records(table, ["text"], [[noise]]) for table in "abcde"])
    assert {zipped.name: list(files_in(zipped)) for zipped in zips} == {
        "truecount-export.zip": ["a.csv", "b.csv"],
        "truecount-export-2.zip": ["c.csv", "d.csv"],
        "truecount-export-3.zip": ["e.csv"],
    }
