"""How far each figure of a run may be off, which decides how many of its digits are shown.

These errors are rough, and need only be of the right size.
"""

import math
from dataclasses import dataclass

from engine.analysis.simulation.tally import Yield

# Bets move with the count, which is slow to change, so they settle later than the results do.
_SLOWER_TO_SETTLE = 10
# Neighbouring rounds have much the same count, so about ten make one sample of it.
_ROUNDS_A_SAMPLE = 10
# As a share of the bankroll. However long the run, the formula is no more exact than this.
_LEAST_BANKROLL_ERROR = 0.01


@dataclass(frozen=True, slots=True, kw_only=True)
class Errors:
    """The error of each figure of a `Yield`, in that figure's own measure."""

    ev: float
    sd: float
    average_bet: float
    edge: float


def errors_of(game: Yield, rounds: int) -> Errors:
    """Returns the errors of a result. If it never varied, its SD is taken to be one unit."""
    error_with_luck = (game.sd or 1) / math.sqrt(rounds)
    ev_error = game.standard_error or error_with_luck
    return Errors(
        ev=ev_error,
        sd=_SLOWER_TO_SETTLE * error_with_luck,
        average_bet=_SLOWER_TO_SETTLE * error_with_luck,
        edge=ev_error / (game.average_bet or 1),
    )


def error_of_square(value: float, ev: float, ev_error: float) -> float:
    """Returns the error of a figure that goes with the square of the EV, as SCORE and N0 do."""
    return 2 * value * ev_error / ev


def error_of_share(share: float, rounds: int) -> float:
    """Returns the error of the share of all rounds that were played at some count."""
    return math.sqrt(share * (1 - share) * _ROUNDS_A_SAMPLE / rounds)


def error_of_bankroll(needed: float, game: Yield) -> float:
    """Returns the error of the bankroll that a winning game needs, which goes inversely with EV."""
    return needed * max(game.standard_error / game.ev, _LEAST_BANKROLL_ERROR)
