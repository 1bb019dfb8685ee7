"""Answering in one tap, a quiz as one message, and what a drill leaves in the chat."""

import asyncio

import pytest

from tests.support.answers import key_in, numbers_in
from tests.support.counter import Counter, number_after
from tests.support.learner import Learner


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def test_the_grid_is_centred_on_the_last_count_that_was_announced(anyone):
    await anyone.say("/drill system=ko decks=2 cards=4 checks=4 show=emoji")
    counter = Counter(anyone, "ko")
    announced = -4  # KO's start for two decks
    for slip in 0, 1, 0, 0:
        question = await counter.watch()
        assert [len(row) for row in question.rows[:3]] == [5, 5, 5]
        assert numbers_in(question) == list(range(int(announced) - 7, int(announced) + 8))
        await counter.key_in(question, counter.count + slip)
        announced = number_after("count is", (await counter.watch("count is")).text)
    assert counter.verdicts == ["✅", "❌", "✅", "✅"]


async def test_a_system_with_half_points_has_them_in_its_grid(ann):
    await ann.say("/drill system=wong-halves cards=4 show=emoji")
    question = await ann.expect("running count")
    assert numbers_in(question) == [half / 2 for half in range(-7, 8)]


async def test_the_right_count_keyed_in_without_ok_is_right(anyone):
    await anyone.say("/drill cards=8 checks=0 show=emoji")
    counter = Counter(anyone)
    await anyone.tap(await counter.watch(), "Other…")
    await key_in(anyone, await anyone.expect("and then OK"), counter.count)
    assert "1 of 1 right" in (await counter.play()).text


async def test_a_counting_drill_leaves_only_its_summary(anyone):
    await anyone.say("/drill cards=4 checks=5")
    summary = await Counter(anyone).play(slips={1}, keypad=True)
    await asyncio.sleep(30)
    assert [each.id for each in anyone.visible] == [summary.id]
    assert "🏠 Home" in summary.buttons


async def test_a_quiz_is_one_message_with_its_cards_and_its_progress(anyone):
    learner = Learner(anyone)
    learner.study("+1 for 2, 3, 4, 5, 6\n0 for 7, 8, 9\n-1 for 10, J, Q, K, A")
    await anyone.say("/drill tags")
    summary = await learner.sit()
    await asyncio.sleep(30)
    questions = [each for each in anyone.transcript if "/20" in each.text]
    assert len({each.id for each in questions}) == 1
    for number, question in enumerate(questions, start=1):
        assert f"{number}/20" in question.text
        assert question.text.startswith("✅") == (number > 1)
        [in_the_picture] = question.frames
        assert " ".join(in_the_picture) in question.text.replace("\ufe0f", "")
    assert "●●●●●○○○○○ 10 right" in questions[10].text
    assert [each.id for each in anyone.visible] == [summary.id]
    assert "20 of 20 right" in summary.text


async def test_a_miss_stays_with_its_reason_until_next_is_tapped_or_it_has_been_read(ann):
    await ann.say("/drill bet questions=3")
    await ann.tap(await ann.expect("1/3"), "0")
    first_miss = await ann.next()
    verdict, why = first_miss.text.splitlines()
    assert verdict.startswith("❌")
    assert why.startswith("That is your bet")
    await ann.tap(first_miss, "Next")
    second = await ann.expect("2/3")
    assert second.at - first_miss.at < 3

    await ann.tap(second, "0")
    second_miss = await ann.expect("❌")
    assert (await ann.expect("3/3")).at - second_miss.at == pytest.approx(6, abs=1.5)
