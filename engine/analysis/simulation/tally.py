"""What one unit a round came to at each count. Any ramp can be priced from it."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from engine.blackjack.seat import CHIP
from engine.counting.ramp import Ramp

ROUNDS_AN_HOUR = 100
# A result counts as known once it is this many standard errors from zero.
SURE = 2


class Cell(NamedTuple):
    """In whole tenths of a unit, so that adding cells in any order gives the same bits."""

    rounds: int
    net: int
    squares: int

    @property
    def ev(self) -> float:
        return self.net / CHIP / self.rounds

    @property
    def mean_square(self) -> float:
        return self.squares / CHIP**2 / self.rounds

    @property
    def sd(self) -> float:
        return math.sqrt(max(self.mean_square - self.ev**2, 0))

    @property
    def standard_error(self) -> float:
        """A few equal results must not pass for certainty, so the SD is taken as at least 1."""
        return max(self.sd, 1) / math.sqrt(self.rounds)


def combined(cells: Iterable[Cell]) -> Cell:
    return Cell(*map(sum, zip(*cells, strict=True)))


@dataclass(frozen=True, slots=True)
class Yield:
    """Of one way of betting, in units a round. Rounds sat out count as rounds."""

    ev: float
    sd: float
    standard_error: float = 0
    average_bet: float = 1

    @property
    def edge(self) -> float:
        return self.ev / self.average_bet if self.average_bet else 0

    @property
    def n0(self) -> float | None:
        """The rounds after which the expected win equals one standard deviation."""
        return (self.sd / self.ev) ** 2 if self.ev > 0 and self.sd else None

    @property
    def score(self) -> float | None:
        return 1e6 / self.n0 if self.n0 else None

    @property
    def is_clear(self) -> bool:
        """Whether it can be told from zero."""
        return abs(self.ev) > SURE * self.standard_error or not self.standard_error


@dataclass(frozen=True, slots=True)
class Tally:
    cells: Mapping[float, Cell] = field(default_factory=dict)  # by the count before the round

    def __add__(self, other: "Tally") -> "Tally":
        counts = sorted({*self.cells, *other.cells})
        both = (self.cells, other.cells)
        return Tally({c: combined(each[c] for each in both if c in each) for c in counts})

    @property
    def rounds(self) -> int:
        return sum(cell.rounds for cell in self.cells.values())

    def quantile(self, share: float) -> float:
        """The count that this share of the rounds are at or below."""
        wanted, reached = share * self.rounds, accumulate(it.rounds for it in self.cells.values())
        return next(count for count, n in zip(self.cells, reached, strict=True) if n >= wanted)

    def grouped(self, group_of: Callable[[float], float]) -> "Tally":
        return sum((Tally({group_of(count): cell}) for count, cell in self.cells.items()), Tally())

    def price(self, ramp: Ramp, errors: tuple[float, float] = (0, 0)) -> Yield:
        """`errors` are the chances of making the ramp's next lower bet, and its next higher."""
        amounts = sorted({units for _, units in ramp.steps})
        chances = (errors[0], 1 - sum(errors), errors[1])
        bets = []
        for count, cell in self.cells.items():
            place = amounts.index(ramp.units(count))
            for n, chance in enumerate(chances, start=place - 1):
                if chance:
                    bets.append((amounts[min(max(n, 0), len(amounts) - 1)], chance, cell))
        rounds = self.rounds
        ev = sum(units * p * cell.net for units, p, cell in bets) / CHIP / rounds
        square = sum(units**2 * p * cell.squares for units, p, cell in bets) / CHIP**2 / rounds
        sd = math.sqrt(max(square - ev**2, 0))
        average_bet = sum(units * p * cell.rounds for units, p, cell in bets) / rounds
        return Yield(ev, sd, sd / math.sqrt(rounds), average_bet)
