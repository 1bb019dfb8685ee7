"""Decides which indices a look-up goes by."""

from engine.analysis.index_sets import IndexChoice, checked_choice, is_chart_alone
from engine.blackjack.rules import Rules
from engine.counting.system import System
from engine.strategy.indices import Source


def indices_to_use(
    system: System, rules: Rules, *, asked: IndexChoice | None, saved: IndexChoice
) -> IndexChoice:
    """Returns the indices that were asked for, or else those that the player saved for the system.

    Raises BadInput if those that were asked for do not exist.
    """
    if asked is None:
        # Someone who asks about counts wants indices, even if they are graded without.
        return Source.PUBLISHED if is_chart_alone(saved) else saved
    return checked_choice(asked, system, rules, saved=saved)
