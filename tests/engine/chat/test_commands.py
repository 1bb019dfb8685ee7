from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.commands.drills import DRILL
from engine.chat.message import quoted
from engine.errors import BadInput


@pytest.mark.parametrize(
    "line",
    [
        "count decks=2 cards=1-3 system=hi-lo delay=1.5",
        "COUNT   Decks = 2  cards=1–3 system=“Hi Lo” delay=1,5",
        "kind:count decks:2, cards:1 - 3, system:Hi Lo, delay:1.50",
    ],
)
def test_case_spaces_dashes_and_quotes_never_matter(line):
    values = DRILL.command.parse(line)
    assert (values["kind"].name, values["decks"], values["delay"]) == ("count", 2, 1.5)
    assert (str(values["cards"]), values["system"].name) == ("1-3", "Hi-Lo")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("decks=9", "whole number from 1 to 8"),
        ("decks=1.5", "whole number from 1 to 8"),
        ("decks=", "needs a value"),
        ("cards=3-1", "from 1 to 8, a range"),
        ("cards=0", "from 1 to 8, a range"),
        ("seconds=nan", "from 10 to 260"),
        ("delay=-1", "from 0.2 to 40"),
        ("show=video", "emoji, images or clip"),
        ("speed=3", 'no option "speed"'),
        ("juggling", "kind must be count"),
    ],
)
def test_a_bad_option_gets_its_range_and_an_example_that_works(line, words):
    with pytest.raises(BadInput, match=words) as refusal:
        DRILL.command.parse(line)
    assert DRILL.command.parse(refusal.value.example.removeprefix("/drill "))


@pytest.mark.parametrize(
    "arguments", ["decks=" + "1" * 19_995, {"decks": "1" * 20_001}], ids=["line", "by name"]
)
def test_more_text_than_any_command_needs_is_refused_with_the_limit(arguments):
    with pytest.raises(BadInput, match="20,001 characters, and I read up to 20,000"):
        DRILL.command.parse(arguments)


def test_an_option_given_twice_is_refused():
    with pytest.raises(BadInput, match="twice"):
        DRILL.command.parse("decks=1 decks=2")


@given(st.lists(st.sampled_from(["decks=", "cards:", "=", " ", "9", "-", '"']) | st.text()))
def test_any_line_parses_within_bounds_or_is_refused(pieces):
    with suppress(BadInput):
        assert 1 <= DRILL.command.parse("".join(pieces)).get("decks", 1) <= 8


def test_quoted_text_cannot_break_the_layout():
    assert quoted("Ann\n\u202eevil\0").text == "Ann evil"
    assert len(quoted("😀" * 64).text) == 32
