"""The kinds of drill in a chat, Show me, reviews, reminders, statistics and one's own edge."""

import asyncio
import re

import pytest

from tests.support.counter import Counter, number_after
from tests.support.learner import Learner
from tests.support.tables import company
from tests.support.world import now

DAY = 86_400
DONE = "Drill done"


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def taught(person):
    learner = Learner(person)
    await person.ask("/settings show=emoji")
    for typed in ("/chart show=text", *(f"/course {it}" for it in ("tags", "bets", "indices"))):
        learner.study((await person.ask(typed)).text)
    return learner


async def drilled(learner, options):
    await learner.person.say(f"/drill {options}")
    return await learner.sit(until=DONE)


async def test_every_kind_can_be_answered_in_every_chat(anyone):
    learner = await taught(anyone)
    for kind in ("deck", "tray", "truecount", "bet", "strategy soft", "index"):
        first, _, hands = kind.partition(" ")
        summary = await drilled(learner, f"{first} questions=4" + f" hands={hands}" * bool(hands))
        assert "4 of 4 right" in summary.text
    await anyone.tap(summary, "Again")
    assert "4 of 4 right" in (await learner.sit(until=DONE)).text
    assert not any("Your play?" in each.text for each in anyone.visible)


@pytest.mark.parametrize("options", ["table", "distract", "count distract table", "focus=zero"])
async def test_variations_of_the_count(ann, options):
    summary = await drilled(await taught(ann), f"{options} decks=2 seconds=104 show=emoji")
    assert "(100%)" in summary.text
    texts = [each.text for each in ann.transcript]
    assert any("Seat 3" in text for text in texts) is ("table" in options)
    assert any("Hold your count" in text for text in texts) is ("distract" in options)
    assert number_after("Pace:", summary.text) == pytest.approx(104, rel=0.15)
    assert number_after("of", summary.text) == sum("the running count?" in text for text in texts)


async def test_rounds_trays_and_decks_come_as_pictures(anyone):
    for options, words in {
        "layout=table": "Frame 2",
        "tray": "left to",
        "deck": "clock is",
    }.items():
        await anyone.say(f"/drill {options}")
        assert (await anyone.expect(words)).picture.startswith(b"\x89PNG")
        await anyone.say("/stop")
        await anyone.expect("Drill stopped")


async def test_a_true_count_that_half_a_deck_explains_is_a_near_miss(ann):
    await ann.say("/drill truecount show=emoji questions=60")
    verdicts = set()
    while "Drill done" not in (question := await ann.next()).text:
        if "true count, rounded down?" in question.text:
            running, left = (
                number_after("Running count", question.text),
                question.text.count("▱") / 4,
            )
            given = running // (left + 0.5) + 5 * (len(verdicts) == 2)
            await ann.say(f"{given:g}")
            if given != running // left:
                verdicts.add(
                    ((await ann.expect("❌")).text.startswith("❌ Near"), len(verdicts) == 2)
                )
                verdicts.add(None)
            if len(verdicts) == 3:
                break
    assert verdicts == {(True, False), (False, True), None}


async def test_show_me_replays_the_stretch_and_holds_the_drill(telegram):
    ann, bob = telegram.person(chat=-100), telegram.person("Bob", chat=-100)
    await ann.say("/drill show=emoji system=ko checks=5")
    counter = Counter(ann, "ko")
    await counter.watch()
    await ann.say(f"{counter.count + 2:g}")
    verdict = await ann.expect("❌")
    assert "someone else's" in await bob.tap(verdict, "Show me")
    await ann.tap(verdict, "Show me")
    await asyncio.sleep(20)
    [replay] = [each.text for each in ann.visible if "Card by card" in each.text]
    rows = re.findall(r"(?m)^(\w+) +([+-]?\d) +([+-]?\d+)$", replay)
    assert [row[0] for row in rows] == [card[:-1] for frame in counter.frames for card in frame]
    assert (float(rows[-1][2]), "2 too high" in replay) == (counter.count, True)
    assert any("Paused" in each.text for each in ann.visible)


