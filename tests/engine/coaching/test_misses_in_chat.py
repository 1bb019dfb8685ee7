"""A drill's misses, opened from its summary."""

import asyncio

from tests.support.counter import Counter


async def miss_every_bet(person, questions):
    await person.say(f"/drill bet questions={questions}")
    for number in range(1, questions + 1):
        await person.tap(await person.expect(f"{number}/{questions}"), "0")
    return await person.expect("Drill done")


async def test_every_miss_can_be_reached_and_each_takes_the_place_of_the_last(world):
    ann = world.person()
    summary = await miss_every_bet(ann, questions=6)
    verdicts = [each.text for each in ann.transcript if each.text.startswith("❌")]
    await ann.tap(summary, "Miss 1")
    for number, verdict in enumerate(verdicts, start=1):
        miss = await ann.expect(f"Miss {number} of 6")
        assert miss.text.endswith(verdict.removeprefix("❌ "))
        assert ("‹ Previous" in miss.buttons) == (number > 1)
        await ann.tap(miss, "Next miss" if number < 6 else "Close")
    await asyncio.sleep(30)
    assert [each.id for each in ann.visible] == [summary.id]


async def test_a_miscount_opens_card_by_card(telegram):
    ann = telegram.person()
    await ann.say("/drill cards=4 checks=5")
    await ann.tap(await Counter(ann).play(slips={0, 2}), "Miss 2")
    miss = await ann.next()
    assert miss.text.startswith("Miss 2 of 2\nCard by card")
    assert "1 too high" in miss.text


async def test_a_missed_play_leads_to_what_each_play_is_worth(telegram):
    ann = telegram.person()
    await ann.say("/drill strategy questions=1")
    await ann.tap(await ann.expect("Drill done"), "See the miss")  # the question's time ran out
    miss = await ann.next()
    assert "Time's up" in miss.text
    await ann.tap(miss, "What each play is worth")
    assert "stand" in (await ann.next()).text.lower()


async def test_nobody_opens_anothers_miss(telegram):
    ann, bob = (telegram.person(name, chat=-100) for name in ("Ann", "Bob"))
    summary = await miss_every_bet(ann, questions=2)
    assert "someone else's" in await bob.tap(summary, "Miss 1")


async def test_a_miss_that_was_stored_with_no_explanation_is_not_taken_for_a_count(telegram):
    ann = telegram.person()
    summary = await miss_every_bet(ann, questions=2)
    await telegram.services.database.run("UPDATE attempts SET explanation = NULL WHERE id = 2")
    await ann.tap(summary, "Miss 1")
    assert not any("Next miss" in label for label in (await ann.next()).buttons)
