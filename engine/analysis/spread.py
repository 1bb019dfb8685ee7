"""Turns a spread, such as 1-12, into a ramp."""

import math
from itertools import pairwise
from statistics import NormalDist

from engine.analysis.jobs import Removal
from engine.blackjack.cards import DECK_SIZE
from engine.blackjack.composition import full_shoe
from engine.counting.ramp import Ramp, Spread
from engine.counting.scale import Scale

_REACH = 4  # standard deviations of the count


def best_ramp(spread: Spread, scale: Scale, ev: float, betting: Removal) -> Ramp:
    """The whole-unit ramp with the highest SCORE, by a linear estimate of the edge at each count.

    The best bets are proportional to the edge, so only the proportion is searched for.
    """
    counts = NormalDist(scale.neutral, scale.deviation)
    reach = _REACH * scale.deviation
    whole = range(math.floor(scale.neutral - reach), math.ceil(scale.neutral + reach) + 1)
    middles = [count + 0.5 * scale.balanced for count in whole]  # a true count is floored
    chances = [counts.pdf(count) for count in middles]
    edges = [ev + _shift(scale, count, betting) for count in middles]

    def bets(per_edge: float) -> list[int]:
        return [min(max(round(per_edge * edge), spread.least), spread.most) for edge in edges]

    def score(units: list[int]) -> float:
        win = sum(p * bet * edge for p, bet, edge in zip(chances, units, edges, strict=True))
        return win / math.sqrt(sum(p * bet * bet for p, bet in zip(chances, units, strict=True)))

    best = max((bets(spread.least * 10 * 1.03**n) for n in range(300)), key=score)
    rises = [
        (c, bet) for c, (last, bet) in zip(whole[1:], pairwise(best), strict=True) if bet > last
    ]
    return Ramp(((rises[0][0] - 1 if rises else 0, best[0]), *rises))


def _shift(scale: Scale, count: float, betting: Removal) -> float:
    """The edge that the average shoe at `count` adds to a full one's."""
    shoe = scale.average_shoe(count, full_shoe(scale.decks))
    missing = (
        had - has * DECK_SIZE / sum(shoe) for had, has in zip(full_shoe(1), shoe, strict=True)
    )
    return sum(cards * effect for cards, effect in zip(missing, betting.effects, strict=True))
