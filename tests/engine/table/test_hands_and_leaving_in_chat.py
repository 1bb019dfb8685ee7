"""Ramps that play two hands, leave a shoe or go by the aces, as people play them."""

import asyncio
import re

import pytest

from engine.chat.port import User
from engine.coaching.history import evidence
from engine.counting.catalog import HI_LO
from engine.db.store import Store
from tests.support.tables import (
    bank,
    chips_in_all,
    company,
    open_more,
    open_table,
    stack_shoes,
    table_message,
    tap_more,
)

RAMP = "ramp=-2:leave 0:1 1:2 2:2x4 5:2x8"
# First rounds for one player, who stands. With one deck, the true count is then the running count.
TO_PLUS_2 = "5 9 5 8"
TO_MINUS_4 = "T T T T"


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def after_one_round(person, options, settings=RAMP):
    await person.ask(f"/settings {settings}")
    await open_table([person], f"rules=1d {options}".strip())
    await person.tap(await person.expect("to play"), "Stand")
    return await person.expect("Round over")


async def stored_bets(world):
    return await world.services.database.run(
        "SELECT chosen, advised, correct FROM decisions WHERE topic = 'bet' ORDER BY id"
    )


async def test_one_tap_plays_two_spots_and_the_next_plays_one_again(anyone, monkeypatch):
    stack_shoes(monkeypatch, f"{TO_PLUS_2} T T 9 9 T 8 7 7 T T")
    result = await after_one_round(anyone, "")
    await anyone.tap(result, "2×40")
    await anyone.tap(await anyone.expect("to play 19 against 9 (seat 1)"), "Stand")
    await anyone.tap(await anyone.expect("to play 20 against 9 (seat 2)"), "Stand")
    result = await anyone.expect("Round over")
    assert "Ann +80" in result.text
    await anyone.tap(result, "10")
    await anyone.tap(await anyone.expect("to play 17"), "Stand")
    assert "Ann push" in (await anyone.expect("Round over")).text
    assert await bank(anyone) == 1000 - 10 + 80


async def test_the_buttons_are_the_same_at_a_high_count_and_a_low_one(telegram):
    high = await after_one_round(telegram.person("Ann"), f"stack={TO_PLUS_2}")
    low = await after_one_round(telegram.person("Bob"), f"stack={TO_MINUS_4}")
    assert high.rows == low.rows
    assert high.rows == (
        ("10", "20"),
        ("2×40", "2×80"),
        ("Deal again", "New shoe", "Hint", "More…"),
    )


async def test_two_spots_can_be_typed_and_repeated_and_the_coach_names_the_spots(ann):
    await after_one_round(ann, f"stack={TO_PLUS_2} 9 9 7 9 8 T 8 8 T 7 7 T")
    await ann.say("3x40")
    await ann.expect("You can play one spot or two")
    await ann.say("2 x 30")
    said = await ann.tap(await ann.expect("(seat 1)"), "Stand")
    assert said == "Coach: your ramp said bet 2 × 40, not 2 × 30."
    await ann.tap(await ann.expect("(seat 2)"), "Stand")
    await ann.tap(await ann.expect("Round over"), "Deal again")
    await ann.expect("(seat 1)")
    assert await stored_bets(ann.world) == [("10", "10", 1), ("2x30", "2x40", 0), ("2x30", "20", 0)]


