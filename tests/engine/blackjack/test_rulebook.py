from dataclasses import asdict, dataclass, fields

import pytest

from engine.blackjack.rulebook import (
    BLACKJACK_PAYS,
    DECKS,
    RULEBOOK,
    SOFT_17,
    Term,
    differences,
    explain,
    menu_choices,
)
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges, read_rules, shorthand, with_changes
from engine.errors import BadInput
from tests.support.blackjack import rules


def fields_set_by(rule):
    default = asdict(Rules())
    games = [asdict(rule.write(Rules(), variant.value)) for variant in rule.variants]
    return {name for game in games for name in game if game[name] != default[name]}


def test_each_field_of_rules_is_set_by_exactly_one_rule():
    declared = [name for rule in RULEBOOK for name in fields_set_by(rule)]
    assert sorted(declared) == sorted(field.name for field in fields(Rules))
    assert len(declared) == len(RULEBOOK)


def test_a_rule_reads_back_each_variant_that_it_writes():
    for rule in RULEBOOK:
        for variant in rule.variants:
            assert rule.variant_in(rule.write(Rules(), variant.value)) is variant


def test_each_token_can_be_typed_and_means_one_variant():
    for rule in RULEBOOK:
        for variant in rule.variants:
            assert rules(variant.token.lower()) == rule.write(Rules(), variant.value)


def test_a_rule_with_clauses_names_their_glossary_entry():
    for rule in RULEBOOK:
        assert (rule.term is not None) == any(variant.clause for variant in rule.variants)


def test_the_names_of_what_differs_from_the_default_game():
    game = rules("1D H17 D10 NDAS SP2 RSA LS ENHC 6:5")
    assert [rule.variant_in(game).name for rule in differences(Rules(), game)] == [
        "1 deck",
        "dealer hits soft 17",
        "double only 10-11",
        "no double after split",
        "no resplitting",
        "resplit aces",
        "late surrender",
        "no hole card",
        "blackjack pays 6:5",
    ]


def test_the_settings_menu():
    assert list(menu_choices().items()) == [
        ("1 deck", "1D"),
        ("2 decks", "2D"),
        ("6 decks", "6D"),
        ("8 decks", "8D"),
        ("S17", "S17"),
        ("H17", "H17"),
        ("DAS", "DAS"),
        ("NDAS", "NDAS"),
        ("3:2", "3:2"),
        ("6:5", "6:5"),
        ("Surrender", "LS"),
        ("No surrender", "NS"),
        ("Peek", "PEEK"),
        ("No hole card", "ENHC"),
    ]


@pytest.mark.parametrize(
    ("term", "game", "words"),
    [
        (Term.DOUBLE, "", "on any two cards, also after a split."),
        (Term.DOUBLE, "D9 NDAS", "on hard 9 to 11, but not after a split."),
        (Term.SPLIT, "", "up to 4. Aces get one card each, and split only once."),
        (Term.SPLIT, "HSA", "up to 4. Aces may hit but not double, and split only once."),
        (Term.SPLIT, "SP3 RSA", "up to 3. Aces get one card each, and may split again."),
        (Term.SURRENDER, "", "not offered."),
        (Term.SURRENDER, "LS", "give up at once for half your bet."),
        (Term.BLACKJACK, "6:5", "Pays 6 to 5."),
        (Term.DEALER, "", "and stands on soft 17. Checks for blackjack first."),
        (Term.DEALER, "H17 ENHC", "and hits soft 17. A late blackjack takes doubles and splits."),
    ],
)
def test_the_glossary(term, game, words):
    assert explain(term, rules(game)) == words


def test_an_unknown_token_gets_the_list_of_known_ones():
    with pytest.raises(BadInput) as refusal:
        rules("xyz")
    assert str(refusal.value) == (
        'I don\'t know the rule "XYZ". I know 1D-8D, S17/H17, DOA/D9/D10, DAS/NDAS, SP2/SP3/SP4, '
        "NHSA/HSA, NRSA/RSA, NS/LS/ES/ES10, PEEK/ENHC/OBO, 3:2/6:5/1:1 and 50%-100%."
    )


def test_the_shorthand_of_some_rules():
    assert shorthand(rules("2D LS"), only=(DECKS, SOFT_17, BLACKJACK_PAYS)) == "2D S17 3:2"


def test_changes_are_values_and_leave_other_rules_alone():
    @dataclass(frozen=True)
    class Options:
        changes: RuleChanges = NO_CHANGES

    assert with_changes(rules("2D LS"), Options().changes) == rules("2D LS")
    assert with_changes(rules("2D LS"), read_rules("H17 NS")) == rules("2D H17")
    assert {read_rules("dd h17"), read_rules("")} == {read_rules("H17 2D"), NO_CHANGES}
    assert read_rules("H17") != NO_CHANGES
    assert read_rules("H17")
    assert not NO_CHANGES
