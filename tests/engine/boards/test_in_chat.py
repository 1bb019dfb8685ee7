"""The boards, as they are shown in a chat."""

import asyncio
import re

from engine.boards.entries import Board, Entry
from tests.support.boards import board, enter, jump_to
from tests.support.counter import Counter
from tests.support.races import opened, race
from tests.support.tables import company, join, stack_shoes


async def test_the_board_ranks_by_proof_and_shows_my_row_beyond_the_top_ten(telegram):
    people = [telegram.person(f"P{number}", chat=-100) for number in range(12)]
    for number, person in enumerate(people):
        person.in_company = True
        await person.say(f"/drill show=emoji cards=8 checks={10 if number == 5 else 0}")
        await Counter(person).play(slips={0} if number in (0, 5) else ())
        await asyncio.sleep(2)  # until the drill has left the group to the next
    board = (await people[0].ask("/leaderboard")).text.splitlines()
    assert board[1].startswith("🥇 P5 ")
    assert board[2] == "🥈 P1 · 1 of 1 right (100%)"
    assert board[11] == "#12 P0 · 0 of 1 right (0%) ◀"


async def test_a_name_is_for_everyone_only_by_choice_and_my_rank_always_shows(telegram):
    for n in range(25):
        await enter(telegram, f"P{n}", Entry(-30 - n), user_id=n + 1)
    last, stranger = telegram.person("P24", chat=-100, user_id=25), telegram.person("Zed")
    here = await board(last, "speed")
    assert all(
        words in here.text for words in ("🥇 P0 · 30 s", "#10 P9", "#25 P24 · 54 s a deck ◀")
    )
    await last.tap(here, "Next")
    await last.tap(await last.expect("#11 P10"), "Next")
    assert "Next ›" not in (await last.expect("#21 P20")).buttons
    assert not re.search(r"P\d", (await board(stranger, "speed page=3")).text)
    await last.tap(here, "Everyone")
    await last.tap(await last.expect("everyone"), "Show my name")
    await last.next()
    assert re.findall(r"P\d+", (await board(stranger, "speed page=3")).text) == ["P24"]


async def test_a_week_starts_on_monday_and_boards_follow_a_supergroup(telegram):
    jump_to(telegram, "2027-03-07 23:59:59")
    await enter(telegram, "Sun", Entry(-20))
    jump_to(telegram, "2027-03-08 00:00:01")
    await enter(telegram, "Mon", Entry(-30))
    telegram.upgrade(-100, -200)
    await asyncio.sleep(1)
    await enter(telegram, "Sun", Entry(-40), community="elsewhere")
    ann = telegram.person(chat=-200)
    rows = [
        re.findall(r"(\w+) · (\d+) s", (await board(ann, it)).text)
        for it in ("speed", "speed week")
    ]
    assert rows == [[("Sun", "20"), ("Mon", "30")], [("Mon", "30"), ("Sun", "40")]]


async def test_an_admin_removes_an_entry_from_their_own_chat_only(telegram):
    await enter(telegram, "Script", Entry(-10))
    ann, bob = company(telegram, "Ann", "Bob")
    telegram.admins.add(ann.id)
    asking = await ann.ask("/leaderboard speed remove=1")
    assert "Remove Script" in asking.text
    assert "Only an admin" in await bob.tap(asking, "Remove")
    await ann.tap(asking, "Remove")
    assert "Nobody yet" in (await board(ann, "speed")).text
    assert "10 s a deck" in (await board(ann, "speed everyone")).text


async def test_names_neither_ping_nor_break_the_layout(telegram):
    names = ["@everyone", "<b>x</b> t.me/x", "\u202eevil\n#1", "🎲" * 64, "שלום"]
    for n, name in enumerate(names):
        await enter(telegram, name, Entry(-30 - n), user_id=n + 1)
    page = await board(telegram.person(chat=-100), "speed")
    assert not re.search(r"@|t\.me|\u202e", page.active + "\u202e" * ("\u202e" in page.text))
    assert [len(line) < 55 for line in page.text.splitlines()[1:6]] == [True] * 5
    assert "\u2068שלום\u2069 · 34 s" in page.text


