"""The database as a real file: transactions, migrations, and what is refused."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine.blackjack.rules import Rules
from engine.boards import store as standings
from engine.boards.entries import Board
from engine.chat.port import Place, User
from engine.coaching import history
from engine.coaching.reviews.store import schedule
from engine.counting.catalog import SYSTEMS
from engine.db import files, schema
from engine.db.players import enrol
from engine.db.schema import open_database
from engine.db.store import Store
from engine.errors import BadConfiguration
from engine.planning.store import Plans
from engine.players.notes.store import pages_of
from engine.players.privacy import erasure
from engine.players.settings.store import keeps_shoe_ramp, load_rows, save_rows
from engine.players.systems.store import Library
from engine.simulation.store import Archive
from engine.table.decisions import Topic
from engine.table.store import rounds, wallets
from engine.table.store.decisions import latest_slips
from engine.table.store.rounds import Played, settle_round

pytestmark = pytest.mark.real_time

ANN = User("telegram", "1", "Ann'); DROP TABLE players; --")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "bot.sqlite3"


def store_of(database, user):
    return Store(database, user, community=user.id)


async def test_what_is_saved_is_there_after_reopening_and_only_for_its_owner(path):
    async with open_database(path) as database:
        await save_rows(store_of(database, ANN), {"decks": "2", "delay": "1"})
        await save_rows(store_of(database, ANN), {"delay": None})
    async with open_database(path) as database:
        assert await load_rows(store_of(database, ANN)) == {"decks": "2"}
        assert await load_rows(store_of(database, User("discord", "1", "Ann"))) == {}
        assert await database.run("SELECT name FROM players") == [(ANN.name,)]
        assert await database.run("PRAGMA journal_mode") == [("wal",)]
        assert await database.run("PRAGMA foreign_keys") == [(1,)]
        assert await database.run("PRAGMA synchronous") == [(2,)]  # FULL


async def test_a_cancelled_transaction_undoes_itself_and_nothing_else(path):
    async with open_database(path) as database:
        begun = asyncio.Event()

        async def never_finishes():
            async with database.transaction() as transaction:
                await enrol(transaction, User("telegram", "2", "Bob"))
                begun.set()
                await asyncio.Future()

        doomed = asyncio.create_task(never_finishes())
        await begun.wait()
        saving = asyncio.create_task(save_rows(store_of(database, ANN), {"decks": "2"}))
        doomed.cancel()
        await saving
        assert await database.run("SELECT user_id FROM players") == [("1",)]


async def test_a_failing_migration_leaves_the_database_as_it_was(path, monkeypatch):
    async with open_database(path):
        pass
    scripts = [*schema._scripts(), "DROP TABLE settings;\nNOT SQL;"]
    with monkeypatch.context() as patch, pytest.raises(BadConfiguration):  # noqa: PT012
        patch.setattr(schema, "_scripts", lambda: scripts)
        await open_database(path).__aenter__()
    async with open_database(path) as database:
        assert await load_rows(store_of(database, ANN)) == {}


async def test_staking_and_settling_are_safe_to_repeat(path):
    async with open_database(path) as database:
        for _ in range(2):
            assert await wallets.stake(database, ANN, "round", "bet", 4000) == (True, 6000)
        assert await wallets.stake(database, ANN, "round", "double", 7000) == (False, 6000)
        for _ in range(2):
            won = [Played(ANN, 4000, [])]
            await settle_round(database, "round", Place("t", "1"), Rules(), won, for_wallet=True)
        assert await wallets.wallet(database, ANN) == wallets.Wallet(14_000, 0, 10_000)
        assert await database.run("SELECT net FROM rounds") == [(4000,)]


@pytest.mark.parametrize("cause", ["newer", "not a database"])
async def test_a_file_that_cannot_be_read_is_refused_untouched(tmp_path, cause):
    path = tmp_path / "bot.sqlite3"
    if cause == "newer":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 999")
    else:
        path.write_text("a shopping list " * 100)
    before = path.read_bytes()
    with pytest.raises(BadConfiguration, match=cause):
        await open_database(path).__aenter__()
    assert path.read_bytes() == before


FORMATS = range(1, schema.latest_format() + 1)


def columns_in(path):
    """Returns the names of each table's columns."""
    columns = {}
    with closing(sqlite3.connect(path)) as connection:
        tables = connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
        for (table,) in tables.fetchall():
            names = connection.execute("SELECT name FROM pragma_table_info(?)", (table,))
            columns[table] = [name for (name,) in names]
    return columns


