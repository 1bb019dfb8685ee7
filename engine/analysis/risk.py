"""The chance of going broke. A bankroll is taken to drift and wander as Brownian motion does."""

import math
from dataclasses import dataclass
from random import Random

from engine.analysis.simulation.tally import Yield


@dataclass(frozen=True, slots=True)
class Risk:
    """Everything is in units."""

    game: Yield
    bankroll: float

    @property
    def for_life(self) -> float:
        return math.exp(-self._pull) if self.game.ev > 0 else 1

    def within(self, rounds: float) -> float:
        return self._at_most(0, rounds)

    def before_winning(self, goal: float) -> float:
        """Michael Hall's formula (1992), arranged so that no power overflows."""
        ev, size = self.game.ev, math.hypot(self.game.ev, self.game.sd)
        rate = 2 * math.asinh(ev / self.game.sd) / size  # the log of his S, over his q
        whole = self.bankroll + goal
        if not rate * whole:
            return goal / whole
        ratio = math.expm1(-abs(rate) * goal) / math.expm1(-abs(rate) * whole)
        return ratio * math.exp(-max(rate, 0) * self.bankroll)

    def quantile(self, share: float, rounds: float) -> float:
        """The bankroll that this share of players have at most, the ruined having stopped at 0."""
        if not rounds:
            return self.bankroll
        low, high = 0.0, self.bankroll + abs(self.game.ev) * rounds + 6 * self._swing(rounds)
        for _ in range(24):
            middle = (low + high) / 2
            low, high = (middle, high) if self._at_most(middle, rounds) < share else (low, middle)
        return low

    def path(self, step: float, steps: int, random: Random) -> list[float]:
        """One player's bankroll, every `step` rounds."""
        path, swing = [self.bankroll], self._swing(step)
        for _ in range(steps):
            had = path[-1]
            has = max(random.gauss(had + self.game.ev * step, swing), 0)
            dipped = random.random() < math.exp(-2 * had * has / swing**2)  # to 0, in between
            path.append(0 if dipped else has)
        return path

    @property
    def _pull(self) -> float:
        return 2 * self.bankroll * self.game.ev / self.game.sd**2

    def _swing(self, rounds: float) -> float:
        return self.game.sd * math.sqrt(rounds)

    def _at_most(self, left: float, rounds: float) -> float:
        drift, swing = self.game.ev * rounds, self._swing(rounds)
        ended_below = math.exp(_log_cdf((left - self.bankroll - drift) / swing))
        log_dipped = _log_cdf((drift - left - self.bankroll) / swing) - self._pull
        return min(ended_below + math.exp(min(log_dipped, 0)), 1)


def bankroll_for(game: Yield, risk: float) -> float | None:
    """None for a losing game."""
    return -math.log(risk) * game.sd**2 / (2 * game.ev) if game.ev > 0 else None


def _log_cdf(z: float) -> float:
    """Of the standard normal; far out in the tail, by its asymptote."""
    if z > -35:
        return math.log(math.erfc(-z / math.sqrt(2)) / 2)
    return -z * z / 2 - math.log(-z * math.sqrt(2 * math.pi))
