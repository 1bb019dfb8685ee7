"""Fits a hand's cards into the room that it has, with every corner showing and as large as can be.

Whole cards overlap in one row. If that would leave their corners small, the hand is laid out as
tiles instead, in one row or two.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from adapters.render.table.cards import CARD_SIZES, CardShape, card_sprite
from adapters.render.table.sprites import put
from engine.blackjack.cards import Card

# Whole cards look best, so they are kept for as long as their corners are easy to read.
SMALLEST_WHOLE_CARD = 34
# One row reads better than two, so a second is used only if it makes tiles this much larger.
_GAIN_THAT_TWO_ROWS_NEED = 1.3


@dataclass(frozen=True, slots=True)
class Fan:
    """A hand's cards, and how they lie."""

    cards: Sequence[Card | None]
    shape: CardShape
    columns: int
    step: int  # from one card's left edge to the next one's

    @property
    def width(self) -> int:
        return (self.columns - 1) * self.step + self.shape.width

    @property
    def height(self) -> int:
        return math.ceil(len(self.cards) / self.columns) * self.shape.height

    def draw(self, image: Image.Image, *, left: int, top: int) -> None:
        for position, card in enumerate(self.cards):
            row, column = divmod(position, self.columns)
            sprite = card_sprite(card, self.shape)
            put(image, sprite, left=left + column * self.step, top=top + row * self.shape.height)


def fit_fan(cards: Sequence[Card | None], *, width: int, height: int) -> Fan:
    """Returns the best way to lay out one card or more in this much room."""
    whole = _largest(cards, is_tile=False, rows=1, width=width, height=height)
    if whole and whole.shape.size >= SMALLEST_WHOLE_CARD:
        return whole
    one_row = _largest(cards, is_tile=True, rows=1, width=width, height=height)
    two_rows = _largest(cards, is_tile=True, rows=2, width=width, height=height)
    if two_rows is None:
        raise ValueError(f"{len(cards)} cards do not fit in {width} by {height} pixels")
    if one_row and two_rows.shape.size < one_row.shape.size * _GAIN_THAT_TWO_ROWS_NEED:
        return one_row
    return two_rows


def _largest(
    cards: Sequence[Card | None], *, is_tile: bool, rows: int, width: int, height: int
) -> Fan | None:
    """Returns the fan of this kind with the largest cards that fit, or None if none do."""
    columns = math.ceil(len(cards) / rows)
    for size in reversed(CARD_SIZES):
        fan = Fan(cards, CardShape(size, is_tile), columns, step=size)
        if fan.width <= width and fan.height <= height:
            return fan
    return None
