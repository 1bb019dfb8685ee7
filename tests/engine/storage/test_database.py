import asyncio
import sqlite3
from contextlib import closing

import pytest

from engine.blackjack.rules import Rules
from engine.chat.port import Place, User
from engine.errors import BadConfiguration
from engine.storage import schema, wallets
from engine.storage.players import enrol, load_settings, save_settings
from engine.storage.rounds import Played, settle_round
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


async def test_a_database_of_the_first_format_is_upgraded_whole(path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(schema, "_scripts", lambda first=schema._scripts()[:1]: first)  # noqa: B008
        async with open_database(path) as database:
            await save_settings(database, ANN, {"decks": "2"})
    async with open_database(path) as database:
        assert await load_settings(database, ANN) == {"decks": "2"}
        assert (await wallets.wallet(database, ANN)).balance == 10_000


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
