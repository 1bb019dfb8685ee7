"""Which changes to a run are worth trying, and what differs between two runs."""

from fractions import Fraction

from engine.analysis.simulation.tally import Yield
from engine.blackjack.rulebook import BLACKJACK_PAYS, PENETRATION, Variant
from engine.blackjack.rules import Rules
from engine.strategy.indices import Index, Indices

_FULL_PAYOUT = Fraction(3, 2)
_SHORT_PAYOUT = Fraction(6, 5)
_SHALLOW_PERCENT = 50
_USUAL_PERCENT = 75


def payout_to_try(rules: Rules) -> Variant[Fraction]:
    """Suggests 6:5, or 3:2 to someone who has 6:5 already."""
    if rules.blackjack_pays == _SHORT_PAYOUT:
        return BLACKJACK_PAYS.variant_for(_FULL_PAYOUT)
    return BLACKJACK_PAYS.variant_for(_SHORT_PAYOUT)


def penetration_to_try(rules: Rules) -> Variant[int | Fraction]:
    """Suggests dealing half of the shoe, or the usual depth to someone who has half already."""
    if rules.penetration == _SHALLOW_PERCENT:
        return PENETRATION.variant_for(_USUAL_PERCENT)
    return PENETRATION.variant_for(_SHALLOW_PERCENT)


def new_plays(before: Indices, after: Indices) -> tuple[Index, ...]:
    """Returns the index plays that were added, or moved to another count."""
    return tuple(index for index in after.plays if index not in before.plays)


def is_better_for_its_risk(before: Yield, after: Yield) -> bool | None:
    """Says whether the later game has the higher SCORE, or None unless both games win."""
    if not before.score or not after.score:
        return None
    return after.score > before.score
