"""One simulation: what was asked, how it is shared among workers, and what came of it."""

import math
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from dataclasses import dataclass, field, replace

from engine.analysis.jobs import Compute, Progress, game_of
from engine.analysis.simulation.jobs import BestRampJob, Flaws, ShoesJob, Tactics
from engine.analysis.simulation.tally import Tally, Yield
from engine.blackjack.round import MAX_SEATS
from engine.blackjack.rules import Rules
from engine.counting.catalog import HI_LO
from engine.counting.ramp import FLAT, HI_LO_RAMP, Ramp, Spread, check_leaving
from engine.counting.system import System
from engine.counting.true_count import Estimate, TrueCountMethod
from engine.errors import BadInput
from engine.strategy.chart import Chart
from engine.strategy.indices import NO_INDICES, Indices

# Each job opens a new shoe, so one that was much shorter would see too few late rounds.
_ROUNDS_A_JOB = 1_000_000

# A ramp fitted to fewer rounds follows their luck, and can make a losing game look like a winner.
_ENOUGH_TO_FIT = 1_000_000
_ENOUGH_TO_FIT_WITH_LUCK_LEFT_IN = 20_000_000
# This is added to the seed of the rounds that are played only to fit a ramp, to deal other cards.
FITTING_SEED_OFFSET = 2**60

# A run that is given no length stops once its result is known, and here at the latest.
MOST_HANDS_UNASKED = 60_000_000
# The EV is known once its error is this share of it, within the two limits below.
_TARGET_AS_SHARE_OF_EV = 0.02
# An EV near zero would never be known without this limit.
SMALLEST_TARGET_AS_SHARE_OF_SD = 1 / 30_000
# A large EV would stop a run at once, and leave its rarer counts rough. This is the error that 225M
# rounds have with their luck left in.
_LARGEST_TARGET_AS_SHARE_OF_SD = 1 / 15_000


@dataclass(frozen=True, slots=True)
class Scenario:
    """All that a simulation is asked to play. The same scenario always gives the same result."""

    rules: Rules
    system: System
    indices: Indices
    method: TrueCountMethod
    betting: Ramp | Spread
    players: int
    rounds: int
    seed: int
    unit: float = 10  # in money
    flaws: Flaws = field(default_factory=Flaws)
    stops_when_known: bool = False  # then `rounds` is only the most that may be played
    bets_by_aces: bool = False  # whether a side count of aces moves the count that bets go by

    @property
    def seating(self) -> Ramp:
        """One unit on each hand that is played. The best ramp in a spread has only one hand."""
        return self.betting.flattened() if isinstance(self.betting, Ramp) else FLAT

    def check(self) -> None:
        """Raises BadInput if its ramp cannot be played at its table."""
        check_leaving(self.seating.leave_at, self.system, self.rules.decks)
        if self.players - 1 + self.seating.most_hands > MAX_SEATS:
            raise BadInput(f"With {self.players} players, there is no seat for a second hand.")


# The game that other simulators have published results for.
BENCHMARK = Scenario(
    rules=Rules(most_hands=2),
    system=HI_LO,
    indices=NO_INDICES,
    method=TrueCountMethod(Estimate.EXACT),
    betting=HI_LO_RAMP,
    players=1,
    rounds=100_000_000,
    seed=0,
)


@dataclass(frozen=True, slots=True)
class Run:
    """A finished simulation."""

    scenario: Scenario  # with the rounds that were played, so that it would play just those again
    ramp: Ramp  # the scenario's, or the best within its spread
    tally: Tally
    id: int = 0  # given when it is stored
    # Only for a stored run whose luck was left in: the ramp's EV in each of its equal parts.
    ev_by_part: tuple[float, ...] = ()

    @property
    def result(self) -> Yield:
        """What the run's ramp yields, allowing for the player's wrong bets."""
        return self.tally.price(self.ramp, self.scenario.flaws.bets)

    @property
    def flat_result(self) -> Yield:
        """What one unit on each of the same hands yields."""
        return self.tally.price(self.ramp.flattened())

    @property
    def is_enough_to_fit(self) -> bool:
        """Whether a ramp can be fitted to its results without following their luck."""
        if self.tally.has_luck_left_in:
            return self.tally.rounds >= _ENOUGH_TO_FIT_WITH_LUCK_LEFT_IN
        return self.tally.rounds >= _ENOUGH_TO_FIT


