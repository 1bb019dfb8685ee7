"""What must hold in every kind of chat, through the real libraries."""

import asyncio

import pytest

from bot.commands.catalog import COMMANDS
from engine.chat.events import Toast
from engine.runtime.registry import Sessions
from tests.support.counter import Counter, number_after

HOSTILE = "<b>*_`@everyone</b> /x t.me"


@pytest.mark.parametrize("show", ["emoji", "images", "clip"])
async def test_right_answers_are_right_and_a_slip_is_one_error(anyone, show):
    await anyone.say(f"/drill cards=2-4 checks=6 show={show}")
    counter = Counter(anyone)
    summary = await counter.play(slips={1})
    asked = len(counter.verdicts)
    assert counter.verdicts == ["✅", "❌"] + ["✅"] * (asked - 2)
    assert f"{asked - 1} of {asked} right" in summary.text
    assert number_after("over", summary.text) == sum(map(len, counter.frames))


async def test_start_leads_to_a_right_answer_in_two_taps(anyone):
    welcome = await anyone.ask("/start")
    assert "+1 for 2, 3, 4, 5, 6" in welcome.text
    await anyone.tap(welcome, "First drill")
    counter = Counter(anyone)
    await counter.play(keypad=True)
    assert counter.verdicts == ["✅"]
    assert 1 + counter.taps == 2
    assert [len(frame) for frame in counter.frames] == [1] * 15
    assert not any(message.is_clip for message in anyone.transcript)


async def test_keypad_reaches_far_and_half_counts(anyone):
    for system, decks in ("ko", 8), ("wong-halves", 2):
        await anyone.say(f"/drill system={system} decks={decks} cards=8 show=emoji checks=1")
        counter = Counter(anyone, system)
        await counter.play(keypad=True)
        assert set(counter.verdicts) == {"✅"}


async def test_a_deck_in_20_seconds_is_a_clip(anyone):
    intro = await anyone.ask("/drill seconds=20")
    assert "clips" in intro.text
    assert (await anyone.next()).is_clip


async def test_a_live_pace_too_fast_for_the_chat_is_slowed_and_said(anyone):
    await anyone.say("/drill delay=0.3 cards=4 show=emoji checks=0")
    summary = await Counter(anyone).play()
    told = number_after("slowed it to", anyone.transcript[0].text)
    times = [message.at for message in anyone.transcript if message.frames]
    assert told >= 1.25
    assert (times[-1] - times[0]) / (len(times) - 1) == pytest.approx(told, abs=0.01)
    assert number_after("Pace:", summary.text) == pytest.approx(told * 13, abs=0.2)


@pytest.mark.parametrize("how", ["command", "button"])
async def test_stopping_leaves_no_card(anyone, how):
    await anyone.say("/drill delay=5")
    frame = await anyone.expect("Frame 2")
    await (anyone.say("/stop") if how == "command" else anyone.tap(frame, "Stop"))
    await anyone.expect("Drill stopped")
    assert not anyone.cards_in_view
    await asyncio.sleep(2)
    assert "over" in await anyone.tap_as_it_goes(frame, "Pause")


async def test_pause_hides_the_cards_and_resume_goes_on(anyone):
    await anyone.say("/drill delay=5 cards=4 checks=0")
    counter = Counter(anyone)
    await anyone.tap(await counter.watch("Frame 3"), "Pause")
    paused = await counter.watch("Paused")
    await asyncio.sleep(300)
    assert not anyone.cards_in_view
    await anyone.tap(paused, "Resume")
    summary = await counter.play()
    assert counter.verdicts == ["✅"]
    assert number_after("Pace:", summary.text) == pytest.approx(65, abs=0.2)


async def test_a_40_minute_shoe_keeps_working(anyone):
    await anyone.say("/drill decks=8 cards=4 delay=24 checks=0 show=emoji")
    counter = Counter(anyone)
    while "Still with me" in (prompt := await counter.watch("?")).text:
        assert not anyone.cards_in_view
        await anyone.tap(prompt, "Resume")
    await anyone.say(str(counter.count))
    await counter.play()
    assert counter.verdicts == ["✅"]
    assert len(counter.frames) > 100


async def test_users_text_stays_text(anyone):
    anyone.name = HOSTILE
    await anyone.say("/drill cards=8 checks=0 show=emoji")
    await Counter(anyone).play()
    board = await anyone.ask("/leaderboard")
    refusal = await anyone.ask(f"/drill system={HOSTILE}")
    assert HOSTILE in refusal.text.replace("ˋ", "`")
    assert f"{HOSTILE[:13]}…" in board.text.replace("ˋ", "`")  # cut to fit across a phone
    for message in anyone.transcript:
        assert not any(piece in message.active for piece in ("@everyone", "t.me", "/x"))


async def test_every_settings_menu_saves_in_place(anyone):
    page = await anyone.ask("/settings")
    choices = {"System": "Zen", "Decks": "2", "Cards": "2-4", "Pace": "52 s"}
    for setting, choice in (choices | {"Checks": "0", "Show": "Emoji"}).items():
        await anyone.tap(page, setting)
        await anyone.tap(await anyone.next(), choice)
        page = await anyone.expect("Saved")
    assert anyone.visible == [page]
    await anyone.tap(page, "Drill")
    counter = Counter(anyone, "zen")
    await counter.play()
    assert counter.verdicts == ["✅"]
    assert {len(frame) for frame in counter.frames} == {2, 3, 4}
    assert 52 < sum(map(len, counter.frames)) < 104


async def test_every_command_answers_with_no_options_and_offers_a_button(anyone):
    games = ("drill", "table", "blackjack", "bj", "race")
    names = [command.name for command in COMMANDS if command.name not in games]
    for name in names:
        before = len(anyone.visible)
        await anyone.say(f"/{name}")
        await asyncio.sleep(15)
        assert 1 <= len(anyone.visible) - before <= 3, name
        assert anyone.visible[-1].buttons, name
    assert not any("broke" in message.text for message in anyone.visible)


@pytest.mark.parametrize(("pace", "missing"), [("seconds=260", "Slower"), ("delay=0.2", "Faster")])
async def test_the_summary_offers_no_pace_beyond_the_limits(anyone, pace, missing):
    await anyone.say(f"/drill cards=8 checks=0 {pace}")
    summary = await Counter(anyone).play(slips={0})
    assert not any(missing in label for label in summary.buttons)


@pytest.mark.parametrize("seconds", [0.25, 2.5, 5])
async def test_a_reply_to_a_press_is_shown_however_long_it_takes(anyone, monkeypatch, seconds):
    await anyone.say("/drill delay=5 show=emoji")
    frame = await anyone.expect("Frame 1")
    await anyone.say("/stop")
    await anyone.expect("Drill stopped")
    page = await anyone.ask("/settings")

    def slowly(sessions, event, key):
        asyncio.get_running_loop().call_later(seconds, event.reply.give, Toast("Worth the wait."))

    monkeypatch.setattr(Sessions, "press", slowly)
    toast = await anyone.press(page, frame.buttons["⏸ Pause"])
    assert "Worth the wait" in (toast or (await anyone.next()).text)


async def test_done_ends_a_clip_early(anyone):
    await anyone.say("/drill show=clip checks=0 seconds=26")
    counter = Counter(anyone)
    clip = await counter.watch("Count these")
    await asyncio.sleep(29)  # the countdown and the cards
    await anyone.tap(clip, "Done")
    question = await counter.watch()
    assert question.at - clip.at < 33
    assert not anyone.cards_in_view
