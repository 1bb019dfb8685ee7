"""The running count for each deck unseen, worked out the way a player would."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from engine.blackjack.cards import DECK_SIZE


class Estimate(StrEnum):
    DECK = "deck"
    HALF = "half"
    QUARTER = "quarter"
    EXACT = "exact"


class Rounding(StrEnum):
    FLOOR = "floor"
    TRUNCATE = "truncate"
    ROUND = "round"


_STEP_IN_CARDS = {Estimate.DECK: 52, Estimate.HALF: 26, Estimate.QUARTER: 13, Estimate.EXACT: 1}


@dataclass(frozen=True, slots=True)
class TrueCountMethod:
    estimate: Estimate = Estimate.HALF
    rounding: Rounding = Rounding.FLOOR

    def changed(self, typed: Mapping[str, str]) -> "TrueCountMethod":
        return TrueCountMethod(
            Estimate(typed.get("estimate", self.estimate)),
            Rounding(typed.get("rounding", self.rounding)),
        )

    @property
    def step(self) -> int:
        """In cards."""
        return _STEP_IN_CARDS[self.estimate]

    def decks(self, cards_unseen: int) -> Fraction:
        """To the nearest step, and never less than one step."""
        step = self.step
        return Fraction(max(_nearest(Fraction(cards_unseen, step)), 1) * step, DECK_SIZE)

    def true_count(self, running: float, cards_unseen: int) -> int:
        exact = Fraction(running) / self.decks(cards_unseen)  # no float may fall just short
        match self.rounding:
            case Rounding.FLOOR:
                return math.floor(exact)
            case Rounding.TRUNCATE:
                return math.trunc(exact)
            case Rounding.ROUND:
                return _nearest(exact)


def _nearest(value: Fraction) -> int:
    """Halves go upward."""
    return math.floor(value + Fraction(1, 2))
