"""The course, taken by someone who reads only what the bot sends."""

import asyncio
import re

import pytest

from tests.support.counter import number_after
from tests.support.learner import Learner
from tests.support.tables import open_more, tap_more
from tests.support.virtual import in_memory_services, running

WORDS_READ_A_SECOND = 3


async def lesson(person, stage):
    return await person.ask(f"/course {stage}")


async def graduate(learner, message, stop_at="Before you go"):
    """Taps each message's first button until one has this title. Gives the titles passed."""
    passed = []
    while stop_at not in message.text.splitlines()[0]:
        assert "Try again" not in str(message.buttons), message.text
        passed += re.findall("🎓 (?:Passed|You have passed).*", message.text)
        message = await learner.go_on(message)
    return passed, message


async def choose_emoji(person, home):
    """No test can judge a tray by eye, so the learner has it drawn in text."""
    await person.tap(home, "Help")
    for label in "Settings", "/settings", "Show", "Emoji":
        await person.tap(await person.next(), label)
    await person.expect("Saved")


async def test_a_learner_who_only_taps_goes_from_start_through_the_test_out(telegram_server):
    ann = telegram_server.person()
    learner = Learner(ann)
    async with in_memory_services() as services:
        async with running(telegram_server, services=services):
            await choose_emoji(ann, await ann.ask("/start"))
            welcome = await ann.ask("/start")
            early, _ = await graduate(learner, welcome, stop_at="6. Whole shoes")
        await asyncio.sleep(3)
        async with running(telegram_server, services=services):  # after a restart
            home = await ann.ask("/start")
            assert "Stage 6 of 11" in home.text
            ann.say = None  # from here on too, nothing is typed
            await ann.tap(home, "ourse")
            late, closing = await graduate(learner, await ann.next())
            await ann.tap(closing, "Course")
            assert (await ann.next()).text.count("✔️") == 11
            await ann.tap(closing, "Simulate my own play")
            edge = await ann.expect("Your own edge")
    assert (len(early), len(late)) == (5 + 3, 6)  # with the three parts of basic strategy
    assert "honours" in early[-1]
    tables = {each.id for each in ann.transcript if each.text.startswith("The table is closed")}
    assert len(tables) == 10 + 2 + 1  # after each stage, after two parts, and the test-out
    assert all(words in closing.text for words in ("edge is small", "not cheating", "bar you"))
    assert re.search(r"From your last \d+ counts, \d+ bets and \d+ plays", edge.text)


async def test_an_unbalanced_system_learns_its_key_count_in_place_of_trays(discord):
    ann = discord.person()
    await ann.ask("/settings show=emoji system=ko")
    passed, _ = await graduate(Learner(ann, seconds_a_deck=28), await ann.ask("/course"))
    assert len(passed) == 10 + 3
    assert any("Key count and pivot" in line for line in passed)
    assert not any("honours" in line or "true count" in line for line in passed)


async def test_a_beginners_first_twenty_minutes(telegram):
    ann = telegram.person()
    learner = Learner(ann, carelessness=0.08, seconds_to_think=3)
    message = await ann.ask("/start")
    began = message.at
    while message.at < began + 20 * 60:
        await asyncio.sleep(len(message.text.split()) / WORDS_READ_A_SECOND)
        message = await learner.go_on(message)
    await asyncio.sleep(30)

    first_hand = next(each for each in ann.transcript if "to play" in each.text)
    assert first_hand.at - began < 5 * 60
    assert len(ann.visible) + 1 < 15  # with her own /start
    assert any("Passed: Hard hands" in each.text for each in ann.transcript)
    for each in ann.transcript:
        assert not re.search("true count|ramp|index|S17", each.text)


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
    assert "Passed" not in result.text
    assert re.search("Try again|Retake", result.rows[0][0])
    assert "👉 1. The game" in (await taught.person.ask("/course")).text


async def test_a_slow_deck_breaks_the_run(taught):
    taught.seconds_a_deck = 31
    assert "0 of 5 in a row" in (await taught.take(await lesson(taught.person, "deck"))).text


