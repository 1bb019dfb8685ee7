"""A run's results with the luck taken out, kept in batches so that their error can be measured.

The rounds of one shoe are alike, since the count is slow to change, but shoes owe nothing to each
other. So whole shoes are dealt out to the batches in turn, and the error of any figure is found
from how far the batches differ.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import mul

BATCHES = 64
# A round's win is kept in whole millionths of a unit, so any order of adding gives the same bits.
MILLION = 1_000_000
# An error from fewer batches than this would too often be far too small.
_FEWEST_FOR_AN_ERROR = 32


@dataclass(frozen=True)
class Batches:
    """Some rounds, and what they won without their luck. Each field has a number for each batch."""

    rounds: tuple[int, ...]
    wins: tuple[float, ...]  # in millionths of a unit; whole numbers, until a bet multiplies them

    @cached_property
    def won(self) -> float:
        return sum(self.wins)

    @property
    def deviations(self) -> list[float] | None:
        """How far each batch moves the EV, by winning more or less than its share.

        It is None if too few batches have won or lost anything for an error to be found from them.
        """
        if sum(win != 0 for win in self.wins) < _FEWEST_FOR_AN_ERROR:
            return None
        all_rounds = sum(self.rounds)
        won_a_round = self.won / all_rounds
        return [
            (win - won_a_round * rounds) / MILLION / all_rounds
            for rounds, win in zip(self.rounds, self.wins, strict=True)
        ]


def standard_error(deviations: Sequence[float]) -> float:
    """Returns the error of a figure, from how far each batch moves it."""
    # The deviations are taken from their own mean, which makes them a little too small.
    return math.hypot(*deviations) * math.sqrt(BATCHES / (BATCHES - 1))


def joined(parts: Sequence[Batches], bets: Sequence[float] | None = None) -> Batches:
    """Adds parts together, batch by batch. With `bets`, each part's wins are times its bet."""
    rounds_by_batch = zip(*(part.rounds for part in parts), strict=True)
    wins_by_batch = zip(*(part.wins for part in parts), strict=True)
    bets = bets or [1] * len(parts)
    return Batches(
        rounds=tuple(map(sum, rounds_by_batch)),
        wins=tuple(sum(map(mul, bets, wins)) for wins in wins_by_batch),
    )
