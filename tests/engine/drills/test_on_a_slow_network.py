"""Drills on a network that is slow, uneven or down, judged by what reached the screen."""

import asyncio
from random import Random
from statistics import mean

import pytest

from tests.support.boards import board
from tests.support.counter import Counter, number_after
from tests.support.outages import answer_with_502s
from tests.support.screens import seconds_on_screen

RANKED_AT_26 = "/drill mode=ranked show=emoji seconds=26"  # three cards a frame, so 1.5 s each


@pytest.fixture
def ann(world):
    return world.person()


@pytest.fixture(params=[True, False], ids=["stamped", "unstamped"])
def with_or_without_stamps(request, world):
    world.stamps_edits = request.param


async def play(person, command):
    await person.say(command)
    return await Counter(person).play()


@pytest.mark.parametrize("show", ["emoji", "images"])
async def test_the_pace_holds_when_edits_take_up_to_0_8_s(world, ann, show):
    random = Random(1)
    world.network.edits = lambda _: (random.uniform(0.2, 0.4), random.uniform(0.2, 0.4))
    summary = await play(ann, f"/drill delay=1.25 checks=0 show={show}")
    assert "1 of 1 right" in summary.text
    assert mean(seconds_on_screen(ann).values()) == pytest.approx(1.25, rel=0.03)
    assert number_after("Pace:", summary.text) == pytest.approx(65, rel=0.03)


@pytest.mark.parametrize("seconds_an_edit", [1.2, 2])
async def test_the_pace_that_was_shown_is_the_one_that_is_ranked(world, ann, seconds_an_edit):
    world.network.edits = lambda _: (seconds_an_edit / 2, seconds_an_edit / 2)
    summary = await play(ann, RANKED_AT_26)
    shown = mean(seconds_on_screen(ann).values()) * 52 / 3
    ranked = number_after("No error at", summary.text)
    assert ranked == number_after("Pace:", summary.text) == pytest.approx(shown, rel=0.05)
    assert f"{ranked:g} s a deck" in (await board(ann, "speed")).text


async def test_a_reply_that_is_late_costs_nothing(world, ann):
    world.network.delay_edit(3, back=1.5)
    summary = await play(ann, RANKED_AT_26)
    assert number_after("No error at", summary.text) == pytest.approx(26, rel=0.05)
    assert not any("Sorry" in message.text for message in ann.transcript)


async def test_a_late_reply_with_no_stamp_slows_one_frame_and_voids_nothing(world, ann):
    world.stamps_edits = False
    world.network.delay_edit(3, back=1.5)
    assert "No error at" in (await play(ann, RANKED_AT_26)).text
    assert max(seconds_on_screen(ann).values()) < 2.5


async def test_frames_keep_their_schedule_when_every_reply_outlasts_a_frame(telegram):
    telegram.network.edits = lambda _: (0.2, 1.5)
    ann = telegram.person()
    assert "1 of 1 right" in (await play(ann, "/drill delay=1.25 checks=0 show=emoji")).text
    assert mean(seconds_on_screen(ann).values()) == pytest.approx(1.25, rel=0.03)


@pytest.mark.usefixtures("with_or_without_stamps")
async def test_a_request_that_is_late_still_leaves_its_cards_half_their_time(world, ann):
    world.network.delay_edit(3, there=1.5)
    assert "Ranked as 5 of 5" in (await play(ann, RANKED_AT_26)).text
    assert min(seconds_on_screen(ann).values()) >= 0.75


async def test_edits_that_arrive_out_of_order_void_a_ranked_run_and_it_says_why(telegram):
    telegram.network.edits = lambda number: (4, 0.1) if number == 3 else (0.5, 1.5)
    telegram.stamps_edits = False
    ann = telegram.person()
    summary = await play(ann, RANKED_AT_26)
    order = [number_after("Frame", each.text) for each in ann.transcript if each.frames]
    assert order[:4] == [1, 2, 4, 3]
    assert "gone by before you could count it" in summary.text
    assert "void" in summary.text


@pytest.mark.usefixtures("with_or_without_stamps")
@pytest.mark.parametrize("usual", [0.1, 0.9])
async def test_whatever_the_delays_each_card_has_half_its_time_or_the_run_is_void(world, usual):
    random = Random(2)

    def one_way():
        return usual + (random.uniform(0, 2.5) if random.random() < 0.05 else 0)

    world.network.edits = lambda _: (one_way(), one_way())
    stood = 0
    for _ in range(8):
        person = world.person()
        summary = await play(person, RANKED_AT_26)
        if "void" in summary.text:
            assert "held up the cards" in summary.text
            continue
        stood += 1
        seconds = seconds_on_screen(person)
        assert 3 * len(seconds) == number_after("over", summary.text)
        assert min(seconds.values()) >= 0.75
    assert stood


async def test_late_replies_void_no_ranked_run(world):
    """The network's own delays apply, with 3% of replies taking 1.5 s."""
    for _ in range(5):
        people = [world.person() for _ in range(5)]
        for summary in await asyncio.gather(*(play(each, RANKED_AT_26) for each in people)):
            assert "No error at" in summary.text


@pytest.mark.parametrize("seconds", [10, 60])
@pytest.mark.parametrize("show", ["emoji", "images"])
async def test_a_drill_waits_out_502s_and_goes_on_from_a_stated_count(world, ann, seconds, show):
    await ann.say(f"/drill cards=2 checks=0 show={show}")
    counter = Counter(ann)
    await counter.watch("Frame 5")
    answer_with_502s(world, seconds)
    count_before = counter.count
    assert "Sorry, the chat held up the cards" in (await counter.watch("Start at")).text
    assert not ann.cards_in_view
    assert counter.count == count_before or len(counter.frames) == 6  # a retry got through
    assert "1 of 1 right" in (await counter.play()).text


@pytest.mark.parametrize("seconds", [10, 60])
async def test_502s_that_hold_up_a_verdict_lose_nothing(world, ann, seconds):
    await ann.say("/drill cards=4 checks=5 show=emoji")
    counter = Counter(ann)
    await counter.watch()
    await asyncio.sleep(2)
    answer_with_502s(world, seconds)
    await ann.say(f"{counter.count:g}")
    assert "(100%)" in (await counter.play()).text
    assert len(counter.verdicts) > 1


async def count_to_the_only_question(person):
    await person.say("/drill cards=8 checks=0 show=emoji")
    counter = Counter(person)
    return counter, await counter.watch()


async def test_a_question_whose_time_ran_out_in_an_outage_is_put_again(discord):
    counter, first_question = await count_to_the_only_question(discord.person())
    await asyncio.sleep(2)
    answer_with_502s(discord, seconds=120)
    summary = await counter.play(keypad=True)
    assert "1 of 1 right" in summary.text
    await discord.until(lambda: first_question.id not in discord.messages)


async def test_a_press_that_discord_lost_in_an_outage_can_be_made_again(discord):
    ann = discord.person()
    counter, question = await count_to_the_only_question(ann)
    await asyncio.sleep(50)
    answer_with_502s(discord, seconds=5)
    with pytest.raises(TimeoutError):
        await ann.tap(question, "Other…")
    await asyncio.sleep(20)  # which is past the question's 60 s
    await counter.key_in(await ann.expect("and then OK"), counter.count)
    assert "1 of 1 right" in (await counter.play()).text
