"""Runs that the release stored, with their luck left in, beside what it said of them."""

import json
from pathlib import Path

import pytest

from bot.queries.runs import run_json
from engine.analysis.simulation.difference import difference
from engine.chat.port import User
from engine.db.players import enrol
from engine.db.store import Store
from engine.simulation.store import Archive

RELEASE = json.loads((Path(__file__).parents[2] / "data" / "older_runs.json").read_text("utf-8"))


@pytest.fixture
def ann(telegram):
    return telegram.person()


@pytest.fixture
async def archive(telegram, ann):
    """Gives Ann the release's two runs."""
    user = User("telegram", str(ann.id), ann.name)
    database = telegram.services.database
    async with database.transaction() as transaction:
        player_id = await enrol(transaction, user)
        for row in RELEASE["rows"]:
            await transaction.run(
                """INSERT INTO simulations
                       (player_id, community, scenario, ramp, tally, batches, finished_at)
                   VALUES (?, '', ?, ?, ?, ?, 0)""",
                player_id,
                *row.values(),
            )
    return Archive(Store(database, user, community=""))


async def test_they_open_and_compare_with_the_figures_that_they_had(archive):
    printed = RELEASE["printed"]
    before = await archive.find(1)
    after = await archive.find(2)
    fields = run_json(after)
    for name in printed.keys() - {"against", "difference", "by_count"}:
        assert fields[name] == pytest.approx(printed[name]), name
    by_count = {row["count"]: row for row in fields["by_count"]}
    for row in printed["by_count"]:
        assert {name: by_count[row["count"]][name] for name in row} == pytest.approx(row)
    gain = difference(before, after)
    assert {"ev": gain.ev, "standard_error": gain.standard_error} == pytest.approx(
        printed["difference"]
    )


@pytest.mark.usefixtures("archive")
async def test_two_of_them_are_compared_with_no_word_of_luck(ann):
    compared = await ann.ask("/runs 1 2")
    assert "run 2 makes about 3.0 an hour less. The error of that is ±0.9." in compared.text
    assert "luck" not in compared.text


@pytest.mark.usefixtures("archive")
async def test_a_change_to_one_advises_refining_it_and_that_takes_its_luck_out(ann):
    await ann.say("/runs 1")
    assert "Luck is taken out" not in (await ann.expect("EV a round")).text
    await ann.say("/simulate run=1 change=6:5")
    compared = await ann.expect("Run 3 against run 1")
    assert "Run 1 is from an older version" in compared.text

    await ann.tap(compared, "Refine run 1")
    refined = await ann.expect("Run 4 against run 1")
    assert "older version" not in refined.text
    await ann.tap(refined, "Open run 4")
    opened = await ann.expect("Luck is taken out")
    assert "seed 1" in opened.text
    assert "you would win about" in refined.text
