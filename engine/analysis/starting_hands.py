"""The 55 two-card hands, and how they make up the rows of a chart."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations_with_replacement

from engine.analysis.jobs import Evs, best_of
from engine.blackjack.cards import POINTS
from engine.blackjack.composition import Composition, chance_of, minus
from engine.blackjack.hand import Action, is_pair
from engine.strategy.chart import ROWS, Cell, Kind, Row, cell_of, row_of, total_row

Cards = tuple[int, ...]

STARTS: tuple[Cards, ...] = tuple(combinations_with_replacement(POINTS, 2))
_STIFFS = {Row(Kind.HARD, total) for total in range(12, 18)}


def _starts_in(row: Row) -> list[Cards]:
    """A pair speaks for its total only where nothing else makes it: hard 4 and hard 20."""
    return [each for each in STARTS if row_of(each) == row] or [
        each for each in STARTS if total_row(each) == row
    ]


_STARTS_IN = {row: _starts_in(row) for row in ROWS}


def chance_of_start(start: Cards, shoe: Composition) -> float:
    return chance_of(start, shoe) * (1 if is_pair(start) else 2)


def dealt_in(row: Row, shoe: Composition) -> dict[Cards, float]:
    """The row's starting hands, each with its chance."""
    return {start: chance_of_start(start, shoe) for start in _STARTS_IN[row]}


def three_card_stiffs(evs: Mapping[Cards, Evs], shoe: Composition) -> dict[Cards, float]:
    """Each hard 12 to 17 that one right hit makes, with its chance. Many 16s come this way."""
    drawn: defaultdict[Cards, float] = defaultdict(float)
    for start in STARTS:
        if best_of(evs[start]) is not Action.HIT:
            continue
        for card in POINTS:
            hand = tuple(sorted((*start, card)))
            chance = chance_of([card], minus(shoe, start))
            if chance and total_row(hand) in _STIFFS:
                drawn[hand] += chance_of_start(start, shoe) * chance
    return drawn


def mean_evs(chances: Mapping[Cards, float], evs: Mapping[Cards, Evs]) -> Evs:
    """Over these hands, for the actions that all of them allow."""
    total = sum(chances.values())
    return {
        action: sum(evs[hand][action] * chance for hand, chance in chances.items()) / total
        for action in Action
        if chances and all(action in evs[hand] for hand in chances)
    }


def row_cell(row: Row, evs: Mapping[Cards, Evs], shoe: Composition) -> Cell:
    mean = dict(mean_evs(dealt_in(row, shoe), evs)) or {Action.STAND: 0}  # nothing makes hard 21
    if row.kind is not Kind.PAIR:
        mean.pop(Action.SPLIT, None)
    return cell_of(mean)
