"""Sending a friend the same cards, and seeing how both did."""

import asyncio
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.engine.players.test_privacy_in_chat import tables_in
from tests.support.boards import jump_to
from tests.support.counter import Counter
from tests.support.daily import daily, play_out
from tests.support.friends import play_as_a_friend, send_a_drill, start_as_a_friend, what_to_type
from tests.support.outages import answer_with_502s
from tests.support.tables import company
from tests.support.terminal_chat import terminal_chat
from tests.support.virtual import running

DAY = 86_400
NEWS = "counted the cards that you sent"


@pytest.fixture
async def ann(telegram):
    """A sender, whose bot is passing on results."""
    telling = asyncio.create_task(telegram.tell_senders())
    yield telegram.person("Ann")
    telling.cancel()


@pytest.fixture
def bob(telegram):
    return telegram.person("Bob")


def news_for(person):
    return [posted for posted in person.transcript if NEWS in posted.text]


async def rows_in(world, table):
    return await world.services.database.run(f"SELECT * FROM {table}")


async def test_a_friend_counts_the_same_cards_and_both_see_how_they_did(world):
    telling = asyncio.create_task(world.tell_senders())
    ann, bob = world.person("Ann"), world.person("Bob")
    mine, to_pass_on = await send_a_drill(ann, "decks=2 cards=1-4", slips={0})
    assert "I'll message you in private with how they did" in to_pass_on.text
    await bob.ask("/settings system=ko")
    theirs, summary = await play_as_a_friend(bob, to_pass_on, system="ko")
    assert theirs == mine
    asked = sum(posted.text.startswith(("✅", "❌")) for posted in ann.transcript)
    assert f"Ann: {asked - 1} of {asked} right" in summary.text
    assert f"You: {asked} of {asked} right" in summary.text
    assert "You win" in summary.text
    assert any("Ann will see your name and how you did" in each.text for each in bob.transcript)
    news = await ann.expect(NEWS)
    assert f"You: {asked - 1} of {asked} right" in news.text
    assert f"Bob: {asked} of {asked} right" in news.text
    assert "Bob wins" in news.text
    assert all("🏠 Home" in each.buttons for each in (to_pass_on, summary, news))
    telling.cancel()


async def test_telegram_gives_a_link_and_discord_a_code_and_either_works_on_both(
    telegram_server, discord
):
    async with running(telegram_server, services=discord.services):
        ann, bob = telegram_server.person("Ann"), discord.person("Bob", server=50)
        anns_frames, link = await send_a_drill(ann)
        bobs_frames, code = await send_a_drill(bob)
        [address] = re.findall(r"https://t\.me/\w+\?start=\S+", link.text)
        assert "t.me" not in code.text
        assert (await play_as_a_friend(ann, code))[0] == bobs_frames
        await bob.say(f"/challenge code={address.rpartition('-')[2]}")
        await bob.expect(f"I show {8 * len(anns_frames)} cards")


async def test_a_pasted_link_does_for_a_code(ann, bob):
    _, to_pass_on = await send_a_drill(ann)
    [address] = re.findall(r"https://\S+", to_pass_on.text)
    assert "Ann dares you" in (await bob.ask(f"/challenge {address}")).text


async def all_that_is_shown(person):
    """Types 0 to every question, and gives the frames and questions in order, and the summary."""
    shown = []
    while "Pace:" not in (posted := await person.next()).text:
        if posted.text.startswith("Frame"):
            shown.append(posted.text)
        elif question := re.search(r"(What's|How many) .*\?", posted.text):
            shown.append(question[0])
            await person.say("0")
    return shown, posted


