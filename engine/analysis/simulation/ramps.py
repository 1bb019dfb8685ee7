"""Finds the best ramps within a spread.

A count's Kelly fraction is its EV over its mean square. The ramps that win most for their variance
all bet in proportion to it, and differ only in boldness: the number that it is multiplied by.
"""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from engine.analysis.simulation.tally import Cell, Tally, combined
from engine.counting.ramp import FLAT, MOST_STEPS, Ramp, Spread, Stake

_BOLDNESS_STEP = 1.01
_HALVES_BELOW = 3  # units. Beyond that, a half adds a step to learn and almost nothing to the win
_MOST_BETS_TO_LEARN = 9
_ROUND_BETS = (2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 30, 40, 50, 75, 100, 150, 200, 300, 500)
_LEAST_EDGE = 1e-4  # the boldest ramp makes its top bet even at a Kelly fraction this small
_TOO_RARE = 0.001  # the highest counts, up to this share of the rounds, get no step of their own
_TOO_RARE_FOR_AN_EDGE = 0.01  # likewise, these are too noisy to be judged one by one


@dataclass(frozen=True, slots=True)
class _Pool:
    """Neighbouring counts that get one bet, and their results taken together."""

    counts: list[float]
    cell: Cell
    hands: int

    def must_join(self, above: "_Pool") -> bool:
        return self.hands == above.hands and self.kelly_fraction >= above.kelly_fraction

    @property
    def kelly_fraction(self) -> float:
        return self.cell.ev / self.cell.mean_square if self.cell.squares else 0


def best_ramp(tally: Tally, spread: Spread) -> Ramp:
    """Returns the ramp with the highest SCORE; if no ramp wins, the one that loses least."""

    def score_then_ev(ramp: Ramp) -> tuple[float, float]:
        result = tally.price_with_rough_error(ramp)
        return result.score or 0, result.ev

    return max(efficient_ramps(tally, spread), key=score_then_ev)


def efficient_ramps(
    tally: Tally,
    spread: Spread,
    *,
    seating: Ramp = FLAT,
    sat_out: Collection[float] = (),
    with_halves: bool = False,
    to_learn_by_heart: bool = False,
) -> list[Ramp]:
    """Lists the rising ramps that win most for their variance, from the most timid to the boldest.

    They play the hands of `seating`, which the tally was played with, and leave when it does. They
    bet nothing at the counts in `sat_out`, unless that would be every count. Their bets are whole
    units, or `with_halves`, the smallest may be such as 1.5. A ramp `to_learn_by_heart` keeps to
    round numbers of units, if it would otherwise have a great many steps.
    """
    last_change_of_hands = [count for count, _ in seating.steps[1:]][-1:]
    highest = max([tally.quantile(1 - _TOO_RARE), *last_change_of_hands])
    cells = tally.grouped(lambda count: min(count, highest)).cells
    played = {count: cell for count, cell in cells.items() if count not in sat_out}
    fractions = _rising_kelly_fractions(played or cells, seating)

    ramps = []
    previous_bets = None
    boldness = 1.0
    while boldness < spread.most / _LEAST_EDGE:
        bets = dict.fromkeys(cells, 0.0)
        for count, fraction in fractions.items():
            exact = boldness * fraction
            units = round(2 * exact) / 2 if with_halves and exact < _HALVES_BELOW else round(exact)
            bets[count] = min(max(units, spread.least), spread.most)
        if to_learn_by_heart and len(set(bets.values())) > _MOST_BETS_TO_LEARN:
            bets = {count: _round_bet(units, spread) for count, units in bets.items()}
        bets = _never_falling(bets, seating)
        if bets != previous_bets:
            ramps.append(_as_ramp(bets, seating))
        previous_bets = bets
        boldness *= _BOLDNESS_STEP
    return [ramp for ramp in ramps if len(ramp.steps) <= MOST_STEPS]


def _never_falling(bets: Mapping[float, float], seating: Ramp) -> dict[float, float]:
    """Raises any bet that would put less on two hands than a lower count puts on one."""
    raised = {}
    total_below = 0.0
    for count, units in bets.items():
        hands = seating.hands(count)
        falls = hands > 1 and 0 < units * hands < total_below
        raised[count] = math.ceil(total_below / hands) if falls else units
        total_below = raised[count] * hands
    return raised


def _round_bet(units: float, spread: Spread) -> float:
    """Returns the nearest bet that is a round number of units, or an end of the spread."""
    if units <= _ROUND_BETS[0]:
        return units
    between = [bet for bet in _ROUND_BETS if spread.least < bet < spread.most]
    return min([spread.least, *between, spread.most], key=lambda bet: abs(math.log(bet / units)))


def first_count_with_an_edge(tally: Tally) -> float | None:
    """Returns the lowest whole count from which every common count wins, if there is one.

    A rare count may lie between common ones, as late in a single deck, and it is passed over.
    """
    highest = tally.quantile(1 - _TOO_RARE_FOR_AN_EDGE)
    fewest_rounds = _TOO_RARE * tally.rounds
    cells = tally.grouped(lambda count: math.floor(min(count, highest))).cells
    first = None
    for count, cell in reversed(list(cells.items())):
        if cell.rounds < fewest_rounds:
            continue
        if cell.ev <= 0:
            break
        first = count
    return first


def _rising_kelly_fractions(cells: Mapping[float, Cell], seating: Ramp) -> dict[float, float]:
    """Returns each count's Kelly fraction, pooling neighbours wherever noise would make it fall.

    It may well fall where a second hand is added, so those two neighbours are not pooled.
    """
    pools: list[_Pool] = []
    for count, cell in cells.items():
        pool = _Pool([count], cell, seating.hands(count))
        while pools and pools[-1].must_join(pool):
            below = pools.pop()
            pool = _Pool(below.counts + pool.counts, combined([below.cell, pool.cell]), pool.hands)
        pools.append(pool)
    return {count: pool.kelly_fraction for pool in pools for count in pool.counts}


def _as_ramp(bets: Mapping[float, float], seating: Ramp) -> Ramp:
    """Makes a ramp of a bet for each count, with a step wherever the bet or its hands change."""
    stakes = {
        count: Stake(units, seating.hands(count) if units else 1) for count, units in bets.items()
    }
    lowest_count, opening_stake = next(iter(stakes.items()))
    changes: dict[float, Stake] = {}
    previous_stake = opening_stake
    for count, stake in stakes.items():
        if stake != previous_stake:
            changes[count] = stake
        previous_stake = stake
    # A ramp's first step holds for all lower counts too, so it is put just below the second.
    opening_count = min(changes) - 1 if changes else 0
    if seating.leaves(opening_count):
        opening_count = lowest_count
    return Ramp.of({opening_count: opening_stake, **changes}, seating.leave_at)
