"""Which parts of the learner's chart are shown, and how strongly."""

from collections.abc import Collection, Iterable

from engine.analysis.learning import Variant
from engine.strategy.chart import ROWS, Kind, Row

# A play that leads the runner-up by this much of a bet is no close call.
_SURE_LEAD = 0.15
_ROWS_WITH_NO_CHOICE = (Row(Kind.HARD, 4), Row(Kind.HARD, 21), Row(Kind.SOFT, 21))


def rows_to_show(variant: Variant, kind: Kind, differing_rows: Collection[Row]) -> list[Row]:
    """Lists the rows of one section of the chart, in order.

    A row with no choice to learn is left out, unless the learner got it wrong.
    """
    rows = [row for row in ROWS if row.kind is kind]
    rows += [row for row in variant.rows if row.kind is kind and row not in ROWS]
    if kind is not Kind.PAIR:  # pairs keep the chart's order, with aces last
        rows.sort(key=lambda row: row.number)
    return [row for row in rows if row not in _ROWS_WITH_NO_CHOICE or row in differing_rows]


def scored_first(variant: Variant, cells: Iterable[tuple[Row, int]]) -> list[tuple[Row, int]]:
    """Orders rows and upcards so that those on which the learner is scored come first."""
    scored = []
    others = []
    for row, upcard in cells:
        if row in variant.rows:
            scored.append((row, upcard))
        else:
            others.append((row, upcard))
    return scored + others


def sureness(lead: float) -> float:
    """Rates a play from 0, if it ties with the runner-up, to 1, if it is far ahead."""
    return min(lead / _SURE_LEAD, 1)
