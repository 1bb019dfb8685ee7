"""Which changes to a run are worth trying, and what differs between two runs."""

from dataclasses import replace
from fractions import Fraction

from engine.analysis.simulation.run import Run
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


def is_worth_refining(run: Run) -> bool:
    """Says whether a run is rough, by being very short or by having its luck left in."""
    return run.tally.has_luck_left_in or not run.is_enough_to_fit


def run_that_blurs(before: Run, after: Run) -> Run | None:
    """Returns the one of two runs whose luck is left in, if that hides what a change is worth.

    Two such runs share their luck, and a run that was only played again has no change to hide.
    """
    with_luck = [run for run in (before, after) if run.tally.has_luck_left_in]
    is_the_same_game = replace(before.scenario, rounds=after.scenario.rounds) == after.scenario
    if len(with_luck) != 1 or is_the_same_game:
        return None
    return with_luck[0]


def new_plays(before: Indices, after: Indices) -> tuple[Index, ...]:
    """Returns the index plays that were added, or moved to another count."""
    return tuple(index for index in after.plays if index not in before.plays)


def is_better_for_its_risk(before: Yield, after: Yield) -> bool | None:
    """Says whether the later game has the higher SCORE, or None unless both games win."""
    if not before.score or not after.score:
        return None
    return after.score > before.score
