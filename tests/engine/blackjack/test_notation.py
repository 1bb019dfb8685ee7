import pytest
from hypothesis import given

from engine.blackjack.hand import Total, total_of
from engine.blackjack.notation import read_composition, read_matchup
from engine.blackjack.shorthand import packed, shorthand
from engine.errors import BadInput
from tests.engine.blackjack.test_round import any_rules
from tests.support.blackjack import rules


@pytest.mark.parametrize(
    ("typed", "full"),
    [
        ("", "6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%"),
        ("sd, h17,d10 ndas  6 : 5", "1D H17 D10 NDAS SP4 NRSA NS PEEK 6:5 75%"),
        ("8 decks da2 sp3 rsa ls enhc 1:1 100 % 8D", "8D S17 DOA DAS SP3 RSA LS ENHC 1:1 100%"),
    ],
)
def test_rules_as_people_type_them(typed, full):
    assert shorthand(rules(typed)) == full


@given(any_rules)
def test_any_rules_survive_being_written_or_packed(game):
    assert rules(shorthand(game)) == rules(packed(game)) == game


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("S17 H17", "S17 and H17"),
        ("DD 6D", "2D and 6D"),
        ("9D", "1 to 8 decks"),
        ("40%", "From 50%"),
        ("lucky", '"LUCKY"'),
        ("#99", '"#99"'),
    ],
)
def test_bad_rules_are_refused_by_name(typed, words):
    with pytest.raises(BadInput, match=words):
        rules(typed)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("T,6 v 10", "T,6 v T"),
        ("A7 vs 9", "A,7 v 9"),
        ("88 v A", "8,8 v A"),
        ("4 5 7 v T", "4,5,7 v T"),
        ("16 v 10", "T,6 v T"),
        ("Soft 18 VS. 9", "A,7 v 9"),
        ("K♠️ 6h against q♦", "T,6 v T"),
        ("1010v6", "T,T v 6"),
        ("10 v 10", "6,4 v T"),
        ("22 v 3", "2,2 v 3"),
    ],
)
def test_hands_as_people_type_them(typed, read):
    assert str(read_matchup(typed)) == read


def test_the_cards_chosen_for_a_total_make_it():
    for total in range(4, 22):
        assert total_of(read_matchup(f"{total} v 5").hand) == Total(total, soft=False)
    for total in range(12, 22):
        assert total_of(read_matchup(f"soft {total} v 5").hand) == Total(total, soft=True)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("T T 5 v 6", "busted"),
        ("T 6", "then v"),
        ("K v 6", "two cards"),
        ("T 6 v 5 5", "one card"),
        ("T X v 5", '"X" is no card'),
        ("soft 11 v 5", "from 12 to 21"),
        ("hard 22 v 5", "from 4 to 21"),
    ],
)
def test_impossible_hands_are_refused(typed, words):
    with pytest.raises(BadInput, match=words):
        read_matchup(typed)


def test_unseen_cards():
    assert read_composition("a:1, 5 : 2 10:3 K:4") == (1, 0, 0, 0, 2, 0, 0, 0, 0, 7)
    for typed, words in ("A:1 A:2", "twice"), ("A:-1", "how many"), ("X:1", "how many"):
        with pytest.raises(BadInput, match=words):
            read_composition(typed)
