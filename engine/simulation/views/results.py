"""Says what a run came to. The other views of runs are built from its parts."""

from collections.abc import Mapping

from engine.analysis.index_sets import name_of
from engine.analysis.simulation.run import Run, Scenario
from engine.analysis.simulation.tally import ROUNDS_AN_HOUR, Yield
from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Span, Text, bold, message, to_type
from engine.counting.notation import format_count
from engine.counting.ramp import FLAT, Spread
from engine.simulation.comparing import (
    is_worth_refining,
    length_to_refine,
    payout_to_try,
    penetration_to_try,
)
from engine.simulation.precision import error_of_square, errors_of
from engine.simulation.views.figures import known, roughly
from engine.strategy.indices import Indices, Source
from engine.text import amount, large
from engine.wording.buttons import GLOSSARY, HOME, explain_rules_button
from engine.wording.phrases import columns, rules_line, system_name

SIMULATE = command_button("▶️ Simulate", "simulate")
BENCHMARK = command_button("Benchmark game", "simulate game=benchmark")
RUNS = command_button("My runs", "runs")
NO_RUNS = message(
    "You have no runs yet. Simulate your game first.", buttons=[[SIMULATE, BENCHMARK]]
)

NO_FIGURE = "–"


def result(run: Run, name_tag: Text) -> Message:
    """Shows a run's figures beside those of flat betting, and how it was set up."""
    ways = {"flat": (run.flat_result, run)}
    if run.ramp != run.scenario.seating:
        ways["ramp"] = (run.result, run)
    setup_lines = [(f"{label}: ", value) for label, value in setup(run).items()]
    return message(
        (bold(f"Run {run.id}"), name_tag),
        bold(verdict(run.result, run.scenario.unit)),
        table(ways),
        f"EV, SD and bets are in units. An hour is {ROUNDS_AN_HOUR} rounds.",
        None if run.tally.has_luck_left_in else "Luck is taken out of the EV, but not the SD.",
        *_hands_and_leaving(run),
        _score_explained(run.result),
        ("This run is rough. ", how_to_refine(run)) if is_worth_refining(run) else None,
        "",
        rules_line(run.scenario.rules),
        *setup_lines,
        buttons=next_steps(run),
    )


def hourly(game: Yield, unit: float, sign: str = "") -> str:
    """Writes the money won or lost in an hour: signed if `sign` is "+", and otherwise its size."""
    scale = ROUNDS_AN_HOUR * unit
    ev = game.ev if sign else abs(game.ev)
    return known(ev * scale, game.standard_error * scale, sign=sign, places=2)


def hourly_error(game: Yield, unit: float) -> str:
    """Writes the standard error of what is won in an hour, in money."""
    error = game.standard_error * ROUNDS_AN_HOUR * unit
    return known(error, error)


def verdict(game: Yield, unit: float) -> str:
    """Says in a sentence whether the game wins, and how much."""
    if not game.average_bet:
        return "You sat out every round, so you would neither win nor lose."
    if not game.is_clear:
        return "This result cannot be told from zero. More rounds may settle it."
    verb = "win" if game.ev > 0 else "lose"
    return f"At {amount(unit)} a unit, you would {verb} about {hourly(game, unit)} an hour."


def table(ways: Mapping[str, tuple[Yield, Run]]) -> Span:
    """Sets ways of playing side by side. Each heading has a result, and the run that it is from."""
    figures_by_way = [_figures(game, run) for game, run in ways.values()]
    rows = [["", *ways]]
    for label in figures_by_way[0]:
        rows.append([label, *(figures[label] for figures in figures_by_way)])
    return columns(rows)


def setup(run: Run) -> dict[str, Text]:
    """Describes what a run was played with, apart from the rules, under a label for each part."""
    scenario = run.scenario
    ramp = str(run.ramp)
    if isinstance(scenario.betting, Spread):
        ramp += f" (best within {scenario.betting})"
    return {
        "System": counting_summary(scenario),
        "Ramp": ramp,
        "Indices": indices_summary(scenario.indices),
        "Unit": amount(scenario.unit),
        "Players": str(scenario.players),
        "Rounds": f"{large(scenario.rounds)}, seed {scenario.seed}",
    }