async def test_chips_have_a_board_within_the_chat(telegram):
    [ann] = company(telegram, "Ann")
    await ann.say("/table show=emoji")
    await ann.tap(await ann.expect("Place your bets"), "20")
    await ann.expect("Dealer")
    await ann.say("/stop")
    net = re.search(r"Ann (\S+)", (await ann.expect("closed")).text)[1]
    assert f" Ann · {net} ◀" in (await board(ann, "chips")).text
    assert "stays within a chat" in (await ann.ask("/leaderboard chips everyone")).text


async def test_just_after_a_race_it_opens_on_the_races(world):
    people = ann, bob = company(world, "Ann", "Bob")
    await opened(people, "show=emoji")
    ending, _ = await asyncio.gather(race(ann), race(bob, wrong={1}))
    assert "🏠 Home" in ending.buttons
    await enter(world, "Cat", Entry(3), Board.STREAK, community="elsewhere")
    heading, first, second, *_ = (await board(ann)).text.splitlines()
    assert heading == "🏆 Races · this chat · all time"
    assert (first[:5], second[:5]) == ("🥇 Ann", "🥈 Bob")


async def test_just_after_a_table_night_it_opens_on_the_nights(telegram, monkeypatch):
    stack_shoes(monkeypatch, "A T 9 K 7 T")  # a blackjack and a 17, against 19
    await enter(telegram, "Cat", Entry(1200), Board.RATING)
    people = ann, bob = company(telegram, "Ann", "Bob")
    await ann.say("/table night")
    bets = await ann.expect("Place your bets")
    await join(bob)
    for person in people:
        await person.tap(bets, "10")
    await bob.tap(await bob.expect("Bob to play"), "Stand")
    await ann.expect("Round over")
    await ann.say("/stop")
    await ann.expect("That's the night")
    page = await board(ann)
    assert page.text.splitlines()[:3] == [
        "🏆 Table nights · this chat · all time",
        "🥇 Ann · +15 ◀",
        "#2 Bob · -10",
    ]
    assert "Nobody yet" in (await board(ann, "chips")).text

    await asyncio.sleep(60)
    telegram.upgrade(-100, -200)
    await asyncio.sleep(1)
    assert "Table nights" in (await board(telegram.person(chat=-200))).text


async def test_a_newcomer_gets_a_board_with_entries_and_three_buttons_before_the_rest(world):
    await enter(world, "Cat", Entry(-30), community="elsewhere")
    ann = world.person()
    page = await board(ann)
    assert page.text.startswith("🏆 Speed · everyone · all time\n🥇 Anonymous · 30 s a deck")
    assert page.rows[0] == ("• Speed", "Streaks", "Accuracy")
    assert not {"Races", "Chips", "Practice"} & page.buttons.keys()
    assert page.rows[-1] == ("🏠 Home",)

    await ann.tap(page, "More…")
    every_board = await ann.next()
    assert every_board.id == page.id
    assert [len(row) for row in every_board.rows] == [3, 3, 3, 1]
    await ann.tap(every_board, "Races")
    assert (await ann.expect("🏆 Races")).rows[0] == ("Speed", "Streaks", "• Races")


async def test_any_option_without_a_board_still_means_accuracy(telegram):
    await enter(telegram, "Cat", Entry(-30))
    page = await board(telegram.person(chat=-100), "period=week")
    assert page.text.startswith("🏆 Accuracy · this chat · this week")


async def test_nothing_right_earns_no_medal(telegram):
    await enter(telegram, "Cat", Entry(hits=0, asked=1), Board.PRACTICE)
    page = await board(telegram.person(chat=-100))
    assert page.text.splitlines()[1] == "#1 Cat · 0 of 1 right (0%)"
