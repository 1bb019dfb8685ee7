"""The 55 two-card hands, and how they make up the rows of a chart."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations_with_replacement

from engine.analysis.jobs import Evs
from engine.blackjack.cards import POINTS
from engine.blackjack.composition import Composition, chance_of
from engine.blackjack.hand import Action, is_pair
from engine.strategy.chart import ROWS, Cell, Row, row_of, total_row

Start = tuple[int, int]

STARTS: tuple[Start, ...] = tuple(combinations_with_replacement(POINTS, 2))


def _starts_in(row: Row) -> list[Start]:
    """A pair speaks for its total only where nothing else makes it: hard 4 and hard 20."""
    return [each for each in STARTS if row_of(each) == row] or [
        each for each in STARTS if total_row(each) == row
    ]


STARTS_IN = {row: _starts_in(row) for row in ROWS}


def chance_of_start(start: Start, shoe: Composition) -> float:
    return chance_of(start, shoe) * (1 if is_pair(start) else 2)


def row_evs(row: Row, evs: Mapping[Start, Evs], shoe: Composition) -> Evs:
    """The mean over the row's hands, by how often each is dealt from `shoe`."""
    chances = {start: chance_of_start(start, shoe) for start in STARTS_IN[row]}
    mean: defaultdict[Action, float] = defaultdict(float)
    for start, chance in chances.items():
        for action, ev in evs[start].items():
            if action is not Action.SPLIT or row == row_of(start):
                mean[action] += ev * chance / sum(chances.values())
    return dict(mean)


def cell_of(evs: Evs) -> Cell:
    ranked = sorted(evs, key=evs.__getitem__, reverse=True) or [Action.STAND]  # none: hard 21
    last = next(n for n, action in enumerate(ranked) if action in (Action.HIT, Action.STAND))
    return tuple(ranked[: last + 1])
