"""Ranked runs, as they are played in a chat."""

import asyncio
import re

import pytest

from engine.boards.entries import Board, Entry
from tests.support.boards import board, enter
from tests.support.counter import Counter
from tests.support.learner import Learner
from tests.support.outages import block_the_bot
from tests.support.tables import company
from tests.support.telegram import Refusal


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def ranked(person, options="show=emoji", slips=()):
    await person.say(f"/drill mode=ranked {options}")
    return await Counter(person).play(slips, keypad=True)


async def test_speed_needs_a_run_with_no_error_and_keeps_live_and_clip_apart(anyone):
    await ranked(anyone, "show=emoji seconds=75", slips={4})
    assert "Nobody yet" in (await board(anyone, "speed")).text
    assert "No error at 78 s a deck" in (await ranked(anyone)).text
    await ranked(anyone, "show=clip seconds=26")
    await ranked(anyone, "show=clip seconds=52")
    assert "🥇 " in (live := (await board(anyone, "speed")).text)
    assert "78 s a deck ◀" in live
    assert "26 s a deck ◀" in (await board(anyone, "clip")).text
    assert re.search(r"🥇 .* 19 of 20 right", (await board(anyone, "accuracy")).text)


async def test_accuracy_has_a_minimum_and_ranks_by_a_lower_bound(telegram):
    for name, hits, asked in ("Few", 19, 19), ("Lucky", 20, 21), ("Steady", 48, 50):
        await enter(telegram, name, Entry(hits=hits, asked=asked), Board.ACCURACY, user_id=asked)
    text = (await board(telegram.person("Few", chat=-100, user_id=19))).text
    assert re.findall(r"(\w+) · \d+ of", text) == ["Steady", "Lucky", "Few"]
    assert "1 more to be ranked" in text


async def test_quitting_fails_the_rest_and_only_the_first_of_five_answers_counts(ann):
    await ann.say("/drill ranked show=emoji")
    counter = Counter(ann)
    await counter.watch()
    for offset in (0, 1, 2, 3, 4):
        await ann.say(f"{counter.count + offset:g}")
    await ann.expect("Frame")
    await ann.say("/stop")
    assert "Ranked as 1 of 5" in (await ann.expect("Drill stopped")).text


async def test_one_ranked_run_a_person_in_four_chats_at_once(telegram):
    selves = [telegram.person(chat=-n, user_id=7) for n in range(1, 5)]
    for person in selves:
        await person.say("/drill ranked")
    assert sum(["One at a time" in (await person.next()).text for person in selves]) == 3


@pytest.mark.parametrize("how", ["pause", "/hand"])
async def test_help_makes_the_rest_practice_says_so_and_takes_back_no_miss(ann, how):
    await ann.say("/drill ranked show=emoji")
    counter = Counter(ann)
    await counter.watch()
    await ann.say("99")
    verdict = await counter.watch("❌")
    assert not verdict.buttons  # Show me would be help
    await counter.watch("Frame")
    await ann.say(how)
    await counter.watch("practice")
    if how == "pause":
        await ann.tap(await counter.watch("Paused"), "Resume")
    assert "Ranked as 0 of 2" in (await counter.play()).text


async def test_a_run_that_the_platform_delayed_is_void_and_not_failed(telegram, ann):
    await ann.say("/drill ranked show=emoji")
    await Counter(ann).watch()
    await ann.say("99")
    await ann.expect("Frame")

    def once(method, fields):
        telegram.interfere = None
        raise Refusal(429, "Too Many Requests", retry_after=9)

    telegram.interfere = once
    assert "void" in (await ann.expect("held up the cards")).text
    assert "Nobody yet" in (await board(ann, "accuracy")).text


async def test_blocking_the_bot_misses_the_remaining_questions(ann):
    await ann.say("/drill ranked show=emoji")
    await ann.expect("Frame")
    await block_the_bot(ann, seconds=15)
    assert "0 of 5" in (await board(ann, "accuracy")).text


async def test_didnt_play_is_no_way_out_once_a_clip_has_played(ann):
    await ann.say("/drill ranked show=clip")
    counter = Counter(ann)
    first = await counter.watch()
    await ann.say("99")
    second = await counter.watch()
    assert ("Didn't play" in first.buttons, "Didn't play" in second.buttons) == (True, False)
    await ann.press(second, second.buttons["Other…"].replace("other", "unplayed"))
    await asyncio.sleep(5)
    assert not any("void" in each.text for each in ann.transcript)


async def test_only_fixed_settings_and_built_in_systems_are_ranked(ann):
    assert "takes no decks" in (await ann.ask("/drill ranked decks=1")).text
    assert "at most 104" in (await ann.ask("/drill ranked seconds=200")).text
    await ann.ask("/system 1 1 1 1 1 0 0 0 -1 -1")
    await ranked(ann)
    assert any("not ranked" in each.text for each in ann.transcript)
    assert "Nobody yet" in (await board(ann, "speed")).text


async def test_ranked_strategy_is_always_the_default_game(ann):
    learner = Learner(ann)
    learner.study((await ann.ask("/chart show=text")).text)
    await ann.ask("/settings rules=1D H17 LS D10")
    for _ in range(2):
        await ann.say("/drill strategy ranked")
        await learner.sit(until="Drill done")
    assert "🥇 Anonymous · 40 of 40" in (await board(ann, "strategy")).text


@pytest.mark.parametrize("chat", [None, -100])
async def test_nobodys_commands_void_a_ranked_run(telegram, chat):
    ann = telegram.person(chat=chat)
    others = company(telegram, *"BCDEF") if chat else [ann] * 5
    await ann.say("/drill ranked show=emoji seconds=22")
    counter = Counter(ann)
    await counter.watch("Frame 2")
    for person in others:
        await person.say("/help")
    assert "Ranked as 5 of 5" in (await counter.play(keypad=True)).text
