"""Shows the chart with a player's indices in its cells, as one picture to learn from."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from engine.blackjack.hand import Action
from engine.chat.message import Message, Text, block, bold, message
from engine.chat.pictures import Grid, GridCell
from engine.counting.notation import format_count
from engine.lookups.views.game import LETTERS, chart_grid
from engine.lookups.views.indices import SURRENDER_FIRST, IndexSheet, title_of
from engine.strategy.chart import Cell, Chart, Row
from engine.strategy.indices import DECISIONS, Index
from engine.wording.buttons import HOME, explain_rules_button, lookup_button
from engine.wording.phrases import count_name, rules_line, system_title

_HOW_TO_READ_A_NOTE = (
    (GridCell("S 4+", Action.STAND), "stand from +4 up"),
    (GridCell("H <0", Action.HIT), "hit below 0"),
)
_NOTE_UNDER_A_SURRENDER = (GridCell("Rs 0+", Action.SURRENDER), "else stand, from 0 up")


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
    by_cell: defaultdict[tuple[Row, int], list[Index]] = defaultdict(list)
    for index in sorted(indices.plays, key=lambda index: index.count):
        by_cell[index.row, index.up].append(index)
    notes = {place: _notes(by_cell[place], cell) for place, cell in chart.cells.items()}
    grid = chart_grid(chart, sheet.rules, notes)
    # A picture's font has only Latin letters, which a person's own name for a system may not be.
    name = "Your count" if system.is_own else system.name
    if indices.insurance is None:
        insurance = "never insure"
    else:
        insurance = f"insure from {format_count(indices.insurance)}"
    under_a_surrender = [_NOTE_UNDER_A_SURRENDER] if sheet.rules.has_surrender else []
    return replace(
        grid,
        title=f"{name}, {count_name(system)}: {insurance}",
        legend=(*grid.legend, *_HOW_TO_READ_A_NOTE, *under_a_surrender),
    )


def _notes(indices: Sequence[Index], cell: Cell) -> list[str]:
    """Writes the counts at which one cell's indices leave the chart, in the order of deciding."""
    notes = []
    for decision in DECISIONS:
        ends = [index for index in indices if index.decides is decision]
        letters = _letters_for(decision, cell)
        leaves_upward = [_is_chart_below(index, cell) for index in ends]
        if leaves_upward == [True, False]:  # the play is right only between two counts
            low, high = ends
            notes.append(f"{letters[low.action]} {low.count:g}..{high.count - 1:g}")
            continue
        for index, is_upward in zip(ends, leaves_upward, strict=True):
            if is_upward:
                notes.append(f"{letters[index.action]} {index.count:g}+")
            else:
                notes.append(f"{letters[index.below]} <{index.count:g}")
    return notes


def _letters_for(decision: Action, cell: Cell) -> dict[Action, str]:
    """The letters of one decision's notes. Under a surrender, a play is only its fallback: `Rs`."""
    if cell[0] is not Action.SURRENDER or decision is Action.SURRENDER:
        return LETTERS
    return {action: f"R{letter.lower()}" for action, letter in LETTERS.items()}


def _is_chart_below(index: Index, cell: Cell) -> bool:
    """Whether the chart makes the play that an index has for low counts, or else neither play."""
    by_the_chart = next((play for play in cell if play in (index.action, index.below)), None)
    return by_the_chart is not index.action
