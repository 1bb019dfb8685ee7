"""A game's chart and its edge."""

from itertools import groupby

from engine.analysis.edge import Edge
from engine.blackjack.cards import UPCARDS, printed
from engine.blackjack.hand import Action
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import shorthand, token_of
from engine.chat.message import Message, block, bold, message
from engine.chat.pictures import Grid, GridCell, GridSection
from engine.strategy.chart import ROWS, Cell, Chart, Kind, Row, as_printed
from engine.wording.buttons import lookup_button
from engine.wording.phrases import rules_line

_LETTERS = dict(zip(Action, "SHDPR", strict=True))
_RULE_NAMES = {
    "H17": "dealer hits soft 17",
    "D9": "double only 9-11",
    "D10": "double only 10-11",
    "NDAS": "no double after split",
    "SP2": "no resplitting",
    "SP3": "split to 3 hands",
    "RSA": "resplit aces",
    "LS": "late surrender",
    "ENHC": "no hole card",
    "6:5": "blackjack pays 6:5",
    "1:1": "blackjack pays 1:1",
    "1D": "1 deck",
}


def chart(strategy: Chart, rules: Rules, *, as_text: bool) -> Message:
    grid = chart_grid(strategy, rules)
    other = "image" if as_text else "text"
    return message(
        bold("Basic strategy"),
        "Find your hand on the left, and the dealer's card on top.",
        block(str(grid).splitlines()) if as_text else None,
        rules_line(rules),
        picture=None if as_text else grid,
        buttons=[
            [
                lookup_button(f"As {other}", "chart", rules, f"show={other}"),
                lookup_button("House edge", "edge", rules),
                lookup_button("Indices", "indices", rules),
            ]
        ],
    )


def chart_grid(strategy: Chart, rules: Rules) -> Grid:
    sections = tuple(_section(strategy, kind) for kind in Kind)
    columns = tuple(map(printed, UPCARDS))
    return Grid("Basic strategy", shorthand(rules), columns, sections, legend_of(strategy))


def legend_of(strategy: Chart) -> tuple[tuple[GridCell, str], ...]:
    meanings = {grid_cell(c): ", else ".join(as_printed(c)) for c in strategy.cells.values()}
    return tuple(sorted(meanings.items(), key=lambda it: (list(Action).index(it[0].action), it[1])))


def _section(strategy: Chart, kind: Kind) -> GridSection:
    """Equal rows at either end of the totals are shown as one."""
    numbered = [
        (row.number, tuple(grid_cell(strategy.cells[row, up]) for up in UPCARDS))
        for row in ROWS
        if row.kind is kind
    ]
    if kind is Kind.PAIR:
        rows = [(row_label(Row(kind, n)), cells) for n, cells in numbered]
        return GridSection("Pair", tuple(rows))
    runs = [list(run) for _, run in groupby(numbered, key=lambda row: row[1])]
    rows = []
    for run in runs:
        if len(run) > 1 and (run is runs[-1] or (run is runs[0] and kind is Kind.HARD)):
            rows.append((f"{run[0][0]}-{run[-1][0]}", run[0][1]))
        else:
            rows += [(str(number), cells) for number, cells in run]
    return GridSection(kind.title(), tuple(rows))


def row_label(row: Row) -> str:
    return (
        f"{printed(row.number)},{printed(row.number)}" if row.kind is Kind.PAIR else str(row.number)
    )


def grid_cell(cell: Cell) -> GridCell:
    return GridCell("".join(_LETTERS[action] for action in as_printed(cell)).title(), cell[0])


def edge(result: Edge) -> Message:
    game, rules = result.game, result.rules
    side, verb = ("Your edge", "win") if game.ev > 0 else ("House edge", "lose")
    return message(
        bold(f"{side}: {abs(game.ev):.3%}"),
        f"With perfect play you {verb} about {abs(game.ev) * 1000:.1f} for every 1,000 bet, "
        "on the first round of a shoe.",
        f"Playing the chart, you get {game.ev_chart:+.3%}.",
        *(
            ("What each rule gives you or costs you:", block(_ledger(result)))
            if result.effects
            else ()
        ),
        rules_line(rules),
        buttons=[
            [lookup_button("Chart", "chart", rules), lookup_button("Indices", "indices", rules)],
            [lookup_button("Make this my game", "settings", rules)],
        ],
    )


def _ledger(result: Edge) -> list[str]:
    lines = [(result.default_ev, "the default game")]
    for rule, effect in sorted(result.effects.items(), key=lambda each: each[1]):
        token = token_of(result.rules, rule)
        lines.append((effect, _RULE_NAMES.get(token, f"{result.rules.decks} decks")))
    if abs(result.interplay) >= 5e-6:
        lines.append((result.interplay, "how these combine"))
    return [f"{value:+.3%} {name}" for value, name in [*lines, (result.game.ev, "this game")]]
