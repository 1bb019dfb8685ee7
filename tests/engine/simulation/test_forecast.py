"""The numbers behind the bankroll plot."""

import pytest

from engine.analysis.bankroll import Outlook
from engine.analysis.best_bets import Bets
from engine.analysis.simulation.tally import Yield
from engine.counting.ramp import FLAT
from engine.simulation.forecast import hours_to_show, quantile_curve, sample_curves

RICH = 1_000_000  # units, which nobody loses in these hours


def outlook(ev, sd, units=RICH, trip_hours=20, unit=None):
    game = Yield(ev, sd)
    bets = Bets(FLAT, unit, game) if unit else None
    return Outlook(game, units, risk=0.05, hours=trip_hours, bets=bets)


@pytest.mark.parametrize(
    ("ev", "sd", "trip_hours", "hours"),
    [
        (0.01, 2, 20, 400),  # N0 is 200² rounds, at 100 an hour
        (0.1, 2, 20, 100),  # N0 is only 4 hours
        (0.001, 2, 20, 5000),  # N0 is 40,000 hours
        (0.01, 2, 9000, 9000),
        (-0.01, 2, 20, 1000),
    ],
)
def test_the_plot_reaches_n0_within_limits_and_covers_the_trip(ev, sd, trip_hours, hours):
    assert hours_to_show(outlook(ev, sd, trip_hours=trip_hours)) == pytest.approx(hours)


def test_the_plot_ends_while_some_players_are_left():
    # Losing 10 units an hour, 2,000 are gone at 200 hours, give or take 15.
    assert hours_to_show(outlook(-0.1, 1, units=2000)) == 1000 / 8


def test_a_hopeless_bankroll_is_still_shown_for_about_an_hour():
    assert hours_to_show(outlook(-1, 1, units=1)) == 1000 / 1024


@pytest.mark.parametrize(("share", "sds"), [(0.05, -1.645), (0.5, 0), (0.75, 0.674)])
def test_far_from_ruin_the_quantiles_are_the_normal_distributions(share, sds):
    # In 10,000 rounds the expected win is 100 units, with an SD of 200.
    curve = quantile_curve(outlook(0.01, 2, units=5000), share, hours=100)
    assert (curve.hours[0], curve.hours[-1]) == (0, 100)
    assert curve.bankrolls[0] == 5000
    assert curve.bankrolls[-1] == pytest.approx(5100 + 200 * sds, abs=0.2)


def test_with_bets_the_curves_are_in_money():
    in_money = outlook(0.01, 2, units=5000, unit=25)
    median = quantile_curve(in_money, 0.5, hours=100)
    assert median.bankrolls[-1] == pytest.approx(25 * 5100)
    assert {curve.bankrolls[0] for curve in sample_curves(in_money, hours=100)} == {25 * 5000}


def test_sample_players_follow_the_edge_each_with_luck_of_their_own():
    steady = outlook(1, 0.1, units=100)
    curves = sample_curves(steady, hours=100)
    ends = [curve.bankrolls[-1] for curve in curves]
    # 10,000 rounds win 10,000 units, with an SD of 10.
    assert ends == pytest.approx([10_100] * 8, abs=40)
    assert len(set(ends)) == 8
    assert sample_curves(steady, hours=100) == curves
