import asyncio

import pytest

from engine.runtime.outcome import Outcome
from tests.support.counter import SYSTEMS, Counter, number_after


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def begin(person, options="", system="hi-lo"):
    await person.say(f"/drill show=emoji system={system} {options}")
    return Counter(person, system)


@pytest.mark.parametrize("system", SYSTEMS)
async def test_every_system_counts_as_published(ann, system):
    counter = await begin(ann, "decks=2 cards=5", system)
    await counter.play()
    assert set(counter.verdicts) == {"✅"}


@pytest.mark.parametrize(
    ("system", "start", "ours"),
    [("ko", -20, False), ("red-seven", -12, False), ("ubz-ii", -24, True)],
)
async def test_the_start_is_said_before_the_first_card(ann, system, start, ours):
    intro = await ann.ask(f"/drill system={system} decks=6")
    assert number_after("Start at", intro.text) == start
    assert ("ends the shoe on 0" in intro.text) == ours


async def test_words_are_no_wrong_answer(ann):
    counter = await begin(ann, "cards=8 checks=0")
    await counter.watch()
    assert "no number" in (await ann.ask("hmm, 3 or 4?")).text
    await ann.say(str(counter.count))
    await counter.play()
    assert counter.verdicts == ["✅"]


async def test_only_the_first_of_five_answers_counts(ann):
    counter = await begin(ann, "checks=10")
    await counter.watch()
    for answer in (counter.count + 1, *[counter.count] * 4):
        await ann.say(str(answer))
    await counter.play()
    assert counter.verdicts[0] == "❌"
    assert set(counter.verdicts[1:]) == {"✅"}


async def test_a_number_typed_while_cards_run_is_no_answer(ann):
    counter = await begin(ann, "cards=4 checks=0")
    await counter.watch("Frame 2")
    await ann.say("77")
    await counter.play()
    assert counter.verdicts == ["✅"]


async def test_an_earlier_questions_buttons_are_dead(ann):
    counter = await begin(ann, "checks=10")
    first = await counter.watch()
    await counter.key_in(first, counter.count)
    await counter.watch()
    assert "had its turn" in await ann.tap_as_it_goes(first, "0")
    assert counter.verdicts == ["✅"]


async def test_an_abandoned_drill_ends_after_two_silences(ann):
    counter = await begin(ann, "decks=8")
    summary = await counter.watch("never said")
    assert counter.verdicts == ["❌", "❌"]
    assert "away" in summary.text
    assert not ann.cards_in_view


async def test_a_forgotten_pause_ends_the_drill(ann):
    counter = await begin(ann)
    await counter.watch("Frame 1")
    await ann.say("Pause")
    assert "away" in (await counter.watch("never said")).text


async def test_showing_the_count_keeps_later_answers_off_the_board(ann):
    counter = await begin(ann, "checks=5 decks=2")
    await counter.watch()
    await ann.say(str(counter.count + 1))
    await ann.tap(await counter.watch("Frame"), "Pause")
    await ann.tap(await counter.watch("Paused"), "Show count")
    shown = await ann.next()
    assert number_after("count is", shown.text) == counter.count
    assert "practice" in shown.text
    await ann.tap(shown, "Resume")
    await counter.play()
    assert len(counter.verdicts) > 1
    assert "0 of 1 right" in (await ann.ask("/leaderboard")).text


async def test_a_paused_clip_plays_again_from_its_start(ann):
    await ann.say("/drill show=clip checks=0 system=ko decks=2 cards=8")
    clip = await ann.expect("Count these")
    await ann.tap(clip, "Pause")
    paused = await ann.next()
    assert number_after("go back to", paused.text) == -4
    await ann.tap(paused, "Resume")
    assert (await ann.next()).frames == clip.frames


async def test_a_clip_is_deleted_after_it_plays_and_before_it_loops(ann, telegram):
    await ann.say("/drill seconds=26 checks=0")
    clip = await ann.expect("Count these")
    await ann.expect("running count")
    [deletion] = [each for each in telegram.history if each.deleted]
    played = 3 + len(clip.frames) * 0.5
    assert played + 8 < deletion.at - clip.at < played + 15


async def test_a_clip_that_did_not_play_is_void_and_goes_live(ann):
    await ann.say("/drill seconds=20 cards=2 checks=5")
    await ann.expect("running count")
    await ann.say("99")
    await ann.tap(await ann.expect("running count"), "Didn't play")
    notice = await ann.expect("void")
    counter = Counter(ann)
    await counter.play()
    assert not any(each.is_clip for each in ann.transcript if each.at > notice.at)
    asked = len(counter.verdicts)
    assert f"1 drill: {asked} of {asked} right" in (await ann.ask("/stats")).text


async def test_didnt_play_is_remembered_until_the_player_changes_it(ann):
    async def gets_a_clip():
        await ann.say("/stop")
        await ann.expect("Drill stopped")
        await ann.say("/drill seconds=20")
        await ann.expect("Start at")
        return (await ann.next()).is_clip

    await ann.say("/drill seconds=20")
    await ann.tap(await ann.expect("running count"), "Didn't play")
    await ann.expect("Frame 1")
    assert not await gets_a_clip()
    await ann.say("/settings show=auto")
    assert await gets_a_clip()


async def test_one_person_cannot_take_the_bots_frames_by_drilling_in_32_channels(discord):
    selves = [discord.person(server=50, channel=100 + number, user_id=7) for number in range(32)]
    firsts = [await person.ask("/drill delay=1.25 decks=8 checks=0") for person in selves]
    assert sum("Start at" in first.text for first in firsts) == 4
    assert "4 games going already" in firsts[-1].text
    bob = discord.person("Bob")
    await bob.ask("/drill delay=1.25")
    assert not (await bob.next()).is_clip


async def test_summary_gives_answer_times_and_its_buttons_repeat_the_drill(ann):
    counter = await begin(ann, "cards=8 seconds=26 checks=0")
    await counter.watch()
    await asyncio.sleep(7)
    await ann.say("99")
    summary = await counter.play()
    assert "Answer time: 7 s" in summary.text
    for label, seconds in ("Again", 26), ("Faster", 22), ("Slower", 32):
        await ann.tap(summary, label)
        assert number_after("about", (await ann.expect("Start at")).text) == seconds
        await ann.say("/stop")


async def test_faster_than_the_chat_allows_becomes_a_clip(ann):
    summary = await (await begin(ann, "cards=8 delay=1.25")).play()
    await ann.tap(summary, "Faster")
    assert "clips" in (await ann.next()).text


async def test_a_second_drill_does_not_replace_the_first(ann):
    counter = await begin(ann, "cards=4 checks=0")
    await ann.say("/drill")
    await counter.watch("already have")
    await counter.play()
    assert counter.verdicts == ["✅"]


async def test_shutdown_takes_the_cards_down_and_says_so(ann, telegram):
    await (await begin(ann)).watch("Frame 2")
    await telegram.router.close(Outcome.INTERRUPTED)
    assert not ann.cards_in_view
    assert "had to end" in ann.visible[-1].text


@pytest.mark.logs_errors
async def test_a_bug_ends_one_session_with_an_apology_and_no_cards(ann, telegram, monkeypatch):
    bob = await begin(telegram.person("Bob"), "cards=4")
    await ann.say("/drill delay=5 system=zen")
    await ann.expect("Frame 1")
    monkeypatch.setattr("adapters.telegram.chat.render", None)  # Bob's emoji need no drawing
    await asyncio.gather(ann.expect("something broke"), bob.play())
    assert not ann.cards_in_view
    assert set(bob.verdicts) == {"✅"}
