"""A player's errors, as they are measured and as the simulator plays them."""

from dataclasses import replace

import pytest

from engine.analysis.simulation.difference import difference
from engine.analysis.simulation.jobs import Flaws, PlayError
from engine.analysis.simulation.run import BENCHMARK, simulate
from engine.blackjack.cards import DECK
from engine.blackjack.hand import Action
from engine.coaching.diagnosis.habits import Sample
from engine.coaching.own_edge.flaws import Evidence, OwnEdge, measure_flaws
from engine.counting.catalog import HI_LO
from engine.counting.ramp import FLAT, Ramp
from engine.drills.kinds.bet import BETTING
from engine.drills.kinds.count import COUNTING
from engine.drills.plays import PLAYING
from engine.strategy.chart import Chart, Row
from engine.strategy.chart import Kind as RowKind
from tests.support.virtual import InProcess


def test_stray_errors_are_played_as_often_and_in_the_direction_that_they_were_made():
    two_cards = DECK[:2]
    counts = [Sample(two_cards, expected=0, given=given) for given in (1, 1, -1, 0)]
    evidence = Evidence(counts=counts, bet_errors=[0, 0, 0, -1, 2, 2, 0, 0], plays=[])
    flaws = measure_flaws(evidence, HI_LO, Chart({}))
    # With a slip at half of all cards, three stretches of two cards in four would hold one.
    assert flaws[COUNTING].slips == pytest.approx((1 / 6, 1 / 3))
    assert flaws[BETTING].bets == (1 / 8, 2 / 8)
    assert evidence.lacking == {COUNTING: 16, BETTING: 22, PLAYING: 100}


async def test_each_flaw_costs_what_arithmetic_says():
    async def cost(flaws, betting=BENCHMARK.betting):
        scenario = replace(BENCHMARK, rounds=1_000_000, betting=betting)
        perfect, flawed = [
            await simulate(InProcess(), each, lambda _: None)
            for each in (scenario, replace(scenario, flaws=flaws))
        ]
        return difference(flawed, perfect), flawed.result

    # Standing on 11 against a 6 gives up about 0.82 of a bet, in about one round in 250.
    stands = PlayError(Row(RowKind.HARD, 11), 6, Action.STAND, 1)
    assert (await cost(Flaws(plays=(stands,)), FLAT))[0].ev == pytest.approx(0.0035, abs=0.001)
    # Whoever counts nothing at all bets one unit always.
    blind = tuple(-BENCHMARK.system.tag(card) for card in DECK)
    assert (await cost(Flaws(shifts=blind)))[1].average_bet == 1
    assert (await cost(Flaws(slips=(0, 1))))[1].average_bet > 10
    assert (await cost(Flaws(slips=(0.1, 0.1)), FLAT))[0].ev == 0  # the cards are the same
    assert (await cost(Flaws(bets=(0, 1))))[1].average_bet > 2


async def test_betting_too_much_is_priced_at_the_risk_of_perfect_play():
    scenario = replace(BENCHMARK, rounds=1_000_000, betting=Ramp(((0, 0), (2, 1))), unit=25)
    perfect = await simulate(InProcess(), scenario, lambda _: None)
    trebled = replace(perfect, ramp=Ramp(((0, 0), (2, 3))))
    evidence = Evidence(counts=[], bet_errors=[], plays=[])
    edge = OwnEdge(perfect=perfect, mine=trebled, evidence=evidence, alone={BETTING: trebled})
    assert edge.cost_together.ev == edge.costs[BETTING].ev == pytest.approx(-2 * perfect.result.ev)
    assert edge.hides_its_cost(BETTING)
    assert edge.harm(BETTING).ev == pytest.approx(0, abs=1e-12)
