"""The daily shoe, as it is played in a chat."""

import asyncio
import re

import pytest

from tests.support.boards import board, jump_to
from tests.support.counter import Counter, number_after
from tests.support.daily import daily, play_out
from tests.support.outages import answer_with_502s, block_the_bot
from tests.support.tables import company
from tests.support.virtual import in_memory_services, running


@pytest.fixture
def ann(telegram):
    return telegram.person()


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
        assert "next challenge comes in 1" in (await ann.ask("/daily")).text
        jump_to(world, "2027-03-04 00:00:01")
        tomorrow, result = await daily(ann)
        assert (tomorrow != mine, result.text[-2:]) == (True, "🔥2")
        jump_to(world, "2027-03-06 00:00:01")
        assert (await daily(ann))[1].text.endswith("🔥1")
        assert "2 days ◀" in (await board(ann, "daily")).text


async def test_a_group_never_sees_the_daily_and_quitting_it_uses_the_try(telegram):
    [ann] = company(telegram, "Ann")
    assert "start=daily" in (await ann.ask("/daily")).buttons["Open it in private"]
    alone = telegram.person(user_id=ann.id)
    await alone.say("/start daily")
    first_offer = await alone.expect("is ready")
    ready = await alone.ask("/daily")
    await alone.tap(first_offer, "Start")
    await alone.expect("Frame 1")
    await alone.say("/stop")
    await alone.expect("ended early")
    await alone.tap(ready, "Start")
    await alone.expect("next challenge")
    assert "You have had today's one try" in (await ann.ask("/daily")).text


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
        await counter.watch("the running count?")
        await ann.say(f"{counter.count:g}" if how == "own system" else "0")
        counter.count = number_after("count is", (await ann.expect("count is")).text)
    summary = await ann.expect("has no placing")
    if how == "own system":
        assert summary.text.endswith("🟩🟩🟩🟩🟩 5/5 🔥1")
    assert "1-day streak." in (await ann.ask("/me")).text


async def test_a_try_with_no_count_scored_has_nothing_to_share_or_send(telegram, ann):
    await ann.tap(await ann.ask("/daily"), "Start")
    counter = Counter(ann)
    await ann.tap(await counter.watch("Frame"), "Pause")
    await ann.tap(await counter.watch("Paused"), "Resume")
    summary = await play_out(counter)
    in_group = await telegram.person(chat=-100, user_id=ann.id).ask("/daily")
    assert "This try became practice" in summary.text
    assert "You have had today's one try" in in_group.text
    for posted in summary, in_group:
        assert posted.picture is None
        assert not re.search("/5|⬜|share", posted.text)
    jump_to(telegram, "2027-03-04 12:00")
    await ann.say("/challenge")
    overview = await ann.expect("The same cards as a friend")
    assert not any("yesterday" in label for label in overview.buttons)


async def test_the_offer_shows_the_tags_of_the_players_system(ann):
    assert "+1 for 2, 3, 4, 5, 6\n" in (await ann.ask("/daily")).text
    await ann.ask("/settings system=ko")
    assert "+1 for 2, 3, 4, 5, 6, 7\n" in (await ann.ask("/daily")).text


async def test_a_try_that_crosses_midnight_names_its_day_and_offers_the_new_one(telegram, ann):
    jump_to(telegram, "2027-03-03 23:59:30")
    _, summary = await daily(ann)
    assert "1st of 1 for Wednesday" in summary.text
    assert not re.search("today|tomorrow|/daily", summary.text)
    assert summary.text.endswith("truecount 2027-03-03 🟩🟩🟩🟩🟩 5/5 🔥1")
    await ann.tap(summary, "Today's challenge")
    assert "Thursday" in (await ann.expect("is ready")).text


async def test_a_try_that_stalls_after_midnight_is_not_said_to_go_on(telegram, ann):
    jump_to(telegram, "2027-03-03 23:59:30")
    counter = await answer_twice(ann)
    await counter.watch("Frame")
    answer_with_502s(telegram, seconds=60)
    summary = await ann.expect("cannot go on")
    assert list(summary.buttons) == ["📅 Today's challenge", "🏠 Home"]


@pytest.mark.parametrize("how", ["stopped", "none right"])
async def test_the_end_of_a_streak_says_tomorrow_once(telegram, ann, how):
    await daily(ann)
    jump_to(telegram, "2027-03-04 12:00")
    if how == "stopped":
        await answer_twice(ann)
        await ann.say("/stop")
        summary = await ann.expect("ended early")
    else:
        _, summary = await daily(ann, slips=range(5))
    assert "Your 1-day streak ends here." in summary.text
    assert summary.text.count("tomorrow") == 1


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


