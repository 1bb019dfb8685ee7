import math
from itertools import combinations_with_replacement
from random import Random

import numpy as np
import pytest

from engine.analysis.best_bets import Limits, best_bets
from engine.analysis.risk import Risk, bankroll_for
from engine.analysis.simulation.ramps import best_ramp, efficient_ramps
from engine.analysis.simulation.run import BENCHMARK, Run
from engine.analysis.simulation.tally import Cell, Tally, Yield
from engine.counting.ramp import FLAT, Ramp, Spread
from engine.counting.ramp_notation import read_ramp
from engine.simulation.views.figures import known
from engine.text import large, read_number


def tally(*rows):
    """From (count, thousands of rounds, EV), with a mean square of 1.3."""
    return Tally({c: Cell(1000 * n, round(10_000 * n * ev), 130_000 * n) for c, n, ev in rows})


SHOE = tally(
    *((-1, 4000, -0.013), (0, 3000, -0.003), (1, 1200, 0.003), (2, 700, 0.009)),
    *((3, 400, 0.007), (4, 250, 0.018), (5, 150, 0.03)),  # +3 is out of line, as noise makes some
)


def test_a_ramp_is_priced_as_if_its_bets_had_been_made():
    results = {0: [-1, 1, -1, 0], 1: [1.5, -2, 1], 2: [2, -0.5, 1]}
    cells = {c: Cell(len(r), int(10 * sum(r)), int(100 * np.dot(r, r))) for c, r in results.items()}
    wins = [units * each for c, units in enumerate((0, 1, 5)) for each in results[c]]
    priced = Tally(cells).price(read_ramp("0:0 1:1 2:5"))
    assert (priced.ev, priced.sd) == pytest.approx((np.mean(wins), np.std(wins)))
    assert (priced.average_bet, priced.edge) == pytest.approx((1.8, 13 / 18))
    assert priced.score == pytest.approx(1e6 * (np.mean(wins) / np.std(wins)) ** 2)


@pytest.mark.parametrize("spread", [Spread(1, 8), Spread(2, 12), Spread(1, 12)], ids=str)
def test_no_rising_ramp_in_the_spread_has_a_higher_score(spread):
    every = combinations_with_replacement(range(spread.least, spread.most + 1), len(SHOE.cells))
    bets = np.array(list(every))
    wins, squares = (bets**n @ [cell[n] for cell in SHOE.cells.values()] for n in (1, 2))
    best = bets[np.argmax(wins / np.sqrt(squares))]
    assert [best_ramp(SHOE, spread).units(count) for count in SHOE.cells] == list(best)


def test_where_no_count_wins_the_best_ramp_is_the_minimum():
    assert best_ramp(tally((0, 10, -0.02), (5, 1, -0.001)), Spread(1, 12)) == FLAT


def test_halls_worked_example():
    risk = Risk(Yield(0.0151, math.sqrt(3.887 - 0.0151**2)), 300)
    assert risk.before_winning(300) == pytest.approx(0.089, abs=0.0005)


def test_full_kelly_risks_13_5_percent():
    game = Yield(0.02, 3)
    assert Risk(game, 9 / 0.02).for_life == pytest.approx(0.135, abs=0.0005)
    assert bankroll_for(game, 0.1353) == pytest.approx(450, rel=0.001)


@pytest.mark.parametrize("win", [0.48, 0.5, 0.52])
def test_risks_and_paths_match_a_coin_tossed_for_real(win):
    tosses = np.random.default_rng(1).random((20_000, 600)) < win
    walks = 20 + np.cumsum(2 * tosses - 1, axis=1)
    ruined = walks.min(axis=1) <= 0
    risk = Risk(Yield(2 * win - 1, 2 * math.sqrt(win * (1 - win))), 20)
    assert risk.within(600) == pytest.approx(ruined.mean(), abs=0.012)
    assert risk.quantile(0.9, 600) == pytest.approx(np.quantile(walks[:, -1] * ~ruined, 0.9), abs=2)
    random = Random(1)
    ends = [risk.path(100, 6, random)[-1] for _ in range(4000)]
    assert ends.count(0) / 4000 == pytest.approx(ruined.mean(), abs=0.03)
    odds = (1 - win) / win  # the gambler's ruin of the textbooks
    exact = (odds**20 - odds**30) / (1 - odds**30) if odds != 1 else 10 / 30
    assert risk.before_winning(10) == pytest.approx(exact, abs=0.001)


@pytest.mark.parametrize("ev", [-1000, -0.01, 0, 1e-12, 1000])
@pytest.mark.parametrize("size", [0.01, 1e9])
def test_extreme_figures_give_chances(ev, size):
    risk = Risk(Yield(ev, 0.001), size)
    assert all(
        0 <= each <= 1 for each in (risk.for_life, risk.within(1e7), risk.before_winning(size))
    )
    assert (risk.for_life == 1) is (ev <= 0)


def test_each_of_two_hands_gets_about_73_percent_of_one_hands_bet():
    # Wizard of Odds gives a variance of 1.303 for one hand, and so 3.564 for two together.
    rounds = 10_000_000
    low = Cell(rounds, net=-rounds // 10, squares=round(130.3 * rounds))
    one_hand = Cell(rounds, net=rounds // 10, squares=round(130.3 * rounds))
    two_hands = Cell(rounds, net=2 * rounds // 10, squares=round(356.4 * rounds))
    tally = Tally({0: low, 2: one_hand, 3: two_hands})
    ramps = efficient_ramps(tally, Spread(1, 100), seating=read_ramp("-1:leave 0:1 3:2x1"))
    assert "-1:leave 1:1 2:100 3:2x73" in map(str, ramps)


def test_the_best_bets_keep_to_the_minimum_the_spread_and_the_risk():
    run = Run(BENCHMARK, Ramp(((-1, 0), (0, 1))), SHOE, ())
    rich, poor = (
        best_bets(run, Limits(spread=Spread(1, 8), bankroll=money, minimum=15, risk=0.05))
        for money in (50_000, 500)
    )
    assert 0.03 < math.exp(-2 * 50_000 / rich.unit * rich.game.ev / rich.game.sd**2) <= 0.05
    assert rich.unit > 15 == poor.unit
    assert rich.unit % 5 == 0
    for bets in rich, poor:
        assert bets.ramp.units(-1) == 0
        assert {bets.ramp.units(count) for count in range(6)} <= set(range(9))
        assert 0 < max(u for _, u in bets.ramp.steps) <= 8


@pytest.mark.parametrize(
    ("value", "error", "shown"),
    [
        (0.004351, 0.00025, "0.0044"),
        (327_512, 37_000, "330,000"),
        (-0.004, 0.096, "0.0"),
        (4.4, 3, "4"),
    ],
)
def test_a_figure_stops_at_its_errors_first_digit(value, error, shown):
    assert known(value, error) == shown


@pytest.mark.parametrize(
    "text", ["10000000", "10,000,000", "10M", "10 m", "1e7", "10000k", "0.01B"]
)
def test_a_large_number(text):
    assert large(int(read_number(text))) == "10M"
