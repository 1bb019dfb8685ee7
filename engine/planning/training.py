"""Makes one game of a plan the player's own, so that everything teaches its card."""

from dataclasses import replace

from engine.analysis.index_sets import is_chart_alone
from engine.counting.system import System
from engine.planning.plan import Plan, PlannedGame
from engine.players.drill_settings import AceCount
from engine.players.profile import Profile
from engine.strategy.indices import Source

# The options of `/settings` that training a plan changes.
SETTINGS_TRAINED = ("rules", "system", "estimate", "rounding", "aces", "ramp", "indices")


def trained(profile: Profile, plan: Plan, game: PlannedGame, system: System) -> Profile:
    """Returns the profile with a game's rules, bets and indices, and the plan's way of counting.

    `system` is the plan's, as the player now has it in their library.
    """
    aces = profile.drill.aces
    if plan.trip.bets_by_aces:
        aces = AceCount.BETS
    elif aces is AceCount.BETS:
        aces = AceCount.ON
    indices = plan.trip.indices_for(game.casino_game)
    if is_chart_alone(indices):
        indices = Source.CHART  # or the course would go on to indices that are not on the card
    return replace(
        profile,
        drill=replace(profile.drill, system=system, aces=aces),
        rules=game.casino_game.rules,
        method=plan.trip.method,
        ramps={**profile.ramps, system.key: game.bets.ramp},
        indices={**profile.indices, system.key: indices},
    )