@pytest.mark.parametrize(
    "options",
    [
        "cards=2-5 distract=on checks=6",
        "cards=4 aces=on",
        "layout=table decks=2",
        "cards=8 focus=7",
        "mode=ranked",
    ],
)
async def test_every_frame_and_question_comes_again_as_it_was(ann, bob, options):
    for person in ann, bob:
        await person.ask("/settings show=emoji system=ko")
    await ann.say(f"/drill {options}")
    mine, summary = await all_that_is_shown(ann)
    await ann.tap(summary, "Send to a friend")
    await start_as_a_friend(bob, await ann.expect("Can a friend"))
    theirs, result = await all_that_is_shown(bob)
    assert theirs == mine
    assert "s a deck," not in result.text.partition("Ann:")[2]  # the paces were the same
    starts = [
        re.findall(r"Start at \S+", " ".join(posted.text for posted in person.transcript))
        for person in (ann, bob)
    ]
    assert starts[0] == starts[1]


async def test_a_friends_run_is_on_no_board_and_sets_no_record(telegram, ann, bob):
    _, to_pass_on = await send_a_drill(ann, "mode=ranked")
    boards_before = await rows_in(telegram, "standings")
    await play_as_a_friend(bob, to_pass_on)
    assert await rows_in(telegram, "standings") == boards_before
    assert "a deck" not in (await bob.ask("/me")).text
    await ann.say("/me")
    assert "a deck" in (await ann.expect("streak")).text


async def test_only_a_first_try_is_passed_on(ann, bob):
    _, to_pass_on = await send_a_drill(ann, "cards=8 checks=0")
    await play_as_a_friend(bob, to_pass_on, slips={0})
    _, summary = await play_as_a_friend(bob, to_pass_on)
    assert "not passed on" in summary.text
    assert "win" not in summary.text
    await asyncio.sleep(60)
    [news] = news_for(ann)
    assert "Bob: 0 of 1 right" in news.text


@pytest.mark.parametrize(
    ("how", "passed_on"),
    [("stop", "stopped before answering"), ("silence", "0 of 2"), ("stall", "0 of 1")],
)
async def test_a_friend_who_has_had_a_look_has_had_their_first_try(
    telegram, ann, bob, how, passed_on
):
    _, to_pass_on = await send_a_drill(ann, "decks=2 cards=8", slips={0})
    await start_as_a_friend(bob, to_pass_on)
    await bob.expect("the running count?")
    if how == "stop":
        await bob.say("/stop")
    elif how == "stall":
        await bob.say("99")
        await bob.expect("Frame")
        answer_with_502s(telegram, seconds=400)
    await bob.expect("Count new cards")
    _, summary = await play_as_a_friend(bob, to_pass_on)
    assert "not passed on" in summary.text
    assert "win" not in summary.text
    await ann.say("/challenge")
    assert f"Bob: {passed_on}" in (await ann.expect("How friends did")).text


async def test_a_try_that_is_broken_off_before_any_verdict_can_start_over(telegram, ann, bob):
    _, to_pass_on = await send_a_drill(ann, "cards=8 checks=0", slips={0})
    await start_as_a_friend(bob, to_pass_on)
    await bob.expect("Frame")
    answer_with_502s(telegram, seconds=400)
    await bob.tap(await bob.expect("not passed on"), "Start over")
    assert "You win" in (await play_out(Counter(bob))).text


async def test_the_same_cards_cannot_be_counted_in_two_chats_at_once(telegram, ann, bob):
    _, to_pass_on = await send_a_drill(ann)
    await start_as_a_friend(bob, to_pass_on)
    await bob.expect("Frame")
    in_group = telegram.person("Bob", chat=-100, user_id=bob.id)
    await start_as_a_friend(in_group, to_pass_on)
    await in_group.expect("already counting these cards")


async def test_a_friend_who_stops_wins_nothing(ann, bob):
    _, to_pass_on = await send_a_drill(ann, "decks=2 cards=8", slips=range(99))
    await start_as_a_friend(bob, to_pass_on)
    counter = Counter(bob)
    await counter.key_in(await counter.watch(), counter.count)
    await counter.watch("Frame")
    await bob.say("/stop")
    await asyncio.sleep(60)
    [news] = news_for(ann)
    assert re.search(r"Bob: 1 of 1 right in .* s, then stopped$", news.text)


