"""Advice for a bankroll: what to bet, and what could happen."""

import math
from dataclasses import dataclass, replace

from engine.analysis.risk import Risk, bankroll_for
from engine.analysis.simulation.ramps import efficient_ramps
from engine.analysis.simulation.run import Run
from engine.analysis.simulation.tally import ROUNDS_AN_HOUR, SURE, Yield
from engine.counting.ramp import Ramp, Spread

# Units that take a few chips of one or two colours.
_ROUND_AMOUNTS = (
    1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 75,
    100, 125, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 2500, 5000,
)  # fmt: skip
# A player who sits out the low counts may be told to sit out up to this many more.
_MOST_EXTRA_SAT_OUT = 3


@dataclass(frozen=True, slots=True)
class Bets:
    """A way of betting real money: a ramp, the size of its unit, and what it yields."""

    ramp: Ramp
    unit: float  # in money
    game: Yield


@dataclass(frozen=True, slots=True)
class Outlook:
    """A bankroll's prospects in one game, which comes from a run or from typed figures."""

    game: Yield
    units: float  # the bankroll
    risk: float  # the risk of ruin that the player would accept
    hours: float  # the length of a trip
    goal: float | None = None  # units to win
    run: Run | None = None
    bets: Bets | None = None
    chosen: bool = False  # the bets were chosen for this bankroll, and are not the run's
    assumed: bool = False  # no bankroll was given

    @property
    def odds(self) -> Risk:
        """This bankroll's chances of ruin in this game."""
        return Risk(self.game, self.units)

    @property
    def trip_risk(self) -> float:
        """The chance of ruin within one trip."""
        return self.odds.within(self.hours * ROUNDS_AN_HOUR)

    @property
    def goal_risk(self) -> float | None:
        """The chance of ruin before the goal is won, if there is a goal."""
        return None if self.goal is None else self.odds.before_winning(self.goal)

    @property
    def needed(self) -> float | None:
        """The units that keep to the accepted risk, or None if the game does not win."""
        return bankroll_for(self.game, self.risk)

    @property
    def risk_range(self) -> tuple[float, float]:
        """The lowest and the highest risk of ruin for life that the run's error allows."""
        margin = SURE * self.game.standard_error
        at_best = replace(self.game, ev=self.game.ev + margin)
        at_worst = replace(self.game, ev=self.game.ev - margin)
        return Risk(at_best, self.units).for_life, Risk(at_worst, self.units).for_life


def best_bets(run: Run, spread: Spread, bankroll: float, minimum: float, risk: float) -> Bets:
    """Returns the bets that win most within `risk`; if none are that safe, the safest.

    `bankroll` and the table's `minimum` are in money.
    """
    units = _units_to_try(least=minimum / spread.least)
    candidates = []
    for ramp in _ramps_to_try(run, spread):
        game = run.tally.price(ramp)
        if game.sd:  # a ramp that never wins or loses has no risk to weigh
            candidates += [Bets(ramp, unit, game) for unit in units]

    def safety_then_winnings(bets: Bets) -> tuple[float, float]:
        ruin = Risk(bets.game, bankroll / bets.unit).for_life
        safety = -max(ruin, risk)  # the same for all bets that are within the risk
        return safety, bets.game.ev * bets.unit

    return max(candidates, key=safety_then_winnings)


def _ramps_to_try(run: Run, spread: Spread) -> list[Ramp]:
    """Lists the efficient ramps within the spread, in a fixed order.

    A player who sat out does so still, and may be told to wait for a slightly higher count.
    """
    sat_out = [count for count in run.tally.cells if run.ramp.units(count) == 0]
    played = [count for count in run.tally.cells if count not in sat_out]
    most_extra = _MOST_EXTRA_SAT_OUT if sat_out else 0
    ramps: set[Ramp] = set()
    for extra in range(most_extra + 1):
        ramps.update(efficient_ramps(run.tally, spread, sat_out={*sat_out, *played[:extra]}))
    return sorted(ramps, key=str)


def _units_to_try(least: float) -> list[float]:
    """Lists the least unit, rounded up to a half, and then the round amounts above it."""
    rounded_up = math.ceil(2 * least) / 2
    return [rounded_up, *(amount for amount in _ROUND_AMOUNTS if amount > least)]
