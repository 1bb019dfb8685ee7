"""Plain words, typed without a command. The plays are those of the published six-deck chart."""

import asyncio

import pytest

from engine.drills.runner import DrillSession


@pytest.fixture
def ann(telegram):
    return telegram.person()


@pytest.mark.parametrize(
    "typed", ["hi", "play", "menu", "Hello there!", "hi 👋", "Let’s play", "ok, home please"]
)
async def test_a_greeting_does_what_start_does(telegram, ann, typed):
    start = await telegram.person("Ann", user_id=ann.id + 1).ask("/start")
    answer = await ann.ask(typed)
    assert (answer.text, answer.buttons) == (start.text, start.buttons)


@pytest.mark.parametrize(
    ("typed", "heading", "why"),
    [
        ("16 vs 10", "16 against a 10: hit", "To bust is to go over 21."),
        ("what do I do with 16 against a 10?", "16 against a 10: hit", "Take another card."),
        ("pair of 8s vs ace", "8,8 against an ace: split", "lose less than one 16"),
        ("soft 18 v 9", "Soft 18 against a 9: hit", "I took your cards to be A,7."),
        ("Hi! What's the play for A7 v 3?", "A,7 against a 3: double", "can't double, stand"),
        ("16 vs 10 at TC 2", "16 against a 10: stand", "true count of +2"),
        ("should I surrender 16 v 10", "16 against a 10: hit", "can't surrender"),
    ],
)
async def test_a_hand_gets_the_play_and_why_with_no_shorthand(world, typed, heading, why):
    text = (await world.person().ask(typed)).text
    assert text.splitlines()[0] == heading
    assert why in text
    assert "S17" not in text


@pytest.mark.parametrize("typed", ["12 vs 4", "16 vs 10 at 0"])
async def test_a_total_gets_the_reason_for_its_play_and_no_exception(ann, typed):
    text = (await ann.ask(typed)).text
    assert text.splitlines()[0].endswith("stand")
    assert "leave it to the dealer" in text
    assert "better to hit" not in text


async def test_named_cards_still_get_their_exception(ann):
    assert "these very cards it is better to hit" in (await ann.ask("10 and 2 vs 4")).text


@pytest.mark.parametrize(
    ("button", "heading"),
    [("Yes: A,9", "A,9 against a 3: stand"), ("No: just 9", "9 against a 3: double")],
)
async def test_an_a_that_may_be_an_ace_is_asked_about(ann, button, heading):
    await ann.tap(await ann.ask("a 9 against a 3"), button)
    assert (await ann.next()).text.splitlines()[0] == heading


async def test_the_ace_and_then_the_dealers_card_can_both_be_asked_for(ann):
    await ann.tap(await ann.ask("A 7, hit or stand?"), "Yes: A,7")
    await ann.tap(await ann.next(), "9")
    assert (await ann.next()).text.startswith("A,7 against a 9: hit")


@pytest.mark.parametrize(
    ("turn_on", "turn_off"),
    [
        ("remind me", "stop reminders"),
        ("Turn on reminders", "turn off reminders"),
        ("please remind me every day", "don’t remind me"),
    ],
)
async def test_the_reminder_is_turned_on_and_off_in_words(ann, turn_on, turn_off):
    assert "I'll remind you" in (await ann.ask(turn_on)).text
    assert (await ann.ask(turn_off)).text == "No more reminders."


@pytest.mark.parametrize(
    ("typed", "command"),
    [
        *((f"what is my {word}?", "/me") for word in ("rank", "score", "streak", "progress")),
        ("what's my balance", "/bank"),
        ("what is my chips", "/bank"),
        ("how many chips do I have", "/bank"),
    ],
)
async def test_a_question_about_oneself_opens_ones_own_page(ann, typed, command):
    assert (await ann.ask(typed)).text == (await ann.ask(command)).text


async def test_the_figures_are_a_tap_away_for_the_same_hand_and_count(ann):
    await ann.tap(await ann.ask("12 against a 3 at a true count of 2"), "The figures")
    text = (await ann.next()).text
    assert text.startswith("10,2 v 3: stand")
    assert "true count +2" in text


