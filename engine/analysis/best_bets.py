"""Finds the bets that win most for a bankroll, within a risk and a table's limits."""

import math
from dataclasses import dataclass, replace
from functools import cache

from engine.analysis.jobs import Job
from engine.analysis.risk import Risk
from engine.analysis.simulation.ramps import efficient_ramps
from engine.analysis.simulation.run import Run
from engine.analysis.simulation.tally import Tally, Yield
from engine.counting.notation import format_count
from engine.counting.ramp import Ramp, Spread
from engine.errors import BadInput

# Units that take a few chips of one or two colours.
_ROUND_AMOUNTS = (
    1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 75,
    100, 125, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 2500, 5000,
)  # fmt: skip
_LARGE_CURRENCY = 1000  # times those amounts, as bets in yen or won are
# A player who sits out the low counts is offered back-counting, from up to this many counts higher.
_MOST_EXTRA_SAT_OUT = 3


@dataclass(frozen=True, slots=True)
class Bets:
    """A way of betting real money: a ramp, the size of its unit, and what it yields."""

    ramp: Ramp
    unit: float  # in money
    game: Yield

    @property
    def money_a_round(self) -> float:
        return self.game.ev * self.unit

    @property
    def top_bet(self) -> float:
        """The most money that is bet in a round, on all its hands."""
        return self.unit * max(stake.total for stake in self.ramp.stakes.values())

    @property
    def first_count_played(self) -> float:
        return next(count for count, units in self.ramp.steps if units)


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """What the best bets must keep to. Sums are in money."""

    spread: Spread
    bankroll: float
    minimum: float  # the table's
    risk: float
    unit: float | None = None  # if the spread was given in money, which settles it
    enter: float | None = None  # the count at which a back-counter sits down
    maximum: float | None = None  # on one hand
    chip: float | None = None  # which every bet is a multiple of; with none, they are whole units
    to_learn_by_heart: bool = False  # so that it is worth a little to have fewer steps

    def units_to_try(self) -> list[float]:
        """Lists the least unit that the table allows, and then the round amounts above it."""
        if self.unit:
            return [self.unit]
        least = self.minimum / self.spread.least
        if self.chip is None:
            rounded_up = math.ceil(2 * least) / 2
            return [rounded_up, *(amount for amount in _ROUND_AMOUNTS if amount > least)]
        amounts = [*_ROUND_AMOUNTS, *(_LARGE_CURRENCY * amount for amount in _ROUND_AMOUNTS)]
        in_chips = {
            math.ceil(_times_in(self.chip, amount))
            for amount in (least, *amounts)
            if amount >= least
        }
        return [round(chips * self.chip, 2) for chips in sorted(in_chips)]

    def spread_at(self, unit: float) -> Spread | None:
        """Returns as much of the spread as is within the maximum at this unit, if any is."""
        if self.maximum is None:
            return self.spread
        most = min(self.spread.most, math.floor(_times_in(unit, self.maximum)))
        return replace(self.spread, most=most) if most >= self.spread.least else None

    def allows_half_of(self, unit: float) -> bool:
        return self.chip is not None and _times_in(self.chip, unit) % 2 == 0


def _times_in(part: float, whole: float) -> float:
    """Divides two sums of money, without the speck that a float may leave on a whole number."""
    return round(whole / part, 6)


@dataclass(frozen=True, eq=False)
class BetsJob(Job[list[Bets]]):
    """Finds the `ladder_of_bets` for a tally that was played with this seating."""

    kept = False

    tally: Tally
    seating: Ramp
    limits: Limits


def best_bets(run: Run, limits: Limits) -> Bets:
    """Returns the bets that win most within the risk; if none are that safe, the safest.

    They play the run's hands and leave when it did. They sit out the counts that it did, unless the
    limits say where to enter.
    """
    best, *_ = ladder_of_bets(run.tally, run.ramp, limits)
    return replace(best, game=run.tally.price(best.ramp))


def ladder_of_bets(tally: Tally, played: Ramp, limits: Limits) -> list[Bets]:
    """Lists the best bets, and then those that win most at each lower risk, down to the safest.

    Their errors are rough. `played` is the ramp that the tally was played with.
    """

    def ruin(bets: Bets) -> float:
        return Risk(bets.game, limits.bankroll / bets.unit).for_life

    candidates = _candidates(tally, played, limits)
    candidates.sort(key=lambda bets: _merit(bets, limits), reverse=True)
    ladder = candidates[:1]
    for bets in candidates:
        if ruin(bets) < ruin(ladder[-1]):
            ladder.append(bets)
    return ladder


def _candidates(tally: Tally, played: Ramp, limits: Limits) -> list[Bets]:
    """Lists each efficient ramp at each unit that the limits allow."""
    if limits.enter is None:
        sat_out = _counts_sat_out(tally, played)
    else:
        sat_out = [count for count in tally.cells if count < limits.enter]
        if len(sat_out) == len(tally.cells):
            raise BadInput(f"That game never reached a count of {format_count(limits.enter)}.")

    @cache
    def priced_ramps(spread: Spread, with_halves: bool) -> list[tuple[Ramp, Yield]]:
        ramps = efficient_ramps(
            tally,
            spread,
            seating=played.flattened(),
            sat_out=set(sat_out),
            with_halves=with_halves,
            to_learn_by_heart=limits.to_learn_by_heart,
        )
        return [(ramp, tally.price_with_rough_error(ramp)) for ramp in ramps]

    candidates = []
    for unit in limits.units_to_try():
        if spread := limits.spread_at(unit):
            for ramp, game in priced_ramps(spread, limits.allows_half_of(unit)):
                if game.sd:  # a ramp that never wins or loses has no risk to weigh
                    candidates.append(Bets(ramp, unit, game))
    if not candidates:
        raise BadInput("Too few rounds were played at those counts to find any bets.")
    return candidates


def best_back_counting(run: Run, limits: Limits, *, to_beat: Bets) -> Bets | None:
    """Returns better bets that wait for a higher count, for someone who sits some out already."""
    sat_out = _counts_sat_out(run.tally, run.ramp)
    if limits.enter is not None or not sat_out:
        return None
    played = [count for count in run.tally.cells if count not in sat_out]
    higher = played[1 : _MOST_EXTRA_SAT_OUT + 1]
    options = [to_beat, *(best_bets(run, replace(limits, enter=count)) for count in higher)]
    best = max(options, key=lambda bets: _merit(bets, limits))
    return None if best is to_beat or best.money_a_round <= 0 else best


def _counts_sat_out(tally: Tally, ramp: Ramp) -> list[float]:
    return [count for count in tally.cells if ramp.units(count) == 0]


def _merit(bets: Bets, limits: Limits) -> tuple[float, float]:
    ruin = Risk(bets.game, limits.bankroll / bets.unit).for_life
    return safety_then_win(ruin=ruin, accepted_risk=limits.risk, win=bets.money_a_round)


def safety_then_win(*, ruin: float, accepted_risk: float, win: float) -> tuple[float, float]:
    """Returns what ways of playing are ranked by. All those within the risk are equally safe."""
    return -max(ruin, accepted_risk), win
