"""Reading and deleting a long history in a real file, while another player goes on playing."""

import asyncio
import sqlite3

import pytest

from bot.app import open_services
from bot.settings import Settings
from engine.boards import store as standings
from engine.boards.entries import Board
from engine.chat.port import User
from engine.coaching import history
from engine.coaching.stats.store import totals
from engine.counting.catalog import SYSTEMS
from engine.db import files
from engine.db.schema import open_database
from engine.db.store import Store
from engine.players.privacy import erasure
from engine.players.privacy.store import everything_about
from engine.table.decisions import Topic
from engine.table.store import decisions, wallets
from tests.support.history import write_history

pytestmark = pytest.mark.real_time

ANN = User("telegram", "7654321098", "Annabelle")
BOB = User("telegram", "2", "Bob")
DRILLS = 100
ENDLESS_QUERY = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"


@pytest.fixture
async def path(tmp_path):
    path = tmp_path / "bot.sqlite3"
    await write_history(path, BOB, drills=1)
    await write_history(path, ANN, drills=DRILLS)
    return path


@pytest.fixture
async def database(path):
    async with open_database(path) as database:
        yield database


async def count(database, table):
    [(rows,)] = await database.run(f"SELECT count(*) FROM {table}")
    return rows


async def rows_about(database, user):
    async with database.snapshot() as snapshot:
        return [row async for records in everything_about(snapshot, user) for row in records.rows]


async def until_some_rounds_are_gone(database):
    while await count(database, "rounds") > 10 * DRILLS:  # noqa: ASYNC110
        await asyncio.sleep(0)


def is_on_disk(path, text):
    return any(text.encode() in file.read_bytes() for file in path.parent.iterdir())


async def test_every_long_read_is_answered_while_a_writer_has_its_turn(database):
    store = Store(database, ANN, ANN.id)
    scope = f"telegram:{ANN.id}"
    async with database.transaction() as transaction, asyncio.timeout(60):
        await transaction.run("DELETE FROM attempts")  # which no reader may see yet
        assert (await totals(store)).drills == DRILLS
        assert len(await history.scores_by_skill(store)) == 3
        assert len(await history.counting_drills(store)) == 40
        evidence = await history.evidence(store, SYSTEMS["hi-lo"])
        assert (len(evidence.counts), len(evidence.plays)) == (60, 1000)
        assert len(await decisions.latest_bets(database, ANN, most=5)) == 5
        assert len(await decisions.latest_slips(database, ANN, [Topic.PLAY], most=5)) == 5
        assert (await standings.read_page(database, ANN, scope, Board.SPEED, 0, 1)).own.rank == 1


async def test_a_read_under_way_holds_up_no_write_or_other_read_and_can_be_cancelled(database):
    reading = asyncio.create_task(database.read(ENDLESS_QUERY))
    async with asyncio.timeout(60):
        assert (await wallets.stake(database, BOB, "round", "bet", 10)).is_covered
        assert await database.read("SELECT amount FROM stakes") == [(10,)]
        assert not reading.done()
        reading.cancel()
        await asyncio.wait([reading])
    assert reading.cancelled()


async def test_a_read_that_is_cancelled_before_its_query_begins_ends_too(database):
    async with asyncio.timeout(60), database.snapshot() as snapshot:
        # The second query cannot begin until the first has been stopped.
        reads = [asyncio.create_task(snapshot.run(ENDLESS_QUERY)) for _ in range(2)]
        await asyncio.sleep(0)
        for read in reads:
            read.cancel()
    assert all(read.cancelled() for read in reads)


async def test_a_read_cannot_write(database):
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        await database.read("DELETE FROM rounds")


async def test_an_export_is_of_one_moment_and_one_given_up_lets_go_of_the_file(database):
    async with database.snapshot() as snapshot:
        everything = everything_about(snapshot, ANN)
        first = await anext(everything)
        assert first.table == "attempts"
        assert len(first.rows) < 10 * DRILLS
        await database.run("DELETE FROM decisions")
        assert not await database.try_to_empty_the_log()
        while (await anext(everything)).table != "decisions":
            pass
    assert await database.try_to_empty_the_log()
    assert await database.run("PRAGMA busy_timeout") == [(5000,)]


async def test_others_play_on_during_a_deletion_and_the_chips_add_up_throughout(path, database):
    bobs = await rows_about(database, BOB)
    nameless = await erasure.disown(database, ANN)
    assert await rows_about(database, ANN) == []
    erasing = asyncio.create_task(erasure.erase(database, nameless))
    await until_some_rounds_are_gone(database)
    await wallets.reload(database, BOB)
    assert not erasing.done()
    with files.read_only(path) as connection:
        assert files.unbalanced_wallets(connection) == 0
    await erasing
    await erasure.overwrite_deleted(database)
    assert await rows_about(database, BOB) == bobs
    assert [await count(database, table) for table in ("players", "attempts")] == [1, 10]
    assert not is_on_disk(path, ANN.name)
    assert not is_on_disk(path, ANN.id)


async def test_what_a_person_wrote_does_not_wait_for_their_long_history(database):
    await database.run(
        """INSERT INTO notes (player_id, title, body)
           SELECT id, 'Trip', 'Friday' FROM players WHERE user_id = ?""",
        ANN.id,
    )
    assert await count(database, "notes") == 1
    erasing = asyncio.create_task(erasure.erase(database, await erasure.disown(database, ANN)))
    await until_some_rounds_are_gone(database)
    assert await count(database, "notes") == 0
    await erasing


async def test_the_next_start_finishes_a_deletion_and_spares_what_they_did_since(path, caplog):
    async with open_database(path) as database:
        nameless = await erasure.disown(database, ANN)
        erasing = asyncio.create_task(erasure.erase(database, nameless))
        await until_some_rounds_are_gone(database)
        erasing.cancel()
        await wallets.stake(database, ANN, "round", "bet", 30)
        assert await count(database, "players") == 3
    async with open_services(path, Settings()) as services:
        await services.sessions.background.join()
        database = services.database
        assert await database.run("SELECT name FROM players") == [(BOB.name,), (ANN.name,)]
        assert [await count(database, table) for table in ("rounds", "decisions")] == [10, 20]
        assert (await wallets.wallet(database, ANN)).staked == 30
    assert caplog.messages == ["Finishing a /forget that was cut short"]
