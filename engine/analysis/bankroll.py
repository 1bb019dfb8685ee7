"""Advice for a bankroll: what to bet, and what could happen."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.analysis.risk import Risk, bankroll_for
from engine.analysis.simulation.ramps import efficient_ramps
from engine.analysis.simulation.run import Run
from engine.analysis.simulation.tally import ROUNDS_AN_HOUR, SURE, Yield
from engine.counting.ramp import Ramp, Spread

# Units that take a few chips of one or two colours.
_ROUND_AMOUNTS = (
    *(1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 75),
    *(100, 125, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 2500, 5000),
)
_LATER_ENTRIES = 3


@dataclass(frozen=True, slots=True)
class Bets:
    ramp: Ramp
    unit: float  # in money
    game: Yield


@dataclass(frozen=True, slots=True)
class Outlook:
    game: Yield
    units: float  # the bankroll
    risk: float  # the risk of ruin that the player would accept
    hours: float  # of a trip
    goal: float | None = None  # units to win
    run: Run | None = None
    bets: Bets | None = None
    chosen: bool = False  # the bets were chosen for this bankroll, and are not the run's
    assumed: bool = False  # no bankroll was given

    @property
    def odds(self) -> Risk:
        return Risk(self.game, self.units)

    @property
    def trip_risk(self) -> float:
        return self.odds.within(self.hours * ROUNDS_AN_HOUR)

    @property
    def goal_risk(self) -> float | None:
        return None if self.goal is None else self.odds.before_winning(self.goal)

    @property
    def needed(self) -> float | None:
        return bankroll_for(self.game, self.risk)

    @property
    def risk_range(self) -> tuple[float, float]:
        """For life, at either end of what the run's error allows."""
        margin, game = SURE * self.game.standard_error, self.game
        best, worst = (replace(game, ev=game.ev + shift) for shift in (margin, -margin))
        return Risk(best, self.units).for_life, Risk(worst, self.units).for_life


def best_bets(run: Run, spread: Spread, bankroll: float, minimum: float, risk: float) -> Bets:
    """Those that win most within `risk`; if none is that safe, the safest.

    A player who sat out does so still, and may be told to wait for a slightly higher count.
    """
    counts = list(run.tally.cells)
    sat_out = [count for count in counts if not run.ramp.units(count)]
    played = [count for count in counts if count not in sat_out]
    entries = range(_LATER_ENTRIES + 1 if sat_out else 1)
    ramps = {
        r for n in entries for r in efficient_ramps(run.tally, spread, {*sat_out, *played[:n]})
    }
    priced = [(ramp, run.tally.price(ramp)) for ramp in sorted(ramps, key=str)]
    priced = [(ramp, game) for ramp, game in priced if game.sd]

    def merit(bets: Bets) -> tuple[float, float]:
        ruin = Risk(bets.game, bankroll / bets.unit).for_life
        return -max(ruin, risk), bets.game.ev * bets.unit

    units = list(_units(minimum / spread.least))
    return max((Bets(ramp, unit, game) for ramp, game in priced for unit in units), key=merit)


def _units(least: float) -> Iterator[float]:
    """The least that keeps to the table minimum, then round amounts."""
    yield math.ceil(2 * least) / 2
    yield from (amount for amount in _ROUND_AMOUNTS if amount > least)
