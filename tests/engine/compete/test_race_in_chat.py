"""Races, through both real libraries."""

import asyncio
import re

import pytest

from tests.support.answers import key_in, keypad_of, numbers_in, tap_count
from tests.support.counter import Counter, tag
from tests.support.outages import answer_with_502s
from tests.support.races import opened, race
from tests.support.tables import company


def places(standings):
    return re.findall(r"(?m)^(\S+) (\w+) (\d+) point", standings.text)


async def test_a_race_with_a_tie_a_double_tap_a_silent_racer_and_other_systems(world):
    world.network.is_steady = True
    people = ann, bob, cat, dan, eve = company(world, "Ann", "Bob", "Cat", "Dan", "Eve")
    await cat.ask("/settings system=red-seven")
    lobby = await opened(people)
    assert "has started" in await company(world, "Fay")[0].tap_as_it_goes(lobby, "Join")
    # Ann and Bob are right, and as quick, in the first round alone.
    standings, *_ = await asyncio.gather(
        race(ann, wrong={2, 3, 4, 5}, wait=3),
        race(bob, wrong={2, 3, 4, 5}, wait=3),
        race(cat, "red-seven", wait=6, twice=True),
        race(dan, silent=True),
        race(eve, wait=9),
    )
    assert [" ".join(each) for each in places(standings)] == [
        *("🥇 Cat 5", "🥈 Eve 5", "🥉 Ann 1", "🥉 Bob 1", "· Dan 0"),
    ]
    assert not ann.cards_in_view
    public = [each for each in world.history if each.audience is None and not each.deleted]
    first_question = next(each.at for each in public if "the running count?" in each.text)
    first_result = next(each for each in public if each.text.startswith("✅"))
    assert first_result.at - first_question == pytest.approx(20, abs=1.1)  # sealed until time is up
    assert "Dan no answer" in first_result.text
    await ann.tap(standings, "Ratings")
    board = await ann.expect("🏆 Races")
    assert re.findall(r"(\w+) · \d+", board.text) == ["Cat", "Eve", "Ann", "Bob"]

    await bob.tap(standings, "Rematch")
    await bob.expect("1 so far: Bob")
    assert "You're in" in await ann.tap(standings, "Rematch")
    await bob.expect("2 racers")


async def test_a_knockout_speeds_up_until_one_is_left(discord):
    people = ann, bob, cat = company(discord, "Ann", "Bob", "Cat")
    await opened(people, "knockout show=emoji delay=4")
    standings, *_ = await asyncio.gather(
        race(ann, wrong={2}), race(bob, wrong={2, 4}), race(cat, wrong={1})
    )
    assert places(standings) == [("🥇", "Ann", "3"), ("🥈", "Bob", "2"), ("·", "Cat", "0")]
    frames = [each for each in ann.transcript if re.match("Frame [12] ", each.text)]
    gaps = [b.at - a.at for a, b in zip(frames[::2], frames[1::2], strict=True)]
    assert gaps == pytest.approx([4, 3.2, 2.6, 2.0], abs=0.2)


async def test_fifty_racers_fit_in_a_groups_budget(world):
    people = company(world, *(f"R{n}{'🎲' * 20}" for n in range(50)))
    await people[0].say("/race")
    lobby = await people[0].expect("Who's in")
    toasts = await asyncio.gather(*(person.tap(lobby, "Join") for person in people))
    assert all("You're in" in toast for toast in toasts)
    assert "holds 50" in await company(world, "Late")[0].tap(lobby, "Join")
    await people[0].tap(lobby, "Start now")

    async def answer(person, question, count):
        await asyncio.sleep(person.id % 50 / 10)
        await tap_count(person, question, count)

    count = 0
    while "Race over" not in (message := await people[0].next()).text:
        count += sum(tag("hi-lo", card) for frame in message.frames for card in frame)
        if "the running count?" in message.text and message.audience is None:
            await asyncio.gather(*(answer(person, message, count) for person in people))
            count = 0
    assert (message.text + (await people[0].next()).text).count("5 points") == 50


async def test_a_race_needs_a_group_and_two_and_stopping_one_does_not_void_it(telegram):
    assert "needs rivals" in (await telegram.person().ask("/race")).text
    ann, bob = company(telegram, "Ann", "Bob")
    lobby = await ann.ask("/race")
    assert "once there are two" in await ann.tap(lobby, "Start now")
    assert "race is on" in (await ann.ask("/table")).text
    await ann.expect("it takes two")
    await bob.expect("it takes two")
    await opened([ann, bob])
    racing = asyncio.gather(race(ann, wrong={1}), race(bob))
    await telegram.until(lambda: any(it.text.startswith("✅") for it in ann.visible), 100)
    await bob.say("/stop")
    await ann.say("/stop")
    standings, _ = await racing
    assert re.search(
        r"Bob 1 point.* · rating \d+ \(\+\d+\)\n.*Ann 0 points · rating \d+ \(-\d+\)",
        standings.text,
    )
    await telegram.until(lambda: any("Only whoever opened" in each.text for each in ann.visible))


