"""What one unit a hand came to at each count.

The size of a bet changes no card. So a tally prices any ramp that plays the same hands, and leaves
at the same count, as the one that it was played with.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.analysis.simulation.batches import MILLION, Batches, joined, standard_error
from engine.blackjack.seat import CHIP
from engine.counting.ramp import Ramp

ROUNDS_AN_HOUR = 100
# A result counts as known once it is this many standard errors from zero.
SURE = 2
_SCORE_ROUNDS = 1e6

# The chance that a player is one step too low, and the chance that they are one step too high.
OffChances = tuple[float, float]
NEVER_OFF: OffChances = (0, 0)


class Cell(NamedTuple):
    """The results of the rounds that began at one count, at one unit on each hand.

    `net` and `squares` are what a player would have lived through, luck and all. They are in whole
    tenths of a unit, so that adding cells in any order gives the same bits.
    """

    rounds: int
    net: int  # the sum of the rounds' results
    squares: int  # the sum of their squares
    batches: Batches | None = None  # the results without their luck, which older runs lack

    @property
    def won(self) -> float:
        """What the rounds won in all, in millionths of a unit: without their luck if possible."""
        if self.batches:
            return self.batches.won
        return self.net * (MILLION // CHIP)

    @property
    def ev(self) -> float:
        return self.won / MILLION / self.rounds

    @property
    def mean_square(self) -> float:
        return self.squares / CHIP**2 / self.rounds

    @property
    def sd(self) -> float:
        return _standard_deviation(self.net / CHIP / self.rounds, self.mean_square)

    @property
    def standard_error(self) -> float:
        """The EV's error."""
        if self.batches and (deviations := self.batches.deviations):
            return standard_error(deviations)
        # The SD is taken as at least 1, lest a few equal results look certain.
        return max(self.sd, 1) / math.sqrt(self.rounds)


def combined(cells: Collection[Cell]) -> Cell:
    """Adds together cells of one run."""
    batches = [cell.batches for cell in cells if cell.batches]
    return Cell(
        rounds=sum(cell.rounds for cell in cells),
        net=sum(cell.net for cell in cells),
        squares=sum(cell.squares for cell in cells),
        batches=joined(batches) if batches else None,
    )


@dataclass(frozen=True, slots=True)
class Yield:
    """What one way of betting wins, in units a round. Rounds sat out count as rounds."""

    ev: float
    sd: float
    standard_error: float = 0  # of the EV; 0 if that is exact
    average_bet: float = 1  # on all hands together

    @property
    def edge(self) -> float:
        """The win as a share of what is bet."""
        return self.ev / self.average_bet if self.average_bet else 0

    @property
    def n0(self) -> float | None:
        """The rounds after which the expected win equals one SD; None if the game does not win."""
        if self.ev > 0 and self.sd:
            return (self.sd / self.ev) ** 2
        return None

    @property
    def score(self) -> float | None:
        """SCORE, the usual measure of a winning game's worth: a million divided by N0."""
        return _SCORE_ROUNDS / self.n0 if self.n0 else None

    @property
    def is_clear(self) -> bool:
        """Whether the EV is exact, or else far enough from zero to be told from it."""
        return self.standard_error == 0 or abs(self.ev) > SURE * self.standard_error


class _Bet(NamedTuple):
    """What is bet at one count. The units on each hand are averaged over any wrong bets."""

    hands: int
    mean: float
    mean_square: float


