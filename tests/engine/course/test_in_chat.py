"""The course, taken by someone who reads only what the bot sends."""

import asyncio

import pytest

from tests.support.learner import Learner
from tests.support.tables import open_more, tap_more
from tests.support.virtual import in_memory_services, running


async def lesson(person, stage):
    return await person.ask(f"/course {stage}")


async def graduate(learner, stop_at="Before you go"):
    """Taps Continue, or Go on, until there is no more. Gives the titles passed."""
    person, passed = learner.person, []
    message = await person.ask("/course")
    while stop_at not in message.text.splitlines()[0]:
        if any("Take the test" in label for label in message.buttons):
            message = await learner.take(message)
        elif "▶️ Go on" in message.buttons:
            await person.tap(message, "Go on")
            message = await learner.sit()
        else:
            assert "Try again" not in str(message.buttons), [m.text for m in person.transcript[-4:]]
            passed += [line for line in message.text.splitlines() if "assed" in line]
            await person.tap(message, "▶️")
            message = await person.next()
    return passed, message


async def test_a_learner_goes_from_start_through_the_test_out_across_a_restart(telegram_server):
    ann = telegram_server.person()
    learner = Learner(ann)
    async with in_memory_services() as services:
        async with running(telegram_server, services=services):
            await ann.tap(await ann.ask("/start"), "Course")
            assert "👉 1. The game" in (await ann.next()).text
            await ann.ask("/settings show=emoji")
            early, _ = await graduate(learner, stop_at="6. Whole shoes")
        await asyncio.sleep(3)
        async with running(telegram_server, services=services):
            assert "🏅\n👉 6. Whole shoes" in (await ann.ask("/course")).text
            late, closing = await graduate(learner)
            assert (await ann.ask("/course")).text.count("✔️") == 11
            await ann.tap(closing, "Simulate my own play")
            edge = await ann.expect("Your own edge")
    assert (len(early), len(late)) == (5, 6)
    assert all(words in closing.text for words in ("edge is small", "not cheating", "bar you"))
    assert "I found no errors" in edge.text
    _, _, _, perfect, mine = next(it for it in edge.text.splitlines() if "EV a" in it).split()
    assert perfect == mine


async def test_an_unbalanced_system_learns_its_key_count_in_place_of_trays(discord):
    ann = discord.person()
    await ann.ask("/settings show=emoji system=ko")
    passed, _ = await graduate(Learner(ann, seconds_a_deck=28))
    assert len(passed) == 10
    assert any("Key count and pivot" in line for line in passed)
    assert not any("honours" in line or "true count" in line for line in passed)


@pytest.fixture
async def taught(telegram):
    """Has read every lesson, and passed nothing."""
    learner = Learner(telegram.person())
    await learner.person.ask("/settings show=emoji")
    for typed in ("/chart show=text", *(f"/course {it}" for it in ("tags", "bets", "indices"))):
        learner.study((await learner.person.ask(typed)).text)
    return learner


@pytest.mark.parametrize(
    "stage",
    ["tags", "short", "strategy", "shoes", "tray", "truecount", "bets", "indices", "testout"],
)
async def test_a_careless_learner_is_held_back(taught, stage):
    taught.carelessness = 0.3
    result = await taught.take(await lesson(taught.person, stage))
    assert "🔁 Try again" in result.buttons
    assert "👉 1. The game" in (await taught.person.ask("/course")).text


async def test_a_slow_deck_breaks_the_run(taught):
    taught.seconds_a_deck = 31
    assert "0 of 5 running" in (await taught.take(await lesson(taught.person, "deck"))).text


async def test_passing_a_later_stage_skips_ahead_and_the_ramp_is_off_screen_meanwhile(taught):
    ann = taught.person
    await ann.tap(await lesson(ann, "bets"), "Take the test")
    question = await ann.expect("How many units")
    assert sum("12 units" in each.text for each in ann.visible) == 1  # the fixture's, far above
    await taught._respond(question)
    assert "30 of 30" in (await taught.sit()).text
    overview = (await ann.ask("/course")).text
    assert all(words in overview for words in ("⏭ 2. The tags", "✔️ 9. Betting", "👉 10. Indices"))


