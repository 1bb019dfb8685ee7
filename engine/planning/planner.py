"""Plans a trip, by simulating each of its games.

Bets that are fitted to a run follow a little of its noise, so that run would flatter them. Each
game is therefore played twice: its bets are fitted to one run, and priced on another.
"""

import asyncio
import math
from collections.abc import Coroutine, Iterable
from dataclasses import dataclass, replace

from engine.analysis.best_bets import Bets, BetsJob
from engine.analysis.index_sets import indices_for
from engine.analysis.jobs import Compute, Progress, game_of
from engine.analysis.simulation.ramps import first_count_with_an_edge
from engine.analysis.simulation.run import (
    FITTING_SEED_OFFSET,
    MOST_HANDS_UNASKED,
    SMALLEST_TARGET_AS_SHARE_OF_SD,
    Run,
    Scenario,
    simulate,
)
from engine.analysis.simulation.tally import Yield
from engine.blackjack.cut import CardsDealt, cut_at, with_cut
from engine.coaching.own_edge import flaws
from engine.coaching.own_edge.flaws import Evidence, own_edge
from engine.coaching.own_edge.views import cause_name, drill_options
from engine.counting.ramp import FLAT, MOST_HANDS, Ramp, Stake
from engine.counting.scale import Scale
from engine.planning.offers import MOST_OTHER_CUTS, ideas_for, other_cuts
from engine.planning.plan import Cut, Extra, Offer, OwnPlay, Plan, PlannedGame, Practice, Prospects
from engine.planning.speed import rounds_an_hour
from engine.planning.trip import CasinoGame, Trip

_ROUNDS_TO_FIT = 2_000_000
_ROUNDS_FOR_A_CUT = 2_000_000
_TARGET_AS_SHARE_OF_WIN = 0.015  # the standard error that a game is priced to

# A game takes a run to fit and one to price. A second hand adds two, to try it from two counts.
_RUNS_A_GAME_BY_HANDS = {1: 2, MOST_HANDS: 4}
_LIKELY_IDEAS = 3
_NEARLY_DONE = 0.99


@dataclass(frozen=True, slots=True)
class _Workload:
    """How many runs a plan takes. Each idea for an offer is planned as one more game."""

    most_runs: int  # among which the host's limit is shared
    likely_runs: int  # by which progress is told

    @classmethod
    def of(cls, trip: Trip, evidence: Evidence | None) -> "_Workload":
        games = len(trip.games)
        other_runs = MOST_OTHER_CUTS + (games * flaws.RUNS if evidence else 0)
        return cls(
            most_runs=(games + len(Extra)) * _RUNS_A_GAME_BY_HANDS[MOST_HANDS] + other_runs,
            likely_runs=(games + _LIKELY_IDEAS) * _RUNS_A_GAME_BY_HANDS[trip.most_hands]
            + other_runs,
        )


@dataclass(frozen=True, slots=True)
class _Fit:
    """The bets that were fitted to one run: the best first, and then ever safer ones."""

    run: Run
    ladder: list[Bets]


@dataclass(frozen=True, slots=True)
class _Priced:
    """A planned game, with the run that priced it."""

    game: PlannedGame
    run: Run


async def plan_trip(
    compute: Compute,
    trip: Trip,
    evidence: Evidence | None,
    *,
    hands_budget: int,
    progress: Progress,
) -> Plan:
    """Plans a trip, dealing no more than `hands_budget` hands in all.

    With `evidence` of the player's errors, each game is also played with those.
    """
    planner = _Planner(compute, _Workload.of(trip, evidence), hands_budget, progress)
    priced = await planner.plan_games(trip)
    priced.sort(key=lambda each: each.game.prospects.merit, reverse=True)
    games = [each.game for each in priced]
    if evidence:
        games = [replace(each.game, own=await planner.own_play(each, evidence)) for each in priced]
    return Plan(
        trip=trip,
        games=tuple(games),
        offers=await planner.offers(trip, priced[0]),
        cuts=await planner.cuts(trip, priced[0].game),
    )


