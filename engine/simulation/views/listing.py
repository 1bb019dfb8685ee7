"""A person's runs."""

from collections.abc import Sequence

from engine.analysis.simulation.run import Run
from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, bold, message, to_type
from engine.counting.ramp import FLAT
from engine.simulation.views.results import SIMULATE, hourly
from engine.strategy.indices import Source
from engine.text import large
from engine.wording.phrases import plural, rules_line, system_name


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


def _entry(run: Run) -> Text:
    it, game = run.scenario, run.result
    bets = [units for _, units in run.ramp.steps]
    spread = "flat" if run.ramp == FLAT else f"{min(bets):g}-{max(bets):g}"
    indices = "" if it.indices.source is Source.NONE else f", {it.indices.source} indices"
    return (
        bold(f"\nRun {run.id}: {hourly(game, it.unit, '+')} an hour"),
        "" if game.is_clear else " (cannot be told from zero)",
        f"\n{rules_line(it.rules).removeprefix('Rules: ')}\n",
        system_name(it.system),
        f", {spread}{indices}, {plural(it.players, 'player')}, {large(it.rounds)} rounds",
    )
