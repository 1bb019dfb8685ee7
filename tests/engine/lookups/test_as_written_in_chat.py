"""What counters paste into a chat, and what the bot says that it understood."""

import re

import pytest

from engine.blackjack.shorthand import packed
from engine.chat.buttons import can_be_sent
from engine.counting.catalog import SYSTEMS
from engine.counting.true_count import Rounding
from engine.lookups.views.indices import IndexSheet, listing
from engine.strategy.index_notation import read_indices
from engine.strategy.indices import Indices, Source
from tests.support.blackjack import rules
from tests.support.buttons import fault_in


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def answer_to(person, command, words):
    await person.say(command)
    return await person.expect(words)


@pytest.mark.parametrize(
    "command", ["/edge", "/chart", "/rules", "/table", "/settings rules=", "/hand 16 v 9 rules="]
)
async def test_a_reply_says_which_rules_were_assumed(ann, command):
    reply = await answer_to(ann, f"{command} 2D,H17,56%, $25 min", "assumed")
    assert "assumed: DOA DAS SP4 NRSA NS PEEK 3:2\n" in reply.text
    assert "the table's limits" in reply.text


async def test_a_whole_line_assumes_nothing_and_is_saved_to_the_card(ann):
    line = "6D S17 D9 DAS SP3 HSA NRSA LS ES10 OBO 3:2 5/6"
    assert "assumed" not in (await ann.ask(f"/settings rules={line}")).text
    assert f"Game: {line}" in (await ann.ask("/settings")).text


async def test_a_pasted_form_keeps_its_lines(ann):
    saved = await ann.ask("/settings rules=Surrender no\nRSA\nDAS = no\nindices=12 v 2 3")
    assert "NDAS SP4 RSA NS" in saved.text
    assert "no option" in (await ann.ask("/edge H17 players=3")).text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("16 v 10 at zero", "true count of 0"),
        ("12 v 4 at minus one", "true count of -1"),
        ("12 against a 6 at negative 2", "true count of -2"),
        ("15 v 10 +4", "true count of +4"),
        ("a king 6 v 9", "10,6 against a 9"),
        ("12 v 6 at minus one and a half", "Give the count once, as a number"),
        ("12 v 4 below TC 0", "Give the count once, as a number"),
        ("BJ v A", "Decline even money"),
        ("14 v 10 early surrender", "without this part: early surrender"),
    ],
)
async def test_no_word_that_bears_on_a_hand_is_dropped(ann, question, answer):
    assert answer in (await ann.ask(question)).text


@pytest.mark.parametrize(
    ("ramp", "remark"), [("12:1", "flat bet of 1 unit"), ("25-200", "For money, write $25-200")]
)
async def test_bets_that_may_be_meant_otherwise_get_a_remark(ann, ramp, remark):
    assert remark in (await answer_to(ann, f"/simulate rounds=1000 ramp={ramp}", "Ramp:")).text


async def test_a_rule_that_is_not_offered_is_explained(ann):
    assert "nothing to count" in (await ann.ask("/edge 6D H17 CSM")).text
    assert "nothing to count" in (await ann.ask("what is a continuous shuffler?")).text


async def test_tags_with_two_readings_are_asked_about(anyone):
    question = await anyone.ask("/system 0 1 1 1 1 1 0 0 -1 -1")
    assert "ace last, where 3-7 count +1, 10-A count -1" in question.text
    await anyone.tap(question, "Ace first")
    assert "-1 for 9, 10, J, Q, K\n" in (await anyone.expect("Saved")).text


async def test_a_card_before_an_equals_sign_names_no_option(ann):
    tags = "2, 3, 7 = +1; 4, 5, 6 = +2; 10, Jack, Queen, King = -2; Ace = -1"
    saved = await answer_to(ann, f"/system tags={tags} name=Mine", "Saved")
    assert "Mine · balanced" in saved.text
    assert "no option" in (await ann.ask(f"/system tags={tags} nmae=Mine")).text


async def test_a_reading_that_is_too_long_for_a_button_keeps_the_other_options(anyone):
    typed = "insurance 3, 16 v 10: 0, 14 v 10: +3, 12 v 2: +3, 13 v 2 hit -1"
    question = await anyone.ask(f"/settings rules=LS indices={typed}")
    await anyone.tap(question, "surrender/hit")
    saved = (await anyone.expect("Saved")).text
    assert " LS " in saved
    assert re.search(r"14 v 10 +\+3 surrender/hit\n12 v 2 +\+3 stand/hit\n13 v 2 +0 stand", saved)


async def test_a_long_reading_that_is_forgotten_says_so(ann):
    question = await ann.ask("/settings ramp=12")
    await ann.press(question, "/meant 0123456789abcdef")
    assert "no longer have" in (await ann.next()).text


async def test_bets_in_money_are_asked_where_they_start_and_set_the_unit(ann):
    question = await ann.ask("/simulate rounds=1000 ramp=$15,$15,$30,$100")
    await ann.tap(question, "$15 at 0 or less")
    result = (await ann.expect("Ramp:")).text
    assert "Ramp: 0:1 1:1 2:2 3:6.67" in result
    assert "Unit: 15" in result
    assert "smallest bet, $15, as one unit" in result


