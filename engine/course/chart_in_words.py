"""One section of a strategy chart as a few sentences, which are easier to learn than a grid."""

from collections.abc import Sequence
from itertools import groupby

from engine.blackjack.cards import UPCARDS, printed
from engine.blackjack.hand import Action
from engine.chat.message import Text, bold
from engine.strategy.chart import ROWS, Chart, Kind, Row

# A sentence names a row's plays in this order, and the last of them is made "otherwise".
_MOST_SPECIAL_FIRST = (Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.STAND, Action.HIT)


def section_in_words(chart: Chart, kind: Kind) -> list[Text]:
    """A line for each run of rows that are played alike, such as `13–16: stand against 2–6…`."""
    rows = [row for row in ROWS if row.kind is kind]
    lines: list[Text] = []
    for plays, alike in groupby(rows, key=lambda row: _plays_in_words(chart, row)):
        lines.append((bold(_name_of(list(alike), section=rows)), f": {plays}."))
    return lines


def _plays_in_words(chart: Chart, row: Row) -> str:
    best = {up: chart.cells[row, up][0] for up in UPCARDS}
    *special, otherwise = [play for play in _MOST_SPECIAL_FIRST if play in best.values()]
    if not special:
        return f"always {otherwise}"
    clauses = [
        f"{play} against {_upcards([up for up in UPCARDS if best[up] is play])}" for play in special
    ]
    return "; ".join([*clauses, f"otherwise {otherwise}"])


def _upcards(upcards: Sequence[int]) -> str:
    """Names upcards, with three or more neighbours as a range, as in `2–6, 8, 9`."""
    names = []
    for is_named, neighbours in groupby(UPCARDS, key=lambda up: up in upcards):
        if not is_named:
            continue
        labels = [printed(up) for up in neighbours]
        names += [f"{labels[0]}–{labels[-1]}"] if len(labels) > 2 else labels
    return ", ".join(names)


def _name_of(rows: Sequence[Row], *, section: Sequence[Row]) -> str:
    first, last = rows[0], rows[-1]
    if first.kind is Kind.PAIR:
        return " or ".join(f"{printed(row.number)},{printed(row.number)}" for row in rows)
    soft = "Soft " if first.kind is Kind.SOFT else ""
    if first == last:
        return f"{soft}{first.number}"
    if last == section[-1]:
        return f"{soft}{first.number} or more"
    if first == section[0] and not soft:
        return f"{last.number} or less"
    return f"{soft}{first.number}–{last.number}"
