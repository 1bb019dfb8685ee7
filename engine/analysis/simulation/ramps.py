"""The best whole-unit ramps within a spread."""

from collections.abc import Collection, Iterator
from itertools import groupby

from engine.analysis.simulation.tally import Cell, Tally, combined
from engine.counting.ramp import Ramp, Spread

_STEP = 1.01
_LEAST_EDGE = 1e-4
_TOO_RARE = 0.001  # of the rounds, for a step of their own


def best_ramp(tally: Tally, spread: Spread) -> Ramp:
    """With the highest SCORE; in a game that no ramp beats, the one that loses least."""
    priced = [(ramp, tally.price(ramp)) for ramp in efficient_ramps(tally, spread)]
    return max(priced, key=lambda each: (each[1].score or 0, each[1].ev))[0]


def efficient_ramps(tally: Tally, spread: Spread, sat_out: Collection[float] = ()) -> list[Ramp]:
    """The rising ramps that win the most for their variance, from the most timid to the boldest.

    Each bets in proportion to a count's EV over its mean square, so only the proportion varies.
    """
    highest = tally.quantile(1 - _TOO_RARE)
    tally = tally.grouped(lambda count: min(count, highest))
    played = {count: cell for count, cell in tally.cells.items() if count not in sat_out}
    kelly = dict(_rising(played or dict(tally.cells)))
    found: dict[tuple[int, ...], None] = {}
    boldness = 1.0
    while boldness < spread.most / _LEAST_EDGE:
        bets = (min(max(round(boldness * k), spread.least), spread.most) for k in kelly.values())
        found[tuple(bets)] = None
        boldness *= _STEP
    by_count = (dict(zip(kelly, bets, strict=True)) for bets in found)
    return [_as_ramp({count: bets.get(count, 0) for count in tally.cells}) for bets in by_count]


def _rising(cells: dict[float, Cell]) -> Iterator[tuple[float, float]]:
    """Neighbouring counts are pooled wherever noise would make the bet fall."""
    pools: list[tuple[list[float], Cell]] = []
    for count, cell in cells.items():
        counts = [count]
        while pools and _kelly(pools[-1][1]) >= _kelly(cell):
            below, pooled = pools.pop()
            counts, cell = below + counts, combined([pooled, cell])
        pools.append((counts, cell))
    return ((count, _kelly(cell)) for counts, cell in pools for count in counts)


def _kelly(cell: Cell) -> float:
    return cell.ev / cell.mean_square if cell.squares else 0


def _as_ramp(bets: dict[float, int]) -> Ramp:
    (_, least), *rest = (next(run) for _, run in groupby(bets.items(), key=lambda each: each[1]))
    return Ramp(((rest[0][0] - 1 if rest else 0, least), *rest))
