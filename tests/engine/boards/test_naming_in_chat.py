"""The one question about showing a name."""

import asyncio

import pytest

from tests.support.boards import board
from tests.support.counter import Counter
from tests.support.races import opened, race
from tests.support.tables import company

QUESTION = "May I show your name?"


async def ranked_run(person):
    await person.say("/drill mode=ranked show=emoji")
    await Counter(person).play()
    await asyncio.sleep(15)


def questions(person):
    return [each for each in person.transcript if QUESTION in each.text]


@pytest.mark.parametrize(
    ("answer", "name"), [("Show my name", "Ann"), ("Stay anonymous", "Anonymous")]
)
async def test_the_first_ranked_result_asks_and_the_answer_holds(world, answer, name):
    ann = world.person("Ann")
    await ranked_run(ann)
    [question] = questions(ann)
    assert question.rows == (("Show my name", "Stay anonymous"),)
    await ann.tap(question, answer)
    confirmation = await ann.expect("Your name is")
    assert (confirmation.id, "🏠 Home" in confirmation.buttons) == (question.id, True)
    assert f"🥇 {name} · " in (await board(world.person("Zed"), "speed")).text


async def test_silence_keeps_the_name_hidden_and_is_not_asked_again(telegram):
    ann = telegram.person()
    for _ in range(2):
        await ranked_run(ann)
    assert len(questions(ann)) == 1
    assert "🥇 Anonymous" in (await board(telegram.person("Zed"), "speed")).text


@pytest.mark.parametrize("choice", ["shown", "hidden"])
async def test_someone_who_has_chosen_is_not_asked(telegram, choice):
    ann = telegram.person()
    await board(ann, f"name={choice}")
    await ranked_run(ann)
    assert questions(ann) == []


async def test_nobody_else_in_a_group_can_answer(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await ranked_run(ann)
    [question] = questions(ann)
    assert "for someone else" in await bob.tap(question, "Show my name")
    assert await telegram.services.database.run("SELECT name FROM players WHERE listed") == []


async def test_a_first_race_asks_under_its_standings_and_each_answers_for_themselves(world):
    people = ann, bob = company(world, "Ann", "Bob")
    await opened(people, "show=emoji")
    first, _ = await asyncio.gather(race(ann), race(bob, wrong={1}))
    assert "is shown" in await bob.tap(first, "Show my name")
    assert world.messages[first.id] == first
    page = await board(world.person("Zed"), "race")
    assert [line.split()[1] for line in page.text.splitlines()[1:3]] == ["Anonymous", "Bob"]

    await asyncio.sleep(60)
    await opened(people, "show=emoji")
    second, _ = await asyncio.gather(race(ann), race(bob))
    assert "Show my name" not in second.buttons


@pytest.mark.parametrize(("error", "times_asked"), [(0, 1), (1, 0)])
async def test_a_daily_asks_if_it_is_passed_and_so_reaches_a_board(telegram, error, times_asked):
    ann = telegram.person()
    await ann.tap(await ann.ask("/daily"), "Start")
    counter = Counter(ann)
    for _ in range(5):
        await counter.key_in(await counter.watch("the running count?"), counter.count + error)
    await asyncio.sleep(15)
    assert len(questions(ann)) == times_asked


async def test_forgetting_covers_the_question_and_what_was_last_played(telegram):
    ann = telegram.person()
    await ranked_run(ann)
    database = telegram.services.database
    assert await database.run("SELECT 1 FROM last_played WHERE board = 'speed'")
    await ann.say("/forget")
    await ann.tap(await ann.expect("Delete everything"), "Yes")
    await ann.expect("is deleted")
    assert await database.run("SELECT 1 FROM last_played") == []
    await ranked_run(ann)
    assert len(questions(ann)) == 2
