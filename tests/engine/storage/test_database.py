import asyncio
import sqlite3
from contextlib import closing

import pytest

from engine.chat.port import User
from engine.errors import BadConfiguration
from engine.storage import schema
from engine.storage.players import enrol, load_settings, save_settings
from engine.storage.schema import open_database

pytestmark = pytest.mark.real_time

ANN = User("telegram", "1", "Ann'); DROP TABLE players; --")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "bot.sqlite3"


async def test_what_is_saved_is_there_after_reopening_and_only_for_its_owner(path):
    async with open_database(path) as database:
        await save_settings(database, ANN, {"decks": "2", "delay": "1"})
        await save_settings(database, ANN, {"delay": None})
    async with open_database(path) as database:
        assert await load_settings(database, ANN) == {"decks": "2"}
        assert await load_settings(database, User("discord", "1", "Ann")) == {}
        assert await database.run("SELECT name FROM players") == [(ANN.name,)]
        pragmas = ("journal_mode", "foreign_keys", "synchronous")
        assert [(await database.run(f"PRAGMA {each}"))[0][0] for each in pragmas] == ["wal", 1, 2]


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
        saving = asyncio.create_task(save_settings(database, ANN, {"decks": "2"}))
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
        assert await load_settings(database, ANN) == {}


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