async def test_the_dealers_card_is_asked_for_and_the_count_is_kept(ann):
    await ann.tap(await ann.ask("should I split tens at TC +6?"), "5")
    assert (await ann.next()).text.startswith("10,10 against a 5: split")


@pytest.mark.parametrize(
    ("typed", "heading"),
    [
        ("16 against a 10", "10,6 v 10: hit"),
        ("16 v ace", "10,6 v A: hit"),
        ("A-6 vs Dealer 2", "A,6 v 2: hit"),
        ("15 vs 9 at TC 2", "10,5 v 9: hit"),
        ("12 vs 3 at TC 2", "10,2 v 3: stand"),
    ],
)
async def test_the_hand_command_reads_the_same_phrasings(ann, typed, heading):
    assert (await ann.ask(f"/hand {typed}")).text.splitlines()[0] == heading


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("What is a true count?", "divided by the decks left"),
        ("what’s soft 17", "an ace that counts as 11"),
        ("what does DAS mean", "you may double after a split"),
        ("what does it mean to split?", "Play a pair as two hands"),
        ("what is 6:5?", "wins 12 for a bet of 10"),
        ("what is an ace worth", "worth 11, or 1"),
        ("how much is a 7 worth?", "2 to 10 are worth their number"),
        ("penetration", "How much of the shoe"),
        ("what is KO", "Start at -20"),
        ("what is /replay", "/replay –"),
        ("what is penetraton", "Did you mean /glossary term=Penetration?"),
        ("what is love", "love is not in my glossary"),
    ],
)
async def test_what_is_gets_an_explanation(ann, typed, words):
    assert words in (await ann.ask(typed)).text


@pytest.mark.parametrize(
    "typed", ["nice weather", "see you at 5 or 6", "I have 2 kids", "x" * 4000]
)
async def test_other_talk_gets_a_pointer(ann, typed):
    answer = await ann.ask(typed)
    assert "I only know a few words" in answer.text
    assert list(answer.buttons) == ["❓ Help", "🏠 Home"]


async def test_a_hand_that_cannot_be_read_whole_is_not_answered(ann):
    text = (await ann.ask("16 v 10 after a split")).text
    assert text.startswith("I can't follow a split")


@pytest.mark.parametrize("typed", ["erase", "again", "ask", "set"])
async def test_a_word_never_runs_a_command_that_only_a_button_may(ann, typed):
    text = (await ann.ask(typed)).text
    assert text.startswith(("Did you mean", "I only know"))


async def test_talk_in_a_group_is_ignored(telegram):
    ann = telegram.person(chat=-100)
    for typed in "hi", "16 vs 10", "what is a true count?", "help":
        await ann.say(typed)
    await asyncio.sleep(30)
    assert ann.visible == []


async def referee_of_a_ranked_run(person):
    await person.say("/drill strategy ranked")
    await person.expect("?")
    [run] = person.world.services.sessions.of_kind(DrillSession)
    return run.referee


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("/hand 11 v 6", "double"), ("11 against a 6", "double"), ("what is a tag?", "2 to 6 are +1")],
)
async def test_a_look_up_during_a_ranked_run_is_help(ann, typed, answer):
    referee = await referee_of_a_ranked_run(ann)
    assert "That's help" in (await ann.ask(typed)).text
    assert answer in (await ann.next()).text
    assert referee.had_help


async def test_a_look_up_in_private_is_help_to_a_ranked_run_elsewhere(telegram, ann):
    referee = await referee_of_a_ranked_run(telegram.person(chat=-5, user_id=ann.id))
    assert "That's help" in (await ann.ask("should I hit soft 18")).text
    assert referee.had_help


@pytest.mark.parametrize("typed", ["hi", "hit", "split", "hit 16", "insurance", "hmm", "help"])
async def test_answers_and_talk_during_a_ranked_run_are_no_help(ann, typed):
    referee = await referee_of_a_ranked_run(ann)
    await ann.say(typed)
    await asyncio.sleep(5)
    assert not referee.had_help


async def test_a_word_can_be_asked_about_at_a_table(ann):
    await ann.ask("/blackjack")
    await ann.say("what is insurance?")
    assert "A side bet" in (await ann.expect("Insurance\n")).text