async def test_a_sender_gets_five_results_at_most_and_can_look_up_the_rest(telegram, ann):
    _, to_pass_on = await send_a_drill(ann, "cards=8 checks=0")
    friends = [telegram.person(f"Friend{number}") for number in range(7)]
    await asyncio.gather(*(play_as_a_friend(friend, to_pass_on) for friend in friends))
    await asyncio.sleep(120)
    assert ["my last message" in each.text for each in news_for(ann)] == [False] * 4 + [True]
    await ann.tap(news_for(ann)[-1], "How friends did")
    overview = await ann.expect("The same cards as a friend")
    assert all(friend.name in overview.text for friend in friends)


async def test_one_tap_ends_the_results(telegram, ann, bob):
    _, to_pass_on = await send_a_drill(ann, "cards=8 checks=0")
    await play_as_a_friend(bob, to_pass_on)
    await ann.tap(await ann.expect(NEWS), "No more")
    await play_as_a_friend(telegram.person("Cat"), to_pass_on)
    await asyncio.sleep(120)
    assert len(news_for(ann)) == 1


async def test_a_sender_who_cannot_be_written_to_holds_up_nobodys_results(telegram, ann, bob):
    [only_in_a_group] = company(telegram, "Cat")
    await play_as_a_friend(bob, (await send_a_drill(only_in_a_group, "cards=8 checks=0"))[1])
    await play_as_a_friend(bob, (await send_a_drill(ann, "cards=8 checks=0"))[1])
    await ann.expect(NEWS)
    assert news_for(only_in_a_group) == []


async def test_cards_are_open_for_a_week_and_then_deleted(telegram, ann, bob):
    _, to_pass_on = await send_a_drill(ann)
    telegram.skipped += 7 * DAY - 600
    invitation = await bob.ask(what_to_type(to_pass_on))
    telegram.skipped += 600
    await bob.tap(invitation, "Start")
    await bob.expect("can't find those cards")
    await asyncio.sleep(60)
    assert await rows_in(telegram, "challenges") == []


async def test_the_dailys_cards_cannot_be_sent_until_nobody_can_be_playing_them(telegram, ann, bob):
    frames, summary = await daily(ann, slips={3})
    assert not any("Send" in label for label in summary.buttons)
    [(run_id, *_)] = await rows_in(telegram, "runs")
    await ann.press(summary, f"/send run={run_id}")
    await ann.expect("only cards that you have counted yourself")
    for moment in "2027-03-03 23:00", "2027-03-04 00:01":
        jump_to(telegram, moment)
        await ann.press(summary, "/send day=20880")
        await ann.expect("Others may still be playing")
        assert not any("yesterday" in label for label in (await ann.ask("/challenge")).buttons)
    assert await rows_in(telegram, "challenges") == []

    jump_to(telegram, "2027-03-04 00:16")
    await ann.tap(await ann.ask("/challenge"), "Send yesterday's")
    theirs, result = await play_as_a_friend(bob, await ann.expect("Can a friend"))
    assert theirs == frames
    assert "Ann: 4 of 5 right" in result.text
    assert "You win" in result.text
    assert len(await rows_in(telegram, "daily_results")) == 1


async def test_only_ones_own_ended_counting_drill_can_be_sent(telegram, ann, bob):
    await ann.say("/drill decks=2 cards=8")
    counter = Counter(ann)
    await counter.key_in(await counter.watch(), counter.count)
    anything = await bob.ask("/challenge")
    await ann.press(await counter.watch("✅"), "/send run=1")
    await ann.expect("only cards that you have counted")
    await ann.say("/stop")
    summary = await ann.expect("Drill stopped")
    await bob.press(anything, summary.buttons["🤝 Send to a friend"])
    await bob.expect("only cards that you have counted")
    await ann.tap(summary, "Send to a friend")
    assert "1 of 1 right" in (await ann.expect("Can a friend")).text


