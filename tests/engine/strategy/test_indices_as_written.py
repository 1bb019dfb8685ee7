"""Indices as books, forums and charts give them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.analysis.index_sets import Top, read_index_choice
from engine.analysis.starting_hands import dealt_in
from engine.blackjack.cards import UPCARDS
from engine.blackjack.composition import full_shoe
from engine.blackjack.hand import Action, legal_actions
from engine.errors import BadInput, InDoubt
from engine.strategy.chart import ROWS, Kind
from engine.strategy.grader import Grader
from engine.strategy.index_notation import read_indices, read_typed_indices, write_indices
from engine.strategy.indices import Index, Indices, Source
from engine.wording.understood import index_lines
from tests.engine.strategy.test_grader import chart, situation
from tests.support.blackjack import rules


def listed(indices):
    lines = index_lines(indices.plays, indices.insurance)
    return "; ".join(" ".join(line.split()) for line in lines)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("12 vs 2: +3", "12 v 2 +3 stand/hit"),
        ("13 v 2 hit -1", "13 v 2 0 stand/hit"),
        ("Insurance 3+", "Insurance +3 insure"),
        ("16 v 9 stand 4+", "16 v 9 +4 stand/hit"),
        ("12 vs 3: stand if TC ≥ 2", "12 v 3 +2 stand/hit"),
        ("17 v A stand 1", "17 v A +1 stand/surrender"),
        ("8,8 v 10 surrender 0", "8,8 v 10 0 surrender/split"),
        ("12 v 4 0-", "12 v 4 +1 stand/hit"),
        ("hit 13 vs. 3 when the true count is below -2", "13 v 3 -2 stand/hit"),
        ("Stand on 16 against a 10 at 0 or higher", "16 v 10 0 stand/hit"),
        ("16vT > 0 S", "16 v 10 +1 stand/hit"),
        ("take insurance at TC>=3", "Insurance +3 insure"),
        ("Split tens vs dealer 5 at +5", "10,10 v 5 +5 split/stand"),
        ("pair of 10s v 6 +4, TTv4 6", "10,10 v 6 +4 split/stand; 10,10 v 4 +6 split/stand"),
        ("11 v Ace: 1, A,8 v 6: 1,5", "11 v A +1 double/hit; soft 19 v 6 +1.5 double/stand"),
        ("10 v 10 - double down at +4, otherwise hit", "10 v 10 +4 double/hit"),
        ("S18 v 2 Ds 1; H9 v 7 D +3", "soft 18 v 2 +1 double/stand; 9 v 7 +3 double/hit"),
        ("12 v 2 3\ndouble 9 v 2 1", "12 v 2 +3 stand/hit; 9 v 2 +1 double/hit"),
        ("12 v 2 3 double 9 v 2 1", "12 v 2 +3 stand/hit; 9 v 2 +1 double/hit"),
        ("12 v 2\n3\nStand\n9 v 2\n1\nDouble", "12 v 2 +3 stand/hit; 9 v 2 +1 double/hit"),
        ("12 v 2 3\nSurrender\n14 v T 3", "12 v 2 +3 stand/hit; 14 v 10 +3 surrender/hit"),
        ("Fab 4: 14 v T 3; Stand: 12 v 3 2", "14 v 10 +3 surrender/hit; 12 v 3 +2 stand/hit"),
        ("Double: 4,4 v 6 2", "4,4 v 6 +2 double/hit"),
        ("16 v T stand 0,5 v 6 double 9", "16 v 10 0 stand/hit; 5 v 6 +9 double/hit"),
        ("20 v 5 +5, 16 v X 0", "10,10 v 5 +5 split/stand; 16 v 10 0 stand/hit"),
        ("A8 v 6 stand 0-", "soft 19 v 6 +1 double/stand"),
        ("17 v A surrender 1 or less", "17 v A +2 stand/surrender"),
        ("1. 16 v 10 (0) 2. 15 v 10 (+4)", "16 v 10 0 stand/hit; 15 v 10 +4 stand/hit"),
        ("15 v 10 4 Fab 4: 15 v 10 0", "15 v 10 +4 stand/hit; 15 v 10 0 surrender/hit"),
        ("Surrender: 14 v 10 +3, 15 v 9 +2", "14 v 10 +3 surrender/hit; 15 v 9 +2 surrender/hit"),
        ("16 v T stand 0 5,5 v T double 4", "16 v 10 0 stand/hit; 5,5 v 10 +4 double/hit"),
        ("16 v T stand 0,5,5 v T double 4", "16 v 10 0 stand/hit; 5,5 v 10 +4 double/hit"),
    ],
)
def test_indices_as_people_write_them(typed, read):
    assert listed(read_typed_indices(typed)) == read


@pytest.mark.parametrize(
    ("typed", "readings", "usual"),
    [
        ("A,8 v 6 stand 0", ["+1 double/stand", "0 stand/double"], None),
        ("T,T v 6 stand 3", ["+4 split/stand", "+3 stand/split"], None),
        ("14 vs 10: +3", ["+3 stand/hit", "+3 surrender/hit"], None),
        ("16 v 9 surrender -1-", ["0 surrender/hit", "0 hit/surrender"], None),
        ("15 v 10 hit -1", ["0 stand/hit", "0 surrender/hit"], None),
        ("8,8 v 10 stand 8", ["+8 stand/split", "+8 stand/hit"], 1),
        ("17 v A stand -7", ["-7 stand/hit", "-7 stand/surrender", "-6 surrender/stand"], 0),
        ("insurance 3, insure 2", ["+3 insure", "+2 insure"], 1),
    ],
)
def test_an_index_with_two_readings_offers_both(typed, readings, usual):
    with pytest.raises(InDoubt) as doubt:
        read_typed_indices(f"{typed}, 12 v 2 stand 3")
    offered = doubt.value.readings
    for reading, expected in zip(offered, readings, strict=True):
        assert listed(read_typed_indices(reading.text)).endswith(
            f" {expected}; 12 v 2 +3 stand/hit"
        )
    assert doubt.value.usual == (None if usual is None else offered[usual])


@pytest.mark.parametrize(
    ("stored", "matchup"), [("soft 19 v 6 stand 0", "A35v6"), ("17 v A stand +1", "T43vA")]
)
def test_a_stored_index_never_hits_a_hand_that_nobody_hits(stored, matchup):
    indices = read_indices(stored)
    assert Grader(chart(""), indices).advise(situation("", matchup, -1)).action == "stand"
    assert read_typed_indices(write_indices(indices)) == indices


def test_a_file_with_two_insurance_counts_keeps_the_last():
    assert read_indices("insurance 3; insurance 2").insurance == 2


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("T,T v 6 don't split 4", "can't read"),
        ("16 v 10 stand 0 unless H17", '"unless H17"'),
        ("16 v 10 stand 0 with 3 cards", '"3 cards"'),
        ("12 v 2 - 3", "can't read"),
        ("insurance 3-", "can't read"),
        ("16 v 10 stand 0-", "Name both plays"),
        ("16 v 10 hit 4+", "Name both plays"),
        ("19 v 6 +1", "Name both plays"),
        ("12 v 2-3", "can't read"),
        ("i18, 16 v 9 stand 4", "can't read"),
        ("Surrender: 14 v 10 3; 9 v 2 1", "under the heading surrender"),
        ("Split: 10 v 5 5", "can't split"),
        ("Soft: 13 v 5 0, 14 v 4 2", "not as a heading"),
        ("top", "Say how many"),
    ],
)
def test_no_word_that_could_change_an_index_is_dropped(typed, words):
    with pytest.raises(BadInput, match=words):
        read_index_choice(typed)


@pytest.mark.parametrize(
    ("choice", "spellings"),
    [
        (Top(20), ["top 20", "Top20", "top-20", "the best twenty"]),
        (Source.I18, ["i18", "I-18", "Illustrious 18", "I18 + Fab 4", "the I18 and the Fab Four"]),
    ],
)
def test_the_names_of_sets(choice, spellings):
    assert {read_index_choice(text) for text in spellings} == {choice}


@st.composite
def any_index(draw):
    row = draw(st.sampled_from([row for row in ROWS if row.number < 21]))
    up = draw(st.sampled_from(UPCARDS))
    [hand, *_] = dealt_in(row, full_shoe(6))
    legal = set(legal_actions(hand, up, rules("LS")))
    if row.kind is not Kind.PAIR:
        legal.discard(Action.SPLIT)
    action, below, *_ = draw(st.permutations(sorted(legal)))
    return Index(row, up, action, draw(st.integers(-60, 60)) / 2, below)


@settings(derandomize=True, max_examples=300)
@given(
    plays=st.lists(any_index(), min_size=1, max_size=8, unique_by=lambda each: (each.row, each.up)),
    insurance=st.none() | st.integers(-9, 9),
    share=st.floats(0, 1),
)
def test_all_that_is_printed_of_indices_reads_back_the_same(plays, insurance, share):
    indices = Indices(Source.OWN, tuple(plays), insurance)
    shares = [share] * (len(plays) + (insurance is not None))
    for printed in (
        write_indices(indices),
        "\n".join(index_lines(plays, insurance)),
        "\n".join(index_lines(plays, insurance, shares=shares)),
    ):
        assert read_typed_indices(printed) == read_indices(printed) == indices
