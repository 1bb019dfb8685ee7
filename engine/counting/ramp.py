"""Bet ramps: how many units to bet at each count."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine.blackjack.composition import full_shoe
from engine.counting.catalog import HI_LO
from engine.counting.notation import format_count
from engine.counting.scale import Scale
from engine.counting.system import System
from engine.errors import BadInput

MOST_STEPS = 30
MOST_HANDS = 2  # that one player bets on

_LEAST_LIKENESS = 0.3  # to Hi-Lo, as a correlation; below it a count is no guide to betting


class Stake(NamedTuple):
    """What is bet in one round. As a string it is `4`, or for two hands of 4 units, `2x4`."""

    units: float  # on each hand; 0 sits the round out
    hands: int = 1

    @property
    def total(self) -> float:
        """The units on all hands together."""
        return self.units * self.hands

    def __str__(self) -> str:
        return f"{self.units:g}" if self.hands == 1 else f"{self.hands}x{self.units:g}"


@dataclass(frozen=True, slots=True)
class Ramp:
    """How many units to bet at each count, on how many hands, and when to leave the shoe.

    Each step is a count and its units on each hand, in rising order of count. A step holds from its
    count up to the next step's, and the first step also holds below its count.
    """

    steps: tuple[tuple[float, float], ...]
    on_two_hands: tuple[float, ...] = ()  # the counts of the steps that play a second hand
    leave_at: float | None = None  # at this count and below, the player goes to a fresh shoe

    @classmethod
    def of(cls, stakes: Mapping[float, Stake], leave_at: float | None = None) -> "Ramp":
        """Makes a ramp with a step for each of these counts, which are in rising order."""
        return cls(
            steps=tuple((count, stake.units) for count, stake in stakes.items()),
            on_two_hands=tuple(count for count, stake in stakes.items() if stake.hands > 1),
            leave_at=leave_at,
        )

    @property
    def stakes(self) -> dict[float, Stake]:
        """The stake of each step, by its count."""
        return {count: self.stake(count) for count, _ in self.steps}

    @property
    def most_units(self) -> float:
        """The largest bet on one hand."""
        return max(units for _, units in self.steps)

    @property
    def most_hands(self) -> int:
        return MOST_HANDS if self.on_two_hands else 1

    @property
    def sits_out(self) -> bool:
        """Whether it bets nothing at some count."""
        return any(units == 0 for _, units in self.steps)

    def stake(self, count: float) -> Stake:
        """Returns the bet at a count, for a player who stays. `leaves` says whether they do."""
        step_count, bet = self.steps[0]
        for start, units in self.steps:
            if count >= start:
                step_count = start
                bet = units
        return Stake(bet, hands=MOST_HANDS if step_count in self.on_two_hands else 1)

    def units(self, count: float) -> float:
        """Returns the bet on each hand at a count. A bet of 0 sits the round out."""
        return self.stake(count).units

    def hands(self, count: float) -> int:
        return self.stake(count).hands

    def leaves(self, count: float) -> bool:
        """Says whether the player goes to a fresh shoe at this count."""
        return self.leave_at is not None and count <= self.leave_at

    def flattened(self) -> "Ramp":
        """Returns a ramp that plays the same hands and leaves alike, with one unit on each hand.

        Ramps that are the same once flattened are dealt the same cards.
        """
        if self.leave_at is None and not self.on_two_hands:
            return FLAT
        stakes: dict[float, Stake] = {}
        hands_before = None
        for count, stake in self.stakes.items():
            if stake.hands != hands_before:
                stakes[count] = Stake(1, stake.hands)
            hands_before = stake.hands
        return Ramp.of(stakes, self.leave_at)

    def __str__(self) -> str:
        if self == FLAT:
            return "flat"
        written = [f"{count:g}:{stake}" for count, stake in self.stakes.items()]
        if self.leave_at is not None:
            return " ".join([f"{self.leave_at:g}:leave", *written])
        (first_count, first_units), *raises = self.steps
        if not raises and first_count == 1 and first_units > 1:
            return f"0:{self.stake(1)}"  # since a lone `1:12` is how books write a spread
        return " ".join(written)


@dataclass(frozen=True, slots=True)
class Spread:
    """A least and a most bet, in units. It stands for the best rising ramp between the two."""

    least: int
    most: int

    def is_money_at(self, minimum: float) -> bool:
        """Says whether it is money with no signs, as `25-400` is where the minimum is 25."""
        return self.least > 1 and self.least >= minimum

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


def check_leaving(leave_at: float | None, system: System, decks: int) -> None:
    """Raises BadInput if a player would leave a shoe before its first round."""
    fresh_count = system.initial_count(decks) - system.zero(decks)
    if leave_at is not None and leave_at >= fresh_count:
        raise BadInput(
            f"A fresh shoe starts at {format_count(fresh_count)}, so if you left at "
            f"{format_count(leave_at)} and below, you would never play. Leave at a lower count."
        )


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