@pytest.mark.parametrize("drill", ["/drill strategy", "/drill"])
async def test_a_drill_with_no_count_to_beat_offers_no_sending(ann, drill):
    await ann.ask(drill)
    await ann.say("/stop")
    assert not any("Send" in label for label in (await ann.expect("Drill stopped")).buttons)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("/challenge K7QM2XWD", "can't find those cards"),
        ("/challenge hello", "8 letters and digits"),
        ("/start cards-K7QM", "8 letters and digits"),
    ],
)
async def test_a_bad_code_names_its_cause(bob, typed, words):
    assert words in (await bob.ask(typed)).text


async def test_a_friends_name_stays_text(telegram, ann):
    _, to_pass_on = await send_a_drill(ann, "cards=8 checks=0")
    await play_as_a_friend(telegram.person("<b>@all</b> /forget"), to_pass_on)
    news = await ann.expect(NEWS)
    assert "<b>" in news.text
    assert "all" not in news.active


@pytest.mark.parametrize("who_leaves", ["sender", "friend"])
async def test_each_can_export_and_forget_their_own_part(telegram, ann, bob, who_leaves):
    _, to_pass_on = await send_a_drill(ann, "cards=8 checks=0")
    await play_as_a_friend(bob, to_pass_on)
    await ann.expect(NEWS)
    leaver, other = (ann, bob) if who_leaves == "sender" else (bob, ann)
    await leaver.say("/export")
    exported = tables_in(await leaver.expect("as CSV files"))
    assert ("challenges" in exported, "challenge_tries" in exported) == (
        leaver is ann,
        leaver is bob,
    )
    assert other.name not in str(exported)

    await leaver.tap(await leaver.ask("/forget"), "Yes")
    await leaver.expect("is deleted")
    assert await rows_in(telegram, "challenge_tries") == []
    assert leaver.name not in (await other.ask("/challenge")).text
    is_still_open = "To beat" in (await other.ask(what_to_type(to_pass_on))).text
    assert is_still_open is (leaver is bob)


async def test_a_try_outlasts_its_sender_being_forgotten(telegram, ann, bob):
    _, to_pass_on = await send_a_drill(ann, "cards=8 checks=0")
    playing = asyncio.create_task(play_as_a_friend(bob, to_pass_on))
    await telegram.until(lambda: bob.cards_in_view)
    await ann.tap(await ann.ask("/forget"), "Yes")
    _, summary = await playing
    assert "not passed on" in summary.text
    assert await rows_in(telegram, "challenge_tries") == []


async def test_a_challenge_that_was_stored_in_format_9_opens_and_plays(telegram):
    dump = Path(__file__).parents[2] / "data" / "databases" / "9.sql"
    with closing(sqlite3.connect(":memory:")) as stored:
        stored.executescript(dump.read_text("utf-8"))
        [(script, score)] = stored.execute("SELECT script, score FROM challenges")
    _, to_pass_on = await send_a_drill(telegram.person("Ann"), "cards=8 checks=0")
    await telegram.services.database.run(
        "UPDATE challenges SET script = ?, score = ?", script, score
    )
    frames, summary = await play_as_a_friend(telegram.person("Cat"), to_pass_on)
    assert [len(frame) for frame in frames] == [8] * 5
    assert "Ann: 4 of 4 right in 0.2 s" in summary.text
    assert "You: 4 of 4 right" in summary.text


async def test_two_people_at_one_terminal_take_turns_by_the_code():
    async with terminal_chat() as terminal:
        terminal.type("/drill cards=8 checks=0")
        await terminal.expect("running count")
        terminal.type("99")
        await terminal.expect("Drill done")
        terminal.type("Send to a friend")
        to_pass_on = await terminal.expect("Can a friend")
        assert "message you" not in to_pass_on.text
        terminal.type(what_to_type(to_pass_on))
        await terminal.expect("To beat")
        terminal.type("Start")
        await terminal.expect("running count")
        terminal.type("99")
        summary = await terminal.expect("Drill done")
    assert "When sent: 0 of 1 right" in summary.text
    assert "This time: 0 of 1 right" in summary.text
