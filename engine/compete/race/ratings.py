"""Racers' ratings, by openskill's Plackett-Luce model."""

from collections.abc import Mapping
from dataclasses import dataclass

from openskill.models import PlackettLuce

from engine.compete.race.scoring import Race, Racer

_MODEL = PlackettLuce()
_SHOWN_FOR_A_NEWCOMER = 1000
_SHOWN_FOR_EACH_POINT = 40


@dataclass(frozen=True, slots=True)
class Rating:
    """An estimate of a racer's skill, with its standard deviation. A newcomer has the defaults."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> int:
        """The figure on the board, which stands three deviations below the estimate."""
        cautious = _MODEL.rating(self.mu, self.sigma).ordinal()
        return round(_SHOWN_FOR_A_NEWCOMER + _SHOWN_FOR_EACH_POINT * cautious)


@dataclass(frozen=True, slots=True)
class RatingChange:
    before: Rating
    after: Rating


def rate(race: Race, ratings: Mapping[Racer, Rating]) -> dict[Racer, RatingChange]:
    """What a finished race does to its racers' ratings. It leaves out those that do not move."""
    if not race.is_rated:
        return {}
    placings = [placing for placing in race.placings() if placing.racer.is_rated]
    racers = [placing.racer for placing in placings]
    teams_of_one = [[_MODEL.rating(ratings[racer].mu, ratings[racer].sigma)] for racer in racers]
    moved = _MODEL.rate(teams_of_one, ranks=[placing.place for placing in placings])
    return {
        racer: RatingChange(before=ratings[racer], after=Rating(new.mu, new.sigma))
        for racer, [new] in zip(racers, moved, strict=True)
    }
