"""What a run came to, alone or beside another."""

import math
from collections.abc import Mapping, Sequence

from engine.analysis.simulation.run import Run, difference
from engine.analysis.simulation.tally import ROUNDS_AN_HOUR, Yield
from engine.blackjack.shorthand import TOKENS, token_of
from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Span, Text, bold, message, to_type
from engine.counting.notation import format_count
from engine.counting.ramp import FLAT, Spread
from engine.strategy.index_notation import write_indices
from engine.strategy.indices import Indices, Source
from engine.text import large
from engine.views.simulation.figures import amount, columns, known
from engine.views.wording import name_of, plural, rules_line

SIMULATE = command_button("▶️ Simulate", "simulate")
BENCHMARK = command_button("Benchmark game", "simulate game=benchmark")
RUNS = command_button("My runs", "runs")
NO_RUNS = message(
    "You have no runs yet. Simulate your game first.", buttons=[[SIMULATE, BENCHMARK]]
)

_PLAYS_NAMED = 4
# Bets move with the count, which is slow to change, so they settle later than the results do.
_SLOWER_TO_SETTLE = 10


def result(run: Run, name: Text) -> Message:
    scenario, flat = run.scenario, run.tally.price(FLAT)
    ways = {"flat": flat} if run.ramp == FLAT else {"flat": flat, "ramp": run.result}
    return message(
        (bold(f"Run {run.id}"), name),
        bold(_verdict(run.result, scenario.unit)),
        table({label: (game, run) for label, game in ways.items()}),
        f"EV, SD and bets are in units. An hour is {ROUNDS_AN_HOUR} rounds.",
        _terms(run.result),
        "",
        rules_line(scenario.rules),
        *((f"{label}: ", value) for label, value in _setup(run).items()),
        buttons=_next_steps(run),
    )


def comparison(before: Run, after: Run, name: Text) -> Message:
    old, new = _setup(before), _setup(after)
    rules = [
        " → ".join(tokens)
        for rule in TOKENS
        if len(set(tokens := [token_of(run.scenario.rules, rule) for run in (before, after)])) > 1
    ]
    return message(
        (bold(f"Run {after.id} against run {before.id}"), name),
        f"Rules: {', '.join(rules)}" if rules else None,
        *(
            (f"{label}: ", old[label], " → ", new[label])
            for label in new
            if old[label] != new[label]
        ),
        _changed_plays(before.scenario.indices, after.scenario.indices),
        bold(_gain(before, after)),
        table({f"run {run.id}": (run.result, run) for run in (before, after)}),
        _verdict(after.result, after.scenario.unit),
        rules_line(after.scenario.rules),
        buttons=[[command_button(f"Open run {after.id}", f"runs {after.id}")], *_next_steps(after)],
    )


def listing(runs: Sequence[Run], page: int, name: Text, *, more: bool) -> Message:
    ids = [run.id for run in runs]
    opens = [command_button(f"Run {each}", f"runs {each}") for each in ids]
    return message(
        (bold("Your runs"), name),
        *(_entry(run) for run in runs),
        ("\nTo compare two: ", to_type(f"/runs run={ids[1]} {ids[0]}")) if ids[1:] else None,
        buttons=[
            opens[:3],
            opens[3:],
            [
                command_button(f"Compare {a} and {b}", f"runs {a} {b}")
                for b, a in [ids[:2]] * bool(ids[1:])
            ],
            [SIMULATE, *[command_button("Older ›", f"runs page={page + 1}")] * more],
        ],
    )


def hourly(game: Yield, unit: float, sign: str = "") -> str:
    scale = ROUNDS_AN_HOUR * unit
    value = game.ev if sign else abs(game.ev)
    return known(value * scale, game.standard_error * scale, sign=sign, places=2)


def _verdict(game: Yield, unit: float) -> str:
    if not game.average_bet:
        return "You sat out every round, so you would neither win nor lose."
    if not game.is_clear:
        return "This result cannot be told from zero. More rounds may settle it."
    verb = "win" if game.ev > 0 else "lose"
    return f"At {amount(unit)} a unit, you would {verb} about {hourly(game, unit)} an hour."


def _gain(before: Run, after: Run) -> str:
    gain, unit = difference(before, after), after.scenario.unit
    if not gain.is_clear:
        return "The difference cannot be told from zero."
    if not gain.ev:
        return "In units, the results are the same."
    old, new = before.result.score, after.result.score
    catch = ""
    if old and new and (new > old) != (gain.ev > 0):
        catch = f" But for its risk it is the {'better' if new > old else 'worse'} game: see SCORE."
    way = "more" if gain.ev > 0 else "less"
    return (
        f"At {amount(unit)} a unit, run {after.id} makes about {hourly(gain, unit)} an hour {way}."
        + catch
    )


def _changed_plays(before: Indices, after: Indices) -> str | None:
    new = tuple(index for index in after.plays if index not in before.plays)
    return (
        f"Changed: {write_indices(Indices(after.source, new))}"
        if 0 < len(new) <= _PLAYS_NAMED
        else None
    )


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


def _setup(run: Run) -> dict[str, Text]:
    it = run.scenario
    within = f" (best within {it.betting})" if isinstance(it.betting, Spread) else ""
    method = f", {it.method.estimate} estimate, {it.method.rounding}" * it.system.balanced
    return {
        "System": (name_of(it.system), method),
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


def _entry(run: Run) -> Text:
    it, game = run.scenario, run.result
    bets = [units for _, units in run.ramp.steps]
    spread = "flat" if run.ramp == FLAT else f"{min(bets):g}-{max(bets):g}"
    indices = "" if it.indices.source is Source.NONE else f", {it.indices.source} indices"
    return (
        bold(f"\nRun {run.id}: {hourly(game, it.unit, '+')} an hour"),
        "" if game.is_clear else " (cannot be told from zero)",
        f"\n{rules_line(it.rules).removeprefix('Rules: ')}\n",
        name_of(it.system),
        f", {spread}{indices}, {plural(it.players, 'player')}, {large(it.rounds)} rounds",
    )


def _next_steps(run: Run) -> list[list[Button]]:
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
