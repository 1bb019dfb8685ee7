"""The daily shoe, as it is played in a chat."""

import pytest

from tests.support.boards import board, jump_to
from tests.support.counter import Counter, is_summary, number_after
from tests.support.tables import company


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def daily(person, slips=(), system="hi-lo"):
    await person.say("/daily")
    await person.tap(await person.expect("is ready"), "Start")
    counter = Counter(person, system)
    while "To share" not in (question := await counter.watch("?")).text and not is_summary(
        question
    ):
        await counter.key_in(question, counter.count + (len(counter.verdicts) in slips))
        if len(counter.verdicts) == 4:
            question = await counter.watch("To share")
            break
    return counter.frames, question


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
