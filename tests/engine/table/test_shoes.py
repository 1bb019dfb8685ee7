"""Shoes that are chosen for their counts, judged here by the published Hi-Lo tags."""

from collections import Counter
from random import Random
from statistics import mean

import pytest

from engine.blackjack.cards import DECK
from engine.blackjack.notation import read_cards
from engine.table.shoes import ShoeKind, new_shoe
from tests.support.blackjack import rules
from tests.support.counter import tag


def true_counts(shoe):
    """After each card of the three quarters that are dealt."""
    running = 0
    counts = []
    for dealt, card in enumerate(shoe[: len(shoe) * 3 // 4], start=1):
        running += tag("hi-lo", card.rank.label + card.suit.symbol)
        counts.append(running * 52 / (len(shoe) - dealt))
    return counts


def share_high(shoe):
    return mean(count >= 3 for count in true_counts(shoe))


def shoes(game, kind, number):
    random = Random(0)
    return [new_shoe(rules(game), kind, random) for _ in range(number)]


@pytest.mark.parametrize("kind", ShoeKind)
def test_a_shoe_of_any_kind_holds_whole_decks_under_its_stack(kind):
    shoe = new_shoe(rules("2D"), kind, Random(1), stack=read_cards("8 6"))
    assert Counter(shoe) == Counter(DECK * 2)
    assert [card.rank.points for card in shoe[:2]] == [8, 6]


def test_a_fair_shoe_leans_neither_way():
    # A shuffle is as likely as the same one with its low and high cards swapped.
    mean_counts = [mean(true_counts(shoe)) for shoe in shoes("6D", ShoeKind.FAIR, 400)]
    assert mean(mean_counts) == pytest.approx(0, abs=0.25)


@pytest.mark.parametrize("game", ["1D", "2D", "6D", "8D"])
def test_every_hot_shoe_is_high_for_a_good_while(game):
    assert min(map(share_high, shoes(game, ShoeKind.HOT, 20))) > 0.3


@pytest.mark.parametrize("game", ["2D", "6D", "8D"])
def test_every_swinging_shoe_goes_both_high_and_low(game):
    for shoe in shoes(game, ShoeKind.SWINGING, 10):
        counts = true_counts(shoe)
        assert len([count for count in counts if count >= 5]) >= 5
        assert len([count for count in counts if count <= -2]) >= 5
