"""Shows a run count by count, as a table and a plot."""

from collections.abc import Sequence

from engine.analysis.simulation.run import Run
from engine.analysis.simulation.tally import SURE
from engine.chat.message import Message, Span, bold, message
from engine.chat.plots import Bars, Panel, Plot
from engine.counting.notation import format_count
from engine.simulation.count_rows import CountRow, count_rows, grouping_for
from engine.simulation.precision import error_of_share
from engine.simulation.views.figures import known
from engine.wording.phrases import columns, count_name

_MOST_TICKS = 12  # with more bars than this, only every other one is labelled
_EDGE_PANEL_HEIGHT = 2.2


def by_count(run: Run) -> Message:
    """Says how often each count came, and what the edge and the bet were there."""
    grouping = grouping_for(run.tally)
    rows = count_rows(run.tally, run.ramp, grouping)
    return message(
        bold(f"Run {run.id} by {count_name(run.scenario.system)}"),
        _table(rows, grouping.width, run.tally.rounds),
        picture=_plot(run, rows, grouping.width),
    )


def _table(rows: Sequence[CountRow], width: int, all_rounds: int) -> Span:
    lines = [("count", "rounds", "edge", "bet")]
    for row in rows:
        share = row.cell.rounds / all_rounds
        percent = known(100 * share, 100 * error_of_share(share, all_rounds), places=1)
        edge = known(100 * row.edge, 100 * row.error_of_edge, sign="+", places=2)
        lines.append((_full_label(row, width), f"{percent}%", f"{edge}%", _bets(row)))
    return columns(lines)


def _plot(run: Run, rows: Sequence[CountRow], width: int) -> Plot:
    positions = tuple(range(len(rows)))
    edges = Bars(
        xs=positions,
        ys=tuple(100 * row.edge for row in rows),
        errors=tuple(100 * SURE * row.error_of_edge for row in rows),
    )
    shares = Bars(xs=positions, ys=tuple(100 * row.cell.rounds / run.tally.rounds for row in rows))

    x_label = count_name(run.scenario.system).capitalize()
    if width > 1:
        x_label += f", {width} to a bar from the one shown"
    ticks = tuple((position, _short_label(row, width)) for position, row in enumerate(rows))
    if len(ticks) > _MOST_TICKS:
        ticks = ticks[::2]

    return Plot(
        title="Your edge at each count",
        x_label=x_label,
        panels=(
            Panel("Edge, %", marks=(edges,), height=_EDGE_PANEL_HEIGHT),
            Panel("Rounds, %", marks=(shares,)),
        ),
        ticks=ticks,
    )


def _short_label(row: CountRow, width: int) -> str:
    """Names a row by where it starts, as in `<-3`, `+2` or `≥+8`."""
    if row.takes_all_below:
        return f"<{format_count(row.start + width)}"
    if row.takes_all_above:
        return f"≥{format_count(row.start)}"
    return format_count(row.start)


def _full_label(row: CountRow, width: int) -> str:
    """Names a row by all the counts in it, as in `+2…+3`."""
    if row.end == row.start or row.takes_all_below or row.takes_all_above:
        return _short_label(row, width)
    return f"{format_count(row.start)}…{format_count(row.end)}"


def _bets(row: CountRow) -> str:
    if row.least_bet == row.most_bet:
        return str(row.least_bet)
    return f"{row.least_bet}-{row.most_bet}"
