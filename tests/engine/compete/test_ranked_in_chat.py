"""Ranked runs, the daily shoe, and the boards."""

import asyncio
import re
from datetime import UTC, datetime

import pytest

from engine.boards import store as standings
from engine.boards.entries import Board, Entry
from engine.chat.port import Place, User
from tests.support.counter import Counter, is_summary, number_after
from tests.support.learner import Learner
from tests.support.tables import company
from tests.support.telegram import Refusal
from tests.support.virtual import NOON
from tests.support.world import now


@pytest.fixture
def ann(telegram):
    return telegram.person()


def jump_to(world, text):
    world.skipped = datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp() - NOON - now()


async def ranked(person, options="show=emoji", slips=()):
    await person.say(f"/drill mode=ranked {options}")
    return await Counter(person).play(slips, keypad=True)


async def board(person, options=""):
    await person.say(f"/leaderboard {options}")
    return await person.expect("🏆")


async def enter(world, name, result, on=Board.SPEED, community="-100", user_id=None):
    user = User("telegram", str(user_id or name), name)
    await standings.record(world.services.database, user, Place("telegram", community), on, result)


async def test_speed_needs_a_run_with_no_error_and_keeps_live_and_clip_apart(anyone):
    await ranked(anyone, "show=emoji seconds=75", slips={4})
    assert "Nobody yet" in (await board(anyone, "speed")).text
    assert "No error at 78 s a deck" in (await ranked(anyone)).text
    await ranked(anyone, "show=clip seconds=26")
    await ranked(anyone, "show=clip seconds=52")
    assert "🥇 " in (live := (await board(anyone, "speed")).text)
    assert "78 s a deck ◀" in live
    assert "26 s a deck ◀" in (await board(anyone, "clip")).text
    assert re.search(r"🥇 .* 19 of 20 right", (await board(anyone)).text)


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


async def test_one_ranked_run_a_person_in_ten_chats_at_once(telegram):
    selves = [telegram.person(chat=-n, user_id=7) for n in range(1, 11)]
    for person in selves:
        await person.say("/drill ranked")
    assert sum(["One at a time" in (await person.next()).text for person in selves]) == 9


@pytest.mark.parametrize("how", ["pause", "/hand", "show me"])
async def test_help_makes_the_rest_practice_says_so_and_takes_back_no_miss(ann, how):
    await ann.say("/drill ranked show=emoji")
    counter = Counter(ann)
    await counter.watch()
    await ann.say("99")
    verdict = await counter.watch("❌")
    await counter.watch("Frame")
    await (ann.tap(verdict, "Show me") if how == "show me" else ann.say(how))
    await counter.watch("practice")
    if how != "/hand":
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


async def test_didnt_play_is_no_way_out_once_a_clip_has_played(ann):
    await ann.say("/drill ranked show=clip")
    counter = Counter(ann)
    first = await counter.watch()
    await ann.say("99")
    second = await counter.watch()
    assert ("Didn't play" in first.buttons, "Didn't play" in second.buttons) == (True, False)
    await ann.press(second, second.buttons["OK"].replace("OK", "unplayed"))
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
    assert f"🥇 Ann · {net} ◀" in (await board(ann, "chips")).text
    assert "stays within a chat" in (await ann.ask("/leaderboard chips everyone")).text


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
