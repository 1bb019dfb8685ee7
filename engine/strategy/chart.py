"""Basic strategy: a play for each total against each upcard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.blackjack.cards import UPCARDS, letter
from engine.blackjack.hand import Action, is_pair, total_of


class Kind(StrEnum):
    """One of a chart's three sections."""

    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


class Row(NamedTuple):
    """One row of a chart: a hard total, a soft total or a pair."""

    kind: Kind
    number: int  # the total, or a pair's card

    def __str__(self) -> str:
        if self.kind is Kind.PAIR:
            return f"{letter(self.number)},{letter(self.number)}"
        return f"soft {self.number}" if self.kind is Kind.SOFT else str(self.number)


ROWS = (
    *(Row(Kind.HARD, total) for total in range(4, 22)),
    *(Row(Kind.SOFT, total) for total in range(13, 22)),
    *(Row(Kind.PAIR, points) for points in UPCARDS),
)

# A cell lists plays, best first, down to a hit or a stand. The first legal one is made.
Cell = tuple[Action, ...]


def cell_of(evs: Mapping[Action, float]) -> Cell:
    """Makes a cell from what each play is worth."""
    cell = []
    for action in sorted(evs, key=lambda action: evs[action], reverse=True):
        cell.append(action)
        if action in (Action.HIT, Action.STAND):
            break
    return tuple(cell)


def as_printed(cell: Cell) -> Cell:
    """Shortens a cell to the plays that a printed chart shows.

    That is the best play. A double or a surrender is not always allowed, so it gets a fallback.
    """
    best, *others = cell
    if best not in (Action.DOUBLE, Action.SURRENDER):
        return (best,)
    if best is Action.SURRENDER and others[0] is Action.SPLIT:
        return (best, Action.SPLIT)
    hit_or_stand = cell[-1]
    return (best, hit_or_stand)


def total_row(hand: Sequence[int]) -> Row:
    """Returns the row for a hand's total, even if the hand is a pair."""
    total = total_of(hand)
    return Row(Kind.SOFT if total.soft else Kind.HARD, total.value)


def row_of(hand: Sequence[int]) -> Row:
    """Returns the row that a hand is played by."""
    return Row(Kind.PAIR, hand[0]) if is_pair(hand) else total_row(hand)


@dataclass(frozen=True, slots=True)
class Chart:
    """Basic strategy for one game, as a cell for each row and upcard."""

    cells: Mapping[tuple[Row, int], Cell]

    def __hash__(self) -> int:
        return hash(frozenset(self.cells.items()))

    def choices(self, hand: Sequence[int], up: int, legal: Sequence[Action]) -> list[Action]:
        """Lists the legal plays in a hand's cell, best first. If there are none, it stands."""
        cell = self.cells[row_of(hand), up]
        choices = [action for action in cell if action in legal]
        return choices or [Action.STAND]