async def test_the_leader_cannot_bank_a_win_by_stopping_and_a_lobby_can_be_left(telegram):
    ann, bob, cat = company(telegram, "Ann", "Bob", "Cat")
    lobby = await ann.ask("/race")
    for person, label in (bob, "Join"), (cat, "Join"), (cat, "Leave"), (ann, "Start now"):
        await person.tap(lobby, label)
    racing = asyncio.gather(race(ann), race(bob, wait=2))
    await telegram.until(lambda: any(it.text.startswith("✅") for it in ann.visible), 100)
    await ann.say("/stop")
    standings, _ = await racing
    assert [name for _, name, _ in places(standings)] == ["Ann", "Bob"]
    assert "No rating moves" in standings.text


@pytest.mark.parametrize("clips_play", [True, False])
async def test_a_race_comes_as_clips_unless_they_do_not_play_for_its_opener(telegram, clips_play):
    ann, bob = company(telegram, "Ann", "Bob")
    if not clips_play:
        alone = telegram.person(user_id=ann.id)
        await alone.say("/drill seconds=20")
        await alone.tap(await alone.expect("running count"), "Didn't play")
        await alone.expect("Frame 1")
        await alone.say("/stop")
    await opened([ann, bob])
    await bob.expect("the running count?")
    assert {each.is_clip for each in bob.transcript if each.frames} == {clips_play}


async def test_a_question_whose_time_ran_out_in_an_outage_is_put_again(discord):
    people = ann, bob = company(discord, "Ann", "Bob")
    await opened(people, "show=emoji")
    counter = Counter(ann)
    counter.count = 0
    await counter.watch("the running count?")
    await bob.expect("the running count?")
    await asyncio.sleep(2)
    answer_with_502s(discord, seconds=90)
    for person in people:
        await tap_count(person, await person.expect("the running count?"), counter.count)
    standings, _ = await asyncio.gather(race(ann), race(bob))
    assert [points for *_, points in places(standings)] == ["5", "5"]


async def first_question(person):
    """Counts a race's first round in Hi-Lo, and gives its question and its count."""
    count = 0
    while "the running count?" not in (message := await person.next()).text:
        count += sum(tag("hi-lo", card) for frame in message.frames for card in frame)
    return message, count


@pytest.mark.parametrize(
    ("systems", "centre"),
    [(("hi-lo", "hi-lo"), 0), (("red-seven", "red-seven"), -2), (("hi-lo", "zen"), None)],
)
async def test_the_grid_is_centred_on_the_start_unless_counts_differ(telegram, systems, centre):
    people = company(telegram, "Ann", "Bob")
    for person, system in zip(people, systems, strict=True):
        await person.say(f"/settings system={system}")
    await asyncio.sleep(10)
    await opened(people)
    question = await people[0].expect("the running count?")
    if centre is None:
        assert "OK" in question.buttons
    else:
        assert numbers_in(question) == list(range(centre - 7, centre + 8))


async def test_other_brings_one_keypad_and_a_count_without_ok_still_counts(world):
    people = ann, bob, cat = company(world, "Ann", "Bob", "Cat")
    await opened(people)
    question, count = await first_question(ann)
    for person in ann, bob:
        await person.tap(question, "Other…")
    keypad = await world.until(lambda: keypad_of(ann))
    await key_in(ann, keypad, count)
    await key_in(bob, keypad, 25)
    assert world.messages[question.id] == question
    await tap_count(cat, question, count)
    result = await ann.expect("The count")
    assert result.text.startswith("✅ Ann, Cat\n❌ Bob +25\n")
    assert re.search(
        r"After round 1 of 5\n🥇 Cat 1 point, .* s\n🥈 Ann 1 point, 20 s\n· Bob 0 points$",
        result.text,
    )
    await asyncio.sleep(2)
    assert len({each.id for each in ann.transcript if "OK" in each.buttons}) == 1
    assert keypad_of(ann) is None


async def test_between_rounds_a_large_field_has_its_leaders_named_and_the_rest_counted(world):
    people = company(world, *(f"R{n}{'🎲' * 20}" for n in range(50)))
    await opened(people)
    question, count = await first_question(people[0])
    await asyncio.gather(*(tap_count(person, question, count) for person in people[:20]))
    standings = (await people[0].expect("After round 1")).text.split("\n\n")[1].splitlines()
    assert len(standings) == 5
    assert standings[-1] == "Then 17 on 1 point, 30 on 0 points."
