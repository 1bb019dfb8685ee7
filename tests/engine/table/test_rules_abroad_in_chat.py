"""Tables with the rules of Europe and Australia, through a real library."""

import asyncio

import pytest

from tests.support.tables import Regular, bank, company, open_table, stack_shoes


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def test_an_early_surrender_saves_half_from_a_blackjack(anyone, monkeypatch):
    stack_shoes(monkeypatch, "T T 6 A")
    await open_table([anyone], "rules=ES10")
    offer = await anyone.expect("before the dealer checks")
    assert "Hit" not in offer.buttons
    await anyone.tap(offer, "Surrender")
    result = await anyone.expect("Dealer has blackjack")
    assert "Ann -5" in result.text


async def test_after_playing_on_there_is_no_second_offer_and_the_coach_says_so(ann, monkeypatch):
    stack_shoes(monkeypatch, "T T 6 7 5")
    await open_table([ann], "rules=ES")
    remark = await ann.tap(await ann.expect("Surrender?"), "Play on")
    assert "surrender was right, not playing on" in remark
    turn = await ann.expect("to play 16")
    assert "Surrender" not in turn.buttons
    await ann.tap(turn, "Hit")
    assert "Ann +10" in (await ann.expect("Round over")).text
    await ann.say("/mistakes")
    assert "10,6 v 10 at -1: surrender, not hit. Cost" in (await ann.expect("latest slips")).text


async def test_playing_on_with_a_hand_to_double_costs_nothing_until_it_is_doubled(ann, monkeypatch):
    stack_shoes(monkeypatch, "6 T 5 A")
    await open_table([ann], "rules=ES")
    offer = await ann.expect("Surrender?")
    assert (await ann.tap(offer, "Hint")).startswith("Play on.")
    await ann.say("no")
    assert "Ann -10" in (await ann.expect("Dealer has blackjack")).text
    assert await bank(ann) == 990


async def test_original_bets_only_gives_a_double_back(ann, monkeypatch):
    stack_shoes(monkeypatch, "6 T 5 9 A")
    await open_table([ann], "rules=OBO")
    await ann.tap(await ann.expect("to play 11"), "Double")
    result = await ann.expect("takes only first bets")
    assert "Ann -10" in result.text
    assert await bank(ann) == 990


async def test_split_aces_may_be_hit_but_not_doubled(ann, monkeypatch):
    stack_shoes(monkeypatch, "A 6 A T 4")
    await open_table([ann], "rules=HSA")
    await ann.tap(await ann.expect("to play soft 12"), "Split")
    turn = await ann.expect("to play soft 15")
    assert "Hit" in turn.buttons
    assert "Double" not in turn.buttons


@pytest.mark.parametrize(("pays", "is_even_money"), [("3:2", True), ("6:5", False)])
async def test_insuring_a_blackjack_is_called_even_money(ann, monkeypatch, pays, is_even_money):
    stack_shoes(monkeypatch, "A A K 9")
    await open_table([ann], f"rules={pays}")
    assert ("even money" in (await ann.expect("Insurance?")).text) is is_even_money


async def test_friends_play_a_whole_shoe_under_all_of_them(telegram):
    people = company(telegram, "Ann", "Bob")
    await open_table(people, "rules=2D ES HSA RSA 1.25/2 shoes=1 bots=2", bet="")
    regulars = [Regular(person, seed=seed) for seed, person in enumerate(people)]
    for person in people:
        await person.say("10")
    await asyncio.gather(*(regular.play() for regular in regulars))
    assert "Play on" in {action for regular in regulars for action in regular.actions}
