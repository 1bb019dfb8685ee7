"""Says what training a plan has changed, and where to practise it."""

from dataclasses import replace

from engine.analysis.index_sets import write_index_choice
from engine.blackjack.shorthand import packed, shorthand
from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, bold, message, to_type
from engine.counting.catalog import shortest_name
from engine.planning.plan import Plan
from engine.planning.views.words import game_name
from engine.players.drill_settings import AceCount
from engine.players.profile import Profile
from engine.simulation.views.results import counting_summary, indices_summary
from engine.wording.buttons import COURSE, HOME
from engine.wording.phrases import rules_line
from engine.wording.ramps import ramp_lines

_TEST_OUT = command_button("Test-out", "course testout")
_SITTING_OUT_IN_THE_TEST_OUT = "Only the test-out has you bet one unit where the card sits out."


def now_training(
    plan: Plan, rank: int, *, before: Profile, after: Profile, table_options: str, name_tag: Text
) -> Message:
    """Says what is now taught. `table_options` open a table that takes all of the game's bets."""
    trip = plan.trip
    game = plan.game(rank)
    drills = [command_button("Drill bets", "drill bet")]
    if game.scenario.indices.plays:
        drills.append(command_button("Drill indices", "drill index"))
    drills.append(command_button("Drill the chart", "drill strategy"))
    rules = packed(game.casino_game.rules)
    table = command_button("Practice table", f"table rules={rules} {table_options}")
    return message(
        (bold(f"Your game is now {game_name(trip, game.casino_game)}"), name_tag),
        "The course, the drills, the coach and the test-out now teach its card.",
        _SITTING_OUT_IN_THE_TEST_OUT if game.bets.ramp.sits_out else None,
        rules_line(game.casino_game.rules),
        ("System: ", counting_summary(game.scenario)),
        f"Indices: {indices_summary(game.scenario.indices)}",
        f"Bets, in units of {trip.written(game.bets.unit)}:",
        ramp_lines(game.bets.ramp),
        *_way_back(before, after),
        buttons=[drills, [table, _TEST_OUT], [COURSE, HOME]],
    )


def _way_back(before: Profile, after: Profile) -> list[Text]:
    """Gives the commands that restore the settings that were replaced, if any were."""
    # A ramp and indices belong to their system, so they are restored before it is changed back.
    in_plans_system = replace(before, drill=replace(before.drill, system=after.system))
    steps = [_changes(after, to=in_plans_system)]
    if before.system != after.system:
        steps.append([f"system={shortest_name(before.system)}"])
    commands = [to_type(f"/settings {' '.join(options)}") for options in steps if options]
    return ["To go back to what you had:", *commands] if commands else []


def _changes(now: Profile, *, to: Profile) -> list[str]:
    current = _as_typed(now)
    return [f"{name}={value}" for name, value in _as_typed(to).items() if value != current[name]]


def _as_typed(profile: Profile) -> dict[str, str]:
    system = profile.system
    aces = profile.drill.aces or (AceCount.ON if profile.drill.counts_aces else AceCount.OFF)
    return {
        "rules": shorthand(profile.rules),
        "estimate": profile.method.estimate,
        "rounding": profile.method.rounding,
        "aces": aces,
        "ramp": str(profile.ramps.get(system.key, "default")),
        "indices": write_index_choice(profile.indices_for(system)),
    }
