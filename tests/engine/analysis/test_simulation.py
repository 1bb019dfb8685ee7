"""A run's error, how long it goes on, and how two runs are compared."""

import math
from dataclasses import replace
from statistics import fmean, stdev

import pytest

from engine.analysis.simulation.batches import BATCHES, MILLION, Batches
from engine.analysis.simulation.difference import difference
from engine.analysis.simulation.jobs import Flaws, PlayError
from engine.analysis.simulation.run import BENCHMARK, Run, simulate, target_error
from engine.analysis.simulation.tally import Cell, Tally, Yield
from engine.blackjack.hand import Action
from engine.blackjack.seat import CHIP
from engine.counting.catalog import HI_LO, SYSTEMS
from engine.counting.ramp import FLAT, Ramp, Spread, default_ramp
from engine.strategy.chart import Kind, Row
from engine.strategy.index_notation import read_indices
from engine.strategy.published import published_indices
from tests.support.blackjack import rules
from tests.support.virtual import InProcess

KO = SYSTEMS["ko"]
SLOPPY = Flaws(
    slips=(0.01, 0.02),
    plays=(PlayError(Row(Kind.HARD, 16), 10, Action.STAND, 0.5),),
    bets=(0.1, 0.2),
)
WITH_INDICES = replace(
    BENCHMARK, rules=rules("LS RSA"), indices=published_indices(HI_LO, rules("LS RSA"))
)


async def run_of(scenario=BENCHMARK, **changes):
    return await simulate(InProcess(), replace(scenario, **changes), lambda _: None)


def test_a_ramps_error_is_that_of_the_mean_of_equal_batches():
    # At each count a batch has ten rounds. Half of the batches win 1 at +3, and the rest win 3.
    wins = [1, 3] * (BATCHES // 2)
    ten_rounds = (10,) * BATCHES
    low = Batches(rounds=ten_rounds, wins=(-MILLION,) * BATCHES)
    high = Batches(rounds=ten_rounds, wins=tuple(win * MILLION for win in wins))
    as_lived = {"rounds": 10 * BATCHES, "net": 0, "squares": 10 * BATCHES * CHIP**2}
    tally = Tally({0: Cell(**as_lived, batches=low), 3: Cell(**as_lived, batches=high)})
    result = tally.price(Ramp(((0, 1), (3, 7))))
    batch_evs = [(7 * win - 1) / 20 for win in wins]
    assert result.ev == pytest.approx(fmean(batch_evs))
    assert result.standard_error == pytest.approx(stdev(batch_evs) / math.sqrt(BATCHES))
    assert result.sd == pytest.approx(5)  # the root of the mean of 1 and 49


@pytest.mark.parametrize(
    "scenario",
    [
        WITH_INDICES,
        replace(BENCHMARK, rules=rules("2D ENHC"), system=KO, betting=default_ramp(KO, 2)),
        replace(BENCHMARK, flaws=SLOPPY, players=3),
    ],
    ids=["indices", "unbalanced", "errors"],
)
async def test_the_stated_error_is_the_spread_over_200_seeds(scenario):
    runs = [await run_of(scenario, rounds=20_000, seed=seed) for seed in range(200)]
    stated = math.sqrt(fmean(run.result.standard_error**2 for run in runs))
    assert stdev(run.result.ev for run in runs) == pytest.approx(stated, rel=0.15)
    with_luck = runs[0].result.sd / math.sqrt(20_000)
    assert stated < with_luck / 4


async def test_a_run_of_a_few_shoes_states_the_larger_error_that_it_would_have_with_luck():
    result = (await run_of(rounds=400)).result
    assert result.standard_error == pytest.approx(result.sd / 20)


@pytest.mark.parametrize(
    ("ev", "error"), [(0.0075, 0.00015), (-0.0075, 0.00015), (0, 0.0001), (1, 0.0002)]
)
def test_the_target_error_is_two_percent_of_the_ev_within_limits(ev, error):
    assert target_error(Yield(ev=ev, sd=3)) == pytest.approx(error)


async def test_a_run_stops_as_soon_as_it_is_known_and_its_length_and_seed_play_it_again():
    shares = []
    scenario = replace(WITH_INDICES, betting=Spread(1, 8), stops_when_known=True)
    run = await simulate(InProcess(), scenario, shares.append)
    rounds = run.scenario.rounds
    assert run.result.standard_error < 0.02 * run.result.ev
    assert rounds == run.tally.rounds < 10_000_000
    assert await run_of(run.scenario) == run
    shorter = await run_of(run.scenario, rounds=rounds - 1_000_000)
    assert shorter.result.standard_error > target_error(shorter.result)
    assert shares == sorted(shares)
    assert 0 < shares[0] <= shares[-1] < 1


async def test_a_run_stops_at_its_limit_or_at_once_if_it_never_bets():
    limited = await run_of(stops_when_known=True, rounds=1_500_000)
    assert limited.scenario.rounds == limited.tally.rounds == 1_500_000
    sat_out = await run_of(stops_when_known=True, betting=Ramp(((0, 0), (99, 1))))
    assert sat_out.tally.rounds == 1_000_000


async def test_the_error_of_a_comparison_is_its_spread_and_less_than_either_runs_own():
    index = read_indices("16 v T stand 0")
    gains = []
    for seed in range(200):
        before = await run_of(rounds=20_000, seed=seed)
        gains.append(difference(before, await run_of(before.scenario, indices=index)))
    stated = math.sqrt(fmean(gain.standard_error**2 for gain in gains))
    assert stdev(gain.ev for gain in gains) == pytest.approx(stated, rel=0.15)
    assert stated < before.result.standard_error


def run_with_luck(ev_by_part, rounds=4_000_000):
    """Makes a run as the release stored it: even-money rounds, and the EV of each of its parts."""
    net = round(fmean(ev_by_part) * rounds * CHIP)
    tally = Tally({0: Cell(rounds=rounds, net=net, squares=rounds * CHIP**2)})
    scenario = replace(BENCHMARK, betting=FLAT, rounds=rounds)
    return Run(scenario=scenario, ramp=FLAT, tally=tally, ev_by_part=tuple(ev_by_part))


async def test_runs_with_their_luck_left_in_are_paired_only_with_their_like():
    before = run_with_luck([0.01, -0.01] * 16)
    after = run_with_luck([0.012, -0.008] * 16)
    assert before.result.standard_error == pytest.approx(1 / 2000)
    paired = difference(before, after)
    assert (paired.ev, paired.standard_error) == pytest.approx((0.002, 0))

    longer = run_with_luck([0.01, -0.01] * 16, rounds=16_000_000)
    assert difference(before, longer).standard_error == pytest.approx(
        math.hypot(1 / 2000, 1 / 4000)
    )
    new = await run_of(before.scenario)
    unpaired = math.hypot(1 / 2000, new.result.standard_error)
    assert difference(before, new).standard_error == pytest.approx(unpaired)
    assert (before.is_enough_to_fit, new.is_enough_to_fit) == (False, True)
