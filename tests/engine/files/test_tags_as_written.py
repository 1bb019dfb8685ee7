"""Tags as books and forums give them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.blackjack.cards import DECK, Rank
from engine.counting.catalog import SYSTEMS
from engine.counting.system import OWN, System
from engine.errors import BadInput, InDoubt
from engine.files.systems import read_system
from engine.files.typed_tags import read_tags
from engine.wording.tags import tag_table


def from_2_to_ace(system):
    return " ".join(f"{system.tags[Rank(rank)]:g}" for rank in "23456789TA")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("2, 3, 7 = +1; 4, 5, 6 = +2; 8, 9 = 0; 10, Jack, Queen, King = -2; Ace = -1", "zen"),
        ("2–6 +1, Red 7 +1, Black 7 0, 8-9 0, 10-A -1", "red-seven"),
        ("2-6 and red 7s: +1, 10s and aces: -1", "red-seven"),
        ("2 through 6 count as +1. 7 to 9 are 0. Tens, face cards and aces are -1.", "hi-lo"),
        ("red 7, 2-6: +1, T-A: -1", "red-seven"),
        ("2-6 +1, 7 +1 (red only), 8-9 0, T-A -1", "red-seven"),
        ("2-6: +1, A-10: -1", "hi-lo"),
        ("2-3-4-5-6 (+1) 7-8-9 (0) 10-J-Q-K-A (-1)", "hi-lo"),
        ("+1: 2-7; 0: 8, 9; -1: TJQKA", "ko"),
        ("+1 2-6, 0 7-9, -1 10-A", "hi-lo"),
        ("3-6 +1, 10-value cards -1, all others 0", "hi-opt-i"),
        ("5: +1, A: -1", "uston-ace-five"),
        ("2-3 1 4-6 2 7 1 8-9 0 10 -2 A -1", "zen"),
        ("2 3 4 5 6 7 8 9 10 A +1 +1 +2 +2 +2 +1 0 -1 -2 0", "omega-ii"),
        ("A 2 3 4 5 6 7 8 9 T -1 1 1 1 1 1 0 0 0 -1", "hi-lo"),
        ("2,7: +1/2; 3,4,6: +1; 5: +1 1/2; 8: 0; 9: -.5; T,A: -1", "wong-halves"),
    ],
)
def test_tags_as_people_write_them(text, name):
    typed = read_tags(text, "x")
    assert (typed.tags, typed.red_tags) == (SYSTEMS[name].tags, SYSTEMS[name].red_tags)


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("-1 0 0 0 0 0 0 0 0 -1", "0 0 0 0 0 0 0 0 -1 -1"),
        ("10, Jack, Queen, King = -2; Ace = -1", "0 0 0 0 0 0 0 0 -2 -1"),
    ],
)
def test_counts_of_the_high_cards_alone(text, tags):
    assert from_2_to_ace(read_tags(text, "x")) == tags


def test_a_tag_for_the_black_cards_alone_leaves_the_red_at_0():
    kiss = read_tags("black 2 +1, 3-7 +1, 8-9 0, T -1, A -1", "x")
    assert (kiss.tags[Rank.TWO], kiss.red_tags) == (1, {Rank.TWO: 0})


def test_a_list_that_is_two_published_counts_is_asked_about_but_a_file_has_the_usual_one():
    text = "0 1 1 1 1 1 0 0 -1 -1"
    with pytest.raises(InDoubt) as doubt:
        read_tags(text, "x")
    readings = [from_2_to_ace(read_tags(each.text, "x")) for each in doubt.value.readings]
    assert readings == [text, "1 1 1 1 1 0 0 -1 -1 0"]
    assert doubt.value.usual == doubt.value.readings[0]
    assert from_2_to_ace(read_system("mine.txt", text.encode())) == text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("2-6:1 7-8:0 T-A:-1", "No tag is given for 9"),
        ("2-6 +1, faces and aces -1", "No tag is given for 7, 8, 9, 10"),
        ("2-6:1", "No tag is given for A, 7"),
        ("6-2:1 T:-1", "runs upward"),
        ("2-6 +1 except 5, T-A -1", '"except 5'),
        ("2-7:1 7-9:0 T-A:-1", "7 is given twice"),
        ("1 1 1 1 1 0 0 0 -1", "That is 9 tags"),
        ("1 1 1 1 1 0 0 o -1 -1", '"o" is no tag'),
    ],
)
def test_no_word_that_could_change_a_tag_is_dropped(text, words):
    with pytest.raises(BadInput, match=words):
        read_tags(text, "x")


any_tag = st.integers(-30, 30).map(lambda halves: halves / 2) | st.integers(-2, 2)
any_system = st.builds(
    System,
    key=st.just(OWN),
    name=st.just("x"),
    tags=st.fixed_dictionaries(dict.fromkeys(Rank, any_tag)),
    red_tags=st.dictionaries(st.sampled_from(Rank), any_tag, max_size=2),
)


@settings(derandomize=True, max_examples=300)
@given(any_system | st.sampled_from(list(SYSTEMS.values())))
def test_printed_tags_read_back_the_same(system):
    read = read_tags(tag_table(system).text, "x")
    assert [read.tag(card) for card in DECK] == [system.tag(card) for card in DECK]