async def test_passing_a_later_stage_skips_ahead_and_the_ramp_is_off_screen_meanwhile(taught):
    ann = taught.person
    await ann.tap(await lesson(ann, "bets"), "Take the test")
    question = await ann.expect("How many units")
    assert sum("12 units" in each.text for each in ann.visible) == 1  # the fixture's, far above
    await taught._respond(question)
    assert "30 of 30" in (await taught.sit()).text
    overview = (await ann.ask("/course")).text
    assert all(words in overview for words in ("⏭ 2. The tags", "✔️ 9. Betting", "👉 10. Indices"))


async def test_a_streak_outlasts_a_stop_or_an_absence_but_not_a_miss(taught):
    ann = taught.person
    await ann.tap(await lesson(ann, "strategy"), "Take the test")
    await ann.tap(await taught.sit(until="28/100"), "Stop")
    await ann.tap(await ann.expect("20 of 100 in a row"), "Go on")
    await taught.sit(until="3/80")
    assert "\n20 of 100 in a row" in (await taught.sit()).text

    again = await lesson(ann, "strategy")
    assert "You have 20 so far" in again.text
    await ann.tap(again, "Take the test")
    await miss(taught, await ann.expect("20 so far"))
    assert "\n0 of 100 in a row" in (await taught.sit()).text


async def test_a_lessons_chart_has_no_shorthand_and_closes(taught):
    ann = taught.person
    await ann.ask("/settings rules=2D H17")
    hard_hands = await lesson(ann, "hard")
    await ann.tap(hard_hands, "The chart")
    await ann.tap(await ann.expect("Find your hand"), "As text")
    chart = await ann.expect("Pair")
    assert "2 decks" in chart.text
    assert not re.search("H17|DAS", chart.text)
    await ann.tap(chart, "Close")
    await asyncio.sleep(5)
    assert ann.visible[-1].id == hard_hands.id


async def test_flawless_tests_simulate_as_perfect_play(taught):
    ann = taught.person
    for stage in ["bets", "strategy"] + ["short"] * 4:
        await taught.take(await lesson(ann, stage))
    await ann.say("/simulate as=me")
    edge = await ann.expect("Your own edge")
    assert "I found no errors" in edge.text
    perfect, mine = re.search(r"EV a round +(\S+) +(\S+)", edge.text).groups()
    assert perfect == mine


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


# Learning before proving.


async def miss(learner, question):
    learner.carelessness = 1
    await learner._respond(question)
    learner.carelessness = 0


async def test_a_missed_hand_comes_back_until_it_is_right(taught):
    ann = taught.person
    await ann.tap(await lesson(ann, "soft"), "Try 12 hands")
    first = await ann.expect("1/12")
    await miss(taught, first)
    repeat = await taught.sit(until="13/13 · Once more")
    assert re.findall("(?m)^(?:Dealer|You):.*", repeat.text) == re.findall(
        "(?m)^(?:Dealer|You):.*", first.text
    )
    await miss(taught, repeat)
    result = await taught.sit()
    assert "12 of 14 right" in result.text
    assert "Passed: Soft hands" in result.text


async def test_a_hand_that_is_never_right_comes_back_three_times_and_passes_nothing(taught):
    taught.carelessness = 1
    result = await taught.take(await lesson(taught.person, "pairs"))
    assert "0 of 48 right" in result.text
    assert "🔁 Try again" in result.buttons


async def test_the_chart_may_be_looked_at_while_a_part_is_learned(telegram, taught):
    ann = taught.person
    await ann.tap(await lesson(ann, "hard"), "Try 12 hands")
    first = await ann.expect("1/12")
    assert "That's help" not in (await telegram.person(chat=-5, user_id=ann.id).ask("/chart")).text
    await taught._respond(first)
    assert "Passed: Hard hands" in (await taught.sit()).text


async def test_a_near_miss_retakes_only_what_was_missed_even_after_a_restart(telegram_server):
    ann = telegram_server.person()
    learner = Learner(ann)
    async with in_memory_services() as services:
        async with running(telegram_server, services=services):
            tags = await lesson(ann, "tags")
            learner.study(tags.text)
            await ann.tap(tags, "Take the test")
            missed = []
            for number in 3, 17:
                question = await learner.sit(until=f"\n{number}/20")
                missed.append(question.frames)
                await miss(learner, question)
            assert "only have to retake" in (await learner.sit(until="20/20")).text
            await learner._respond(ann.visible[-1])
            result = await learner.sit()
        await asyncio.sleep(3)
        async with running(telegram_server, services=services):
            await ann.tap(result, "Retake 2")
            retake = await learner.sit()
    assert [each.frames for each in ann.transcript if re.search(r"\n\d/2 ", each.text)] == missed
    assert "Passed: The tags" in retake.text


