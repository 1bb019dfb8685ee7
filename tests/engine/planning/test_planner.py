"""What a plan finds: the limits that it keeps, its figures, and what it offers."""

import math
from dataclasses import replace
from statistics import NormalDist, fmean, stdev

import pytest

from engine.analysis.risk import bankroll_for_trip
from engine.analysis.simulation.ramps import efficient_ramps, first_count_with_an_edge
from engine.analysis.simulation.run import BENCHMARK, Run, simulate
from engine.analysis.simulation.tally import Cell, Tally, Yield
from engine.chat.port import User
from engine.counting.catalog import SYSTEMS
from engine.counting.ramp import Spread
from engine.counting.ramp_notation import Money, read_ramp
from engine.db.store import Store
from engine.errors import BadInput
from engine.planning.choices import TripChoices, trip_for
from engine.planning.game_notation import read_games
from engine.planning.money import Sum
from engine.planning.plan import Extra
from engine.planning.planner import plan_trip
from engine.planning.speed import rounds_an_hour
from engine.planning.store import Plans
from engine.players.profile import Profile
from engine.strategy.indices import Source
from tests.support.blackjack import rules
from tests.support.virtual import InProcess


def trip_of(games, bankroll=30_000, profile=None, earlier=None, **choices):
    choices = TripChoices(games=read_games(games), bankroll=Sum(bankroll, ""), **choices)
    return trip_for(choices, earlier=earlier, profile=profile or Profile())


async def plan_of(trip, hands_budget=20_000_000, compute=None):
    return await plan_trip(
        compute or InProcess(), trip, None, hands_budget=hands_budget, progress=lambda _: None
    )


def money_bet(game):
    return [stake.units * game.bets.unit for stake in game.bets.ramp.stakes.values() if stake.units]


@pytest.mark.parametrize(("kelly", "risk"), [(1, 0.1353), (0.5, 0.0183)])
def test_a_share_of_kelly_is_its_known_risk(kelly, risk):
    assert trip_of("6D $10", kelly=kelly).risk == pytest.approx(risk, abs=1e-4)


def test_a_typed_game_owes_nothing_to_the_saved_one_and_has_a_spread_to_suit():
    trip = trip_of("H17 $10; 2D $10; 1D $10", profile=Profile(rules=rules("8D LS")))
    assert trip.games[0].rules == rules("6D H17")
    assert [str(trip.limits_for(game).spread) for game in trip.games] == ["1-12", "1-8", "1-4"]


def test_a_spread_in_money_bounds_the_bets_at_every_table():
    for spread in [(Spread(1, 16), Money(25, "$")), (Spread(25, 400), None)]:
        trip = trip_of("6D $10; 2D $50", spread=spread)
        limits = [trip.limits_for(game) for game in trip.games]
        assert [(each.minimum, each.maximum) for each in limits] == [(25, 400), (50, 400)]


def test_indices_that_are_not_published_for_a_game_are_worked_out_for_it():
    trip = trip_of("6D $10; 2D H17 $10", indices=Source.PUBLISHED)
    assert [trip.indices_for(game) for game in trip.games] == [Source.PUBLISHED, Source.I18]


def test_another_system_drops_the_counts_of_an_earlier_plan():
    earlier = trip_of("6D $10", leave=-2, enter=1, indices=Source.PUBLISHED, hands=2)
    trip = trip_of("6D $10", earlier=earlier, system=SYSTEMS["ko"])
    assert (trip.leave_at, trip.enter_at, trip.indices) == (None, None, Source.NONE)
    assert trip.most_hands == 2


@pytest.mark.parametrize(
    ("games", "choices", "words"),
    [
        ("6D $10; 2D €50", {}, "one currency"),
        ("6D $10", {"risk": 0.05, "kelly": 1}, "risk once"),
        ("6D $10", {"leave": 0}, "never play"),
        ("6D $10", {"leave": -1, "enter": -1}, "can't sit down at -1"),
        ("6D $500", {"spread": (Spread(1, 8), Money(25, "$"))}, r"may be only \$200"),
        ("6D $10-$20", {"chip": Sum(25, "")}, r"would be \$25"),
        ("6D $10 NMSE", {"enter": 1}, "no mid-shoe entry"),
        ("6D H17", {}, 'minimum for "6D H17"'),
    ],
)
def test_limits_that_cannot_be_kept_are_refused(games, choices, words):
    with pytest.raises(BadInput, match=words):
        trip_of(games, **choices)


