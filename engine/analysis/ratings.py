"""How well a system's tags track what matters, by the measures of Griffin's Theory of Blackjack."""

import math
from dataclasses import dataclass
from statistics import NormalDist, correlation, pstdev

from engine.analysis.jobs import Removal, RemovalEffects
from engine.blackjack.cards import DECK_SIZE, Rank
from engine.counting.system import System

_CARDS_LEFT = 20  # of one deck: the depth at which playing efficiency is measured
_NORMAL = NormalDist()
_NEGLIGIBLE_SWING = 1e-9


@dataclass(frozen=True, slots=True)
class Ratings:
    """A counting system's three ratings. A perfect one is 1."""

    betting: float  # the tags' correlation with each card's effect on a round's EV
    playing: float  # the share that it wins of all that varying the plays could gain
    insurance: float  # the tags' correlation with each card's effect on insurance


def rate(system: System, effects: RemovalEffects) -> Ratings:
    """Rates a system's tags against the effects of removal."""
    plays = (*effects.plays, effects.insurance)
    system_gain = sum(_gain(play, abs(_tag_correlation(system, play))) for play in plays)
    perfect_gain = sum(_gain(play, count_correlation=1) for play in plays)
    return Ratings(
        betting=_tag_correlation(system, effects.betting),
        playing=system_gain / perfect_gain,
        insurance=_tag_correlation(system, effects.insurance),
    )


def _effects_by_rank(removal: Removal) -> list[float]:
    """Lists an effect for each of the 13 ranks, so that the tens' is there four times."""
    return [removal.effects[rank.points - 1] for rank in Rank]


def _tag_correlation(system: System, removal: Removal) -> float:
    return correlation([system.mean_tag(rank) for rank in Rank], _effects_by_rank(removal))


def _gain(play: Removal, count_correlation: float) -> float:
    """Returns the gain a round from leaving the usual play whenever a count says to.

    The play's value is taken to vary normally from deck to deck. The swing is the standard
    deviation of the part that the count can see, and the gain is the mean of what lies beyond 0.
    """
    dealt = DECK_SIZE - _CARDS_LEFT
    depth_factor = math.sqrt((DECK_SIZE - 1) * dealt / _CARDS_LEFT)
    swing = depth_factor * pstdev(_effects_by_rank(play)) * count_correlation
    if swing < _NEGLIGIBLE_SWING:
        return 0
    swings_to_zero = abs(play.value) / swing
    beyond_zero = _NORMAL.pdf(swings_to_zero) - swings_to_zero * _NORMAL.cdf(-swings_to_zero)
    return play.frequency * swing * beyond_zero