def rows_in(path, columns):
    """Returns the rows of these tables, with only these columns."""
    with closing(sqlite3.connect(path)) as connection:
        return {
            table: set(connection.execute(f"SELECT {', '.join(names)} FROM {table}"))
            for table, names in columns.items()
        }


def restore(path, version):
    """Makes a database as the program left it when that format was its latest."""
    path.parent.mkdir()
    dump = Path(__file__).parents[2] / "data" / "databases" / f"{version}.sql"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.read_text("utf-8"))


@pytest.mark.parametrize("version", FORMATS)
async def test_a_populated_database_of_each_format_opens_whole_after_a_backup(path, version):
    restore(path, version)
    columns = columns_in(path)
    before = rows_in(path, columns)
    zoe = User("telegram", "42", "Zoë")
    async with open_database(path) as database:
        store = store_of(database, zoe)
        assert (await load_rows(store))["system"] == "zen"
        assert await keeps_shoe_ramp(store)
        assert await history.count_samples(store, SYSTEMS["zen"])
        board = await standings.read_page(database, zoe, "telegram:42", Board.PRACTICE, 0, 1)
        assert 0 < board.own.entry.hits < board.own.entry.asked
        assert bool(await rounds.last_hand(database, zoe)) is (version >= 2)
        runs = await Archive(store).latest(9)
        assert any(run.tally.has_luck_left_in for run in runs) is (version >= 3)
        assert any(not run.tally.has_luck_left_in for run in runs) is (version >= 12)
        assert len(await Plans(store).latest(9)) == (version >= 13)
        assert len(await Library(store).mine()) == len(await pages_of(store)) == (version >= 4)
        assert bool(await schedule(store, "zen")) is (version >= 5)
        miscounts = await latest_slips(database, zoe, [Topic.COUNT], most=9)
        assert any(miscount.cards for miscount in miscounts) is (version >= 8)
    assert rows_in(path, columns) == before
    backups = [rows_in(backup, columns_in(backup)) for backup in path.parent.glob("*.bak")]
    was_upgraded = version < schema.latest_format()
    assert backups == ([before] if was_upgraded else [])
    with files.read_only(path) as connection:
        files.check_pages(connection, thorough=True)
        assert files.unbalanced_wallets(connection) == 0


async def test_a_file_with_a_damaged_page_is_refused_untouched(path):
    restore(path, 2)
    data = bytearray(path.read_bytes())
    fourth_page = 3 * 4096
    data[fourth_page : fourth_page + 200] = b"\xff" * 200
    path.write_bytes(data)
    with pytest.raises(BadConfiguration, match=r"damaged.*restore a backup"):
        await open_database(path).__aenter__()
    assert path.read_bytes() == data
    assert list(path.parent.iterdir()) == [path]


async def test_a_forgotten_name_leaves_the_file_once_a_reader_lets_it(path, monkeypatch):
    monkeypatch.setattr(erasure, "_SECONDS_TO_WAIT_FOR_READERS", 0.01)
    async with open_database(path) as database:
        await save_rows(store_of(database, ANN), {"decks": "2"})
        with files.read_only(path) as reader:
            reader.execute("BEGIN").execute("SELECT * FROM players").fetchall()
            await erasure.erase(database, await erasure.disown(database, ANN))
            overwriting = asyncio.create_task(erasure.overwrite_deleted(database))
            assert await load_rows(store_of(database, ANN)) == {}
            assert not overwriting.done()
        await overwriting
        assert not any(b"DROP TABLE" in each.read_bytes() for each in path.parent.iterdir())
