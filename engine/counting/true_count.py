"""The true count is the running count for each deck unseen, worked out as a player would."""

import math
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from engine.blackjack.cards import DECK_SIZE


class Estimate(StrEnum):
    """How finely a player judges the decks that are left."""

    DECK = "deck"
    HALF = "half"
    QUARTER = "quarter"
    EXACT = "exact"


class Rounding(StrEnum):
    """How a player makes a true count whole: downward, toward 0, or to the nearest."""

    FLOOR = "floor"
    TRUNCATE = "truncate"
    ROUND = "round"

    def index_for(self, exact: float) -> int:
        """Returns the whole count that takes effect nearest to an exact one, once it is rounded.

        A floored -1 begins at -1, a rounded one at -1.5, and a truncated one just above -2. No
        truncated count begins at 0, so that index stays as it is, as in the published lists.
        """
        nearest = math.floor(exact + 0.5)
        match self:
            case Rounding.FLOOR:
                return nearest
            case Rounding.TRUNCATE:
                return nearest + 1 if nearest < 0 else nearest
            case Rounding.ROUND:
                return math.floor(exact) + 1


_STEP_IN_CARDS = {Estimate.DECK: 52, Estimate.HALF: 26, Estimate.QUARTER: 13, Estimate.EXACT: 1}


@dataclass(frozen=True, slots=True)
class TrueCountMethod:
    """One player's way of turning a running count into a true count."""

    estimate: Estimate = Estimate.HALF
    rounding: Rounding = Rounding.FLOOR

    def changed(
        self, *, estimate: Estimate | None = None, rounding: Rounding | None = None
    ) -> "TrueCountMethod":
        """Returns this method, with whichever of its parts are given in place of its own."""
        return TrueCountMethod(estimate or self.estimate, rounding or self.rounding)

    @property
    def step(self) -> int:
        """The fewest cards that the estimate tells apart."""
        return _STEP_IN_CARDS[self.estimate]

    def decks(self, cards_unseen: int) -> Fraction:
        """Estimates the decks left, to the nearest step and never less than one step."""
        steps = max(_nearest(Fraction(cards_unseen, self.step)), 1)
        return Fraction(steps * self.step, DECK_SIZE)

    def true_count(self, running: float, cards_unseen: int) -> int:
        """Divides the running count by the estimated decks left, and rounds it."""
        # A float could fall just short of a whole number, and then be rounded down.
        exact = Fraction(running) / self.decks(cards_unseen)
        match self.rounding:
            case Rounding.FLOOR:
                return math.floor(exact)
            case Rounding.TRUNCATE:
                return math.trunc(exact)
            case Rounding.ROUND:
                return _nearest(exact)


def _nearest(value: Fraction) -> int:
    """Rounds to the nearest whole number. Halves go upward."""
    return math.floor(value + Fraction(1, 2))
