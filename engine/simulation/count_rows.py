"""How the counts of a run are grouped into a table that is short enough for a phone."""

import math
from dataclasses import dataclass

from engine.analysis.simulation.tally import Cell, Tally
from engine.counting.ramp import Ramp, Stake

_MOST_ROWS = 19

# The first and last rows are at these quantiles of the rounds, and take in every count beyond
# them. The high counts matter more, so fewer of those are lumped together.
_FIRST_ROW_QUANTILE = 0.04
_LAST_ROW_QUANTILE = 0.992
# Where a row for each count would be too many, the first row starts here instead. Bets are decided
# among the upper counts, so those keep their detail.
_CROWDED_FIRST_ROW_QUANTILE = 0.45


@dataclass(frozen=True, slots=True)
class Grouping:
    """Evenly spaced rows. Each is known by the count that it starts at."""

    first: float  # this row also takes every lower count
    last: float  # this row also takes every higher count
    width: int  # how many whole counts a row spans

    def row_of(self, count: float) -> float:
        """Returns the start of the row that holds this count."""
        start = _round_down(count, self.width)
        return min(max(start, self.first), self.last)


@dataclass(frozen=True, slots=True, kw_only=True)
class CountRow:
    """The rounds that were played at one count, or at a few neighbouring counts."""

    start: float
    end: float  # the highest count that it spans, which is a half if the counts have halves
    takes_all_below: bool
    takes_all_above: bool
    cell: Cell
    least_bet: Stake
    most_bet: Stake
    hands: float  # in its average round

    @property
    def edge(self) -> float:
        """What each hand wins, as a share of its bet."""
        return self.cell.ev / self.hands

    @property
    def error_of_edge(self) -> float:
        return self.cell.standard_error / self.hands


def grouping_for(tally: Tally) -> Grouping:
    """Chooses the narrowest rows that cover the common counts."""
    low = tally.quantile(_FIRST_ROW_QUANTILE)
    high = tally.quantile(_LAST_ROW_QUANTILE)
    if _width_to_cover(low, high) > 1:
        low = tally.quantile(_CROWDED_FIRST_ROW_QUANTILE)
    width = _width_to_cover(low, high)
    return Grouping(first=_round_down(low, width), last=_round_down(high, width), width=width)


def count_rows(tally: Tally, ramp: Ramp, grouping: Grouping) -> list[CountRow]:
    """Adds up the rounds of each row, from the lowest. A row with no rounds is left out."""
    has_several_rows = grouping.first < grouping.last
    step = 0.5 if any(count % 1 for count in tally.cells) else 1
    rows = []
    for start, cell in tally.grouped(grouping.row_of).cells.items():
        counts = [count for count in tally.cells if grouping.row_of(count) == start]
        bets = sorted(map(ramp.stake, counts), key=lambda stake: stake.total)
        hands = sum(ramp.hands(count) * tally.cells[count].rounds for count in counts)
        rows.append(
            CountRow(
                start=start,
                end=start + grouping.width - step,
                takes_all_below=has_several_rows and start == grouping.first,
                takes_all_above=has_several_rows and start == grouping.last,
                cell=cell,
                least_bet=bets[0],
                most_bet=bets[-1],
                hands=hands / cell.rounds,
            )
        )
    return rows


def _width_to_cover(low: float, high: float) -> int:
    return max(math.ceil((high - low) / (_MOST_ROWS - 1)), 1)


def _round_down(count: float, width: int) -> float:
    return count // width * width
