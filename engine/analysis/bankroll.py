"""What could happen to a bankroll."""

from dataclasses import dataclass, replace

from engine.analysis.best_bets import Bets, Limits
from engine.analysis.risk import Risk, bankroll_for
from engine.analysis.simulation.run import Run
from engine.analysis.simulation.tally import ROUNDS_AN_HOUR, SURE, Yield

USUAL_RISK = 0.05
USUAL_HOURS = 20  # of a trip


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
    limits: Limits | None = None  # if the bets were chosen within these, and are not the run's
    back_counting: Bets | None = None  # which was not asked for, and would win more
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
