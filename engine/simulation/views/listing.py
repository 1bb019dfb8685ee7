"""Lists a person's runs."""

from collections.abc import Sequence

from engine.analysis.simulation.run import Run
from engine.blackjack.shorthand import shorthand
from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, bold, message, to_type
from engine.counting.ramp import FLAT, Ramp
from engine.simulation.views.results import SIMULATE, hourly
from engine.strategy.indices import Source
from engine.text import large
from engine.wording.buttons import HOME, in_rows
from engine.wording.phrases import plural, system_name

_RUN_BUTTONS_A_ROW = 3


def listing(runs: Sequence[Run], page: int, name_tag: Text, *, more: bool) -> Message:
    """Shows one page of runs, which come newest first. `more` is whether another page follows."""
    lines: list[Text] = [(bold("Your runs"), name_tag)]
    lines += [_entry(run) for run in runs]
    open_buttons = [command_button(f"Run {run.id}", f"runs {run.id}") for run in runs]
    buttons = in_rows(open_buttons, _RUN_BUTTONS_A_ROW)

    if len(runs) >= 2:
        newer, older = runs[:2]
        both = f"{older.id} {newer.id}"
        lines.append(("\nTo compare two: ", to_type(f"/runs run={both}")))
        buttons.append([command_button(f"Compare {older.id} and {newer.id}", f"runs {both}")])

    last_row = [SIMULATE]
    if more:
        last_row.append(command_button("Older ›", f"runs page={page + 1}"))
    return message(
        *lines,
        buttons=[
            *buttons,
            last_row,
            [command_button("Rules shorthand", "glossary section=shorthand"), HOME],
        ],
    )


def _entry(run: Run) -> Text:
    """Sums a run up in three lines, after a blank one: its result, its rules and its setup."""
    scenario = run.scenario
    win = hourly(run.result, scenario.unit, sign="+")
    caveat = "" if run.result.is_clear else " (cannot be told from zero)"

    details = [_spread(run.ramp)]
    if scenario.indices.source is not Source.NONE:
        details.append(f"{scenario.indices.source} indices")
    details.append(plural(scenario.players, "player"))
    details.append(f"{large(scenario.rounds)} rounds")

    return (
        bold(f"\nRun {run.id}: {win} an hour"),
        caveat,
        f"\n{shorthand(scenario.rules)}\n",
        system_name(scenario.system),
        f", {', '.join(details)}",
    )


def _spread(ramp: Ramp) -> str:
    if ramp == FLAT:
        return "flat"
    stakes = sorted(ramp.stakes.values(), key=lambda stake: stake.total)
    spread = f"{stakes[0]}-{stakes[-1]}"
    return spread if ramp.leave_at is None else f"{spread} with leaving"
