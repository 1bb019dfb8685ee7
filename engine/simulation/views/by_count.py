"""A run count by count: a table and a plot."""

import math

from engine.analysis.simulation.run import Run
from engine.analysis.simulation.tally import SURE, Tally
from engine.chat.message import Message, bold, message
from engine.chat.plots import Bars, Panel, Plot
from engine.counting.notation import format_count
from engine.simulation.views.figures import known
from engine.wording.phrases import columns, count_name

_MOST_ROWS = 19
_MOST_TICKS = 12
# Of the rounds. Counts beyond these share the outermost rows, and the high ones matter more.
_TAILS = (0.04, 0.992)


def by_count(run: Run) -> Message:
    tally, name = run.tally, count_name(run.scenario.system)
    low, high, step = _range(tally)

    def row_of(count: float) -> float:
        return min(max(count // step * step, low), high)

    def label(row: float) -> str:
        if row == low < high:
            return f"<{format_count(low + step)}"
        return "≥" * (row == high > low) + format_count(row)

    def bets(row: float) -> str:
        units = [run.ramp.units(count) for count in tally.cells if row_of(count) == row]
        return "-".join(f"{each:g}" for each in sorted({min(units), max(units)}))

    rows = tally.grouped(row_of).cells
    table = [
        (
            label(row) + f"…{format_count(row + step - 1)}" * (step > 1 and low < row < high),
            f"{_share(cell.rounds / tally.rounds, tally.rounds)}%",
            f"{known(100 * cell.ev, 100 * cell.standard_error, sign='+', places=2)}%",
            bets(row),
        )
        for row, cell in rows.items()
    ]
    xs, cells = tuple(range(len(rows))), rows.values()
    errors = tuple(100 * SURE * cell.standard_error for cell in cells)
    edges = Bars(xs, tuple(100 * cell.ev for cell in cells), errors)
    shares = Bars(xs, tuple(100 * cell.rounds / tally.rounds for cell in cells))
    return message(
        bold(f"Run {run.id} by {name}"),
        columns([("count", "rounds", "edge", "bet"), *table]),
        picture=Plot(
            "Your edge at each count",
            name.capitalize() + f", {step} to a bar from the one shown" * (step > 1),
            (Panel("Edge, %", (edges,), height=2.2), Panel("Rounds, %", (shares,))),
            ticks=tuple(zip(xs, map(label, rows), strict=True))[:: 1 + (len(rows) > _MOST_TICKS)],
        ),
    )


def _range(tally: Tally) -> tuple[float, float, int]:
    """The first row, the last, and how many counts each holds."""
    low, high = map(tally.quantile, _TAILS)
    step = max(math.ceil((high - low) / (_MOST_ROWS - 1)), 1)
    if step > 1:  # bets are decided among the upper counts, so those keep their detail
        low = tally.quantile(0.45)
        step = max(math.ceil((high - low) / (_MOST_ROWS - 1)), 1)
    return low // step * step, high // step * step, step


def _share(share: float, rounds: int) -> str:
    # Neighbouring rounds have much the same count, so about ten make one sample.
    return known(100 * share, 100 * math.sqrt(share * (1 - share) * 10 / rounds), places=1)
