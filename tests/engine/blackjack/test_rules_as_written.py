"""Lines of rules as books, forums and lists of games give them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.blackjack.cut import CardsDealt, cut_at, with_cut
from engine.blackjack.rulebook import RULEBOOK, differences
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import packed, read_rules, shorthand, with_changes
from engine.errors import BadInput, InDoubt
from engine.wording.phrases import rules_in_words, rules_line
from tests.engine.blackjack.test_round import any_rules
from tests.support.blackjack import rules


def named_in(text):
    changes = read_rules(text)
    game = with_changes(Rules(), changes)
    return " ".join(rule.variant_in(game).token for rule in RULEBOOK if rule not in changes.unnamed)


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("s17,ds,ls,rsa", "S17 DAS RSA LS"),
        ("6D,S17,DAS,5/6", "6D S17 DAS 5/6"),
        ("6D,H17,DAS,4.5/6", "6D H17 DAS 75%"),
        ("6 decks, S17, No Surrender, Peek", "6D S17 NS PEEK"),
        ("SD S17, D9-11, DAS (no resplit)", "1D S17 D9 DAS SP2"),
        ("H17, D10 and 50% pen", "H17 D10 50%"),
        ("dealer hits on soft 17", "H17"),
        ("double deck, no DAS", "2D NDAS"),
        ("SPL1", "SP2"),
        ("SPL3 NLS", "SP4 NS"),
        ("75.00%", "75%"),
        ("2D,H17,56%", "2D H17 56%"),
        ("8D/H17/NDAS/LS/6:5/80%", "8D H17 NDAS LS 6:5 80%"),
        ("6-deck shoe - S17 - DAS - late surrender", "6D S17 DAS LS"),
        ("Six decks; dealer stands on all 17's; blackjack pays 3 to 2.", "6D S17 3:2"),
        ("Dealer must hit soft 17 • BJ pays 6/5", "H17 6:5"),
        ("Single deck, double on 10 or 11 only, no re-splitting", "1D D10 SP2"),
        ("double 9, 10, 11, 8 decks", "8D D9"),
        ("double down on any first two cards, double after splitting allowed", "DOA DAS"),
        ("split up to 4 hands, resplit aces, hit split aces", "SP4 HSA RSA"),
        ("re-split to 3 hands, split aces receive one card only", "SP3 NHSA"),
        ("no resplit 3:2", "SP2 3:2"),
        ("no DAS or RSA, surrender not allowed", "NDAS NRSA NS"),
        ("H17 no DAS no surrender", "H17 NDAS NS"),
        ("H17 no DAS allowed", "H17 NDAS"),
        ("Decks: 2 DAS: no Surrender: late RSA: yes", "2D NDAS RSA LS"),
        ("Dealer hits soft 17 No Double after split Yes Surrender None", "S17 DAS NS"),
        ("can't double after split, dealer doesn't peek", "NDAS ENHC"),
        ("European no-hole-card, early surrender vs. 10", "ES10 ENHC"),
        ("ENHC, OBO, early surrender except against an ace", "ES10 OBO"),
        ("Decks 6\nSurrender None\nDAS\nH17", "6D H17 DAS NS"),
        ("Surrender no\nRSA\nno DAS\nPeek: yes", "NDAS RSA NS PEEK"),
        ("Rules:\n-H17\n-DAS (no)\n-LS", "H17 NDAS LS"),
        ("hits soft 17, stands on hard 17, even money offered", "H17"),
        ("double on hard 10 or hard 11, BJ pays even money", "D10 1:1"),
        ("6D 1/3 cut, no OBO", "6D 4/6"),
        ("can't resplit or hit split aces", "NHSA NRSA"),
        ("6D w/ DAS, hit and resplit split aces", "6D DAS HSA RSA"),
        ("6D h17,ds,nm,sc,pv 1.5", "6D H17 DAS 75%"),
        ("BJ pays 1.5, dealer must draw to 16 and stand on all 17s", "S17 3:2"),
        ("ES10, no surrender vs ace", "ES10"),
        ("ES10 LS", "LS ES10"),
        ("LS ES", "ES"),
        ("8D, hole card, no CSM", "8D"),
        ("6D 1.5 decks cut", "6D 75%"),
        ("6 decks cut 1 deck", "6D 5/6"),
        ("1 deck cut off, 8 decks", "8D 7/8"),
        ("78 cards cut", "75%"),
        ("77 cards cut", "77 cards cut"),
        ("1 1/2 decks cut", "75%"),
        ("DD, half a deck cut", "2D 75%"),
        ("6D pen 1.5", "6D 75%"),
        ("6 deck penetration 4.5 decks", "6D 75%"),
        ("1.5/6", "6D 75%"),
        ("4,5/6", "6D 75%"),
        ("deals 5 of 6 decks", "6D 5/6"),
        ("6.5 decks out of 8", "8D 6.5/8"),
        ("3/4 DD", "2D 75%"),
        ("6D two thirds dealt", "6D 4/6"),
        ("pen: 0.8", "80%"),
        ("penetration 80", "80%"),
        ("83.3%", "5/6"),
        ("20% cut off", "80%"),
        ("cut at 80 percent", "80%"),
    ],
)
def test_what_a_line_names(typed, named):
    assert named_in(typed) == named


@pytest.mark.parametrize(
    ("typed", "cards"),
    [("5/6", 260), ("4/6", 208), ("83%", 258), ("6D 61 cards cut", 251), ("1D 76%", 39)],
)
def test_the_cut_is_kept_to_the_card(typed, cards):
    assert cut_at(rules(typed)) == cards


def test_a_cut_goes_by_the_saved_shoe_and_keeps_its_share_in_another():
    assert cut_at(with_changes(rules("8D"), read_rules("2 decks cut"))) == 312
    assert shorthand(with_changes(rules("5/6"), read_rules("3D"))).endswith(" 2.5/3")


def test_what_changes_no_odds_is_left_out_by_name():
    changes = read_rules("6D $25 min, $10-1,000, NMSE, 21+3, H17")
    assert changes == read_rules("6D H17")
    assert changes.left_out == ("the table's limits", "no mid-shoe entry", "side bets")


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("H17 3/4", ["H17 75%", "4D H17 75%"]),
        ("2D pen 0.75", ["2D 75%", "2D 63%"]),
        ("H17 -LS", ["H17 NS", "H17 LS"]),
        ("no DAS and surrender", ["NDAS NS", "NDAS LS"]),
        ("6D 0.8", ["6D 80%", "6D 42 cards cut"]),
        ("no DAS and LS", ["NDAS NS", "NDAS LS"]),
        ("cut 78", ["78%", "75%"]),
        ("no DAS/RSA, LS", ["NDAS NRSA LS", "NDAS RSA LS"]),
    ],
)
def test_a_line_with_two_readings_offers_both(typed, readings):
    with pytest.raises(InDoubt) as doubt:
        read_rules(typed)
    assert [named_in(reading.text) for reading in doubt.value.readings] == readings
    assert doubt.value.usual is None


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("6D 7-card Charlie", "a Charlie, .* changes few plays"),
        ("ENHC OBBO", "OBBO, .* more than OBO"),
        ("8D continuous shuffler", "nothing to count"),
        ("CSM: yes", "nothing to count"),
        ("BJ pays 7:5", "only 3:2, 6:5 and 1:1"),
        ("double 8-11", 'offer "double 8-11"'),
        ("Spanish 21", "another game"),
        ("NS ES", "NS and ES contradict"),
        ("PEEK OBO", "PEEK and OBO contradict"),
        ("2D 5/6", "2D and 6D contradict"),
        ("75% 1 deck cut", "given again"),
        ("1D 1.5 decks cut", "deals 0 cards, and this shoe has 52"),
        ("7/6", "deals 364 cards"),
        ("surrender except against aces", "leaves out the ace"),
        ("$25", '"\\$25"'),
        ("no splitting", '"NO SPLITTING"'),
        ("DAS: -\nLS: yes", "Write yes or no"),
        ("6D even money", '"EVEN"'),
        ("pen 3/0", '"PEN"'),
        ("H17 sometimes", '"SOMETIMES"'),
        ("resplit aces once", '"ONCE"'),
        ("H17 " * 201, "too long"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_not_offered_is_named_and_no_word_that_matters_is_dropped(typed, words):
    with pytest.raises(BadInput, match=words):
        rules(typed)


@st.composite
def games_cut_to_the_card(draw):
    game = draw(any_rules)
    return with_cut(game, CardsDealt(draw(st.integers(26 * game.decks, 52 * game.decks))))


@settings(derandomize=True, max_examples=300)
@given(any_rules | games_cut_to_the_card(), any_rules)
def test_all_that_is_printed_of_a_game_reads_back_the_same(game, saved):
    for whole in (shorthand(game), rules_line(game), packed(game)):
        assert with_changes(saved, read_rules(whole)) == game
    assert rules(rules_in_words(game)) == game
    names = [rule.variant_in(game).name for rule in differences(game, Rules())]
    assert rules(", ".join(names)) == game