def next_steps(run: Run) -> list[list[Button]]:
    """Returns the rows of buttons under a run: changes to try, uses for it, and other runs."""
    scenario = run.scenario

    def try_button(what: str, change: str) -> Button:
        return command_button(f"Try {what}", f"simulate run={run.id} change={change}")

    payout = payout_to_try(scenario.rules)
    penetration = penetration_to_try(scenario.rules)
    changes = [
        try_button(payout.token, change=payout.token),
        try_button(penetration.name, change=penetration.token),
    ]
    if scenario.indices.insurance is None:
        # It names no count: +3 is Hi-Lo's index, and would be wrong in most other systems.
        changes.append(try_button("insurance", change="insurance"))

    uses = [command_button("💰 Bankroll", f"bankroll run={run.id}")]
    if not isinstance(scenario.betting, Spread):
        uses.append(command_button("Best 1-12 ramp", f"simulate run={run.id} ramp=1-12"))
    return [
        [refine_button(run)] if is_worth_refining(run) else [],
        changes,
        uses,
        [RUNS, BENCHMARK],
        [explain_rules_button(scenario.rules), GLOSSARY, HOME],
    ]


def refine_button(run: Run) -> Button:
    """Returns a button that plays a run again, until its win is known."""
    return command_button(f"🎯 Refine run {run.id}", f"simulate {_refining_options(run)}")


def how_to_refine(run: Run) -> Text:
    """Says what the Refine button runs, since a shell has no buttons."""
    return "To refine it: ", to_type(f"/simulate {_refining_options(run)}")


def _refining_options(run: Run) -> str:
    return f"run={run.id} rounds={length_to_refine(run)}"


def _figures(game: Yield, run: Run) -> dict[str, str]:
    """Writes one column of the table, under the label of each row."""
    errors = errors_of(game, run.tally.rounds)

    def if_clearly_winning(value: float | None) -> str:
        if not value or not game.is_clear:
            return NO_FIGURE
        return known(value, error_of_square(value, game.ev, errors.ev))

    is_flat = game.average_bet == 1
    return {
        "EV a round": known(game.ev, errors.ev, sign="+"),
        "± error": known(errors.ev, errors.ev),
        "SD": known(game.sd, errors.sd, places=2),
        "Average bet": "1" if is_flat else known(game.average_bet, errors.average_bet, places=2),
        "Edge": known(100 * game.edge, 100 * errors.edge, sign="+") + "%",
        "An hour": hourly(game, run.scenario.unit, sign="+"),
        "SCORE": if_clearly_winning(game.score),
        "N0": if_clearly_winning(game.n0),
    }


def _hands_and_leaving(run: Run) -> list[str]:
    """Says what a second hand and leaving mean for the figures, if the ramp has either."""
    lines = []
    if run.ramp.flattened() != FLAT:
        lines.append("Flat is one unit on each of the same hands, in the same shoes.")
    if run.tally.shoes_abandoned:
        rounds_between = roughly(run.tally.rounds / run.tally.shoes_abandoned)
        lines.append(
            f"You leave a shoe once in {rounds_between} rounds. /plan counts the time that takes."
        )
    return lines


def _score_explained(game: Yield) -> str | None:
    if not game.score or not game.is_clear:
        return None
    return "SCORE ranks games: 50 is a good one. After N0 rounds, 5 in 6 players are ahead."


def counting_summary(scenario: Scenario) -> Text:
    """Names the system, with how its true count is found and any use of a side count."""
    method = ""
    if scenario.system.balanced:
        method = f", {scenario.method.estimate} estimate, {scenario.method.rounding}"
    if scenario.bets_by_aces and scenario.system.ace_weight:
        method += f", {scenario.system.ace_weight:g} for each extra ace when betting"
    elif scenario.bets_by_aces:
        method += " (it counts aces in full, so a side count changes no bet)"
    return system_name(scenario.system), method


def indices_summary(indices: Indices) -> str:
    if indices.top or indices.source is Source.I18:
        plays = str(name_of(indices))
    elif indices.plays:
        plays = f"{len(indices.plays)} {indices.source}"
    else:
        plays = "chart only"
    if indices.insurance is None:
        return f"{plays}, no insurance"
    return f"{plays}, insurance at {format_count(indices.insurance)}"
