"""What a run came to."""

import math
from collections.abc import Mapping

from engine.analysis.simulation.run import Run
from engine.analysis.simulation.tally import ROUNDS_AN_HOUR, Yield
from engine.blackjack.shorthand import token_of
from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Span, Text, bold, message
from engine.counting.notation import format_count
from engine.counting.ramp import FLAT, Spread
from engine.simulation.views.figures import amount, known
from engine.strategy.indices import Indices
from engine.text import large
from engine.wording.phrases import columns, rules_line, system_name

SIMULATE = command_button("▶️ Simulate", "simulate")
BENCHMARK = command_button("Benchmark game", "simulate game=benchmark")
RUNS = command_button("My runs", "runs")
NO_RUNS = message(
    "You have no runs yet. Simulate your game first.", buttons=[[SIMULATE, BENCHMARK]]
)

# Bets move with the count, which is slow to change, so they settle later than the results do.
_SLOWER_TO_SETTLE = 10


def result(run: Run, name: Text) -> Message:
    scenario, flat = run.scenario, run.tally.price(FLAT)
    ways = {"flat": flat} if run.ramp == FLAT else {"flat": flat, "ramp": run.result}
    return message(
        (bold(f"Run {run.id}"), name),
        bold(verdict(run.result, scenario.unit)),
        table({label: (game, run) for label, game in ways.items()}),
        f"EV, SD and bets are in units. An hour is {ROUNDS_AN_HOUR} rounds.",
        _terms(run.result),
        "",
        rules_line(scenario.rules),
        *((f"{label}: ", value) for label, value in setup(run).items()),
        buttons=next_steps(run),
    )


def hourly(game: Yield, unit: float, sign: str = "") -> str:
    scale = ROUNDS_AN_HOUR * unit
    value = game.ev if sign else abs(game.ev)
    return known(value * scale, game.standard_error * scale, sign=sign, places=2)


def verdict(game: Yield, unit: float) -> str:
    if not game.average_bet:
        return "You sat out every round, so you would neither win nor lose."
    if not game.is_clear:
        return "This result cannot be told from zero. More rounds may settle it."
    verb = "win" if game.ev > 0 else "lose"
    return f"At {amount(unit)} a unit, you would {verb} about {hourly(game, unit)} an hour."


def table(ways: Mapping[str, tuple[Yield, Run]]) -> Span:
    labels = ("", "EV a round", "± error", "SD", "Average bet", "Edge", "An hour", "SCORE", "N0")
    cells = [(label, *_column(*way)) for label, way in ways.items()]
    return columns(list(zip(labels, *cells, strict=True)))


def _column(game: Yield, run: Run) -> tuple[str, ...]:
    error = game.standard_error or 1 / math.sqrt(run.tally.rounds)
    slow_error = _SLOWER_TO_SETTLE * error
    flat = game.average_bet == 1

    def if_winning(value: float | None) -> str:
        return known(value, 2 * value * error / game.ev) if value and game.is_clear else "–"

    return (
        known(game.ev, error, sign="+"),
        known(error, error),
        known(game.sd, slow_error, places=2),
        "1" if flat else known(game.average_bet, slow_error, places=2),
        known(100 * game.edge, 100 * error / (game.average_bet or 1), sign="+") + "%",
        hourly(game, run.scenario.unit, "+"),
        if_winning(game.score),
        if_winning(game.n0),
    )


def _terms(game: Yield) -> str | None:
    if not (game.score and game.is_clear):
        return None
    return "SCORE ranks games: 50 is a good one. After N0 rounds, 5 in 6 players are ahead."


def setup(run: Run) -> dict[str, Text]:
    it = run.scenario
    within = f" (best within {it.betting})" if isinstance(it.betting, Spread) else ""
    method = f", {it.method.estimate} estimate, {it.method.rounding}" * it.system.balanced
    return {
        "System": (system_name(it.system), method),
        "Ramp": f"{run.ramp}{within}",
        "Indices": _indices(it.indices),
        "Unit": amount(it.unit),
        "Players": str(it.players),
        "Rounds": f"{large(it.rounds)}, seed {it.seed}",
    }


def _indices(indices: Indices) -> str:
    insurance = indices.insurance
    return ", ".join(
        [
            f"{len(indices.plays)} {indices.source}" if indices.plays else "chart only",
            "no insurance" if insurance is None else f"insurance at {format_count(insurance)}",
        ]
    )


def next_steps(run: Run) -> list[list[Button]]:
    it = run.scenario

    def attempt(label: str, change: str) -> Button:
        return command_button(label, f"simulate run={run.id} change={change}")

    pays = "3:2" if token_of(it.rules, "blackjack_pays") == "6:5" else "6:5"
    depth = "75%" if it.rules.penetration == 50 else "50%"
    tries = [attempt(f"Try {pays}", pays), attempt(f"Try {depth} dealt", depth)]
    if it.indices.insurance is None:
        # +3 is Hi-Lo's index, and would be a wrong number in most other systems.
        tries.append(attempt("Try insurance", "insurance"))
    steps = [command_button("💰 Bankroll", f"bankroll run={run.id}")]
    if not isinstance(it.betting, Spread):
        steps.append(command_button("Best 1-12 ramp", f"simulate run={run.id} ramp=1-12"))
    return [tries, steps, [RUNS, BENCHMARK]]