async def test_a_newcomer_takes_two_seats_with_one_tap(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await ann.ask(f"/settings {RAMP}")
    bets = await open_table([ann], "stack=T T T 9 T T T 9")
    await bob.tap(bets, "2×40")
    await ann.tap(await ann.expect("Ann to play"), "Stand")
    await bob.tap(await bob.expect("(seat 2)"), "Stand")
    await bob.tap(await bob.expect("(seat 3)"), "Stand")
    assert "Bob +80" in (await bob.expect("Round over")).text


async def test_at_a_full_table_a_second_spot_is_refused_and_nothing_is_staked(telegram):
    people = ann, *_ = company(telegram, *["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"])
    await ann.ask(f"/settings {RAMP}")
    bets = await open_table(people, bet="")
    assert await ann.tap(bets, "2×40") == "No seat is free for a second spot, so bet on one."
    assert await bank(ann) == 1000


async def test_alone_a_new_shoe_comes_at_once_and_costs_nothing(anyone, monkeypatch):
    stack_shoes(monkeypatch, TO_MINUS_4)
    await anyone.tap(await after_one_round(anyone, ""), "New shoe")
    assert "Coach" not in (await anyone.expect("Shuffle")).text
    await anyone.expect("Place your bets")
    assert await bank(anyone) == 1000


async def test_leaving_a_good_shoe_is_a_slip_and_a_fresh_one_cannot_be_left(ann):
    await ann.tap(await after_one_round(ann, f"stack={TO_PLUS_2}"), "New shoe")
    assert "Coach: your ramp said bet 2 × 40, not leave." in (await ann.expect("Shuffle")).text
    said = await ann.tap(await ann.expect("Place your bets"), "New shoe")
    assert said == "The next round is the first of a new shoe already."
    assert "running 0, true 0" in await tap_more(ann, "Count")
    await ann.say("/stop")
    assert "bets 1 of 2" in (await ann.expect("closed")).text
    await ann.say("/mistakes")
    await ann.expect("1 of your last 2 bets followed your ramp")


async def test_typing_leave_leaves_the_shoe_and_not_the_table(ann, monkeypatch):
    stack_shoes(monkeypatch, TO_MINUS_4)
    await after_one_round(ann, "")
    await ann.say("leave")
    await ann.expect("Place your bets")
    assert (await stored_bets(ann.world))[-1] == ("leave", "leave", 1)


async def test_a_shoe_with_a_round_of_two_hands_is_replayed_with_the_same_cards(ann, monkeypatch):
    stack_shoes(monkeypatch, f"{TO_PLUS_2} T T 9 9 T 8")
    await ann.tap(await after_one_round(ann, ""), "2×40")
    for _ in range(2):
        await ann.tap(await ann.expect("to play"), "Stand")
    await ann.expect("Round over")
    await ann.say("/stop")
    [code] = re.findall(r"code=\w+", (await ann.expect("code=")).text)
    await ann.say(f"/replay {code}")
    await ann.tap(await ann.expect("Place your bets"), "10")
    await ann.expect("to play 10 against 9")


async def test_staying_in_a_bad_shoe_is_a_slip(ann):
    await ann.tap(await after_one_round(ann, f"stack={TO_MINUS_4} 9 9 T 9"), "10")
    said = await ann.tap(await ann.expect("to play 19"), "Stand")
    assert said == "Coach: your ramp said leave for a new shoe, not 10."


async def test_leaving_uses_up_one_of_a_nights_shoes(ann, monkeypatch):
    stack_shoes(monkeypatch, TO_MINUS_4)
    await after_one_round(ann, "shoes=1")
    await ann.say("New shoe!")
    assert "bets 2 of 2" in (await ann.expect("The table is closed.")).text


async def test_in_company_leaving_sits_out_until_the_shuffle(telegram, monkeypatch):
    stack_shoes(monkeypatch, "T T T T T T  9 9 T 9  8 8 T 9")
    people = ann, bob = company(telegram, "Ann", "Bob")
    await ann.ask(f"/settings {RAMP}")
    await open_table(people, "rules=1d")
    for person in people:
        await person.tap(await person.expect(f"{person.name} to play"), "Stand")
    bets = await bob.expect("Place your bets")
    assert "is for a ramp that leaves" in await bob.tap(bets, "New shoe")
    assert "you sit out until the shuffle" in await ann.tap(bets, "New shoe")
    assert "You have left this shoe" in await ann.tap(bets, "10")

    for total in (19, 18):  # two missed bets would cost a seat
        await bob.tap(table_message(bob), "10")
        turn = await bob.expect(f"Bob to play {total}")
        assert "next shoe" in turn.text
        await bob.tap(turn, "Stand")
        await bob.expect("Place your bets")
    assert not any("your bet. I deal" in message.text for message in ann.transcript)

    await tap_more(bob, "Get up")
    await bob.expect("Shuffle")
    await ann.tap(await bob.expect("Place your bets"), "10")
    await asyncio.sleep(5)
    assert await stored_bets(telegram) == [
        *[("10", "10", 1)] * 2,
        ("leave", "leave", 1),
        *[("10", "10", 1)] * 3,
    ]
    assert await chips_in_all(telegram) == 0


async def test_whoever_has_left_the_shoe_is_not_asked_its_count(telegram):
    people = ann, bob = company(telegram, "Ann", "Bob")
    await ann.ask(f"/settings {RAMP}")
    await open_table(people, "checks=10 stack=T T T T T T 2 2 2 2 3 3 3 3 4")
    for person in people:
        await person.tap(await person.expect(f"{person.name} to play"), "Stand")
    question = await bob.expect("running count")
    for person in people:
        await person.tap(question, "-6")
    bets = await bob.expect("Place your bets")
    await ann.tap(bets, "New shoe")
    await bob.tap(bets, "10")
    await bob.tap(await bob.expect("Bob to play"), "Stand")
    assert "Ann" not in (await bob.expect("running count")).text


async def test_the_fullest_buttons_fit_on_discord(discord):
    ann = discord.person()
    ramp = "ramp=-3:leave -2:0 0:1 1:2 2:3 3:4 4:2x4 5:2x5 6:2x6 7:2x7 8:2x8 9:2x9 10:2x10"
    result = await after_one_round(ann, f"dealer=sloppy stack={TO_PLUS_2}", settings=ramp)
    assert "New shoe" in result.buttons
    assert "Sit out" in (await open_more(ann)).buttons


async def test_count_and_hint_show_what_the_aces_add(ann):
    settings = f"system=hi-opt-ii aces=bets {RAMP}"
    result = await after_one_round(ann, "count=shown stack=5 9 A 8", settings=settings)
    # In Hi-Opt II, 5 A 9 8 are +2. The 48 cards left should hold 4 aces, and hold 3.
    assert "count +2, true +2, and 0 for bets with the aces" in result.text
    assert await ann.tap(result, "Hint") == (
        "Your ramp says bet 10 on one spot. Count: running +2, true +2. "
        "With 1 ace too few (-2), bet by running 0, true 0."
    )
    assert await tap_more(ann, "Count") == (
        "Hi-Opt II: running +2, true +2, 1 deck left. "
        "With 1 ace too few (-2), bet by running 0, true 0. Ramp: bet 10 on one spot.\n"
        "Aces: 1 seen, 0 expected; 3 left, 4 expected"
    )


async def test_a_table_warns_that_it_caps_its_openers_ramp(ann):
    await ann.ask("/settings ramp=0:1 4:2x24")
    assert "/table limits=10-240" in (await ann.ask("/table")).text


async def test_errors_of_hands_and_leaving_are_read_as_too_high_or_too_low(ann):
    await after_one_round(ann, f"stack={TO_PLUS_2} 7 9 7 8 T T T T 9 9 T 8")
    for bet in ("40", "20", "20"):  # at +2, +2 and -2
        await ann.say(bet)
        await ann.tap(await ann.expect("to play"), "Stand")
        await ann.expect("Round over")
    store = Store(ann.world.services.database, User("telegram", str(ann.id), "Ann"), "")
    errors = (await evidence(store, HI_LO)).bet_errors
    # Two hands of 40 are as much as 54.7 on one.
    assert sorted(errors) == pytest.approx([20 - 54.7, 40 - 54.7, 0, 20], abs=0.05)
