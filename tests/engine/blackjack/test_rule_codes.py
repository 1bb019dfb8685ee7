from dataclasses import asdict, dataclass, replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.blackjack.rule_codes import RuleCodes
from engine.blackjack.rulebook import BLACKJACK_PAYS, PENETRATION, RULEBOOK, Rule, Variant
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import packed, read_rules, with_changes
from engine.errors import BadInput
from tests.support.blackjack import rules

# Version 0.1.0 put these codes in buttons.
RELEASED = {
    "#50002000025": "6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%",
    "#0121011120": "1D H17 D10 NDAS SP2 RSA LS ENHC 1:1 50%",
    "#70101000150": "8D S17 D9 DAS SP3 NRSA NS PEEK 6:5 100%",
    "#1100201009": "2D H17 DOA DAS SP4 NRSA LS PEEK 3:2 59%",
    "#20002100010": "3D S17 DOA DAS SP4 RSA NS PEEK 3:2 60%",
    "#3001200001": "4D S17 DOA NDAS SP4 NRSA NS PEEK 3:2 51%",
    "#40002001033": "5D S17 DOA DAS SP4 NRSA NS ENHC 3:2 83%",
    "#60000010049": "7D S17 DOA DAS SP2 NRSA LS PEEK 3:2 99%",
}


@dataclass(frozen=True)
class LongerRules(Rules):
    lucky_cards: int = 0


LUCKY = Rule(
    read=lambda game: game.lucky_cards,
    write=lambda game, value: replace(game, lucky_cards=value),
    variants=(
        Variant(
            token="LUCKY5", value=5, name="five cards win", in_words="five cards win", code=991
        ),
        Variant(
            token="UNLUCKY",
            value=0,
            name="no number of cards wins",
            in_words="no number of cards wins",
        ),
        Variant(token="LUCKY6", value=6, name="six cards win", in_words="six cards win", code=990),
    ),
)
NEW_VARIANTS = {
    BLACKJACK_PAYS: Variant(
        token="9:5", value=Fraction(9, 5), name="pays 9:5", in_words="pays 9:5", code=992
    ),
    PENETRATION: Variant(token="5%", value=5, name="5% dealt", in_words="5% dealt", code=993),
}


def longer_book(position):
    """Returns the rule book with a rule added at a position, and two variants put first."""
    book = list(RULEBOOK)
    for rule, variant in NEW_VARIANTS.items():
        book[book.index(rule)] = replace(rule, variants=(variant, *rule.variants))
    book.insert(position, LUCKY)
    return book


@pytest.mark.parametrize(("code", "game"), RELEASED.items())
def test_released_codes_are_read_and_written_unchanged(code, game):
    assert packed(rules(game)) == code
    assert with_changes(rules("2D H17 D9 NDAS RSA LS 6:5"), read_rules(code)) == rules(game)


@pytest.mark.parametrize("position", range(len(RULEBOOK) + 1))
def test_released_codes_survive_additions(position):
    book = longer_book(position)
    codes = RuleCodes(book, LongerRules())
    for code, typed in RELEASED.items():
        game = LongerRules(**asdict(rules(typed)))
        assert codes.pack(game) == code
        assert codes.unpack(code) == game


@given(st.data())
def test_any_game_of_a_longer_book_survives_packing_and_reordering(data):
    book = longer_book(0)
    game = LongerRules()
    for rule in book:
        game = rule.write(game, data.draw(st.sampled_from(rule.variants)).value)
    code = RuleCodes(book, LongerRules()).pack(game)
    assert RuleCodes(book[::-1], LongerRules()).unpack(code) == game


def test_an_added_variant_costs_three_digits():
    codes = RuleCodes(longer_book(3), LongerRules())
    assert codes.pack(LongerRules(lucky_cards=5)) == "#50002000025991"
    assert codes.pack(LongerRules(lucky_cards=6, penetration=5)) == "#5000200000990993"


@pytest.mark.parametrize("code", [None, 7, 1000, 991, 760])
def test_a_new_variant_needs_an_unused_code(code):
    added = Variant(
        token="LUCKY7", value=7, name="seven cards win", in_words="seven cards win", code=code
    )
    book = [*RULEBOOK, replace(LUCKY, variants=(*LUCKY.variants, added))]
    with pytest.raises(ValueError, match="LUCKY7 needs an unused code"):
        RuleCodes(book, LongerRules())


@pytest.mark.parametrize("code", ["#500020000", "#80002000025", "#50002000051", "#50002000025999"])
def test_a_code_that_names_no_game_is_refused(code):
    with pytest.raises(BadInput, match=f'"{code}"'):
        read_rules(code)
