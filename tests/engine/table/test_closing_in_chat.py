"""What a table leaves behind, and how it speaks to a beginner."""

import asyncio
import re
from dataclasses import replace

import pytest

from bot.commands import table as table_commands
from engine.chat.buttons import command_button
from engine.table.views.closing import LastWord
from tests.support.tables import Regular, company, open_table, stack_shoes, tap_more


def times_said(person, words):
    return len({message.id for message in person.transcript if words in message.text})


async def play_through_shuffles(person, shuffles):
    """Plays, and then stops where the player is asked for a bet."""
    playing = asyncio.create_task(Regular(person).play())
    await person.world.until(lambda: times_said(person, "🔀 Shuffle") == shuffles, seconds=3600)
    playing.cancel()
    await asyncio.sleep(15)
    while "Deal again" not in (message := person.visible[-1]).buttons:
        if "running count" in message.text:
            await person.say("0")
        for label in {"Stand", "No", "10"} & message.buttons.keys():
            await person.tap(message, label)
        await asyncio.sleep(15)
    return message


async def test_blackjack_alone_is_in_plain_words_can_be_left_and_leaves_one_message(world):
    ann = world.person()
    await ann.say("/blackjack")
    await ann.tap(await play_through_shuffles(ann, 1), "Leave")
    await asyncio.sleep(15)
    [closing] = ann.visible
    assert closing.text.startswith("The table is closed.\n")
    assert {"🃏 Play again", "🏠 Home"} <= closing.buttons.keys()
    said = "\n".join(message.text for message in ann.transcript)
    assert not re.search(r"\b(shoe|cut card|count|ramp|6D|S17|DOA|3:2)\b", said)
    opening = next(each.text for each in ann.transcript if "Just for fun" in each.text)
    assert not any("Rules" in each.buttons for each in ann.transcript)
    for term in "bust", "soft", "Hit", "Stand", "Double", "Split", "BJ", "push", "Leave":
        assert term in opening


async def test_blackjack_alone_explains_count_and_ends_in_a_sentence(telegram, monkeypatch):
    stack_shoes(monkeypatch, "T 6 3 T T")
    ann = telegram.person()
    await ann.say("/blackjack")
    await ann.tap(await ann.expect("to play 13"), "Hit")
    await ann.expect("Round over")
    assert (await tap_more(ann, "Count")).startswith("A card counter's tally of these cards is -1.")
    await ann.say("/stop")
    assert "Ann finished down 10 chips." in (await ann.expect("is closed")).text


async def test_stats_after_nothing_but_a_table_sum_up_its_rounds(telegram):
    ann = telegram.person()
    await open_table([ann], "stack=T 6 3 T T")
    await ann.tap(await ann.expect("to play 13"), "Hit")
    await ann.expect("Round over")
    await ann.say("/stop")
    await ann.say("/stats")
    stats = await ann.expect("Your stats")
    assert stats.text.splitlines()[1:] == [
        "1 round of blackjack",
        "• Plays: 0 of 1 right (0%)",
        "• Bets: 1 of 1 right (100%)",
    ]
    assert "🏠 Home" in stats.buttons


async def test_a_counting_table_alone_tidies_up_and_keeps_its_shoes_codes(world):
    ann = world.person()
    await ann.say("/table rules=1D checks=3")
    await play_through_shuffles(ann, 2)
    await tap_more(ann, "Manage")
    menu = await world.until(lambda: [it for it in ann.visible if "Manage the table" in it.text])
    codes = re.findall(r"code[=:] ?(\w+)", "\n".join(each.text for each in ann.visible))
    await ann.tap(menu[0], "Close")
    await asyncio.sleep(30)
    [closing] = [each for each in ann.visible if each.audience is None]
    assert times_said(ann, "count is") > 0
    assert len(codes) == 2
    assert all(code in closing.text for code in codes)


async def test_a_group_keeps_its_tables_notices(telegram):
    [ann] = company(telegram, "Ann")
    await open_table([ann], bet="")
    await ann.say("/stop")
    await asyncio.sleep(15)
    assert [each.text.splitlines()[0] for each in ann.visible] == [
        "🃏 The table is open",
        "The table is closed.",
    ]


@pytest.fixture
def as_a_lesson(monkeypatch):
    """Makes `/table` open two rounds with no grading of bets, as the course would."""
    open_as_asked = table_commands.open_table

    async def last_word(table):
        lines = (f"That was {table.rounds_dealt} rounds.",)
        return LastWord(lines=lines, buttons=(command_button("Go on", "course"),))

    async def open_as_a_lesson(call, setup, opener):
        await open_as_asked(call, replace(setup, rounds=2, grades_bets=False), opener, last_word)

    monkeypatch.setattr(table_commands, "open_table", open_as_a_lesson)


async def test_a_last_word_goes_into_the_one_closing_message(world, as_a_lesson):
    ann = world.person()
    await ann.say("/table checks=0")
    closing = await Regular(ann).play()
    await asyncio.sleep(15)
    assert [each for each in ann.visible if each.audience is None] == [closing]
    assert closing.text.endswith("That was 2 rounds.")
    assert closing.rows == (("Go on", "🏠 Home"),)


async def test_a_table_that_grades_no_bets_says_nothing_of_ramps(telegram, as_a_lesson):
    ann = telegram.person()
    bets = await open_table([ann], "stack=T 6 3 T T", bet="")
    assert "Hint" not in bets.buttons
    assert await ann.tap(bets, "50") == "You bet 50."
    turn = await ann.expect("to play 13")
    assert "stand was right, not hit" in await ann.tap(turn, "Hit")
    await ann.expect("Round over")
    assert await tap_more(ann, "Count") == "Hi-Lo: the running count is -1."
    assert await telegram.services.database.run("SELECT topic FROM decisions") == [("play",)]


async def test_nobody_is_on_the_podium_for_skill_with_nothing_right(telegram, monkeypatch):
    stack_shoes(monkeypatch, "T 6 3 T T")
    ann = telegram.person()
    await ann.say("/table mode=night")
    await ann.tap(await ann.expect("Place your bets"), "40")
    await ann.tap(await ann.expect("to play 13"), "Hit")
    await ann.say("/stop")
    podium = await ann.expect("That's the night")
    assert "Best play" not in podium.text
    assert podium.picture is None
    assert not any("🥇" in each.text for each in ann.transcript)
    assert "🏠 Home" in podium.buttons