@pytest.mark.parametrize("ending", ["a miss", "a stop"])
async def test_a_retake_is_had_only_once(taught, ending):
    ann = taught.person
    await ann.tap(await lesson(ann, "bets"), "Take the test")
    await miss(taught, await ann.expect("1/30"))
    result = await taught.sit()
    await ann.tap(result, "Retake 1")
    question = await ann.expect("Retake · Betting")
    await (miss(taught, question) if ending == "a miss" else ann.tap(question, "Stop"))
    assert "🔁 Try again" in (await taught.sit()).buttons
    await ann.tap_as_it_goes(result, "Retake 1")
    whole_test = await ann.next()
    assert "no retake left" in whole_test.text
    assert "1/30" in whole_test.text


async def test_one_missed_count_is_retaken_on_one_stretch_of_fresh_cards(taught):
    ann = taught.person
    await ann.tap(await lesson(ann, "short"), "Take the test")
    await miss(taught, await taught.sit(until="running count\\?"))
    result = await taught.sit()
    assert not any("🔍 Show me" in each.buttons for each in ann.transcript)  # which would be help
    assert result.text.splitlines()[1].startswith("So close")
    await ann.tap(result, "Retake 1")
    retake = await taught.sit()
    assert "1 of 1 right" in retake.text
    assert 8 <= number_after("over", retake.text) <= 11
    assert "Passed: Short counts" in retake.text


async def test_a_test_that_is_already_lost_says_so_at_once(taught):
    ann = taught.person
    await ann.tap(await lesson(ann, "tags"), "Take the test")
    verdicts = []
    for number in 1, 2, 3:
        await miss(taught, await ann.expect(f"{number}/20"))
        verdicts.append(await ann.expect("❌"))
    assert ["can't be passed now" in each.text for each in verdicts] == [False, False, True]
    assert "can't be passed now" in (await ann.expect("4/20")).text
    assert "🔁 Try again" in (await taught.sit(until="Drill")).buttons


async def test_real_hands_grade_bets_only_once_they_are_taught(taught):
    ann = taught.person
    for stage, grades_bets in ("short", False), ("bets", True):
        await ann.tap(await taught.take(await lesson(ann, stage)), "Play real hands")
        closing = await taught.sit()
        assert ("bets 8 of 8" in closing.text) == grades_bets
        assert "▶️ Continue" in closing.buttons


# The placing test.


@pytest.mark.parametrize(
    ("slip", "start"),
    [
        ("running count\\?", "2. The tags"),
        ("3/9", "4. Basic strategy (hard hands)"),
        ("8/9", "5. A deck in 30 seconds"),
        (None, "9. Betting"),
    ],
)
async def test_i_can_count_already_is_a_short_test_that_places_me(taught, slip, start):
    ann = taught.person
    welcome = await ann.ask("/start")
    await ann.tap(welcome, "I can count already")
    if slip:
        await miss(taught, await taught.sit(until=slip))
    result = await taught.sit()
    assert result.at - welcome.at < 2 * 60
    assert not any("+1 for" in each.text for each in ann.transcript if each.at > welcome.at)
    assert f"Your course starts at {start}." in result.text
    await ann.tap(result, "Continue")
    assert (await ann.next()).text.startswith(start)
    assert "✔️" not in (await ann.ask("/course")).text


async def test_a_placing_test_that_is_stopped_places_nobody(taught):
    ann = taught.person
    await ann.say("/course placing")
    await ann.tap(await taught.sit(until="9/9"), "Stop")
    assert "I need the whole test" in (await taught.sit()).text
    assert "👉 1. The game" in (await ann.ask("/course")).text


async def test_a_second_tap_does_not_spoil_the_placing_test(taught):
    ann = taught.person
    welcome = await ann.ask("/start")
    await ann.tap(welcome, "I can count already")
    await ann.tap_as_it_goes(welcome, "I can count already")
    assert "Your course starts at" in (await taught.sit()).text
    assert any("2/9" in each.text and " 1 right" in each.text for each in ann.transcript)
