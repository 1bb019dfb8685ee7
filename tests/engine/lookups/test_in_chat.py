"""Queries as a chat shows them."""

import pytest

from tests.support.counter import number_after


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def first_line(person, command):
    return (await person.ask(command)).text.splitlines()[0]


async def test_a_chart_and_its_buttons_keep_their_rules(anyone):
    chart = await anyone.ask("/chart 2d h17 ls")
    assert chart.picture.startswith(b"\x89PNG")
    await anyone.tap(chart, "As text")
    text = await anyone.next()
    assert "\n17    S  S  S  S  S  S  S  S  S  Rs\n" in text.text
    await anyone.tap(text, "House edge")
    assert "Rules: 2D H17 DOA DAS SP4 NRSA LS PEEK 3:2 75%" in (await anyone.next()).text


async def test_every_page_of_a_long_list_fits_both_platforms(telegram, discord):
    for person in telegram.person(), discord.person(server=50):
        page = await person.ask("/indices system=ko")
        assert "Generated" in page.text
        assert "running count" in page.text
        assert "key count -4 (start raising); insure from +3; pivot +4" in page.text
        lines = []
        while True:
            lines += [line for line in page.text.splitlines() if " v " in line]
            if "More ›" not in page.buttons:
                break
            await person.tap(page, "More")
            page = await person.next()
        assert len(set(lines)) == len(lines) > 100


async def test_each_person_is_advised_by_their_own_current_rules(telegram, ann):
    bob = telegram.person("Bob")
    await ann.ask("/settings rules=H17")
    assert await first_line(ann, "/hand 11 v A") == "6,5 v A: double"
    assert await first_line(bob, "/hand 11 v A") == "6,5 v A: hit"
    assert "2D H17" in (await ann.ask("/edge 2d")).text
    await ann.ask("/settings rules=S17")
    assert await first_line(ann, "/hand 11 v A") == "6,5 v A: hit"


async def test_own_indices_and_ramp_stay_with_their_system(ann):
    await ann.ask("/settings indices=12 v 3 stand 5, insurance 2 ramp=0:1 3:5")
    assert await first_line(ann, "/hand 12 v 3 count=4") == "10,2 v 3: hit"
    assert await first_line(ann, "/hand 12 v 3 count=4 indices=published") == "10,2 v 3: stand"
    assert "Insurance: yes" in (await ann.ask("/hand 20 v A count=2")).text
    assert "Your own indices" in await first_line(ann, "/indices")
    assert "from +3   5 units" in (await ann.ask("/system hilo")).text
    other = (await ann.ask("/settings system=zen")).text
    assert "Indices: none" in other
    assert "0:1 3:5" not in other
    assert "0:1 3:5" in (await ann.ask("/settings system=hi-lo indices=own")).text
    assert "1:1 2:2 3:4" in (await ann.ask("/settings ramp=default")).text


async def test_a_spread_is_saved_as_a_ramp_within_it(ann):
    await ann.ask("/settings ramp=2-8")
    steps = (await ann.ask("/settings")).text.split("units): ")[1].splitlines()[0].split()
    assert (steps[0].split(":")[1], steps[-1].split(":")[1]) == ("2", "8")


async def test_published_indices_are_refused_where_there_are_none(ann):
    assert "only for Hi-Lo" in (await ann.ask("/settings system=zen indices=published")).text
    assert "only for Hi-Lo" in (await ann.ask("/indices h17 indices=published")).text
    await ann.tap(await ann.ask("/indices"), "Grade me by these")
    assert "Indices: published" in (await ann.next()).text
    assert "Indices: generated" in (await ann.ask("/settings rules=ENHC")).text


async def test_edge_prices_each_rule_against_the_default(ann):
    # Farmer's figures: the default is -0.40287%, with H17 -0.61539%, and with NDAS -0.54457%.
    text = (await ann.ask("/edge h17 ndas")).text
    assert "-0.213% dealer hits soft 17\n-0.142% no double after split" in text
    assert "Your edge: 0.041%" in (await ann.ask("/edge 1d ndas")).text


@pytest.mark.parametrize(
    ("hand", "play", "why"),
    [
        ("13 v 6", "stand", "leave it to the dealer, who busts 42%"),
        ("15 v 7", "hit", "only when the dealer busts, which is 26%"),
        ("soft 18 v 9", "hit", "can't bust you"),
        ("A8 v 5", "stand", "more harm than good"),
        ("11 v 6", "double", "bet twice as much"),
        ("88 v T", "split", "lose less than one 16"),
        ("16 v T rules=LS", "surrender", "loses 53.5%"),
        ("A K v 5", "stand", "blackjack"),
        ("4 5 7 v T", "hit", "I mark hit or stand as right"),
        ("16 v T unseen=T:30 9:10", "hit", "come to the same"),
        ("16 v T unseen=T:30 6:10", "stand", "The chart gives one play, hit"),
        ("20 v A count=9 unseen=5:20 6:20", "stand", "Insurance: no"),
        ("15 v T count=-1 rules=LS", "hit", "surrender from 0, or else stand from +4"),
        ("77 v T count=-6 rules=1D LS", "hit", "Generated indices"),
        ("88 v A count=-10 rules=H17 LS", "hit", "surrender from"),
        ("10 v 9 count=-20 system=ko", "double", "running count -20"),
        ("13 v 3 count=-20 system=ko", "stand", "running count -20"),
    ],
)
async def test_hand_says_why(ann, hand, play, why):
    text = (await ann.ask(f"/hand {hand}")).text
    assert text.splitlines()[0].endswith(play)
    assert why in text


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("/hand A A A A v A rules=1D", "5 of the rank A, but one deck holds 4"),
        ("/hand 16 v 5 unseen=5:24", "25 of the rank 5"),
        ("/hand 16 v 5 unseen=2:3", "Too few"),
        ("/hand 88 v 5 unseen=8:2 T:8", "Too few"),
        ("/hand 16 v A unseen=T:30", "sure to have blackjack"),
        ("/hand 16 v T count=80", "too extreme"),
        ("/deal T 6 6 T", "action is missing for T,6"),
        ("/deal T 6 6 T actions=hit", "more than 4 cards"),
        ("/deal T 6 6 T actions=split", "can't split"),
        ("/deal T 9 T T actions=stand hit", "action left: hit"),
        ("/deal T A 6 9 actions=stand", "insure or decline"),
        ("/deal Ts 9 Ts T actions=stand rules=1D", "10 of spades"),
        ("/deal T 7 T T actions=stand system=red-seven", "suit of a 7"),
    ],
)
async def test_impossible_input_is_refused_with_its_cause(ann, command, words):
    assert words in (await ann.ask(command)).text


async def test_deal_says_how_the_true_count_was_rounded(ann):
    await ann.ask("/settings rules=2D rounding=truncate")
    text = (await ann.ask("/deal K Q T 9 actions=stand")).text
    assert number_after("count is now", text) == -3
    assert "True count -1: over 2 decks, truncated" in text


async def test_a_slow_answer_is_announced_and_the_notice_removed(telegram, ann):
    telegram.services.compute.seconds = 10
    assert "Working it out" in (await ann.ask("/chart")).text
    chart = await ann.next()
    assert ann.visible == [chart]