async def test_a_streak_outlasts_a_stop_but_not_a_miss(taught):
    ann = taught.person
    await ann.tap(await lesson(ann, "strategy"), "Take the test")
    await ann.tap(await taught.sit(until="28/100"), "Stop")
    await ann.tap(await ann.expect("20 of 100 running"), "Go on")
    await taught.sit(until="3/80")
    assert "0 of 100 running" in (await taught.sit()).text  # silence is a miss


@pytest.mark.parametrize("stage", ["bets", "testout"])
async def test_a_look_up_spoils_a_test(telegram, taught, stage):
    ann = taught.person
    await ann.tap(await lesson(ann, stage), "Take the test")
    first = await ann.expect("?" if stage == "bets" else "Place your bets")
    assert "That's help" in (await telegram.person(chat=-5, user_id=ann.id).ask("/chart")).text
    await taught._respond(first)
    assert "🔁 Try again" in (await taught.sit()).buttons


@pytest.mark.parametrize("paused", [False, True])
async def test_a_test_with_every_answer_right_passes_unless_it_was_paused(taught, paused):
    ann = taught.person
    await ann.tap(await lesson(ann, "short"), "Take the test")
    if paused:
        frame = await taught.sit(until="Frame 2")
        taught.count += taught.sum(frame.text)
        await ann.tap(frame, "Pause")
        await ann.tap(await ann.expect("Paused"), "Resume")
    result = await taught.sit()
    assert "5 of 5" in result.text
    assert ("🔁 Try again" in result.buttons) == paused
    assert ("✔️ 3." in (await ann.ask("/course")).text) == (not paused)


async def test_a_pass_in_counting_is_for_one_system_and_a_pass_in_the_game_is_for_all(taught):
    ann = taught.person
    for stage in "basics", "tags":
        await taught.take(await lesson(ann, stage))
    for system, tags_line in ("ko", "👉 2. The tags"), ("hi-lo", "✔️ 2. The tags"):
        await ann.ask(f"/settings system={system}")
        overview = (await ann.ask("/course")).text
        assert "✔️ 1. The game" in overview
        assert tags_line in overview


async def test_a_flat_ramp_or_sitting_out_does_not_make_a_stage_free(taught):
    ann = taught.person
    await ann.ask("/settings ramp=flat")
    assert "12 units" in (await lesson(ann, "9")).text
    await ann.ask("/settings ramp=0:0 30:1")
    await ann.tap(await lesson(ann, "testout"), "Take the test")
    await ann.expect("Place your bets")
    await tap_more(ann, "Sit out")
    assert "at 0, the bet was 10, and you gave 0" in (await ann.expect("not passed")).text


async def test_the_test_out_has_no_hints_and_cannot_be_left_or_slept_through(taught):
    ann = taught.person
    await ann.tap(await lesson(ann, "testout"), "Take the test")
    await ann.expect("Place your bets")
    assert not {"Hint", "Count", "Notes", "Rules"} & set((await open_more(ann)).buttons)
    assert "time ran out" in (await ann.expect("not passed")).text
    await ann.tap(await lesson(ann, "testout"), "Take the test")
    await ann.expect("Place your bets")
    await tap_more(ann, "Leave")
    assert "ended early" in (await ann.expect("not passed")).text


async def test_the_test_out_meets_high_and_low_counts_and_asks_for_the_true_count(taught):
    ann = taught.person
    assert "You have passed" in (await taught.take(await lesson(ann, "testout"))).text
    run = ann.world.services.database.run
    bets = await run("SELECT true_count, chosen FROM decisions WHERE topic = 'bet'")
    assert len([count for count, _ in bets if count >= 4]) >= 2
    assert len([count for count, _ in bets if count <= -2]) >= 2
    assert len({chips for _, chips in bets}) >= 3
    true_counts = await run("SELECT correct FROM decisions WHERE topic = 'truecount'")
    assert len(true_counts) >= 2
    assert set(true_counts) == {(1,)}