async def test_two_runs_are_compared_each_at_its_own_unit(ann):
    for unit in (25, 50):
        await answer_to(ann, f"/simulate 1D rounds=4M seed=1 unit={unit}", "Ramp:")
    text = (await ann.ask("/runs 1 2")).text
    before, after = map(int, re.search(r"An hour +\+(\d+) +\+(\d+)", text).groups())
    more = int(re.search(r"its own unit, run 2 makes about (\d+) an hour more", text)[1])
    assert more == pytest.approx(after - before, abs=10)  # each is rounded to its error


async def test_a_bankroll_keeps_my_exit_and_offers_back_counting_by_name(ann):
    await answer_to(ann, "/simulate rounds=4M seed=1 ramp=-2:0 -1:1 2:4 3:8", "Ramp:")
    bets = await ann.ask("/bankroll 30000 spread=1-12")
    assert "below -1    sit out" in bets.text
    assert "Back-counting" in bets.text
    await ann.tap(await ann.next(), "Back-count from")
    assert re.search(r"below (0|\+[12]) +sit out", (await ann.next()).text)


@pytest.mark.parametrize("spread", ["$25-$400", "25-400"])
async def test_a_spread_in_money_is_bet_in_chips(ann, spread):
    await answer_to(ann, "/simulate rounds=4M seed=1", "Ramp:")
    text = (await ann.ask(f"/bankroll 30000 minimum=25 spread={spread}")).text
    bets = [int(bet) for bet in re.findall(r"(?m)^(?:below|from) \S+ +(\d+)$", text)]
    assert min(bets) == 25 < max(bets) <= 400
    assert all(bet % 25 == 0 for bet in bets)
    assert "as money, 25 to 400" in text


async def test_the_top_twenty_can_be_adopted_and_drawn_on_the_chart(ann):
    top = await answer_to(ann, "/indices indices=top 20", "The top 20")
    shares = [float(share) for share in re.findall(r"(?m) (\d+\.\d)%$", top.text)]
    assert len(shares) == 20
    assert sum(shares) == pytest.approx(int(re.search(r"These make (\d+)%", top.text)[1]), abs=1.5)
    await ann.tap(top, "Grade me by these")
    assert "Indices: top 20" in (await ann.expect("Saved")).text
    await ann.tap(await ann.ask("/chart"), "With my indices")
    drawn = await ann.expect("The top 20 indices, on the chart")
    assert drawn.picture


async def test_the_chart_as_text_lists_what_its_cells_have_no_room_for(ann):
    typed = "16 v T stand 0, 12 v 4 stand 0, 15 v T stand 4, 15 v T surrender 0"
    text = (await ann.ask(f"/chart LS indices={typed} show=text")).text
    assert "Hard 12 v 4: H <0\nHard 15 v 10: H <0, Rs 4+\nHard 16 v 10: Rs 0+" in text
    assert "never insure" in text


def test_an_index_lists_buttons_fit_for_the_longest_game_and_name():
    game = rules("8D HSA ES10 LS OBO 101 cards cut")
    assert len(packed(game)) == 23
    plays = read_indices("16 v T stand 0").plays * 99
    for system in SYSTEMS.values():
        indices = Indices(Source.GENERATED, plays)
        sheet = IndexSheet(
            indices=indices, system=system, rules=game, rounding=Rounding.TRUNCATE, has_a_name=True
        )
        for row in listing(sheet, page=1, graded_by=Source.NONE).buttons:
            assert all(can_be_sent(button) and not fault_in(button.data) for button in row)


async def test_insurance_shows_its_ev_and_a_blackjack_is_offered_even_money(ann):
    # Of the 309 cards that are left, 95 are tens: 95/309 wins a bet, and the rest lose half.
    text = (await ann.ask("/hand A,K v A")).text
    assert "Its EV is -0.0388 of your bet" in text
    assert "even money" in text
    assert "even money" not in (await ann.ask("/hand A,K v A rules=6:5")).text
    assert "Decline even money" in (await ann.ask("I have ace king against an ace")).text


@pytest.mark.parametrize(
    ("game", "is_new", "ramp"),
    [
        ("1D", True, "0:1 1:2 2:3 3:4"),
        ("2D", True, "0:1 1:2 2:4 3:6 4:8"),
        ("6D", True, "1:1 2:2 3:4 4:6 5:8 6:10 7:12"),
        ("2D", False, "1:1 2:2 3:4 4:6 5:8 6:10 7:12"),
    ],
)
async def test_only_a_new_players_default_ramp_suits_few_decks(ann, game, is_new, ramp):
    await ann.ask(f"/settings rules={game}")
    await ann.world.services.database.run("UPDATE players SET keeps_shoe_ramp = ?", not is_new)
    assert f"units): {ramp}\n" in (await ann.ask("/settings")).text
    assert f"Ramp: {ramp}\n" in (await answer_to(ann, "/simulate rounds=1000", "Ramp:")).text
