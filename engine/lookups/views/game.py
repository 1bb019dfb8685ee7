"""Shows a game's basic strategy chart, and its edge."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from engine.analysis.edge import Edge
from engine.blackjack.cards import UPCARDS, printed
from engine.blackjack.hand import Action
from engine.blackjack.rulebook import DECKS, SOFT_17, differences
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import packed, shorthand
from engine.chat.buttons import closing_its_menu, command_button
from engine.chat.message import Message, Span, Text, block, bold, message
from engine.chat.pictures import Grid, GridCell, GridSection
from engine.strategy.chart import ROWS, Cell, Chart, Kind, Row, as_printed
from engine.wording.buttons import CLOSE, HOME, explain_rules_button, lookup_button
from engine.wording.phrases import PLAYS_IN_WORDS, rules_in_words, rules_line

# The legend lists the actions in this order.
LETTERS = {
    Action.STAND: "S",
    Action.HIT: "H",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
}
_SMALLEST_EFFECT_SHOWN = 5e-6  # anything less would be printed as 0.000%
_LONGEST_GAME_IN_WORDS = 280  # characters

Notes = Mapping[tuple[Row, int], Sequence[str]]  # by row and upcard


def chart(strategy: Chart, rules: Rules, *, as_text: bool) -> Message:
    """Shows a chart as a picture or as text, with a button for the other form."""
    grid = chart_grid(strategy, rules)
    other_form = "image" if as_text else "text"
    buttons = [
        lookup_button(f"As {other_form}", "chart", rules, f"show={other_form}"),
        lookup_button("House edge", "edge", rules),
        lookup_button("Indices", "indices", rules),
    ]
    return message(
        *_how_to_read(strategy, grid, as_text=as_text),
        _in_words_if_it_fits(rules),
        rules_line(rules),
        picture=None if as_text else grid,
        buttons=[
            buttons,
            [command_button("With my indices", f"onto {packed(rules)}")],
            [explain_rules_button(rules), HOME],
        ],
    )


def chart_to_study(strategy: Chart, rules: Rules, *, as_text: bool) -> Message:
    """Shows a chart to a beginner, with no shorthand. Closing it leaves them at their lesson."""
    game = ", ".join(rule.variant_in(rules).name for rule in (DECKS, SOFT_17))
    grid = replace(chart_grid(strategy, rules), subtitle=game)
    if as_text:
        other_form = command_button("As image", "study")
    else:
        other_form = command_button("As text", "study text=on")
    return message(
        *_how_to_read(strategy, grid, as_text=as_text),
        _in_words_if_it_fits(rules),
        picture=None if as_text else grid,
        buttons=[[closing_its_menu(other_form), CLOSE]],
    )


def _in_words_if_it_fits(rules: Rules) -> str:
    """A game in a sentence, or by its rules' names if a picture's caption has no room for that."""
    sentence = rules_in_words(rules)
    if len(sentence) <= _LONGEST_GAME_IN_WORDS:
        return sentence
    names = ", ".join(rule.variant_in(rules).name for rule in differences(rules, Rules()))
    return f"{names[0].upper()}{names[1:]}."


def _how_to_read(strategy: Chart, grid: Grid, *, as_text: bool) -> list[Text]:
    """The lines that explain a chart. As text, the chart is among them."""
    lines: list[Text] = [
        bold("Basic strategy: the best play for every hand"),
        "Find your hand on the left, and the dealer's card on top. "
        "A soft hand has an ace that counts as 11, and a hard one has none.",
    ]
    if as_text:  # there is no room for the key beside the text's own legend
        return [*lines, block(str(grid).splitlines())]
    return [*lines, "", *_key(strategy), ""]


def _key(strategy: Chart) -> list[Text]:
    """Says what each of a chart's letters asks for."""
    used = {action for cell in strategy.cells.values() for action in as_printed(cell)}
    lines: list[Text] = [
        (bold(letter), f" {action}: {PLAYS_IN_WORDS[action]}")
        for action, letter in LETTERS.items()
        if action in used
    ]
    return [*lines, "A small letter is what to do if the first play isn't allowed."]


