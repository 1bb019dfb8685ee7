"""Where a bankroll could go over the hours ahead: the numbers behind the bankroll plot."""

from dataclasses import dataclass
from random import Random

from engine.analysis.bankroll import Outlook
from engine.analysis.simulation.tally import ROUNDS_AN_HOUR

_FEWEST_HOURS = 100
_MOST_HOURS = 5000
_HOURS_IF_LOSING = 1000
# Once more of the players than this are ruined, there is nothing left to see.
_MOST_RUINED = 0.9

_QUANTILE_STEPS = 30
_SAMPLE_PLAYERS = 8
_SAMPLE_STEPS = 100
_SAMPLE_SEED = 0  # so that the same question always gets the same picture


@dataclass(frozen=True, slots=True)
class Curve:
    """A bankroll at each of some times. It is in money, or in units if no bets are known."""

    hours: tuple[float, ...]
    bankrolls: tuple[float, ...]


def hours_to_show(outlook: Outlook) -> float:
    """Returns how far ahead to look: to N0, within limits, and at least to the end of the trip.

    That is halved until enough players are left to show, or about an hour is.
    """
    n0 = outlook.game.n0
    hours = n0 / ROUNDS_AN_HOUR if n0 else _HOURS_IF_LOSING
    hours = max(min(hours, _MOST_HOURS), _FEWEST_HOURS, outlook.hours)
    while hours > 1 and outlook.odds.within(hours * ROUNDS_AN_HOUR) > _MOST_RUINED:
        hours /= 2
    return hours


def quantile_curve(outlook: Outlook, share: float, hours: float) -> Curve:
    """Follows the bankroll that this share of the players have at most."""
    # The times are closer together at the start, where the curve bends most.
    times = tuple(hours * (step / _QUANTILE_STEPS) ** 2 for step in range(_QUANTILE_STEPS + 1))
    units = [outlook.odds.quantile(share, time * ROUNDS_AN_HOUR) for time in times]
    return Curve(times, tuple(in_own_measure(outlook, each) for each in units))


def sample_curves(outlook: Outlook, hours: float) -> list[Curve]:
    """Follows a few imagined players, each with luck of their own."""
    times = tuple(hours * step / _SAMPLE_STEPS for step in range(_SAMPLE_STEPS + 1))
    rounds_a_step = hours / _SAMPLE_STEPS * ROUNDS_AN_HOUR
    random = Random(_SAMPLE_SEED)
    curves = []
    for _ in range(_SAMPLE_PLAYERS):
        units = outlook.odds.path(rounds_a_step, _SAMPLE_STEPS, random)
        curves.append(Curve(times, tuple(in_own_measure(outlook, each) for each in units)))
    return curves


def in_own_measure(outlook: Outlook, units: float) -> float:
    """Turns units into money if the outlook has bets, and otherwise leaves them as units."""
    return units * outlook.bets.unit if outlook.bets else units
