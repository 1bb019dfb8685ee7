import pytest

from engine.blackjack.cards import DECK
from engine.counting.catalog import SYSTEMS, find_system
from engine.counting.notation import format_count, parse_count
from engine.errors import BadInput
from tests.support import counter


def test_the_systems_are_the_published_ones():
    assert {key: system.name for key, system in SYSTEMS.items()} == {
        key: entry["name"] for key, entry in counter.SYSTEMS.items()
    }
    for key, system in SYSTEMS.items():
        for card in DECK:
            assert system.tag(card) == counter.tag(key, card.rank.label + card.suit.symbol)


@pytest.mark.parametrize("decks", range(1, 9))
def test_a_whole_shoe_ends_on_0_and_ko_on_4(decks):
    for key, system in SYSTEMS.items():
        assert system.initial_count(decks) + system.count(DECK * decks) == (4 if key == "ko" else 0)


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        *[(typed, "hi-lo") for typed in ("Hi Lo", "hilo", "HI–LO")],
        ("K-O", "ko"),
        ("red 7", "red-seven"),
        ("Omega 2", "omega-ii"),
        ("hi opt 1", "hi-opt-i"),
        ("Zen Count", "zen"),
    ],
)
def test_names_as_people_type_them(typed, key):
    assert find_system(typed).key == key


def test_a_near_name_is_suggested_and_not_guessed():
    with pytest.raises(BadInput, match="Did you mean wong-halves"):
        find_system("halves")


@pytest.mark.parametrize(
    ("count", "spellings"),
    [
        (3, ["3", "+3", "+ 3", " 3 ", "plus 3", "3.0", "3."]),
        (-3, ["-3", "−3", "–3", "— 3", "minus 3", "Minus 3"]),
        (1.5, ["1.5", "1,5", "1½", "1 ½", "1 1/2"]),
        (-0.5, ["-½", "-.5", "-0,5"]),
    ],
)
def test_counts_as_people_type_them(count, spellings):
    assert [parse_count(text) for text in spellings] == [count] * len(spellings)


@pytest.mark.parametrize("text", ["", "-", "ok", "3 4", "nan", "inf", "1e3", "--3", "11/2", "²"])
def test_what_is_no_count(text):
    assert parse_count(text) is None


def test_zero_has_no_sign():
    assert str(parse_count("-0")) == "0.0"
    assert [format_count(count) for count in (-0.0, 2, -1.5)] == ["0", "+2", "-1.5"]
