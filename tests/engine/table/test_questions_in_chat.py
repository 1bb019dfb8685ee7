"""The buttons of a table's questions."""

import asyncio

from tests.support.answers import key_in, keypad_of, numbers_in
from tests.support.tables import company, open_table, tap_more

# Each round is a blackjack for one player, with no play to make. It counts -3, and has one ace.
ALONE = "A K K 9"
# The same for two. It counts -2 in Hi-Lo.
TOGETHER = "A A 2 K K 3"
ALWAYS_ASKED = "checks=10"


def around(centre):
    return list(range(centre - 7, centre + 8))


async def test_the_grid_follows_what_all_were_told_and_not_a_private_look(telegram, monkeypatch):
    monkeypatch.setattr("engine.table.count_checks.is_time_to_ask", lambda table: True)
    people = ann, bob = company(telegram, "Ann", "Bob")
    await open_table(people, f"stack={TOGETHER} {TOGETHER}")
    first = await ann.expect("running count")
    assert numbers_in(first) == around(0)
    await ann.tap(first, "-2")
    await bob.tap(first, "+1")
    verdict = await ann.expect("count is")
    assert verdict.text == "✅ Ann: Hi-Lo count is -2\n❌ Bob: Hi-Lo count is -2, not +1"

    bets = await ann.expect("Place your bets")
    for person in people:
        await person.tap(bets, "10")
    await ann.expect("Round over")
    assert "running -4" in await tap_more(ann, "Count")
    assert numbers_in(await ann.expect("running count")) == around(-2)


async def test_the_keypad_stays_where_counts_differ(telegram):
    people = ann, bob = company(telegram, "Ann", "Bob")
    await bob.ask("/settings system=zen")
    await open_table(people, f"{ALWAYS_ASKED} stack={TOGETHER}")
    assert "OK" in (await ann.expect("running count")).buttons


async def test_in_company_other_sends_one_keypad_which_goes_with_the_question(world):
    people = ann, bob = company(world, "Ann", "Bob")
    await open_table(people, f"{ALWAYS_ASKED} stack={TOGETHER}")
    question = await ann.expect("running count")
    for person in people:
        await person.tap(question, "Other…")
    keypad = await world.until(lambda: keypad_of(ann))
    await key_in(bob, keypad, 12)
    await bob.tap(keypad, "OK")
    assert world.messages[question.id].buttons == question.buttons
    await ann.tap(question, "-2")
    assert "Bob: Hi-Lo count is -2, not +12" in (await ann.expect("✅ Ann")).text
    await asyncio.sleep(3)
    assert {each.id for each in ann.transcript if "OK" in each.buttons} == {keypad.id}
    assert keypad_of(ann) is None


async def test_alone_other_swaps_in_place_and_a_count_without_ok_is_right(anyone, monkeypatch):
    monkeypatch.setattr("engine.table.count_checks.is_time_to_ask", lambda table: True)
    await open_table([anyone], f"stack={ALONE}")
    await anyone.tap(await anyone.expect("Round over"), "Deal again")
    question = await anyone.expect("running count")
    await anyone.tap(question, "Other…")
    keypad = await anyone.expect("and then OK")
    assert keypad.id == question.id
    await key_in(anyone, keypad, -3)
    assert (await anyone.expect("count is")).text == "✅ Ann: Hi-Lo count is -3"


async def test_the_grid_for_aces_begins_at_the_number_last_told(telegram, monkeypatch):
    monkeypatch.setattr("engine.table.count_checks.is_time_to_ask", lambda table: True)
    ann = telegram.person()
    await ann.ask("/settings aces=on")
    await open_table([ann], f"stack={ALONE} {ALONE}")
    for aces in 1, 2:
        await ann.tap(await ann.expect("Round over"), "Deal again")
        await ann.tap(await ann.expect("running count"), str(-3 * aces))
        question = await ann.expect("How many aces")
        assert numbers_in(question) == list(range(aces - 1, aces + 14))
        await ann.tap(question, str(aces))
        await ann.expect(f"✅ Ann: ace count is {aces}")