class _Planner:
    """Plays the runs of one plan. A run that several ideas need is played once."""

    def __init__(
        self, compute: Compute, workload: _Workload, hands_budget: int, progress: Progress
    ) -> None:
        self._compute = compute
        self._budget_a_run = min(hands_budget // workload.most_runs, MOST_HANDS_UNASKED)
        self._progress = progress
        self._likely_runs = workload.likely_runs
        self._runs_done = 0
        self._share_done = 0.0
        self._played: list[tuple[Scenario, Run]] = []

    async def plan_games(self, trip: Trip) -> list[_Priced]:
        return await _all_at_once(self._plan_game(trip, game) for game in trip.games)

    async def _plan_game(self, trip: Trip, game: CasinoGame) -> _Priced:
        """Finds the best bets for one game, and prices them on other cards."""
        game = trip.as_played(game)
        fit = await self._best_fit(trip, game)
        run = await self._run(
            replace(
                fit.run.scenario,
                betting=fit.ladder[0].ramp,
                rounds=_rounds_to_price(fit),
                seed=trip.seed,
            )
        )
        fitted = _first_within_risk(trip, fit.ladder, run)
        scenario = replace(run.scenario, betting=fitted.ramp, unit=fitted.unit)
        run = replace(run, scenario=scenario, ramp=fitted.ramp)
        bets = replace(fitted, game=run.result)
        planned = PlannedGame(
            casino_game=game,
            scenario=scenario,
            bets=bets,
            prospects=_prospects(trip, run, bets.game, bets.unit),
        )
        return _Priced(planned, run)

    async def _best_fit(self, trip: Trip, game: CasinoGame) -> _Fit:
        """Fits bets for one hand and, if allowed, for two. Returns whichever are best."""
        one_hand = await self._fit(trip, game, second_hand_at=None)
        first_edge = first_count_with_an_edge(one_hand.run.tally)
        if trip.most_hands == 1 or not game.has_a_spare_seat or first_edge is None:
            return one_hand

        # A second hand pays once there is an edge, or if the table's minimum is high, a bit later.
        first = first_edge if trip.enter_at is None else max(first_edge, trip.enter_at)
        one_point = math.ceil(Scale.of(trip.system, game.rules.decks).hi_lo_point)
        fits = [one_hand]
        for count in (first, first + one_point):
            fits.append(await self._fit(trip, game, second_hand_at=count))

        def merit(fit: _Fit) -> tuple[float, float]:
            best = fit.ladder[0]
            return _prospects(trip, fit.run, best.game, best.unit).merit

        return max(fits, key=merit)

    async def _fit(self, trip: Trip, game: CasinoGame, *, second_hand_at: float | None) -> _Fit:
        seating = _seating(second_hand_at, trip.leave_at)
        choice = trip.indices_for(game)
        run = await self._run(
            Scenario(
                rules=game.rules,
                system=trip.system,
                indices=await indices_for(
                    self._compute, choice, trip.system, game.rules, trip.method
                ),
                method=trip.method,
                betting=seating,
                players=game.players,
                rounds=_ROUNDS_TO_FIT,
                seed=trip.seed + FITTING_SEED_OFFSET,
                bets_by_aces=trip.bets_by_aces,
            )
        )
        return _Fit(
            run, await self._compute.run(BetsJob(run.tally, seating, trip.limits_for(game)))
        )

    async def own_play(self, priced: _Priced, evidence: Evidence) -> OwnPlay:
        """Plays a game's bets with the player's own errors, and finds the costliest of those."""
        perfect = priced.game.prospects
        chart = (await game_of(self._compute, priced.run.scenario.rules)).chart
        edge = await own_edge(
            self._compute,
            priced.run,
            evidence,
            chart,
            lambda share: self._report(share * flaws.RUNS),
        )
        self._runs_done += flaws.RUNS
        practice = None
        if causes := edge.causes_with_a_clear_cost:
            practice = Practice(
                error=cause_name(causes[0], edge),
                drill_options=drill_options(causes[0]),
                gain=edge.harm(causes[0]).ev * perfect.rounds_an_hour,
                overbets=edge.hides_its_cost(causes[0]),
            )
        return OwnPlay(prospects=replace(perfect, per_round=edge.mine.result), practice=practice)

    async def offers(self, trip: Trip, best: _Priced) -> tuple[Offer, ...]:
        """Plans the best game with each thing that was not asked for, one at a time."""
        game = best.game.casino_game
        ideas = list(ideas_for(trip, game, first_edge=first_count_with_an_edge(best.run.tally)))
        with_each = await _all_at_once(self._plan_game(idea.trip, game) for idea in ideas)
        offers = [
            Offer(extra=idea.extra, value=idea.value, prospects=priced.game.prospects)
            for idea, priced in zip(ideas, with_each, strict=True)
        ]
        return tuple(sorted(offers, key=lambda offer: offer.prospects.merit, reverse=True))

    async def cuts(self, trip: Trip, planned: PlannedGame) -> tuple[Cut, ...]:
        """Plays a game's bets with the cut card a little shallower, and a little deeper."""
        rules = planned.scenario.rules
        cuts = [Cut(cards_dealt=cut_at(rules), prospects=planned.prospects)]
        for cards in other_cuts(rules):
            recut = with_cut(rules, CardsDealt(cards))
            run = await self._run(replace(planned.scenario, rules=recut, rounds=_ROUNDS_FOR_A_CUT))
            prospects = _prospects(trip, run, run.result, planned.bets.unit)
            cuts.append(Cut(cards_dealt=cards, prospects=prospects))
        return tuple(sorted(cuts, key=lambda cut: cut.cards_dealt))

    async def _run(self, scenario: Scenario) -> Run:
        most_rounds = max(self._budget_a_run // scenario.players, 1)
        scenario = replace(scenario, rounds=min(scenario.rounds, most_rounds))
        for played, run in self._played:
            if played == scenario:
                return run
        run = await simulate(self._compute, scenario, self._report)
        self._runs_done += 1
        self._played.append((scenario, run))
        return run

    def _report(self, runs_under_way: float) -> None:
        """Tells of progress. Several runs may be under way, so it is kept from going back."""
        share = (self._runs_done + runs_under_way) / self._likely_runs
        self._share_done = max(self._share_done, min(share, _NEARLY_DONE))
        self._progress(self._share_done)


async def _all_at_once(plannings: Iterable[Coroutine[None, None, _Priced]]) -> list[_Priced]:
    """Plans several games together, so that no worker is idle. If one fails, the others stop."""
    tasks = [asyncio.create_task(planning) for planning in plannings]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


def _first_within_risk(trip: Trip, ladder: list[Bets], run: Run) -> Bets:
    """Returns the first bets that keep to the risk on a run's cards, or else the safest.

    The best bets are at the very edge of the risk, so on other cards they may be just over it.
    """
    for bets in ladder:
        per_round = run.tally.price_with_rough_error(bets.ramp)
        if _prospects(trip, run, per_round, bets.unit).ruin <= trip.risk:
            return bets
    return ladder[-1]


def _rounds_to_price(fit: _Fit) -> int:
    """Returns how many rounds it will take to know the win of the best bets, going by their fit."""
    game = fit.run.tally.price(fit.ladder[0].ramp)
    target = max(_TARGET_AS_SHARE_OF_WIN * abs(game.ev), SMALLEST_TARGET_AS_SHARE_OF_SD * game.sd)
    return fit.run.tally.rounds * math.ceil((game.standard_error / target) ** 2)


def _seating(second_hand_at: float | None, leave_at: float | None) -> Ramp:
    """Returns a ramp of one unit a hand, which says only when to play two and when to leave."""
    if second_hand_at is None:
        return replace(FLAT, leave_at=leave_at)
    two_hands = {second_hand_at: Stake(1, MOST_HANDS)}
    just_below = second_hand_at - 1
    if leave_at is not None and just_below <= leave_at:
        return Ramp.of(two_hands, leave_at)
    return Ramp.of({just_below: Stake(1), **two_hands}, leave_at)


def _prospects(trip: Trip, run: Run, per_round: Yield, unit: float) -> Prospects:
    """Returns what bets with this yield would bring, at the speed of a run."""
    return Prospects(
        per_round=per_round,
        unit=unit,
        rounds_an_hour=rounds_an_hour(run, speed=trip.speed, walk=trip.walk),
        bankroll=trip.bankroll,
        accepted_risk=trip.risk,
    )