def test_an_hour_holds_fewer_rounds_with_more_players_a_second_hand_and_walking():
    def speed_of(players, ramp, shoes_abandoned=0, speed=None):
        ramp = read_ramp(ramp)
        tally = Tally({0: Cell(700, 0, 0), 3: Cell(300, 0, 0)}, shoes_abandoned)
        run = Run(replace(BENCHMARK, players=players, betting=ramp), ramp, tally)
        return rounds_an_hour(run, speed=speed, walk=3)

    assert [speed_of(players, "flat") for players in (1, 3, 7)] == [209, 105, 52]
    assert speed_of(1, "0:1 3:2x4") == pytest.approx(1000 / (700 / 209 + 300 / 139))
    # Ten hours of play, and fifty walks of three minutes.
    assert speed_of(1, "-2:leave 0:1 3:2x4", shoes_abandoned=50, speed=100) == 1000 / 12.5


def test_the_cash_for_a_trip_in_a_fair_game_is_that_of_the_reflection_principle():
    # A fair walk dips below -z SDs twice as often as it ends there.
    cash = bankroll_for_trip(Yield(ev=0, sd=3), risk=0.05, rounds=400)
    assert cash == pytest.approx(NormalDist().inv_cdf(0.975) * 3 * 20, rel=1e-4)


async def test_every_limit_is_kept_and_each_kind_of_game_has_its_place():
    trip = trip_of(
        "8D 6:5 50% $10; 2D $200; 6D $10 3 players; 2D $15-$150",
        spread=(Spread(1, 8), None),
        chip=Sum(10, ""),
        risk=0.02,
        hands=2,
        leave=-3,
    )
    plan = await plan_of(trip, hands_budget=20_000_000)
    best, second, too_dear, losing = plan.games
    assert [game.casino_game.minimum for game in plan.games] == [15, 10, 200, 10]
    for game in plan.games:
        bets = money_bet(game)
        assert game.casino_game.minimum <= min(bets) <= max(bets) <= 8 * min(bets)
        assert all(bet % 10 == 0 for bet in bets)
        assert game.bets.ramp.leave_at == -3
    assert max(money_bet(best)) <= 150
    assert best.prospects.ruin <= 0.02
    assert 0.01 < second.prospects.ruin <= 0.02
    assert second.bets.ramp.most_hands == 2
    assert (too_dear.prospects.wins, too_dear.prospects.is_within_risk) == (True, False)
    assert (losing.prospects.wins, losing.prospects.bankroll_needed) == (False, None)

    needed = too_dear.prospects.bankroll_needed
    for share, is_enough in [(1.1, True), (0.9, False)]:
        richer = replace(trip, games=(too_dear.casino_game,), bankroll=share * needed)
        assert (
            await plan_of(richer, hands_budget=10_000_000)
        ).best.prospects.is_within_risk is is_enough


async def test_a_running_count_with_a_step_at_every_point_is_cut_down_to_bets_that_can_be_learned():
    plan = await plan_of(trip_of("6D 80% $10", bankroll=10_000, system=SYSTEMS["ko"]), 40_000_000)
    bets = money_bet(plan.best)
    assert (bets[0], bets[-1]) == (10, 120)
    assert set(bets) <= {10, 15, 20, 30, 40, 50, 60, 80, 100, 120}


def test_the_first_edge_is_not_put_above_a_rare_count_that_lost_by_chance():
    rounds_and_net = {-1: (3000, -300), 0: (4000, -40), 1: (2000, 50), 2: (6, -20), 3: (1000, 200)}
    cells = {count: Cell(rounds, net, 0) for count, (rounds, net) in rounds_and_net.items()}
    assert first_count_with_an_edge(Tally(cells)) == 1


def test_no_ramp_bets_less_on_two_hands_than_it_did_on_one():
    cells = {0: Cell(1000, -50, 130_000), 1: Cell(1000, 300, 130_000), 2: Cell(10, -50, 3600)}
    for ramp in efficient_ramps(Tally(cells), Spread(1, 8), seating=read_ramp("1:1 2:2x1")):
        assert ramp.stake(2).total >= ramp.stake(1).total


