"""The chance of going broke. A bankroll is taken to drift and wander as Brownian motion does."""

import math
from dataclasses import dataclass
from random import Random

from engine.analysis.bisection import narrow_down
from engine.analysis.simulation.tally import Yield

# A quantile is sought up to this many standard deviations above the mean, by so many halvings.
_SEARCH_SDS = 6
_SEARCH_HALVINGS = 24
_FAR_TAIL = -35  # standard deviations; not far below this, the chance is too small for a float


@dataclass(frozen=True, slots=True)
class Risk:
    """The chances of ruin for one bankroll in one game. Every amount is in units."""

    game: Yield
    bankroll: float

    @property
    def for_life(self) -> float:
        """The chance of ruin for a player who never stops."""
        return math.exp(-self._ruin_exponent) if self.game.ev > 0 else 1

    def within(self, rounds: float) -> float:
        """Returns the chance of ruin within this many rounds."""
        return self._chance_of_at_most(0, rounds)

    def before_winning(self, goal: float) -> float:
        """Returns the chance of ruin before `goal` more units are won.

        This is Michael Hall's formula (1992), arranged so that no power overflows.
        """
        step_size = math.hypot(self.game.ev, self.game.sd)
        rate = 2 * math.asinh(self.game.ev / self.game.sd) / step_size  # the log of his S, over q
        target = self.bankroll + goal
        if rate * target == 0:  # a fair game
            return goal / target
        ratio = math.expm1(-abs(rate) * goal) / math.expm1(-abs(rate) * target)
        return ratio * math.exp(-max(rate, 0) * self.bankroll)

    def quantile(self, share: float, rounds: float) -> float:
        """Returns the bankroll that this share of players have at most. The ruined stay at 0."""
        if not rounds:
            return self.bankroll
        low, _ = narrow_down(
            lambda units: self._chance_of_at_most(units, rounds) < share,
            high=self.bankroll + abs(self.game.ev) * rounds + _SEARCH_SDS * self._sd_over(rounds),
            halvings=_SEARCH_HALVINGS,
        )
        return low

    def path(self, step: float, steps: int, random: Random) -> list[float]:
        """Makes up one player's bankroll, at the start and after every `step` rounds."""
        path = [self.bankroll]
        sd = self._sd_over(step)
        for _ in range(steps):
            before = path[-1]
            after = max(random.gauss(before + self.game.ev * step, sd), 0)
            chance_of_ruin_between = math.exp(-2 * before * after / sd**2)
            is_ruined = random.random() < chance_of_ruin_between
            path.append(0 if is_ruined else after)
        return path

    @property
    def _ruin_exponent(self) -> float:
        return 2 * self.bankroll * self.game.ev / self.game.sd**2

    def _sd_over(self, rounds: float) -> float:
        return self.game.sd * math.sqrt(rounds)

    def _chance_of_at_most(self, units: float, rounds: float) -> float:
        """Returns the chance of holding at most `units` after this many rounds.

        Some players end that low. Others would have ended higher, but were ruined on the way.
        """
        drift = self.game.ev * rounds
        sd = self._sd_over(rounds)
        ended_low = math.exp(_log_normal_cdf((units - self.bankroll - drift) / sd))
        # This is worked in logs, since one factor can be huge while the other is tiny.
        log_ruined = _log_normal_cdf((drift - units - self.bankroll) / sd) - self._ruin_exponent
        ruined_on_the_way = math.exp(min(log_ruined, 0))
        return min(ended_low + ruined_on_the_way, 1)


def bankroll_for(game: Yield, risk: float) -> float | None:
    """Returns the units that have this risk of ruin for life, or None if the game does not win."""
    if game.ev <= 0:
        return None
    return -math.log(risk) * game.sd**2 / (2 * game.ev)


def bankroll_for_trip(game: Yield, risk: float, rounds: float) -> float:
    """Returns the units that have this chance of running out within so many rounds."""
    if game.sd == 0:
        return 0
    _, enough = narrow_down(
        lambda units: Risk(game, units).within(rounds) > risk,
        high=abs(game.ev) * rounds + _SEARCH_SDS * game.sd * math.sqrt(rounds),
        halvings=_SEARCH_HALVINGS,
    )
    return enough


def _log_normal_cdf(z: float) -> float:
    """Returns the log of the chance that a standard normal value is at most `z`."""
    if z > _FAR_TAIL:
        return math.log(math.erfc(-z / math.sqrt(2)) / 2)
    return -z * z / 2 - math.log(-z * math.sqrt(2 * math.pi))  # the tail's asymptote
