"""Basic strategy: a play for each total against each upcard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.blackjack.cards import UPCARDS, letter
from engine.blackjack.hand import Action, is_pair, total_of


class Kind(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


class Row(NamedTuple):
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

# Best first, down to a hit or a stand.
Cell = tuple[Action, ...]


def cell_of(evs: Mapping[Action, float]) -> Cell:
    ranked = sorted(evs, key=evs.__getitem__, reverse=True)
    last = next(n for n, action in enumerate(ranked) if action in (Action.HIT, Action.STAND))
    return tuple(ranked[: last + 1])


def as_printed(cell: Cell) -> Cell:
    """A double or a surrender is not always allowed, so a printed chart names its fallback."""
    if cell[0] not in (Action.DOUBLE, Action.SURRENDER):
        return cell[:1]
    splits = cell[0] is Action.SURRENDER and cell[1] is Action.SPLIT
    return cell[0], cell[1] if splits else cell[-1]


def total_row(hand: Sequence[int]) -> Row:
    total = total_of(hand)
    return Row(Kind.SOFT if total.soft else Kind.HARD, total.value)


def row_of(hand: Sequence[int]) -> Row:
    return Row(Kind.PAIR, hand[0]) if is_pair(hand) else total_row(hand)


@dataclass(frozen=True, slots=True)
class Chart:
    cells: Mapping[tuple[Row, int], Cell]

    def choices(self, hand: Sequence[int], up: int, legal: Sequence[Action]) -> list[Action]:
        """The hand's cell, without what is illegal. Standing is always allowed."""
        return [each for each in self.cells[row_of(hand), up] if each in legal] or [Action.STAND]
