"""The luck that is taken out of a round must average exactly nothing."""

from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from engine.analysis.simulation.batches import MILLION
from engine.analysis.simulation.jobs import ShoesJob, Tactics
from engine.blackjack.seat import CHIP
from engine.counting.catalog import HI_LO
from engine.counting.ramp_notation import read_ramp
from engine.counting.true_count import TrueCountMethod
from engine.kernels.game import analyse_game
from engine.kernels.play import simulate
from engine.kernels.play.luck import count_cards_left
from engine.kernels.play.shoe import POINTS_MASK, TAG_SHIFT
from engine.strategy.index_notation import read_indices
from tests.support.blackjack import rules

DECK_SIZE = 52
# The last cards of a deck. They make blackjacks, splits, doubles and stiffs, and can run out.
LAST_CARDS = (1, 1, 3, 6, 8, 8, 10, 10, 10)
INDICES = read_indices("insurance -5; 16 v T stand 0; T,T v 6 split -3; 14 v T surrender 0")


def take_out(cards, points):
    card = next(card for card in cards if card & POINTS_MASK == points)
    cards.remove(card)
    return card


def rounds_from_every_order(text, seats, ramp):
    """Plays one round from each order of the last cards, and returns the kernel's sums."""
    game = rules(text)
    tactics = replace(Tactics.of(HI_LO, 1, TrueCountMethod(), INDICES), seating=read_ramp(ramp))
    job = ShoesJob(game, analyse_game(game).chart, tactics, players=seats, rounds=0, seed=(0,))
    simulator = simulate.Simulator(job)
    shoe = simulator.shoe
    dealt = shoe.unshuffled.tolist()
    card_with = {points: take_out(dealt, points) for points in LAST_CARDS}
    position = simulate._Position(
        shoes=0, laid=len(shoe.cards), drawn=len(dealt), shoes_abandoned=0
    )
    sums = simulate._new_sums()
    for order in set(permutations(LAST_CARDS)):
        shoe.cards[:DECK_SIZE] = dealt + [card_with[points] for points in order]
        shoe.running[1 : DECK_SIZE + 1] = np.cumsum(shoe.cards[:DECK_SIZE] >> TAG_SHIFT)
        count_cards_left(simulator._judge.left, shoe, DECK_SIZE)
        simulate._play_rounds(
            simulator._judge, simulator._book, seats - 1, DECK_SIZE, position, 1, sums
        )
    return sums


@pytest.mark.parametrize(
    ("text", "seats", "ramp"),
    [
        ("1D RSA LS", 1, "flat"),
        ("1D H17", 2, "flat"),
        ("1D ES HSA", 2, "flat"),
        ("1D ENHC", 1, "flat"),
        ("1D OBO ES10", 2, "flat"),
        ("1D LS", 1, "0:2x1"),
        ("1D ES", 1, "0:2x1"),
        ("1D OBO", 1, "0:2x1"),
    ],
)
def test_over_every_order_of_the_cards_the_luck_cancels(text, seats, ramp):
    sums = rounds_from_every_order(text, seats, ramp)
    rounds = sums.rounds.sum()
    with_luck = sums.net.sum() / CHIP / rounds
    without_luck = sums.wins.sum() / MILLION / rounds
    assert rounds == 15_120  # 9! / (2! 2! 3!)
    assert without_luck == pytest.approx(with_luck, abs=1e-7)
