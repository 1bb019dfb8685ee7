"""Bet ramps: how many units to bet at each count."""

import math
import re
from dataclasses import dataclass
from itertools import pairwise

from engine.blackjack.composition import full_shoe
from engine.counting.catalog import HI_LO
from engine.counting.notation import parse_count
from engine.counting.scale import Scale
from engine.counting.system import System
from engine.errors import BadInput
from engine.text import tidy

_MOST_STEPS = 30
_MOST_UNITS = 1000
_LEAST_LIKENESS = 0.3  # to Hi-Lo, as a correlation; below it a count is no guide to betting


@dataclass(frozen=True, slots=True)
class Ramp:
    """Each (count, units) holds from its count upward, and the first below it too."""

    steps: tuple[tuple[float, float], ...]

    def units(self, count: float) -> float:
        """0 sits the round out."""
        reached = [units for start, units in self.steps if count >= start]
        return reached[-1] if reached else self.steps[0][1]

    def __str__(self) -> str:
        return "flat" if self == FLAT else " ".join(f"{c:g}:{u:g}" for c, u in self.steps)


@dataclass(frozen=True, slots=True)
class Spread:
    """Stands for the best rising ramp between two bets."""

    least: int
    most: int

    def __str__(self) -> str:
        return f"{self.least}-{self.most}"


FLAT = Ramp(((0, 1),))
HI_LO_RAMP = Ramp(((1, 1), (2, 2), (3, 4), (4, 6), (5, 8), (6, 10), (7, 12)))


def read_ramp(text: str) -> Ramp | Spread:
    text = re.sub(r" ?: ?", ":", tidy(text).casefold())
    if text == "flat":
        return FLAT
    if found := re.fullmatch(r"(\d+) ?(?:-|to) ?(\d+)", text):
        if not 1 <= int(found[1]) <= int(found[2]) <= _MOST_UNITS:
            raise BadInput(f"A spread rises, between 1 and {_MOST_UNITS} units, unlike {{}}.", text)
        return Spread(int(found[1]), int(found[2]))
    steps = sorted(_step(word) for word in re.findall(r"[^ ,;]+", text))
    if any(lower[0] == higher[0] for lower, higher in pairwise(steps)):
        raise BadInput("That ramp gives one count twice.")
    if len(steps) > _MOST_STEPS or not any(units for _, units in steps):
        raise BadInput(f"A ramp has up to {_MOST_STEPS} steps, and bets something in one of them.")
    return Ramp(tuple(steps))


def _step(word: str) -> tuple[float, float]:
    match [parse_count(part) for part in word.split(":")]:
        case [float(count), float(units)] if 0 <= units <= _MOST_UNITS:
            return count, units
    raise BadInput(f"{{}} should be a count and 0 to {_MOST_UNITS} units, such as 3:4.", word)


def default_ramp(system: System, decks: int) -> Ramp:
    """Hi-Lo's ramp, moved to the counts at which `system` sees the same shoes."""
    scale, hi_lo = Scale.of(system, decks), Scale.of(HI_LO, decks)
    one_up = scale.average_shoe(scale.neutral + 1, full_shoe(decks))
    tags_unseen = sum(tag * cards for tag, cards in zip(hi_lo.tags, one_up, strict=True))
    hi_lo_points = -tags_unseen / (decks / 2)
    if hi_lo_points * scale.hi_lo_point < _LEAST_LIKENESS:
        return FLAT
    (_, least), *raises = HI_LO_RAMP.steps
    counts = [math.floor(scale.neutral + count / hi_lo_points + 0.5) for count, _ in raises]
    first = system.key_counts.get(decks, counts[0])
    # Where steps fall on one count, the smallest bet stands.
    steps: dict[float, float] = {first - 1: least}
    for count, (_, units) in zip([first, *counts[1:]], raises, strict=True):
        if count >= first:
            steps.setdefault(count, units)
    return Ramp(tuple(steps.items()))
