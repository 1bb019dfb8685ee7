"""Shows the chart with a player's indices in its cells, as one picture to learn from."""

from collections import defaultdict
from dataclasses import replace

from engine.blackjack.hand import Action
from engine.chat.message import Message, Text, block, bold, message
from engine.chat.pictures import Grid, GridCell
from engine.counting.notation import format_count
from engine.lookups.views.game import LETTERS, chart_grid
from engine.lookups.views.indices import SURRENDER_FIRST, IndexSheet, title_of
from engine.strategy.chart import Chart, Row
from engine.strategy.indices import Index
from engine.wording.buttons import HOME, explain_rules_button, lookup_button
from engine.wording.phrases import count_name, rules_line, system_title

_HOW_TO_READ_A_NOTE = (
    (GridCell("S 4+", Action.STAND), "stand from +4 up"),
    (GridCell("H <0", Action.HIT), "hit below 0"),
)


def chart_with_indices(chart: Chart, sheet: IndexSheet, *, as_text: bool) -> Message:
    system = sheet.system
    rules = sheet.rules
    grid = index_grid(chart, sheet)
    lines: list[Text | None] = [
        (bold(f"{title_of(sheet.indices)}, on the chart · "), system_title(system)),
        f"A boxed cell has a second play, with the {count_name(system)} that calls for it. "
        "S 4+ is stand at +4 and above, and H <0 is hit below 0.",
        SURRENDER_FIRST if rules.has_surrender else None,
        block(str(grid).splitlines()) if as_text else None,
        rules_line(rules),
    ]
    return message(
        *lines,
        picture=None if as_text else grid,
        buttons=[
            [lookup_button("Plain chart", "chart", rules)],
            [explain_rules_button(rules), HOME],
        ],
    )


def index_grid(chart: Chart, sheet: IndexSheet) -> Grid:
    """Lays out the chart with a note for each index, and a title that says when to insure."""
    indices = sheet.indices
    system = sheet.system
    notes: defaultdict[tuple[Row, int], list[str]] = defaultdict(list)
    for index in indices.plays:
        if (index.row, index.up) in chart.cells:
            notes[index.row, index.up].append(_note(index, chart))
    grid = chart_grid(chart, sheet.rules, notes)
    # A picture's font has only Latin letters, which a person's own name for a system may not be.
    name = "Your count" if system.is_own else system.name
    if indices.insurance is None:
        insurance = "never insure"
    else:
        insurance = f"insure from {format_count(indices.insurance)}"
    return replace(
        grid,
        title=f"{name}, {count_name(system)}: {insurance}",
        legend=(*grid.legend, *_HOW_TO_READ_A_NOTE),
    )


def _note(index: Index, chart: Chart) -> str:
    """Writes the side of an index on which it leaves the chart."""
    cell = chart.cells[index.row, index.up]
    by_the_chart = next((play for play in cell if play in (index.action, index.below)), None)
    count = f"{index.count:g}"
    if by_the_chart is index.action:
        return f"{LETTERS[index.below]} <{count}"
    return f"{LETTERS[index.action]} {count}+"