@dataclass(frozen=True, slots=True)
class Tally:
    """A simulation's results, by the count before the round, from the lowest count up."""

    cells: Mapping[float, Cell] = field(default_factory=dict)
    shoes_abandoned: int = 0  # how many times the player went to a fresh shoe

    def __add__(self, other: "Tally") -> "Tally":
        cells = {}
        for count in sorted({*self.cells, *other.cells}):
            parts = [tally.cells[count] for tally in (self, other) if count in tally.cells]
            cells[count] = combined(parts)
        return Tally(cells, shoes_abandoned=self.shoes_abandoned + other.shoes_abandoned)

    @property
    def rounds(self) -> int:
        return sum(cell.rounds for cell in self.cells.values())

    @property
    def has_luck_left_in(self) -> bool:
        """Whether it is from a stored run that was played without taking the luck out."""
        return any(cell.batches is None for cell in self.cells.values())

    def quantile(self, share: float) -> float:
        """Returns the count that this share of the rounds are at or below."""
        wanted = share * self.rounds
        reached = 0
        for count, cell in self.cells.items():
            reached += cell.rounds
            if reached >= wanted:
                return count
        raise ValueError(f"No count takes in {share:.0%} of {self.rounds} rounds")

    def grouped(self, group_of: Callable[[float], float]) -> "Tally":
        """Returns a coarser tally, in which each count's rounds are under `group_of(count)`."""
        groups: defaultdict[float, list[Cell]] = defaultdict(list)
        for count, cell in self.cells.items():
            groups[group_of(count)].append(cell)
        return replace(self, cells={group: combined(groups[group]) for group in sorted(groups)})

    def price(self, ramp: Ramp, wrong_bets: OffChances = NEVER_OFF) -> Yield:
        """Returns what these rounds would have yielded, had they been bet by `ramp`.

        `wrong_bets` are the chances of making the ramp's next lower bet, and its next higher.
        """
        game = self.price_with_rough_error(ramp, wrong_bets)
        if deviations := self.deviations(ramp, wrong_bets):
            return replace(game, standard_error=standard_error(deviations))
        return game

    def price_with_rough_error(self, ramp: Ramp, wrong_bets: OffChances = NEVER_OFF) -> Yield:
        """Prices a ramp as `price` does, but for its error, which is slow to find.

        The error given here is the larger one that the EV would have if its luck were left in.
        """
        won = 0.0
        net = 0.0
        squares = 0.0
        staked = 0.0
        for bet, cell in zip(self._bets(ramp, wrong_bets), self.cells.values(), strict=True):
            won += bet.mean * cell.won
            net += bet.mean * cell.net
            squares += bet.mean_square * cell.squares
            staked += bet.hands * bet.mean * cell.rounds
        rounds = self.rounds
        sd = _standard_deviation(mean=net / CHIP / rounds, mean_square=squares / CHIP**2 / rounds)
        return Yield(
            ev=won / MILLION / rounds,
            sd=sd,
            standard_error=sd / math.sqrt(rounds),
            average_bet=staked / rounds,
        )

    def deviations(self, ramp: Ramp, wrong_bets: OffChances = NEVER_OFF) -> list[float] | None:
        """Returns how far each batch moves a ramp's EV, or None without enough batches to go by."""
        if self.has_luck_left_in:
            return None
        parts = [cell.batches for cell in self.cells.values() if cell.batches]
        bets = [bet.mean for bet in self._bets(ramp, wrong_bets)]
        return joined(parts, bets).deviations

    def _bets(self, ramp: Ramp, wrong_bets: OffChances) -> Iterator[_Bet]:
        """Yields the bet at each count. No wrong bet goes past the ramp's ends."""
        amounts = sorted({units for _, units in ramp.steps})
        top = len(amounts) - 1
        too_low, too_high = wrong_bets
        chance_by_steps_off = {-1: too_low, 0: 1 - (too_low + too_high), 1: too_high}
        for count in self.cells:
            right_bet, hands = ramp.stake(count)
            if wrong_bets == NEVER_OFF:
                yield _Bet(hands, right_bet, right_bet**2)
                continue
            right_step = amounts.index(right_bet)
            mean = 0.0
            mean_square = 0.0
            for steps_off, chance in chance_by_steps_off.items():
                units = amounts[min(max(right_step + steps_off, 0), top)]
                mean += chance * units
                mean_square += chance * units**2
            yield _Bet(hands, mean, mean_square)


def _standard_deviation(mean: float, mean_square: float) -> float:
    variance = max(mean_square - mean**2, 0)  # rounding could take it just below 0
    return math.sqrt(variance)
