import asyncio
import re
import time
from itertools import count, pairwise
from random import Random

import httpx
import pytest

from tests.support.counter import Counter, number_after
from tests.support.telegram import Refusal
from tests.support.virtual import running

GROUP = -100


def company(telegram, *names, **where):
    people = [telegram.person(name, chat=GROUP, **where) for name in names]
    for person in people:
        person.in_company = True
    return people


def fail(telegram, method, error, at=1, times=1):
    calls = count(1)

    def interfere(called, fields):
        if called == method and at <= next(calls) < at + times:
            raise error

    telegram.interfere = interfere


def refuse(code, description):
    def interfere(method, fields):
        raise Refusal(code, description)

    return interfere


async def test_a_private_chat_and_a_group_each_get_a_short_menu(telegram):
    private, group = telegram.menus["default"], telegram.menus["all_group_chats"]
    assert set(private) >= {
        "start",
        "blackjack",
        "course",
        "drill",
        "daily",
        "me",
        "leaderboard",
        "help",
    }
    assert set(group) >= {"table", "race", "leaderboard"}
    assert max(len(private), len(group)) <= 8


async def test_the_bot_describes_itself(telegram):
    for method in "setMyDescription", "setMyShortDescription":
        assert "count cards" in telegram.descriptions[method]


async def test_a_group_is_greeted_once_with_buttons_that_work(telegram):
    ann = telegram.person(chat=GROUP)
    telegram.add_bot(GROUP, ann)
    greeting = await ann.next()
    telegram.add_bot(GROUP, ann, was="member", becomes="member")
    await asyncio.sleep(120)
    telegram.add_bot(GROUP, ann, was="member", becomes="left")
    await asyncio.sleep(10)
    assert ann.transcript == [greeting]
    await ann.tap(greeting, "Table")
    await ann.expect("Place your bets")


async def test_only_commands_for_this_bot_are_answered(telegram):
    ann = telegram.person(chat=GROUP)
    for text in ("/help@other_bot", "/roll 2d6", "good morning", "+3"):
        await ann.say(text)
    telegram.push(edited_message=telegram.message(ann.where, text="/help"))
    telegram.push(channel_post=telegram.message(ann.where, text="/help"))
    assert "Your stats" in (await ann.ask("/STATS@count_bot")).text
    await asyncio.sleep(10)
    assert len(ann.visible) == 1


async def test_an_anonymous_admin_is_never_scored(telegram):
    ann = telegram.person(chat=GROUP)
    await ann.say("/drill", sender_chat={"id": GROUP, "type": "supergroup"})
    await asyncio.sleep(30)
    assert ["anonymous" in message.text for message in ann.transcript] == [True]


async def test_a_reply_thread_is_no_topic(telegram):
    ann = telegram.person(chat=GROUP)
    await ann.say("/help", message_thread_id=77)
    assert (await ann.next()).where == (GROUP, None)


async def test_commands_from_while_the_bot_was_down_do_not_run(telegram_server):
    ann = telegram_server.person()
    await ann.say("/drill", date=int(time.time()) - 600)
    await ann.say("/stats")
    async with running(telegram_server):
        await asyncio.sleep(30)
    assert ["Your stats" in message.text for message in ann.transcript] == [True]


async def test_three_drills_share_a_group_and_each_obeys_its_owner(telegram):
    people = company(telegram, "Ann", "Bob", "Cat")
    for person in people:
        await person.say("/drill")
    counters = [Counter(person) for person in people]
    question = await counters[0].watch()
    assert "someone else's" in await people[1].tap(question, "Didn't play")
    await counters[0].key_in(question, counters[0].count)
    await asyncio.gather(*(counter.play(keypad=True) for counter in counters))
    assert [set(counter.verdicts) for counter in counters] == [{"✅"}] * 3


