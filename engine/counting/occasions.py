"""How often a counter meets each count, over the part of a shoe that is dealt."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from statistics import NormalDist
from typing import NamedTuple

from engine.blackjack.cards import DECK_SIZE
from engine.counting.ramp import HI_LO_RAMP
from engine.counting.scale import SHARE_DEALT, Scale
from engine.counting.true_count import TrueCountMethod

_DEPTHS = 12
# The running counts that are sampled at each depth, in standard deviations from the average one.
_DEVIATIONS = [step / 5 + 0.1 for step in range(-20, 20)]


class Occasion(NamedTuple):
    """One running count at one depth of the shoe."""

    at_half: float  # the count that means the same with half of the shoe unseen
    weight: float  # its chance, times the units that a 1-12 ramp has out


@lru_cache(maxsize=32)
def occasions_by_count(scale: Scale, method: TrueCountMethod) -> Mapping[int, Sequence[Occasion]]:
    """Returns the occasions on which a counter meets each working count, and so plays by it.

    It samples the depths evenly, and the counts at each by a normal distribution.
    """
    size = scale.decks * DECK_SIZE
    chances = [NormalDist().pdf(deviations) for deviations in _DEVIATIONS]
    total = _DEPTHS * math.fsum(chances)
    sampled: dict[int, list[Occasion]] = {}
    for depth in range(_DEPTHS):
        unseen = round(size * (1 - SHARE_DEALT * (depth + 0.5) / _DEPTHS))
        counts = scale.running_counts(unseen)
        for deviations, chance in zip(_DEVIATIONS, chances, strict=True):
            running = counts.mean + deviations * counts.stdev
            at_half = scale.meaning_at_half(running, unseen)
            units = HI_LO_RAMP.units((at_half - scale.neutral) / scale.hi_lo_point)
            working = method.true_count(running, unseen) if scale.balanced else round(running)
            occasion = Occasion(at_half, weight=units * chance / total)
            sampled.setdefault(working, []).append(occasion)
    return sampled