async def test_a_single_deck_adds_its_second_hand_as_soon_as_it_has_an_edge():
    plan = await plan_of(trip_of("1D LS 65% $25 3 players", hands=2, leave=-1, speed=100))
    assert plan.best.bets.ramp.hands(2) == 2


async def test_a_tiny_bankroll_is_offered_what_needs_less_but_no_entry_that_is_barred():
    plan = await plan_of(trip_of("6D H17 $25 NMSE", bankroll=100))
    helpful = {offer.extra for offer in plan.offers if plan.helps(offer)}
    assert {Extra.INDICES, Extra.LEAVING} <= helpful
    assert Extra.BACK_COUNTING not in [offer.extra for offer in plan.offers]


async def test_a_back_counter_has_someone_to_watch():
    plan = await plan_of(trip_of("6D $10", enter=1), hands_budget=5_000_000)
    assert (plan.best.scenario.players, plan.best.prospects.rounds_an_hour) == (2, 139)


def test_an_earlier_plans_sums_do_not_change_their_currency():
    with pytest.raises(BadInput, match="one currency"):
        trip_for(TripChoices(bankroll=Sum(500, "€")), earlier=trip_of("6D $10"), profile=Profile())


async def test_what_was_not_asked_for_is_only_offered_and_gives_what_the_offer_said():
    trip = trip_of("6D $25 3 players", system=SYSTEMS["hi-opt-ii"])
    plan = await plan_of(trip)
    ramp = plan.best.bets.ramp
    assert (ramp.most_hands, ramp.leave_at, ramp.units(-9)) == (1, None, 1)
    assert not plan.best.scenario.indices.plays
    offers = {offer.extra: offer for offer in plan.offers}
    assert offers.keys() == set(Extra)
    assert all(plan.helps(offer) for offer in plan.offers)
    back_counting = offers[Extra.BACK_COUNTING]
    asked = await plan_of(replace(trip, enter_at=float(back_counting.value)))
    assert asked.best.prospects == back_counting.prospects
    assert asked.best.bets.ramp.units(float(back_counting.value) - 1) == 0
    assert Extra.BACK_COUNTING not in {offer.extra for offer in asked.offers}

    wins = [cut.prospects.win for cut in plan.cuts]
    assert [cut.cards_dealt for cut in plan.cuts] == [182, 208, 234, 260, 286]
    assert wins == sorted(wins)
    assert plan.cuts[2].prospects == plan.best.prospects


async def test_bets_that_were_fitted_to_few_rounds_are_not_flattered_and_their_error_is_honest():
    errors_off = []
    for seed in range(25):
        trip = trip_of("6D $10 7 players", leave=-3, enter=0, speed=60, seed=seed)
        best = (await plan_of(replace(trip, indices=Source.PUBLISHED), hands_budget=1_400_000)).best
        again = replace(best.scenario, rounds=20 * best.scenario.rounds, seed=1000 + seed)
        truth = (await simulate(InProcess(), again, lambda _: None)).result
        stated = best.prospects.per_round
        error = math.hypot(stated.standard_error, truth.standard_error)
        errors_off.append((stated.ev - truth.ev) / error)
    assert abs(fmean(errors_off)) < 0.6
    assert 0.6 < stdev(errors_off) < 1.4


async def test_a_plan_deals_no_more_hands_than_it_may_and_prices_on_cards_of_their_own():
    class Counting(InProcess):
        async def run(self, job):
            if hasattr(job, "tactics"):
                jobs.append(job)
            return await super().run(job)

    jobs = []
    plan = await plan_of(trip_of("2D $10 2 players", hands=2, seed=5), 1_000_000, Counting())
    assert 100_000 < sum(job.rounds * job.players for job in jobs) <= 1_000_000
    fitting_job, *_ = jobs
    assert fitting_job.seed[0] != plan.best.scenario.seed == 5


async def test_a_stored_plan_is_the_same_and_only_its_owners(telegram):
    database = telegram.services.database
    plans = Plans(Store(database, User("telegram", "1", "Ann"), community="-5"))
    trip = trip_of("6D 5/6 €10-€500; 2D €25", leave=-2, indices=Source.PUBLISHED)
    kept = await plans.keep(await plan_of(trip, hands_budget=4_000_000))
    assert kept.offers
    assert await plans.find(kept.id) == kept
    with pytest.raises(BadInput, match="no plan 1"):
        await Plans(Store(database, User("telegram", "2", "Bob"), community="-5")).find(kept.id)
