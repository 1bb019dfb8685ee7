"""Bet ramps: how many units to bet at each count."""

import math
import re
from dataclasses import dataclass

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


def read_ramp(text: str) -> Ramp | Spread:
    """Reads `flat`, a spread such as `1-12`, or steps such as `1:1 2:2 3:4`."""
    text = re.sub(r" ?: ?", ":", tidy(text).casefold())
    if text == "flat":
        return FLAT
    if ends := re.fullmatch(r"(?P<least>\d{1,9}) ?(?:-|to) ?(?P<most>\d{1,9})", text):
        least = int(ends["least"])
        most = int(ends["most"])
        if not 1 <= least <= most <= _MOST_UNITS:
            raise BadInput(f"A spread rises, between 1 and {_MOST_UNITS} units, unlike {{}}.", text)
        return Spread(least, most)
    words = re.findall(r"[^ ,;]+", text)
    # One step too many is enough to refuse a ramp, so no more are read.
    steps = sorted(_read_step(word) for word in words[: _MOST_STEPS + 1])
    counts = {count for count, _ in steps}
    if len(counts) < len(steps):
        raise BadInput("That ramp gives one count twice.")
    if len(steps) > _MOST_STEPS or all(units == 0 for _, units in steps):
        raise BadInput(f"A ramp has up to {_MOST_STEPS} steps, and bets something in one of them.")
    return Ramp(tuple(steps))


def read_ramp_choice(text: str) -> RampChoice:
    """Reads a ramp, a spread, or the word `default`."""
    if text.casefold() == "default":
        return DefaultRamp()
    return read_ramp(text)


def _read_step(word: str) -> tuple[float, float]:
    match [parse_count(part) for part in word.split(":")]:
        case [float(count), float(units)] if 0 <= units <= _MOST_UNITS:
            return count, units
    raise BadInput(f"{{}} should be a count and 0 to {_MOST_UNITS} units, such as 3:4.", word)


def default_ramp(system: System, decks: int) -> Ramp:
    """Returns Hi-Lo's ramp, moved to the counts at which `system` sees the same shoes.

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

    (_, least), (first_raise_at, first_raise), *later_raises = HI_LO_RAMP.steps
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
