"""`/me`."""

import asyncio

import pytest

from engine.boards.entries import DAY, Board, Entry
from engine.wording.buttons import DAILY
from tests.support.boards import enter
from tests.support.counter import Counter
from tests.support.daily import daily
from tests.support.tables import stack_shoes


async def me(person):
    await person.say("/me")
    return await person.expect("Your progress")


async def test_a_newcomer_is_shown_where_to_begin_and_nothing_is_stored(anyone):
    record = await me(anyone)
    for words in "No streak", "Stage 1 of", "1,000 play chips", "None yet":
        assert words in record.text
    assert record.rows[0][0] == "🎓 Course"
    assert "🏠 Home" in record.buttons
    assert await anyone.world.services.database.run("SELECT * FROM players") == []


async def test_a_streak_is_shown_for_as_long_as_it_lives(telegram):
    ann = telegram.person()
    await ann.ask("/settings show=emoji")
    await ann.tap(await ann.ask("/daily"), "Start")
    counter = Counter(ann)
    for _ in range(5):
        await counter.key_in(await counter.watch("the running count?"), counter.count)
    await asyncio.sleep(15)
    today = await me(ann)
    assert "🔥 1-day streak.\n" in today.text
    assert "Streaks: #1 of 1 🥇" in today.text
    assert DAILY.label not in today.buttons

    telegram.skipped += DAY
    tomorrow = await me(ann)
    assert "1-day streak. Play today's challenge to keep it." in tomorrow.text
    assert tomorrow.rows[0][0] == DAILY.label

    telegram.skipped += DAY
    too_late = (await me(ann)).text
    assert "No streak" in too_late
    assert "Longest streak: 1 day" in too_late


@pytest.mark.parametrize("how", ["failed", "stopped at once"])
async def test_a_try_that_is_used_up_is_not_offered(telegram, how):
    ann = telegram.person()
    if how == "failed":
        await daily(ann, slips=range(5))
    else:
        await ann.tap(await ann.ask("/daily"), "Start")
        await ann.expect("Get ready")
        await ann.say("/stop")
        await ann.expect("ended early")
    record = await me(ann)
    assert "None yet. Tomorrow's challenge can give you one." in record.text
    assert "today" not in record.text.lower()
    assert DAILY.label not in record.buttons


async def test_a_ranked_run_and_a_blackjack_show_as_ranks_a_best_and_chips(telegram, monkeypatch):
    stack_shoes(monkeypatch, "A 9 K 9")
    await enter(telegram, "Cat", Entry(-30))
    ann = telegram.person()
    await ann.say("/drill ranked show=emoji")
    await Counter(ann).play()
    await asyncio.sleep(15)
    await ann.say("/blackjack")
    await ann.expect("Round over")
    await ann.say("/stop")
    lines = (await me(ann)).text.splitlines()
    for line in (
        "🏦 1,015 play chips, up 15 in all",
        "Speed: #2 of 2 🥈",
        "Accuracy: 15 more answers to be ranked",
        "Fastest clean count: 78 s a deck",
    ):
        assert line in lines


async def test_a_group_sees_its_own_ranks_and_at_most_five(telegram):
    await enter(telegram, "Cat", Entry(-10), community="elsewhere")
    for board in Board:
        result = Entry(-30) if board is Board.SPEED else Entry(1, hits=40, asked=40)
        await enter(telegram, "Ann", result, board, user_id=7)
    text = (await me(telegram.person("Ann", chat=-100, user_id=7))).text
    assert "Speed: #1 of 1" in text
    assert text.count("#") == 5
