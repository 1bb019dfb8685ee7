"""How well a system's tags track what matters, by the measures of Griffin's Theory of Blackjack."""

import math
from dataclasses import dataclass
from statistics import NormalDist, correlation, pstdev

from engine.analysis.jobs import Removal, RemovalEffects
from engine.blackjack.cards import DECK_SIZE, Rank
from engine.counting.system import System

_CARDS_LEFT = 20
_NORMAL = NormalDist()


@dataclass(frozen=True, slots=True)
class Ratings:
    betting: float
    playing: float
    insurance: float


def rate(system: System, effects: RemovalEffects) -> Ratings:
    plays = (*effects.plays, effects.insurance)
    counted = sum(_gain(play, abs(_correlation(system, play))) for play in plays)
    return Ratings(
        _correlation(system, effects.betting),
        counted / sum(_gain(play, 1) for play in plays),
        _correlation(system, effects.insurance),
    )


def _by_rank(removal: Removal) -> list[float]:
    return [removal.effects[rank.points - 1] for rank in Rank]


def _correlation(system: System, removal: Removal) -> float:
    return correlation([system.mean_tag(rank) for rank in Rank], _by_rank(removal))


def _gain(play: Removal, correlation: float) -> float:
    """From leaving the usual play whenever a count this well correlated says to."""
    dealt = DECK_SIZE - _CARDS_LEFT
    swing = math.sqrt((DECK_SIZE - 1) * dealt / _CARDS_LEFT) * pstdev(_by_rank(play)) * correlation
    if swing < 1e-9:
        return 0
    z = abs(play.value) / swing
    return play.frequency * swing * (_NORMAL.pdf(z) - z * _NORMAL.cdf(-z))
