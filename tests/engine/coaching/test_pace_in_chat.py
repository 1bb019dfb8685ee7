"""Counting drills that find a player's pace, and name a new best."""

import asyncio
from itertools import pairwise

import pytest

from tests.support.counter import Counter, number_after
from tests.support.learner import Learner


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def drill(person, options="", slips=()):
    await person.say(f"/drill show=emoji {options}")
    return await Counter(person).play(slips)


async def again(person, summary, slips=()):
    await person.tap(summary, "Again")
    counter = Counter(person)
    return await counter.play(slips), counter


def pace_of(summary):
    return number_after("Pace:", summary.text)


async def test_clean_runs_get_faster_with_more_cards_a_frame_until_the_chat_can_do_no_more(ann):
    summary = await drill(ann)
    paces = [pace_of(summary)]
    cards_a_frame = [1]
    while "as fast as this chat can go" not in summary.text:
        promised = number_after("go faster:", summary.text)
        summary, counter = await again(ann, summary)
        assert pace_of(summary) == pytest.approx(promised, abs=1)
        assert "New best" in summary.text
        paces.append(pace_of(summary))
        cards_a_frame.append(len(counter.frames[0]))

    assert paces[:3] == pytest.approx([166, 141, 120], abs=1)
    assert cards_a_frame[:3] == [1, 2, 2]
    assert cards_a_frame == sorted(cards_a_frame)
    assert paces[-1] == pytest.approx(3.2 * 52 / 8, abs=0.5)
    frames = [each for each in ann.transcript if each.frames]
    assert not any(each.is_clip for each in frames)
    assert min(later.at - earlier.at for earlier, later in pairwise(frames)) >= 3


async def test_a_miscount_slows_the_next_run_and_a_silence_does_not(discord):
    ann = discord.person()
    summary = await drill(ann, slips={0})
    assert pace_of(summary) == pytest.approx(104, abs=0.5)
    assert "go slower: 120 s a deck" in summary.text
    await ann.tap(summary, "Again")
    assert "Next time" not in (await ann.expect("seem to be away")).text
    assert pace_of(await drill(ann)) == pytest.approx(120, abs=0.5)


async def test_a_pace_that_was_set_is_kept_until_it_is_handed_back(ann):
    await drill(ann)
    await ann.ask("/settings seconds=200")
    for _ in range(2):
        summary = await drill(ann)
        assert pace_of(summary) == pytest.approx(200, abs=0.5)
        assert "Next time" not in summary.text
    await ann.tap(await ann.ask("/settings"), "Pace")
    await ann.tap(await ann.next(), "Find my pace")
    assert "Pace: found for you" in (await ann.next()).text
    assert pace_of(await drill(ann)) == pytest.approx(141, abs=1)


async def test_a_size_of_frame_that_was_set_is_kept(ann):
    summary = await drill(ann, "cards=1")
    assert "as fast as this chat can go" in summary.text
    _, counter = await again(ann, summary)
    assert {len(frame) for frame in counter.frames} == {1}


async def test_a_failed_try_at_large_frames_does_not_make_the_next_drill_fast(ann):
    summary = await drill(ann, "cards=8", slips={0})
    assert pace_of(summary) < 25
    assert "Next time" not in summary.text
    assert "about 166 s a deck" in (await ann.ask("/drill")).text


async def test_each_system_has_a_pace_of_its_own(ann):
    await drill(ann)
    assert "about 166 s a deck" in (await ann.ask("/drill system=zen")).text


async def test_only_a_faster_clean_run_is_a_new_best(ann):
    assert "first best" in (await drill(ann, "cards=4 seconds=60")).text
    assert "🏅" not in (await drill(ann, "cards=4 seconds=60")).text
    assert "🏅" not in (await drill(ann, "cards=4 seconds=45", slips={0})).text
    assert "New best: 52 s a deck! It was 60" in (await drill(ann, "cards=4 seconds=52")).text


async def test_a_quicker_countdown_is_a_new_best(ann):
    learner = Learner(ann)
    learner.study((await ann.ask("/course tags")).text)
    endings = []
    for learner.seconds_a_deck in 40, 45, 30:
        await asyncio.sleep(5)
        await ann.say("/drill deck show=emoji")
        endings.append((await learner.sit()).text)
    assert "first best" in endings[0]
    assert "🏅" not in endings[1]
    assert number_after("New best:", endings[2]) == pytest.approx(30, abs=2)
    assert number_after("It was", endings[2]) == pytest.approx(40, abs=2)
