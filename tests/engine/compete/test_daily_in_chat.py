"""The daily shoe, as it is played in a chat."""

import asyncio

import pytest

from tests.support.boards import board, jump_to
from tests.support.counter import Counter, number_after
from tests.support.outages import answer_with_502s
from tests.support.tables import company
from tests.support.virtual import in_memory_services, running


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def daily(person, slips=(), system="hi-lo"):
    await person.say("/daily")
    await person.tap(await person.expect("is ready"), "Start")
    counter = Counter(person, system)
    summary = await play_out(counter, slips)
    return counter.frames, summary


async def play_out(counter, slips=()):
    """Answers until the drill ends, and gives its summary."""
    while "the running count?" in (question := await counter.watch(("?", "Pace:"))).text:
        await counter.key_in(question, counter.count + (len(counter.verdicts) in slips))
    return question


async def test_the_daily_is_one_private_try_at_the_same_cards_until_midnight(telegram, discord):
    for world in telegram, discord:
        jump_to(world, "2027-03-03 23:40")
        ann, bob = (
            world.person("Ann", **{"server": 50} if world is discord else {}),
            world.person("Bob"),
        )
        await bob.ask("/settings system=ko")
        (mine, result), (theirs, _) = await daily(ann, slips={1}), await daily(bob, system="ko")
        assert mine == theirs
        assert result.text.endswith("truecount 2027-03-03 🟩🟥🟩🟩🟩 4/5 🔥1")
        assert all(each.audience == ann.id for each in ann.transcript) or world is telegram
        assert "next shoe comes in 0 h" in (await ann.ask("/daily")).text
        jump_to(world, "2027-03-04 00:00:01")
        tomorrow, result = await daily(ann)
        assert (tomorrow != mine, result.text[-2:]) == (True, "🔥2")
        jump_to(world, "2027-03-06 00:00:01")
        assert (await daily(ann))[1].text.endswith("🔥1")
        assert "2 days ◀" in (await board(ann, "daily")).text


async def test_a_group_never_sees_the_daily_and_quitting_it_ends_the_streak(telegram):
    [ann] = company(telegram, "Ann")
    assert "start=daily" in (await ann.ask("/daily")).buttons["Open it in private"]
    alone = telegram.person(user_id=ann.id)
    ready = await alone.ask("/start daily")
    await alone.tap(ready, "Start")
    await alone.expect("Frame 1")
    await alone.say("/stop")
    await alone.expect("To share")
    await alone.tap(ready, "Start")
    await alone.expect("next shoe")
    assert "🟥🟥🟥🟥🟥 0/5" in (await ann.ask("/daily")).text


@pytest.mark.parametrize("how", ["pause", "own system", "unplayed"])
async def test_a_practice_day_keeps_a_streak_but_adds_nothing(telegram, ann, how):
    await daily(ann)
    telegram.skipped += 86_400
    await ann.ask({"own system": "/system 1 1 1 1 1 0 0 0 -1 -1"}.get(how, "/settings show=clip"))
    await ann.tap(await ann.ask("/daily"), "Start")
    counter = Counter(ann)
    if how == "pause":
        await ann.tap(await counter.watch("Count these"), "Pause")
        await ann.tap(await counter.watch("Paused"), "Resume")
    elif how == "unplayed":
        await ann.tap(await counter.watch(), "Didn't play")
    for _ in range(5):
        await ann.tap(await counter.watch("the running count?"), "OK")
        await ann.say(f"{counter.count:g}" if how == "own system" else "0")
        counter.count = number_after("count is", (await ann.expect("count is")).text)
    squares = "🟩" * 5 + " 5" if how == "own system" else "⬜" * 5 + " 0"
    assert (await ann.expect("To share")).text.endswith(f"{squares}/5 🔥1")


async def answer_twice(person):
    """Starts the daily and gets two counts right. It returns as the third stretch begins."""
    await person.tap(await person.ask("/daily"), "Start")
    counter = Counter(person)
    for _ in range(2):
        await counter.key_in(await counter.watch(), counter.count)
    await counter.watch("Get ready")
    return counter


async def test_a_daily_goes_on_after_a_restart_from_the_first_stretch_not_yet_shown(
    telegram_server,
):
    ann, bob = telegram_server.person(), telegram_server.person("Bob")
    async with in_memory_services() as services:
        async with running(telegram_server, services=services):
            whole_shoe, _ = await daily(bob)
            await asyncio.sleep(2)
            before = await answer_twice(ann)
        async with running(telegram_server, services=services):
            await ann.say("/daily")
            await ann.tap(await ann.expect("still open"), "Go on")
            after = Counter(ann)
            summary = await play_out(after)
    assert before.frames + after.frames == whole_shoe
    assert summary.text.endswith("🟩🟩🟩🟩🟩 5/5 🔥1")


async def test_a_daily_that_the_platform_stalls_goes_on(world):
    ann = world.person()
    counter = await answer_twice(ann)
    await counter.watch("Frame")
    answer_with_502s(world, seconds=60)
    await ann.tap(await ann.expect("Your try is not lost"), "Go on")
    assert (await play_out(Counter(ann))).text.endswith("🟩🟩🟩🟩🟩 5/5 🔥1")


async def test_late_replies_lose_no_daily(world):
    """The network's own delays apply, with 3% of replies taking 1.5 s."""
    people = [world.person() for _ in range(10)]
    for _, summary in await asyncio.gather(*map(daily, people)):
        assert summary.text.endswith("5/5 🔥1")


async def test_asking_for_the_daily_in_the_middle_of_it_leaves_it_running(ann):
    counter = await answer_twice(ann)
    await ann.say("/daily")
    assert (await play_out(counter)).text.endswith("🟩🟩🟩🟩🟩 5/5 🔥1")
    assert any("in the middle of today's shoe" in each.text for each in ann.transcript)
