"""Which changes to a run are worth trying, and what differs between two runs."""

from dataclasses import replace
from fractions import Fraction

from engine.analysis.simulation.run import MOST_HANDS_UNASKED, Run, target_error
from engine.analysis.simulation.tally import Yield
from engine.blackjack.rulebook import BLACKJACK_PAYS, PENETRATION, Variant
from engine.blackjack.rules import Rules
from engine.simulation.choices import Length
from engine.strategy.indices import Index, Indices

_FULL_PAYOUT = Fraction(3, 2)
_SHORT_PAYOUT = Fraction(6, 5)
_SHALLOW_PERCENT = 50
_USUAL_PERCENT = 75
_CLEARLY_ROUGHER = 1.5  # times the error
_TIMES_THE_ROUNDS_TO_HALVE_AN_ERROR = 4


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
    """Says whether a run is clearly less exact than one that goes on until its win is known."""
    return run.result.standard_error > _CLEARLY_ROUGHER * target_error(run.result)


def length_to_refine(run: Run) -> int | Length:
    """Returns how long to play a run again: until it is known, unless that would stop no later."""
    most_rounds_unasked = MOST_HANDS_UNASKED // run.scenario.players
    if run.tally.has_luck_left_in or run.tally.rounds < most_rounds_unasked:
        return Length.UNTIL_KNOWN
    return _TIMES_THE_ROUNDS_TO_HALVE_AN_ERROR * run.tally.rounds


def is_played_again(before: Run, after: Run) -> bool:
    """Says whether two runs differ only in their length."""
    return replace(before.scenario, rounds=after.scenario.rounds) == after.scenario


def run_that_blurs(before: Run, after: Run) -> Run | None:
    """Returns the one of two runs whose luck is left in, if that hides what a change is worth.

    Two such runs share their luck, and a run that was only played again has no change to hide.
    """
    with_luck = [run for run in (before, after) if run.tally.has_luck_left_in]
    if len(with_luck) != 1 or is_played_again(before, after):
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