async def test_blocking_the_bot_is_a_stop(telegram, ann):
    await daily(ann)
    jump_to(telegram, "2027-03-04 12:00")
    await ann.tap(await ann.ask("/daily"), "Start")
    await ann.expect("Frame 4")
    await block_the_bot(ann, seconds=15)
    assert "You have had today's one try" in (await ann.ask("/daily")).text
    assert "No streak" in (await ann.ask("/me")).text


async def test_late_replies_lose_no_daily(world):
    """The network's own delays apply, with 3% of replies taking 1.5 s."""
    people = [world.person() for _ in range(10)]
    for _, summary in await asyncio.gather(*map(daily, people)):
        assert summary.text.endswith("5/5 🔥1")


async def test_asking_for_the_daily_in_the_middle_of_it_leaves_it_running(ann):
    counter = await answer_twice(ann)
    await ann.say("/daily")
    assert (await play_out(counter)).text.endswith("🟩🟩🟩🟩🟩 5/5 🔥1")
    assert any("in the middle of today's challenge" in each.text for each in ann.transcript)


async def test_players_are_placed_by_right_counts_and_then_by_time(telegram):
    ann, bob, cat, dan = (telegram.person(name) for name in ("Ann", "Bob", "Cat", "Dan"))
    assert "🥇 1st of 1 so far" in (await daily(ann, slips={0}, seconds_to_think=1))[1].text
    assert "🥇 1st of 2 so far" in (await daily(bob, seconds_to_think=20))[1].text
    assert "🥉 3rd of 3 so far" in (await daily(cat, slips={4}, seconds_to_think=10))[1].text
    _, summary = await daily(dan, slips={0, 1})
    assert "\n4th of 4 so far today, with 3 right" in summary.text
    await ann.say("/daily")
    assert "🥈 2nd of 4 so far" in (await ann.expect("next challenge")).text


async def test_the_result_is_a_picture_that_shows_no_card_and_a_group_may_see_it(world):
    [in_group] = company(world, "Ann")
    ann = world.person("Ann", user_id=in_group.id)
    _, summary = await daily(ann)
    await in_group.say("/daily")
    shared = await in_group.expect("1st of 1")
    assert shared.audience is None
    for posted in summary, shared:
        assert posted.picture.startswith(b"\x89PNG")
        assert posted.frames == []
        assert "count is" not in posted.text
        assert "🏠 Home" in posted.buttons


async def test_with_no_count_right_there_is_no_medal_or_placing(ann):
    _, summary = await daily(ann, slips=range(5))
    assert not re.search("[🥇🥈🥉]|1st", summary.text)
    assert "It takes one right count to be placed" in summary.text


async def test_a_stopped_daily_has_nothing_to_share_and_takes_nobodys_place(telegram, ann):
    await answer_twice(ann)
    await ann.say("/stop")
    summary = await ann.expect("Drill stopped")
    later = await ann.ask("/daily")
    for posted in summary, later:
        assert posted.picture is None
        assert not re.search("/5|🟥|🟩|share|[🥇🥈🥉]", posted.text)
        assert "🏠 Home" in posted.buttons
    assert "1st of 1" in (await daily(telegram.person("Bob"), slips=range(4)))[1].text


async def test_the_first_day_of_a_streak_brings_the_question_of_ones_name(telegram, ann):
    for _ in range(2):
        await daily(ann)
        await asyncio.sleep(5)
        telegram.skipped += 86_400
    assert sum("May I show your name?" in each.text for each in ann.transcript) == 1


@pytest.mark.parametrize(("date", "cards"), [("2027-03-01", 1), ("2027-03-07", 7)])
async def test_every_platform_shows_the_same_frames_live(telegram_server, discord, date, cards):
    """The two platforms share a database, as they do in one bot."""
    jump_to(discord, f"{date} 09:00")
    async with running(telegram_server, services=discord.services):
        people = [telegram_server.person(), discord.person(), discord.person(server=50)]
        telegram_server.edits_a_minute = 20  # the stricter account of its limit
        shown = [(await daily(person))[0] for person in people]
    assert shown[0] == shown[1] == shown[2]
    assert {len(frame) for frame in shown[0]} == {cards}
    assert not any(posted.is_clip for person in people for posted in person.transcript)
    paces = {
        re.search(r"[\d.]+ s a (card|frame), about", posted.text)[0]
        for person in people
        for posted in person.transcript
        if "Start at" in posted.text
    }
    assert len(paces) == 1
