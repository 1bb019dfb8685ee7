"""The reminder that one tap turns on, through a week of dailies."""

import asyncio
import re
from itertools import pairwise

import pytest

from engine.chat.port import User
from engine.coaching.reminders.offer import reminder_offer
from engine.db.store import Store
from tests.support.boards import jump_to
from tests.support.counter import Counter
from tests.support.daily import daily, play_out
from tests.support.terminal_chat import terminal_chat

DAY = 86_400
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@pytest.fixture
async def ann(telegram):
    """A player whose bot is sending reminders."""
    sending = asyncio.create_task(telegram.remind())
    yield telegram.person()
    sending.cancel()


def reminders(person):
    return [posted for posted in person.transcript if "Time to practise" in posted.text]


async def let_days_pass(world, days):
    """Waits a minute of each day, in which any reminder that is due is sent."""
    for _ in range(days):
        await asyncio.sleep(60)
        world.skipped += DAY - 60
    await asyncio.sleep(60)


async def play_and_ask_for_reminders(person):
    _, summary = await daily(person)
    await person.tap(summary, "Remind me")
    return await person.expect("I'll remind you")


async def test_a_whole_week_of_dailies_by_tapping_each_reminder(telegram, ann):
    jump_to(telegram, "2027-03-01 18:00")
    await play_and_ask_for_reminders(ann)
    cards_a_frame = [1]
    for streak, weekday in enumerate(WEEKDAYS[1:], start=1):
        jump_to(telegram, f"2027-03-0{streak + 1} 18:10")
        reminder = await ann.expect("Time to practise")
        assert re.search(f"Your {streak}-day streak ends in 5 h [45]\\d min", reminder.text)
        await ann.tap(reminder, "Today's challenge")
        offer = await ann.expect("is ready")
        assert weekday in offer.text
        await ann.tap(offer, "Start")
        counter = Counter(ann)
        summary = await play_out(counter, slips={2})
        assert summary.text.endswith(f"4/5 🔥{streak + 1}")
        assert not any("Remind me" in label for label in summary.buttons)
        cards_a_frame.append(len(counter.frames[0]))
        await asyncio.sleep(60)
    assert all(today < tomorrow for today, tomorrow in pairwise(cards_a_frame))
    assert len(reminders(ann)) == 6
    # Each day leaves its result and nothing else.
    assert sum("truecount 2027" in posted.text for posted in ann.visible) == 7
    assert len(ann.visible) == 7 + len(["the question of her name", "the reminder's time"])


async def test_nothing_is_sent_to_a_player_who_did_not_ask(telegram, ann):
    await daily(ann)
    await asyncio.sleep(60)
    sent = len(ann.transcript)
    await let_days_pass(telegram, 10)
    assert len(ann.transcript) == sent


async def test_a_reminder_stops_after_a_week_of_silence_and_says_so(telegram, ann):
    await play_and_ask_for_reminders(ann)
    await let_days_pass(telegram, 12)
    sent = reminders(ann)
    assert ["streak ends" in each.text for each in sent] == [True] + [False] * 6
    assert ["my last reminder" in each.text for each in sent] == [False] * 6 + [True]

    await ann.tap(sent[-1], "Keep reminding me")
    await ann.expect("I'll remind you")
    await let_days_pass(telegram, 1)
    assert len(reminders(ann)) == 8


async def test_any_use_of_the_bot_starts_the_week_afresh(telegram, ann):
    await play_and_ask_for_reminders(ann)
    await let_days_pass(telegram, 5)
    await ann.say("/hand 16 v 10")
    await let_days_pass(telegram, 12)
    assert len(reminders(ann)) == 5 + 7


async def test_one_tap_turns_it_off(telegram, ann):
    await play_and_ask_for_reminders(ann)
    await let_days_pass(telegram, 1)
    await ann.tap(reminders(ann)[0], "No more")
    await let_days_pass(telegram, 3)
    assert len(reminders(ann)) == 1


async def test_no_streak_is_mentioned_once_the_day_is_played(telegram, ann):
    await play_and_ask_for_reminders(ann)
    jump_to(telegram, "2027-03-04 08:00")
    await daily(ann)
    jump_to(telegram, "2027-03-04 12:10")
    assert "streak" not in (await ann.expect("Time to practise")).text


async def test_a_tap_just_before_midnight_leaves_an_hour_to_save_the_streak(telegram, ann):
    jump_to(telegram, "2027-03-03 23:50")
    assert "every day at 23:00 UTC" in (await play_and_ask_for_reminders(ann)).text


async def test_the_tap_keeps_a_time_that_was_chosen(ann):
    _, summary = await daily(ann)
    await ann.say("/review remind=19:30 zone=Berlin")
    await ann.expect("I'll remind you")
    await ann.tap(summary, "Remind me")
    assert "19:30 Europe/Berlin" in (await ann.expect("I'll remind you")).text


async def test_a_lost_streak_is_told_of_once(telegram, ann):
    await daily(ann)
    await let_days_pass(telegram, 2)
    offers = []
    for _ in range(2):
        await ann.say("/daily")
        offers.append(await ann.expect("is ready"))
    assert ["Your 1-day streak ended" in offer.text for offer in offers] == [True, False]


async def test_a_terminal_is_offered_no_reminder():
    async with terminal_chat() as terminal:
        store = Store(terminal.services.database, User("terminal", "local", "Ann"), "local")
        assert await reminder_offer(store, terminal.chat) is None


async def test_talk_in_a_group_is_no_use_of_the_bot(telegram, ann):
    await play_and_ask_for_reminders(ann)
    await let_days_pass(telegram, 5)
    await telegram.person(chat=-5, user_id=ann.id).say("see you all at eight")
    await let_days_pass(telegram, 12)
    assert len(reminders(ann)) == 7


async def test_the_last_reminder_stays_after_a_step_so_that_it_can_be_turned_on_again(
    telegram, ann
):
    await play_and_ask_for_reminders(ann)
    await let_days_pass(telegram, 8)
    last = reminders(ann)[-1]
    await ann.tap(last, "Today's challenge")
    await asyncio.sleep(5)
    assert last.id in [each.id for each in ann.visible]
