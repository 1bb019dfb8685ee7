"""Rounds played from chosen cards and actions."""

import pytest

from engine.blackjack.notation import check_possible, read_cards
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP
from engine.blackjack.shorthand import parse_rules
from engine.counting.catalog import HI_LO, SYSTEMS
from engine.errors import BadInput
from engine.lookups.staged_round import read_actions, stage


def staged(cards, actions, rules="6D", system=HI_LO):
    return stage(parse_rules(rules), system, read_cards(cards), read_actions(actions))


def test_actions_are_words_or_letters():
    assert read_actions("Even money, P  d,stand") == ("insure", "split", "double", "stand")


@pytest.mark.parametrize(
    ("cards", "actions", "rules", "chips_won"),
    [
        ("T 9 T T", "stand", "6D", 1),
        ("6 5 5 T 9 K", "double", "6D", 2),
        ("A 9 K 8", "", "6:5", 1.2),
        ("T A 9 K", "insure", "6D", 0),
        ("T A 9 K", "decline", "6D", -1),
        ("T T 6 9", "surrender", "LS", -0.5),
        ("T T 6 A", "surrender", "ES10", -0.5),
        ("T A 6 K", "surrender", "ES", -0.5),
        ("T A 6 K", "decline surrender", "ES", -0.5),
        ("T T 6 A", "hit", "ES", -1),
        ("T T 6 7 4", "hit stand", "ES", 1),
        ("6 T 5 9 A", "double", "OBO", -1),
        ("A 9 A 9 5 4 K", "split hit stand", "HSA", 2),
        ("6 T 5 9 A", "double", "ENHC", -2),
    ],
)
def test_a_round_is_paid_on_a_bet_of_one(cards, actions, rules, chips_won):
    assert staged(cards, actions, rules).seat.net / CHIP == chips_won


def test_the_hole_card_is_shown_after_the_players_draws_and_spare_cards_never():
    shown = staged("T 9 2 K 8 5", "hit stand").shown_cards
    assert [card.rank.label for card in shown] == ["10", "9", "2", "8", "K"]


@pytest.mark.parametrize(
    ("cards", "actions"),
    [
        pytest.param("T 6 6 T", "", id="too few actions"),
        pytest.param("T 9 T T", "stand hit", id="too many actions"),
        pytest.param("T 6 6 T", "hit", id="too few cards"),
        pytest.param("T 9 6 T", "split", id="an illegal action"),
        pytest.param("T A 9 9", "stand", id="no answer to insurance"),
    ],
)
def test_what_is_not_one_whole_round_is_refused(cards, actions):
    with pytest.raises(BadInput):
        staged(cards, actions)


def test_a_suit_is_needed_only_where_it_changes_the_tag_of_a_card_that_is_shown():
    red_seven = SYSTEMS["red-seven"]
    with pytest.raises(BadInput):
        staged("T 7 T T", "stand", system=red_seven)
    assert staged("T 7h T T 7", "stand", system=red_seven).seat.net == CHIP


def test_a_shoe_holds_each_card_once_a_deck():
    twice_the_same = read_cards("Ks Ks")
    check_possible(twice_the_same, Rules().decks)
    with pytest.raises(BadInput):
        check_possible(twice_the_same, decks=1)