def chart_grid(strategy: Chart, rules: Rules, notes: Notes | None = None) -> Grid:
    """Lays a chart out as a picture, with any notes in their cells."""
    return Grid(
        title="Basic strategy",
        subtitle=shorthand(rules),
        columns=tuple(printed(up) for up in UPCARDS),
        sections=tuple(_section(strategy, kind, notes or {}) for kind in Kind),
        legend=legend_of(strategy),
    )


def legend_of(strategy: Chart) -> tuple[tuple[GridCell, str], ...]:
    """Lists each kind of cell that a chart has, with its meaning, such as `double, else hit`."""
    meanings = {
        grid_cell(cell): ", else ".join(as_printed(cell)) for cell in strategy.cells.values()
    }
    actions = list(LETTERS)
    cells = sorted(meanings, key=lambda cell: (actions.index(cell.action), meanings[cell]))
    return tuple((cell, meanings[cell]) for cell in cells)


def _section(strategy: Chart, kind: Kind, notes: Notes) -> GridSection:
    def cell_at(row: Row, up: int) -> GridCell:
        own_notes = tuple(notes.get((row, up), ()))
        return replace(grid_cell(strategy.cells[row, up]), notes=own_notes, marked=bool(own_notes))

    def cells_of(row: Row) -> tuple[GridCell, ...]:
        return tuple(cell_at(row, up) for up in UPCARDS)

    rows = [row for row in ROWS if row.kind is kind]
    lines = []
    for cells, group in groupby(rows, key=cells_of):
        equal_rows = list(group)
        if _are_shown_as_one(equal_rows, section=rows):
            lines.append((f"{equal_rows[0].number}-{equal_rows[-1].number}", cells))
        else:
            lines += [(row_label(row), cells) for row in equal_rows]
    return GridSection(kind.title(), tuple(lines))


def _are_shown_as_one(equal_rows: list[Row], section: list[Row]) -> bool:
    """Whether equal rows share a line. The highest totals do, and so do the lowest hard ones."""
    kind = section[0].kind
    if kind is Kind.PAIR or len(equal_rows) == 1:
        return False
    are_highest = equal_rows[-1] == section[-1]
    are_lowest = equal_rows[0] == section[0]
    return are_highest or (are_lowest and kind is Kind.HARD)


def row_label(row: Row) -> str:
    """Returns a row's label within its section of a chart, such as `16` or `A,A`."""
    if row.kind is Kind.PAIR:
        card = printed(row.number)
        return f"{card},{card}"
    return str(row.number)


def grid_cell(cell: Cell) -> GridCell:
    """Returns a cell as charts print it: `H`, or `Dh` for a double that is otherwise a hit."""
    letters = "".join(LETTERS[action] for action in as_printed(cell))
    return GridCell(text=letters.title(), action=cell[0])


def edge(result: Edge) -> Message:
    """Shows who has the edge in a game, and what each unusual rule is worth."""
    ev = result.game.ev
    rules = result.rules
    heading = "Your edge" if ev > 0 else "House edge"
    verb = "win" if ev > 0 else "lose"
    lines: list[Text] = [
        bold(f"{heading}: {abs(ev):.3%}"),
        f"With perfect play you {verb} about {abs(ev) * 1000:.1f} for every 1,000 bet, "
        "on the first round of a shoe.",
        f"Playing the chart, you get {result.game.ev_chart:+.3%}.",
    ]
    if result.rule_effects:
        lines += ["What each rule gives you or costs you:", _ledger(result)]
    lines.append(rules_line(rules))
    return message(
        *lines,
        buttons=[
            [lookup_button("Chart", "chart", rules), lookup_button("Indices", "indices", rules)],
            [lookup_button("Make this my game", "settings", rules)],
            [explain_rules_button(rules), HOME],
        ],
    )


def _ledger(result: Edge) -> Span:
    """Adds up from the default game to this one, with the most costly rule first."""
    lines = [f"{result.default_ev:+.3%} the default game"]
    for rule in sorted(result.rule_effects, key=lambda rule: result.rule_effects[rule]):
        lines.append(f"{result.rule_effects[rule]:+.3%} {rule.variant_in(result.rules).name}")
    if abs(result.interplay) >= _SMALLEST_EFFECT_SHOWN:
        lines.append(f"{result.interplay:+.3%} how these combine")
    lines.append(f"{result.game.ev:+.3%} this game")
    return block(lines)