async def simulate(compute: Compute, scenario: Scenario, progress: Progress) -> Run:
    """Plays a scenario. If it gives a spread and not a ramp, the best ramp within that is bet."""
    if scenario.stops_when_known:
        tally = await _play_until_known(compute, scenario, progress)
    else:
        tally = await _play_every_round(compute, scenario, progress)

    to_fit = tally
    if isinstance(scenario.betting, Spread) and tally.rounds < _ENOUGH_TO_FIT:
        longer = replace(scenario, rounds=_ENOUGH_TO_FIT, seed=scenario.seed + FITTING_SEED_OFFSET)
        to_fit = await _play_every_round(compute, longer, progress)
    return Run(
        scenario=replace(scenario, rounds=tally.rounds, stops_when_known=False),
        ramp=await _ramp_for(compute, scenario, to_fit),
        tally=tally,
    )


def target_error(game: Yield) -> float:
    """Returns the standard error at which a result is known well enough to stop playing."""
    smallest = SMALLEST_TARGET_AS_SHARE_OF_SD * game.sd
    largest = _LARGEST_TARGET_AS_SHARE_OF_SD * game.sd
    return min(max(_TARGET_AS_SHARE_OF_EV * abs(game.ev), smallest), largest)


async def _play_every_round(compute: Compute, scenario: Scenario, progress: Progress) -> Tally:
    tally = Tally()
    async for tally in _growing_tally(compute, scenario):
        progress(tally.rounds / scenario.rounds)
    return tally


async def _play_until_known(compute: Compute, scenario: Scenario, progress: Progress) -> Tally:
    """Plays until the result is known, or the scenario's rounds are used up."""
    tally = Tally()
    ramp = None
    share_done = 0.0
    async with aclosing(_growing_tally(compute, scenario)) as tallies:
        async for tally in tallies:
            # Fitting a ramp is slow, so it is done again only when the run might stop.
            if ramp is None or _share_known(scenario, tally, ramp) >= 1:
                ramp = await _ramp_for(compute, scenario, tally)
            share_known = _share_known(scenario, tally, ramp)
            if share_known >= 1:
                break
            share_done = max(share_done, share_known, tally.rounds / scenario.rounds)
            progress(share_done)
    return tally


def _share_known(scenario: Scenario, tally: Tally, ramp: Ramp) -> float:
    """Returns the rounds played so far, as a share of those that it will take to know the EV."""
    game = tally.price(ramp, scenario.flaws.bets)
    if game.standard_error == 0:  # every round has been sat out
        return math.inf
    return (target_error(game) / game.standard_error) ** 2


async def _ramp_for(compute: Compute, scenario: Scenario, tally: Tally) -> Ramp:
    if isinstance(scenario.betting, Ramp):
        return scenario.betting
    return await compute.run(BestRampJob(tally, scenario.betting))


async def _growing_tally(compute: Compute, scenario: Scenario) -> AsyncGenerator[Tally]:
    """Yields the tally so far after each job, in an order that no number of workers changes."""
    game = await game_of(compute, scenario.rules)
    tally = Tally()
    async with aclosing(compute.stream(_jobs(scenario, game.chart))) as results:
        async for result in results:
            tally += result
            yield tally


def _jobs(scenario: Scenario, chart: Chart) -> Iterator[ShoesJob]:
    """Cuts a scenario into jobs. A longer run begins with the same rounds as a shorter one."""
    tactics = replace(
        Tactics.of(scenario.system, scenario.rules.decks, scenario.method, scenario.indices),
        flaws=scenario.flaws,
        seating=scenario.seating,
        ace_weight=scenario.system.ace_weight if scenario.bets_by_aces else 0,
    )
    for number, rounds_before in enumerate(range(0, scenario.rounds, _ROUNDS_A_JOB)):
        yield ShoesJob(
            rules=scenario.rules,
            chart=chart,
            tactics=tactics,
            players=scenario.players,
            rounds=min(scenario.rounds - rounds_before, _ROUNDS_A_JOB),
            seed=(scenario.seed, number),
        )
