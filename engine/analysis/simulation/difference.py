"""How much more one run wins than another, and how exactly that is known.

Runs that share a seed are dealt the same shoes, so they err in much the same way. Comparing them
batch by batch cancels that. Where two runs cannot be paired so, their errors are simply combined.
"""

import math
from statistics import stdev

from engine.analysis.simulation.batches import standard_error
from engine.analysis.simulation.run import Run
from engine.analysis.simulation.tally import Yield

# A stored run whose luck was left in has this many parts, unless it was too short to be paired.
_PARTS_TO_PAIR = 32


def difference(before: Run, after: Run, *, in_money: bool = False) -> Yield:
    """Returns how much more `after` wins a round than `before`, with the error of that figure.

    It is in units, or else in money, with each run at its own unit.
    """
    old_unit = before.scenario.unit if in_money else 1
    new_unit = after.scenario.unit if in_money else 1

    def gains(old: list[float], new: list[float]) -> list[float]:
        pairs = zip(old, new, strict=True)
        return [in_new * new_unit - in_old * old_unit for in_old, in_new in pairs]

    old_deviations = before.tally.deviations(before.ramp, before.scenario.flaws.bets)
    new_deviations = after.tally.deviations(after.ramp, after.scenario.flaws.bets)
    if old_deviations and new_deviations:
        error = standard_error(gains(old_deviations, new_deviations))
    elif _have_parts_to_pair(before, after):
        gain_by_part = gains(list(before.ev_by_part), list(after.ev_by_part))
        error = stdev(gain_by_part) / math.sqrt(_PARTS_TO_PAIR)
    else:
        error = math.hypot(
            before.result.standard_error * old_unit, after.result.standard_error * new_unit
        )
    gain = after.result.ev * new_unit - before.result.ev * old_unit
    return Yield(ev=gain, sd=0, standard_error=error)


def _have_parts_to_pair(before: Run, after: Run) -> bool:
    same_length = before.scenario.rounds == after.scenario.rounds
    return same_length and len(before.ev_by_part) == len(after.ev_by_part) == _PARTS_TO_PAIR
