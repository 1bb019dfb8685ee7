"""Says what training a plan has changed, and where to practise it."""

from engine.analysis.index_sets import write_index_choice
from engine.blackjack.shorthand import shorthand
from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, bold, message, to_type
from engine.counting.catalog import shortest_name
from engine.planning.plan import Plan
from engine.planning.views.words import game_name
from engine.players.drill_settings import AceCount
from engine.players.profile import Profile
from engine.simulation.views.results import counting_summary, indices_summary
from engine.wording.buttons import COURSE, HOME, TABLE
from engine.wording.phrases import rules_line
from engine.wording.ramps import ramp_lines

_TEST_OUT = command_button("Test-out", "course testout")
_SITTING_OUT_IN_THE_TEST_OUT = "Only the test-out has you bet one unit where the card sits out."


def now_training(
    plan: Plan, rank: int, *, before: Profile, after: Profile, name_tag: Text
) -> Message:
    trip = plan.trip
    game = plan.game(rank)
    drills = [command_button("Drill bets", "drill bet")]
    if game.scenario.indices.plays:
        drills.append(command_button("Drill indices", "drill index"))
    drills.append(command_button("Drill the chart", "drill strategy"))
    way_back = _way_back(before, after)
    sits_out = any(units == 0 for _, units in game.bets.ramp.steps)
    return message(
        (bold(f"Your game is now {game_name(trip, game.casino_game)}"), name_tag),
        "The course, the drills, the coach and the test-out now teach its card.",
        _SITTING_OUT_IN_THE_TEST_OUT if sits_out else None,
        rules_line(game.casino_game.rules),
        ("System: ", counting_summary(game.scenario)),
        f"Indices: {indices_summary(game.scenario.indices)}",
        f"Bets, in units of {trip.written(game.bets.unit)}:",
        ramp_lines(game.bets.ramp),
        ("To go back to what you had: ", to_type(way_back)) if way_back else None,
        buttons=[drills, [TABLE, _TEST_OUT], [COURSE, HOME]],
    )


def _way_back(before: Profile, after: Profile) -> str | None:
    """Returns the command that restores the settings that were replaced, if any were."""
    old = _as_typed(before)
    changed = [f"{name}={old[name]}" for name, new in _as_typed(after).items() if new != old[name]]
    if before.system != after.system:  # whose ramp and indices are kept apart, and are untouched
        changed = [option for option in changed if not option.startswith(("ramp=", "indices="))]
    return f"/settings {' '.join(changed)}" if changed else None


def _as_typed(profile: Profile) -> dict[str, str]:
    system = profile.system
    aces = profile.drill.aces or (AceCount.ON if profile.drill.counts_aces else AceCount.OFF)
    return {
        "system": shortest_name(system),
        "rules": shorthand(profile.rules),
        "estimate": profile.method.estimate,
        "rounding": profile.method.rounding,
        "aces": aces,
        "ramp": str(profile.ramps.get(system.key, "default")),
        "indices": write_index_choice(profile.indices_for(system)),
    }
