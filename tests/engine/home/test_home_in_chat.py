"""The home screen, as it changes with a player."""

import asyncio

import pytest

from tests.support.counter import Counter
from tests.support.learner import Learner
from tests.support.tables import company

DAY = 24 * 3600


@pytest.fixture
def ann(telegram):
    return telegram.person()


def first_button(message):
    assert len(message.buttons) <= 7
    return message.rows[0][0]


async def play_the_daily(person):
    await person.tap(await person.ask("/daily"), "Start")
    counter = Counter(person)
    while "running count" in (await counter.watch(["running count", "Drill done"])).text:
        await person.say(f"{counter.count:g}")
    await asyncio.sleep(15)


async def go_home(person):
    await person.say("/start")
    return await person.expect("Welcome")


@pytest.mark.parametrize("typed", ["/start", "/home", "hi", "play", "menu"])
async def test_a_first_visit_is_one_tap_from_its_first_card(ann, typed):
    welcome = await ann.ask(typed)
    assert first_button(welcome) == "▶️ First drill"
    await ann.tap(welcome, "First drill")
    assert len((await ann.expect("Frame 1")).frames) == 1


async def test_home_knows_someone_who_is_back_and_goes_once_it_is_used(world):
    ann = world.person()
    await ann.tap(await ann.ask("/start"), "First drill")
    summary = await Counter(ann).play()
    await ann.tap(summary, "Home")
    home = await ann.next()
    assert "Welcome back" in home.text
    assert "Stage 1 of 11" in home.text
    await ann.tap(home, first_button(home))
    lesson = await ann.expect("1. The game")
    await asyncio.sleep(30)
    assert [each.id for each in ann.visible] == [summary.id, lesson.id]


async def test_a_streak_that_is_at_stake_comes_first_and_a_lost_one_is_named(telegram, ann):
    await play_the_daily(ann)
    done = await go_home(ann)
    assert "1-day streak · Today's challenge is done" in done.text
    assert "course" in first_button(done)
    assert "⏰ Remind me daily" in done.buttons

    telegram.skipped += DAY
    at_stake = await go_home(ann)
    assert "1-day streak · Play today's challenge within 11 h 5" in at_stake.text
    assert "challenge" in first_button(at_stake)
    await play_the_daily(ann)

    telegram.skipped += 3 * DAY
    assert "Your 2-day streak has ended" in (await go_home(ann)).text


async def test_missed_plays_come_first_only_once_the_chart_has_been_taught(ann):
    learner = Learner(ann, carelessness=1)
    for typed in "/course tags", "/chart show=text":
        learner.study((await ann.ask(typed)).text)
    await ann.say("/drill strategy questions=8")
    await learner.sit()
    before = await go_home(ann)
    assert "8 missed plays due" in before.text
    assert "course" in first_button(before)

    learner.carelessness = 0
    await ann.ask("/settings show=emoji")
    await ann.say("/course placing")
    await learner.sit()
    assert "Review" in first_button(await go_home(ann))


async def test_a_groups_home_offers_the_table_a_race_and_the_boards(world):
    [ann] = company(world, "Ann")
    for _ in "new", "back":
        home = await go_home(ann)
        assert len(home.buttons) <= 7
        assert {"🃏 Table", "🏁 Race", "🏆 Leaderboard"} <= set(home.buttons)
        await ann.say("/drill cards=8 checks=0")
        await Counter(ann).play()


async def test_home_offers_nothing_that_would_spoil_a_test_or_the_daily(ann):
    await ann.tap(await ann.ask("/course tags"), "Take the test")
    await ann.expect("1/20")
    in_a_test = await ann.ask("home")
    assert "middle of your test" in in_a_test.text
    assert list(in_a_test.buttons) == ["✖️ Close"]
    await ann.say("/stop")
    await ann.expect("Drill stopped")

    await ann.tap(await ann.ask("/daily"), "Start")
    counter = Counter(ann)
    await counter.watch(["running count"])
    await ann.say(f"{counter.count:g}")
    await counter.watch(["running count"])
    assert "middle of your daily" in (await ann.ask("home")).text
    in_the_way = await ann.ask("/drill")
    assert "middle of today's challenge" in in_the_way.text
    assert not in_the_way.buttons
    assert not any("That's help" in each.text for each in ann.transcript)
    await ann.say("/stop")
    await ann.expect("Drill stopped")
    assert "have no streak" in (await go_home(ann)).text


@pytest.mark.parametrize("typed", ["/stop", "/course tags", "/course testout"])
async def test_there_is_a_way_home(ann, typed):
    assert "🏠 Home" in (await ann.ask(typed)).buttons
