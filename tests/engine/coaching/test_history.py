"""What the coach reads of a player's decisions at tables, through real SQL."""

from dataclasses import replace
from itertools import count

import pytest

from engine.blackjack.cards import Card
from engine.chat.port import Place, User
from engine.coaching import history
from engine.coaching.diagnosis.habits import Sample
from engine.coaching.stats.progress import Score
from engine.counting.catalog import HI_LO
from engine.db.store import Store
from engine.drills.kinds.count import COUNTING
from engine.drills.kinds.true_count import TRUE_COUNTS
from engine.drills.options import DrillOptions
from engine.drills.steps import Ask, Attempt
from engine.drills.store import add_attempt, start_run
from engine.table.decisions import NO_ANSWER, Topic
from engine.table.store.decisions import add_decision, latest_slips
from tests.support.tables import decision
from tests.support.virtual import in_memory_services

ANN = User("telegram", "1", "Ann")
CARDS = tuple(map(Card.from_code, ["2h", "5s", "Kd", "6c", "3d"]))


@pytest.fixture
async def store():
    """Ann's way into an empty database, in which each record is a second later than the last."""
    async with in_memory_services() as services:
        services.database.now = count(1).__next__
        yield Store(services.database, ANN, ANN.id)


def table_count(chosen, right="+3", **fields):
    return decision(Topic.COUNT, chosen, right, **{"cards": CARDS} | fields)


async def record(store, *decisions):
    for each in decisions:
        await add_decision(store.database, store.user, each, practice=False)


async def test_a_count_comes_back_with_its_cards_and_a_bet_with_none(store):
    slips = [table_count("+2"), decision(Topic.BET, "10", "20")]
    await record(store, *slips)
    assert await latest_slips(store.database, ANN, list(Topic), most=9) == slips[::-1]


async def test_twenty_counts_at_a_table_are_enough(store):
    await record(store, *[table_count("+3")] * 19)
    assert (await history.evidence(store, HI_LO)).lacking[COUNTING] == 1
    await record(store, table_count("-1.5"))
    evidence = await history.evidence(store, HI_LO)
    assert COUNTING not in evidence.lacking
    assert evidence.counts[-1] == Sample(list(CARDS), expected=3, given=-1.5)


@pytest.mark.parametrize(
    "left_out",
    [
        pytest.param(table_count("+3", hinted=True), id="hinted"),
        pytest.param(table_count(NO_ANSWER), id="unanswered"),
        pytest.param(table_count("+3", system="zen"), id="in another system"),
        pytest.param(table_count("+3", cards=()), id="without its cards"),
        pytest.param(decision(Topic.ACES, "3", "3", cards=CARDS), id="of aces"),
        pytest.param(decision(TRUE_COUNTS.key, "+3", "+3", cards=CARDS), id="true"),
    ],
)
async def test_a_count_that_says_nothing_of_their_running_count_is_left_out(store, left_out):
    await record(store, table_count("0"), left_out)
    assert [sample.given for sample in await history.count_samples(store, HI_LO)] == [0]


async def test_another_player_s_counts_are_left_out(store):
    await record(store, table_count("0"))
    await record(replace(store, user=User("discord", ANN.id, "Ann")), table_count("+3"))
    assert [sample.given for sample in await history.count_samples(store, HI_LO)] == [0]


async def test_the_latest_sixty_counts_of_drills_and_tables_come_in_order_of_time(store):
    place = Place(ANN.platform, ANN.id)
    ask = Ask(subject=None, expected=3, skill=COUNTING, cards=CARDS)
    run_id = await start_run(store.database, ANN, place, DrillOptions(system=HI_LO))
    for given in range(150):
        if given % 3 == 0:
            attempt = Attempt(ask, given=given, seconds=1)
            await add_attempt(
                store.database, run_id, place, attempt, counts=False, explanation=None
            )
        else:
            await record(store, table_count(f"+{given}"))
    samples = await history.count_samples(store, HI_LO)
    assert [sample.given for sample in samples] == list(range(90, 150))


async def test_a_bet_that_the_table_accepted_is_no_error(store):
    close_call = replace(decision(Topic.BET, "20", "30"), correct=True)
    await record(
        store, decision(Topic.BET, "10", "30"), close_call, decision(Topic.BET, "40", "30")
    )
    assert (await history.evidence(store, HI_LO)).bet_errors == [10, 0, -20]


async def test_a_true_count_at_a_table_is_scored_as_that_skill(store):
    answers = [decision(TRUE_COUNTS.key, chosen, "+2") for chosen in ("+2", "+1", NO_ANSWER)]
    await record(store, *answers)
    assert await history.scores_by_skill(store) == {TRUE_COUNTS: Score(1, 3)}
