"""The 55 two-card hands, or starts, and how they make up the rows of a chart."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement

from engine.analysis.jobs import Evs, best_of
from engine.blackjack.cards import POINTS
from engine.blackjack.composition import Composition, chance_of, minus
from engine.blackjack.hand import Action, is_pair
from engine.strategy.chart import ROWS, Cell, Kind, Row, cell_of, row_of, total_row

Cards = tuple[int, ...]  # a hand, as its cards' points in rising order

STARTS: tuple[Cards, ...] = tuple(combinations_with_replacement(POINTS, 2))
_STIFF_ROWS = {Row(Kind.HARD, total) for total in range(12, 17 + 1)}


def _starts_in(row: Row) -> list[Cards]:
    """Lists the starts that a row of the chart is worked out from."""
    own_starts = [start for start in STARTS if row_of(start) == row]
    if own_starts:
        return own_starts
    # A pair speaks for its total only where nothing else makes it: hard 4 and hard 20.
    return [start for start in STARTS if total_row(start) == row]


_STARTS_IN = {row: _starts_in(row) for row in ROWS}


def chance_of_start(start: Cards, shoe: Composition) -> float:
    """Returns the chance of being dealt these two cards, in either order."""
    orders = 1 if is_pair(start) else 2
    return chance_of(start, shoe) * orders


def dealt_in(row: Row, shoe: Composition) -> dict[Cards, float]:
    """Returns the row's starting hands, each with its chance."""
    return {start: chance_of_start(start, shoe) for start in _STARTS_IN[row]}


def three_card_stiffs(evs: Mapping[Cards, Evs], shoe: Composition) -> dict[Cards, float]:
    """Returns each hard 12 to 17 that one right hit makes, with its chance.

    Many 16s come this way. `evs` has the EVs of every start, which say where a hit is right.
    """
    chances: defaultdict[Cards, float] = defaultdict(float)
    for start in STARTS:
        if best_of(evs[start]) is not Action.HIT:
            continue
        for card in POINTS:
            hand = tuple(sorted((*start, card)))
            chance_of_card = chance_of([card], minus(shoe, start))
            if chance_of_card and total_row(hand) in _STIFF_ROWS:
                chances[hand] += chance_of_start(start, shoe) * chance_of_card
    return chances


def by_shoe(by_hand: Mapping[Cards, Sequence[Evs]]) -> list[dict[Cards, Evs]]:
    """Regroups each hand's EVs in several shoes as each shoe's EVs of all the hands."""
    return [
        dict(zip(by_hand, in_shoe, strict=True)) for in_shoe in zip(*by_hand.values(), strict=True)
    ]


def mean_evs(chances: Mapping[Cards, float], evs: Mapping[Cards, Evs]) -> Evs:
    """Averages the EVs of the hands in `chances`, for the actions that all of them allow."""
    total_chance = sum(chances.values())
    means = {}
    for action in Action:
        if chances and all(action in evs[hand] for hand in chances):
            weighted = sum(evs[hand][action] * chance for hand, chance in chances.items())
            means[action] = weighted / total_chance
    return means


def row_cell(row: Row, evs: Mapping[Cards, Evs], shoe: Composition) -> Cell:
    """Returns the chart's cell for a row, given the EVs of every start against one upcard."""
    starts = dealt_in(row, shoe)
    if not starts:  # no two cards make hard 21
        return (Action.STAND,)
    means = dict(mean_evs(starts, evs))
    if row.kind is not Kind.PAIR:
        means.pop(Action.SPLIT, None)
    return cell_of(means)