async def test_a_habit_is_named_drilled_and_priced(ann):
    learner = await taught(ann)
    await ann.say("/simulate as=me")
    assert "20 more counts, 30 more bets, 100 more plays" in (await ann.next()).text
    learner.tags["A"] = 0
    summary = await drilled(learner, "decks=8 cards=4 checks=4")
    assert "You seem to miss aces, which are -1" in summary.text
    await ann.tap(summary, "Drill that")
    await learner.sit(until=DONE)
    shown = "".join(each.text for each in ann.transcript[-60:] if each.text.startswith("Frame"))
    assert shown.count("A") > 8
    await drilled(learner, "bet questions=30")
    learner.chart["16 v 7"] = learner.chart["12 v 3"] = "S"
    await drilled(learner, "strategy hands=hard questions=200")

    object.__setattr__(ann.world.services.caps, "rounds", 10**7)
    await ann.say("/simulate as=me seed=1")
    edge = await ann.expect("Your own edge")
    assert re.search(r"Costliest: your habit: you miss aces.* to the same risk", edge.text), (
        edge.text
    )
    assert "You bet far more than your edge calls for" in edge.text
    gap = number_after("perfect play wins about", edge.text) - number_after(
        "you win about", edge.text
    )
    assert number_after("All together:", edge.text) == pytest.approx(gap, abs=0.6)

    await ann.say("/plan 6D $10 bankroll=10000 indices=none")
    plan = await ann.expect("SD an hour")
    perfect_risk, my_risk = re.search(r"Risk of ruin +([\d.]+)% +([\d.]+)%", plan.text).groups()
    assert float(my_risk) > 5 * float(perfect_risk)
    assert "Your costliest error is your habit: you miss aces" in plan.text
    assert "focus=" in (await ann.next()).buttons["Drill my costliest error"]
    await ann.say("/plan 6D H17 $10 bankroll=30000 spread=1-16")
    assert (await ann.expect("SD an hour")).text.startswith("⚠️ As you play today, you would lose")
    await ann.next()

    chart = await ann.ask("/stats")
    assert re.search(r"Most often: (16 v 7|12 v 3) \(\d+×\)", chart.text)
    stats = await ann.next()
    assert "Weakest skill: keeping the count" in stats.text
    assert chart.picture != stats.picture is not None


@pytest.mark.parametrize(("hinted", "plays_needed"), [(False, 99), (True, 100)])
async def test_a_hinted_play_is_no_evidence_of_how_one_plays(ann, hinted, plays_needed):
    await ann.say("/table show=emoji checks=0 stack=T 6 T K")
    await ann.tap(await ann.expect("Place your bets"), "10")
    turn = await ann.expect("to play 20")
    if hinted:
        await ann.tap(turn, "Hint")
    await ann.tap(turn, "Stand")
    await ann.say("/stop")
    await ann.expect("closed")
    await ann.say("/simulate as=me")
    assert f"29 more bets, {plays_needed} more plays" in (await ann.expect("I need")).text


async def test_a_full_group_offers_a_review_in_private(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    alone = telegram.person("Bob", user_id=bob.id)
    learner = await taught(alone)
    learner.carelessness = 1
    await drilled(learner, "index questions=2")
    await ann.ask("/drill show=emoji")
    await bob.say("/review")
    offer = await bob.expect("no room")
    assert offer.buttons["Continue in private"].endswith("?start=review")


async def test_missed_plays_return_at_growing_intervals(ann):
    learner = await taught(ann)
    assert "Nothing to review" in (await ann.ask("/review")).text
    learner.carelessness = 1
    await drilled(learner, "index questions=2")
    await ann.say("/table show=emoji stack=T 6 T K")
    await ann.tap(await ann.expect("Place your bets"), "10")
    await ann.tap(await ann.expect("to play"), "Hit")
    await ann.say("/stop")
    await ann.expect("closed")
    learner.carelessness, waits = 0, []
    for _ in range(4):
        await ann.say("/review")
        summary = await learner.sit(until=DONE)
        assert "3 of 3 right" in summary.text
        assert "Nothing to review" in (await ann.ask("/review")).text
        waits.append(number_after("due in", summary.text))
        ann.world.skipped += waits[-1] * DAY
    assert waits == sorted(waits)
    assert waits[-1] > 4 * waits[0]
    assert any(
        "You: 10" in each.text or "You: K" in each.text or "(20)" in each.text
        for each in ann.transcript
    )


@pytest.mark.parametrize("platform", ["telegram", "discord"])
async def test_a_reminder_comes_in_private_at_their_hour_until_one_tap(platform, telegram, discord):
    world = {"telegram": telegram, "discord": discord}[platform]
    ann = world.person()
    asker = ann if world is telegram else world.person(server=50, user_id=ann.id)
    sending = asyncio.create_task(world.remind())
    assert "time zone" in (await asker.ask("/review remind=7:30am")).text
    assert "07:30 America/New_York" in (await asker.ask("/review remind=7:30am zone=new york")).text
    reminder = await ann.expect("Time to practise")
    assert now() == pytest.approx(1800, abs=31)  # the clock began at noon UTC, in winter
    world.skipped += DAY - 100
    await ann.expect("Time to practise")
    await ann.tap(reminder, "No more")
    await ann.expect("No more reminders")
    world.skipped += DAY - 100
    await asyncio.sleep(300)
    assert sum("Time to" in each.text for each in ann.transcript) == 2
    sending.cancel()


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("/drill tray seconds=30", "has no seconds"),
        ("/drill table focus=7", "real shoe"),
        ("/drill focus=11", "a rank, tens"),
        ("/review remind=25 zone=utc", "a time such as"),
        ("/review remind=9 zone=Atlantis", "such as Berlin"),
    ],
)
async def test_bad_input_names_its_cause(ann, typed, words):
    assert words in (await ann.ask(typed)).text
