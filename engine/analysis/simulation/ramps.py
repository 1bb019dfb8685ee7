"""Finds the best whole-unit ramps within a spread.

A count's Kelly fraction is its EV over its mean square. The ramps that win most for their variance
all bet in proportion to it, and differ only in boldness: the number that it is multiplied by.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from engine.analysis.simulation.tally import Cell, Tally, combined
from engine.counting.ramp import Ramp, Spread

_BOLDNESS_STEP = 1.01
_LEAST_EDGE = 1e-4  # the boldest ramp makes its top bet even at a Kelly fraction this small
_TOO_RARE = 0.001  # the highest counts, up to this share of the rounds, get no step of their own


@dataclass(frozen=True, slots=True)
class _Pool:
    """Neighbouring counts that get one bet, and their results taken together."""

    counts: list[float]
    cell: Cell

    @property
    def kelly_fraction(self) -> float:
        return self.cell.ev / self.cell.mean_square if self.cell.squares else 0


def best_ramp(tally: Tally, spread: Spread) -> Ramp:
    """Returns the ramp with the highest SCORE; if no ramp wins, the one that loses least."""

    def score_then_ev(ramp: Ramp) -> tuple[float, float]:
        result = tally.price_with_rough_error(ramp)
        return result.score or 0, result.ev

    return max(efficient_ramps(tally, spread), key=score_then_ev)


def efficient_ramps(tally: Tally, spread: Spread, sat_out: Collection[float] = ()) -> list[Ramp]:
    """Lists the rising ramps that win most for their variance, from the most timid to the boldest.

    They bet nothing at the counts in `sat_out`, unless that would be every count.
    """
    highest = tally.quantile(1 - _TOO_RARE)
    cells = tally.grouped(lambda count: min(count, highest)).cells
    played = {count: cell for count, cell in cells.items() if count not in sat_out}
    fractions = _rising_kelly_fractions(played or cells)

    ramps = []
    previous_bets = None
    boldness = 1.0
    while boldness < spread.most / _LEAST_EDGE:
        bets = dict.fromkeys(cells, 0)
        for count, fraction in fractions.items():
            bets[count] = min(max(round(boldness * fraction), spread.least), spread.most)
        if bets != previous_bets:
            ramps.append(_as_ramp(bets))
        previous_bets = bets
        boldness *= _BOLDNESS_STEP
    return ramps


def _rising_kelly_fractions(cells: Mapping[float, Cell]) -> dict[float, float]:
    """Returns each count's Kelly fraction, pooling neighbours wherever noise would make it fall."""
    pools: list[_Pool] = []
    for count, cell in cells.items():
        pool = _Pool([count], cell)
        while pools and pools[-1].kelly_fraction >= pool.kelly_fraction:
            below = pools.pop()
            pool = _Pool(below.counts + pool.counts, combined([below.cell, pool.cell]))
        pools.append(pool)
    return {count: pool.kelly_fraction for pool in pools for count in pool.counts}


def _as_ramp(bets: Mapping[float, int]) -> Ramp:
    """Makes a ramp of a bet for each count, with a step wherever the bet changes."""
    opening_bet = next(iter(bets.values()))
    changes: dict[float, int] = {}
    previous_bet = opening_bet
    for count, bet in bets.items():
        if bet != previous_bet:
            changes[count] = bet
        previous_bet = bet
    # A ramp's first step holds for all lower counts too, so it is put just below the second.
    opening_count = min(changes) - 1 if changes else 0
    return Ramp(((opening_count, opening_bet), *changes.items()))