async def test_a_full_group_offers_the_same_drill_in_private(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await ann.ask("/drill show=emoji")
    offer = await bob.ask("/drill system=uston-adv-plus-minus decks=2 cards=2-3 delay=1.75")
    address, code = offer.buttons["Continue in private"].split("?start=")
    assert address == "https://t.me/Count_Bot"
    assert len(code) <= 64
    assert code.replace("_", "").replace("-", "").isalnum()
    intro = await telegram.person("Bob", user_id=bob.id).ask(f"/start {code}")
    assert "Uston Adv Plus-Minus · 2 decks" in intro.text
    assert "1.75 s a frame" in intro.text


async def test_topics_hold_separate_drills_on_one_budget(telegram):
    topics = [telegram.person(chat=GROUP, topic=topic, user_id=1) for topic in (5, 6)]
    for ann in topics:
        await ann.say("/drill seconds=20")
    counters = [Counter(ann) for ann in topics]
    await asyncio.gather(*(counter.play() for counter in counters))
    assert [set(counter.verdicts) for counter in counters] == [{"✅"}] * 2


async def test_new_drills_get_clips_when_the_whole_budget_runs_short(telegram):
    people = [telegram.person(f"P{number}") for number in range(45)]
    for person in people:
        await person.say("/drill delay=1.25 cards=4 checks=1 show=images")
    counters = [Counter(person) for person in people]
    await asyncio.gather(*(counter.play() for counter in counters))
    clips = [any(message.is_clip for message in person.transcript) for person in people]
    assert (clips[0], clips[-1]) == (False, True)
    assert {verdict for counter in counters for verdict in counter.verdicts} == {"✅"}


async def test_uneven_replies_cause_no_429_and_no_burst(telegram):
    random = Random(1)
    telegram.network.edits = lambda _: (0.05, random.choice([0.02, 0.05, 0.1, 0.9]))
    ann = telegram.person()
    await ann.say("/drill delay=1.25 checks=0 show=emoji")
    summary = await Counter(ann).play()
    times = [message.at for message in ann.transcript if message.frames]
    assert min(later - earlier for earlier, later in pairwise(times)) >= 1
    achieved = (times[-1] - times[0]) / (len(times) - 1) * 52
    assert number_after("Pace:", summary.text) == pytest.approx(achieved, abs=0.5)


async def test_a_429_on_frame_21_loses_no_card_and_slows_only_that_chat(telegram):
    fail(telegram, "editMessageMedia", Refusal(429, "Too Many Requests", retry_after=40), at=21)
    ann, bob = telegram.person(), telegram.person("Bob")
    await ann.say("/drill delay=1.25 checks=0 show=images")
    await bob.say("/drill delay=1.25 checks=0 show=emoji")
    counter = Counter(ann)
    _, summary = await asyncio.gather(counter.play(), Counter(bob).play())
    assert set(counter.verdicts) == {"✅"}
    assert any("pace has changed" in message.text for message in ann.transcript)
    assert number_after("Pace:", summary.text) == pytest.approx(65, rel=0.03)


@pytest.mark.parametrize(
    "method", ["sendMessage", "sendPhoto", "editMessageMedia", "deleteMessage"]
)
@pytest.mark.parametrize("error", [Refusal(502, "Bad Gateway"), httpx.ReadTimeout("slow")])
async def test_a_passing_fault_does_not_spoil_a_drill(telegram, method, error):
    fail(telegram, method, error, times=2)
    ann = telegram.person()
    await ann.say("/drill cards=4")
    counter = Counter(ann)
    await counter.play()
    assert set(counter.verdicts) == {"✅"}


async def test_a_clip_that_may_have_arrived_is_not_sent_twice(telegram):
    fail(telegram, "sendAnimation", httpx.ReadTimeout("slow"))
    ann = telegram.person()
    await ann.say("/drill show=clip")
    await ann.expect("had to end")
    assert [method for method, _ in telegram.calls].count("sendAnimation") == 1


@pytest.mark.parametrize("show", ["emoji", "images", "clip"])
async def test_cards_that_cannot_be_deleted_are_blanked(telegram, show):
    fail(telegram, "deleteMessage", Refusal(400, "message can't be deleted"), times=99)
    ann = telegram.person()
    await ann.say(f"/drill cards=4 show={show}")
    counter = Counter(ann)
    await counter.play()
    assert set(counter.verdicts) == {"✅"}


async def test_a_frame_that_someone_deletes_is_replaced_by_one_that_begins_face_down(telegram):
    ann = telegram.person()
    await ann.say("/drill cards=4 checks=0")
    counter = Counter(ann)
    telegram.remove((await counter.watch("Frame 3")).id)
    await counter.play()
    assert counter.verdicts == ["✅"]
    as_first_sent = {message.id: message for message in reversed(ann.transcript)}
    assert not any("Frame" in message.text for message in as_first_sent.values())


async def test_being_blocked_ends_the_drill_and_frees_the_seat(telegram):
    ann = telegram.person()
    await ann.say("/drill")
    await ann.expect("Get ready")
    telegram.interfere = refuse(403, "Forbidden: bot was blocked by the user")
    await asyncio.sleep(30)
    telegram.interfere = None
    assert "Hi-Lo" in (await ann.ask("/drill")).text


async def test_a_drill_and_its_board_follow_a_group_to_its_new_id(telegram_server):
    async with running(telegram_server, allowed=[str(GROUP)]) as telegram:
        ann = telegram.person(chat=GROUP)
        await ann.say("/drill cards=4 delay=5 checks=8")
        counter = Counter(ann)
        await counter.watch()
        await ann.say(str(counter.count))
        await counter.watch("Frame")
        telegram.upgrade(GROUP, -1009)
        ann.where = (-1009, None)
        await counter.play()
        asked = len(counter.verdicts)
        assert asked > 1
        assert f"{asked} of {asked} right" in (await ann.ask("/leaderboard")).text


async def test_chats_off_the_allowed_list_get_no_drill(telegram_server):
    async with running(telegram_server, allowed=["-5"]) as telegram:
        group, private = telegram.person(chat=GROUP), telegram.person()
        await group.say("/drill")
        assert "host has chosen" in (await private.ask("/drill")).text
        await asyncio.sleep(30)
        assert (len(group.transcript), len(private.transcript)) == (0, 1)


async def test_cards_cannot_be_forwarded_and_are_uploaded_once(telegram):
    ann = telegram.person()
    await ann.say("/drill decks=4 checks=0")
    await Counter(ann).play()
    sent = [fields for method, fields in telegram.calls if method == "sendPhoto"]
    assert [fields["protect_content"] for fields in sent] == ["true"]
    uploads = [v for _, fields in telegram.calls for v in fields.values() if isinstance(v, bytes)]
    assert len(uploads) == len(set(uploads))


async def test_a_card_stranded_by_an_outage_goes_when_telegram_is_back(telegram):
    ann = telegram.person()
    await ann.say("/drill checks=0")
    await ann.expect("Frame 3")
    telegram.interfere = refuse(502, "Bad Gateway")
    await asyncio.sleep(900)  # longer than a drill waits
    assert ann.cards_in_view
    telegram.interfere = None
    await asyncio.sleep(900)
    assert not ann.cards_in_view


async def test_stop_does_not_wait_out_a_429(telegram):
    fail(telegram, "editMessageMedia", Refusal(429, "Too Many Requests", retry_after=120), at=3)
    ann = telegram.person()
    await ann.say("/drill checks=0")
    frame = await ann.expect("Frame 2")
    await asyncio.sleep(10)
    await ann.tap(frame, "Stop")
    assert not ann.cards_in_view


async def test_a_paused_drill_leaves_the_group_to_others(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await ann.say("/drill show=emoji")
    await ann.tap(await ann.expect("Frame 1"), "Pause")
    await ann.expect("Paused")
    assert "Start at" in (await bob.ask("/drill")).text
    assert "reply with it" in (await bob.expect("running count")).text


@pytest.mark.parametrize("command", ["/drill decks=2", "/drill decks=2 show=emoji", "/daily"])
async def test_a_pace_that_nobody_chose_is_live_within_20_edits_a_minute(telegram, command):
    telegram.edits_a_minute = 20
    ann = telegram.person()
    first = await ann.ask(command)
    if command == "/daily":
        await ann.tap(first, "Start")
    await ann.expect("Frame 1")
    for _ in range(4):
        await ann.expect("running count")
        await ann.say("0")
    assert not any(message.is_clip for message in ann.transcript)
    times = [message.at for message in ann.transcript if "is ready" not in message.text]
    assert len(times) > 30
    assert min(later - earlier for earlier, later in zip(times, times[20:], strict=False)) >= 60


async def test_drills_one_after_another_share_their_20_writes_a_minute(telegram):
    ann = telegram.person()
    for _ in range(3):
        await ann.say("/drill cards=4 checks=3")
        await Counter(ann).play()
    times = [message.at for message in ann.transcript]
    assert len(times) > 50
    assert min(later - earlier for earlier, later in zip(times, times[20:], strict=False)) >= 60


async def test_auto_shows_a_chosen_pace_that_is_faster_than_that_as_a_clip(telegram):
    telegram.edits_a_minute = 20
    ann = telegram.person()
    assert "2 s a card" in (await ann.ask("/drill delay=2")).text
    assert (await ann.next()).is_clip


async def test_auto_stays_within_20_writes_a_minute_after_a_clip_did_not_play(telegram):
    telegram.edits_a_minute = 20
    ann = telegram.person()
    await ann.say("/drill delay=2")
    await ann.tap(await ann.expect("running count"), "Didn't play")
    intro = await ann.expect("slowed it to 3.2 s a card")
    counter = Counter(ann)
    counter.count = 0
    await counter.play()
    times = [message.at for message in ann.transcript if message.at >= intro.at]
    assert min(later - earlier for earlier, later in zip(times, times[20:], strict=False)) >= 60


async def test_a_groups_first_drill_is_live_until_a_second_needs_room(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await ann.say("/drill decks=2")
    counters = Counter(ann), Counter(bob)
    assert not (await counters[0].watch("Frame 2")).is_clip
    await bob.say("/drill")
    await asyncio.gather(*(counter.play(keypad=True) for counter in counters))
    assert [set(counter.verdicts) for counter in counters] == [{"✅"}] * 2
    assert any(message.is_clip for message in ann.transcript)
    [notice] = [each.text for each in ann.transcript if "at the same pace" in each.text]
    assert "4 s a card" in notice


async def test_a_tap_just_after_one_failed_poll_counts(telegram):
    ann = telegram.person()
    await ann.say("/drill cards=8 checks=0")
    counter = Counter(ann)
    question = await counter.watch()
    telegram.fail_polling(seconds=0)
    await counter.key_in(question, counter.count)
    summary = await counter.play()
    assert counter.verdicts == ["✅"]

    telegram.fail_polling(seconds=0)
    assert await ann.tap(summary, "Again") is None
    await ann.expect("Frame 1")


async def test_a_question_waits_for_polling_to_come_back(telegram):
    ann = telegram.person()
    await ann.say("/drill cards=8 checks=0")
    counter = Counter(ann)
    await counter.watch()
    telegram.fail_polling(seconds=100)
    await ann.say(f"{counter.count:g}", date=int(time.time()) - 100)
    await counter.play()
    assert counter.verdicts == ["✅"]


@pytest.mark.parametrize(
    ("switched_off", "show", "why"),
    [
        ({"photos"}, "images", ["Pictures are switched off"]),
        ({"animations"}, "clip", ["GIFs are switched off"]),
        ({"animations", "photos"}, "clip", ["GIFs are switched off", "Pictures are switched off"]),
    ],
)
async def test_a_group_without_pictures_falls_back_and_is_told_why_once(
    telegram, switched_off, show, why
):
    telegram.switched_off = switched_off
    ann = telegram.person(chat=GROUP)
    for _ in range(2):
        await ann.say(f"/drill cards=8 checks=0 show={show}")
        counter = Counter(ann)
        await counter.play(keypad=True)
        assert counter.verdicts == ["✅"]
        await asyncio.sleep(3600)
    told = [each.text for each in ann.transcript if "switched off" in each.text]
    assert [text.partition(" in this group")[0] for text in told] == why
    assert any(each.picture for each in ann.transcript) == ("photos" not in switched_off)


async def test_a_bot_that_was_muted_does_not_conclude_that_photos_are_off(telegram):
    ann = telegram.person(chat=GROUP)
    telegram.interfere = refuse(400, "Bad Request: not enough rights to send text messages")
    await ann.say("/chart")
    await asyncio.sleep(60)
    telegram.interfere = None
    assert (await ann.ask("/chart")).picture


async def test_no_clip_is_suggested_in_a_group_without_gifs(telegram):
    telegram.switched_off = {"animations"}
    ann = telegram.person(chat=GROUP)
    await ann.say("/drill delay=1")
    assert "clip" not in (await ann.expect("I slowed it")).text


async def test_a_table_and_a_chart_are_text_in_a_group_without_photos(telegram):
    telegram.switched_off = {"photos"}
    ann = telegram.person(chat=GROUP)
    await ann.say("/chart")
    await ann.expect("switched off")
    assert re.search(r"(?m)^ ?16 +S +S", (await ann.next()).text)
    await ann.say("/table show=images stack=A 6 5 K")
    await ann.tap(await ann.expect("Place your bets"), "10")
    assert len((await ann.expect("to play")).frames[0]) == 3


async def test_a_refusal_to_name_the_admins_gets_the_cure(telegram):
    fail(telegram, "getChatMember", Refusal(400, "Bad Request: CHAT_ADMIN_REQUIRED"))
    assert "Make me an admin" in (await telegram.person(chat=GROUP).ask("/rules 2d")).text
