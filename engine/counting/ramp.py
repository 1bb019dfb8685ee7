"""Bet ramps: how many units to bet at each count."""

import math
from dataclasses import dataclass

from engine.blackjack.composition import full_shoe
from engine.counting.catalog import HI_LO
from engine.counting.scale import Scale
from engine.counting.system import System

_LEAST_LIKENESS = 0.3  # to Hi-Lo, as a correlation; below it a count is no guide to betting


@dataclass(frozen=True, slots=True)
class Ramp:
    """How many units to bet at each working count.

    Each step is a count and its units, in rising order of count. A step holds from its count up
    to the next step's, and the first step also holds below its count.
    """

    steps: tuple[tuple[float, float], ...]

    def units(self, count: float) -> float:
        """Returns the bet at a count. A bet of 0 sits the round out."""
        _, bet = self.steps[0]
        for start, units in self.steps:
            if count >= start:
                bet = units
        return bet

    def __str__(self) -> str:
        if self == FLAT:
            return "flat"
        (first_count, first_units), *raises = self.steps
        if not raises and first_count == 1 and first_units > 1:
            return f"0:{first_units:g}"  # since a lone `1:12` is how books write a spread
        return " ".join(f"{count:g}:{units:g}" for count, units in self.steps)


@dataclass(frozen=True, slots=True)
class Spread:
    """A least and a most bet, in units. It stands for the best rising ramp between the two."""

    least: int
    most: int

    def __str__(self) -> str:
        return f"{self.least}-{self.most}"


@dataclass(frozen=True, slots=True)
class DefaultRamp:
    """A request for the system's default ramp, in place of any that was saved or played."""


RampChoice = Ramp | Spread | DefaultRamp

FLAT = Ramp(((0, 1),))
HI_LO_RAMP = Ramp(((1, 1), (2, 2), (3, 4), (4, 6), (5, 8), (6, 10), (7, 12)))
# With few decks the edge comes at a lower count and more often, so a smaller spread is enough.
_HI_LO_RAMPS_FOR_FEW_DECKS = {
    1: Ramp(((0, 1), (1, 2), (2, 3), (3, 4))),
    2: Ramp(((0, 1), (1, 2), (2, 4), (3, 6), (4, 8))),
}


def hi_lo_ramp_to_suit(decks: int) -> Ramp:
    """Returns the Hi-Lo ramp that suits a game of this many decks."""
    return _HI_LO_RAMPS_FOR_FEW_DECKS.get(decks, HI_LO_RAMP)


def default_ramp(system: System, decks: int, hi_lo_ramp: Ramp = HI_LO_RAMP) -> Ramp:
    """Returns a Hi-Lo ramp, moved to the counts at which `system` sees the same shoes.

    Where a key count is published, the first raise comes there. A system that is too unlike Hi-Lo
    bets flat.
    """
    scale = Scale.of(system, decks)
    worth = _worth_in_hi_lo(scale)
    likeness = worth * scale.hi_lo_point
    if likeness < _LEAST_LIKENESS:
        return FLAT

    def own_count(hi_lo_count: float) -> int:
        return math.floor(scale.neutral + hi_lo_count / worth + 0.5)

    (_, least), (first_raise_at, first_raise), *later_raises = hi_lo_ramp.steps
    key_count = system.key_counts.get(decks, own_count(first_raise_at))
    steps = {key_count - 1: least, key_count: first_raise}
    for hi_lo_count, units in later_raises:
        count = own_count(hi_lo_count)
        if count >= key_count:
            steps.setdefault(count, units)  # where steps fall on one count, the smallest bet stands
    return Ramp(tuple(steps.items()))


def _worth_in_hi_lo(scale: Scale) -> float:
    """Returns Hi-Lo's true count in the average shoe at one point above a scale's neutral count."""
    unseen = scale.average_shoe(scale.neutral + 1, full_shoe(scale.decks))
    hi_lo = Scale.of(HI_LO, scale.decks)
    tags_unseen = sum(tag * cards for tag, cards in zip(hi_lo.tags, unseen, strict=True))
    return -tags_unseen / (scale.decks / 2)
