"""How a question about a bankroll becomes its outlook."""

from dataclasses import replace

import pytest

from engine.analysis.simulation.run import BENCHMARK, Run
from engine.analysis.simulation.tally import Cell, Tally, Yield
from engine.blackjack.seat import CHIP
from engine.counting.ramp import Ramp, Spread
from engine.errors import BadInput
from engine.simulation.outlook import BankrollQuestion, outlook_of_figures, outlook_of_run

RAMP = Ramp(((0, 1), (3, 4)))


def even_money(wins, losses):
    rounds = wins + losses
    return Cell(rounds=rounds, net=(wins - losses) * CHIP, squares=rounds * CHIP**2)


# A unit is 10. It loses 1% at a count of 0, and wins 4% at +3.
RUN = Run(
    scenario=replace(BENCHMARK, betting=RAMP, unit=10),
    ramp=RAMP,
    tally=Tally({0: even_money(396_000, 404_000), 3: even_money(104_000, 96_000)}),
    id=1,
)


def question(**given):
    return BankrollQuestion(risk=0.05, hours=20, **given)


def test_figures_keep_the_bankroll_and_the_goal_in_units():
    outlook = outlook_of_figures(Yield(ev=0.02, sd=2), question(units=400, goal=100))
    assert (outlook.units, outlook.goal, outlook.assumed) == (400, 100, False)


@pytest.mark.parametrize(
    ("game", "units"),
    [
        pytest.param(Yield(ev=0.02, sd=2), 300, id="ln 20 x 4 / 0.04 is 299.6"),
        pytest.param(Yield(ev=5, sd=1), 1, id="at least one unit"),
        pytest.param(Yield(ev=-0.01, sd=2), 500, id="a losing game"),
        pytest.param(Yield(ev=0.02, sd=2, standard_error=0.02), 500, id="an unclear result"),
    ],
)
def test_with_no_bankroll_one_is_assumed(game, units):
    outlook = outlook_of_figures(game, question())
    assert (outlook.units, outlook.assumed) == (units, True)


@pytest.mark.parametrize("given", [{"money": 4000, "goal": 1000}, {"units": 400, "goal": 100}])
def test_the_goal_is_measured_as_the_bankroll_is(given):
    outlook = outlook_of_run(RUN, question(**given))
    assert (outlook.units, outlook.goal) == (400, 100)
    assert (outlook.bets.ramp, outlook.bets.unit, outlook.limits) == (RAMP, 10, None)
    assert outlook.game.ev == pytest.approx(0.8 * -0.01 + 0.2 * 4 * 0.04)


@pytest.mark.parametrize("given", [{"money": 90_000, "goal": 1000}, {"units": 9000, "goal": 100}])
def test_the_best_bets_have_their_own_unit_but_the_money_stays_the_same(given):
    outlook = outlook_of_run(RUN, question(minimum=25, spread=Spread(1, 8), **given))
    unit = outlook.bets.unit
    assert outlook.limits
    assert unit >= 25
    assert (outlook.units * unit, outlook.goal * unit) == pytest.approx((90_000, 1000))


@pytest.mark.parametrize("given", [{"minimum": 10}, {"spread": Spread(1, 8)}])
def test_the_best_bets_need_a_bankroll(given):
    with pytest.raises(BadInput):
        outlook_of_run(RUN, question(**given))


def test_a_bankroll_must_cover_the_top_bet():
    assert outlook_of_run(RUN, question(money=40)).units == 4
    with pytest.raises(BadInput):
        outlook_of_run(RUN, question(money=39))


def test_a_run_in_which_nothing_was_bet_is_refused():
    sat_out = replace(RUN, ramp=Ramp(((0, 0), (9, 1))))
    with pytest.raises(BadInput):
        outlook_of_run(sat_out, question(money=4000))
