"""The errors of a run's figures, and how many digits they leave."""

import pytest

from engine.analysis.simulation.tally import Yield
from engine.simulation.precision import (
    error_of_bankroll,
    error_of_share,
    error_of_square,
    errors_of,
)
from engine.simulation.views.figures import chance, known, roughly


def test_the_edges_error_is_of_the_average_bet_and_the_bets_settle_ten_times_slower():
    errors = errors_of(Yield(ev=0.02, sd=3, standard_error=0.003, average_bet=1.5), rounds=10**6)
    figures = [errors.ev, errors.edge, errors.sd, errors.average_bet]
    assert figures == pytest.approx([0.003, 0.002, 0.03, 0.03])


def test_a_run_that_was_sat_out_is_not_taken_for_exact():
    errors = errors_of(Yield(ev=0, sd=0, standard_error=0, average_bet=0), rounds=10_000)
    assert [errors.ev, errors.edge] == pytest.approx([0.01, 0.01])


def test_an_ev_known_to_a_twentieth_gives_a_score_known_to_a_tenth():
    assert error_of_square(50, ev=0.02, ev_error=0.001) == pytest.approx(5)


def test_a_share_is_as_uncertain_as_a_poll_of_a_tenth_of_the_rounds():
    assert error_of_share(0.2, rounds=1000) == pytest.approx(0.04)


@pytest.mark.parametrize(("ev_error", "error"), [(0.002, 100), (0.00002, 10), (0, 10)])
def test_a_bankroll_is_as_uncertain_as_the_ev_and_never_surer_than_a_hundredth(ev_error, error):
    game = Yield(ev=0.02, sd=3, standard_error=ev_error)
    assert error_of_bankroll(1000, game) == pytest.approx(error)


@pytest.mark.parametrize(("value", "shown"), [(0.26, "+0.3"), (-0.26, "-0.3"), (-0.04, "0.0")])
def test_only_a_figure_that_rounds_to_zero_has_no_sign(value, shown):
    assert known(value, error=0.1, sign="+") == shown


@pytest.mark.parametrize(("value", "shown"), [(0, "0"), (1.234, "1.23"), (12_345, "12,300")])
def test_a_rough_figure_has_about_three_digits(value, shown):
    assert roughly(value) == shown


@pytest.mark.parametrize(
    ("share", "shown"),
    [
        (0.0004, "under 0.1%"),
        (0.0006, "0.1%"),
        (0.0994, "9.9%"),
        (0.0996, "10%"),
        (0.994, "99%"),
        (0.996, "over 99%"),
        (1, "100%"),
    ],
)
def test_a_chance_is_never_rounded_to_none_or_to_certain(share, shown):
    assert chance(share) == shown
