"""Lays cards and numbers out on the felt."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from adapters.render.faces import SPRITE_HEIGHT, SPRITE_WIDTH, back, face
from adapters.render.glyphs import draw_number, number_width
from adapters.render.palette import CHALK, GOLD, Colour, bare_felt
from adapters.render.pen import Pen
from engine.blackjack.cards import Card

_MOST_IN_ONE_ROW = 3
# Sizes are even, which Telegram needs to turn a clip into video.
_GAP = 10
_CELL_WIDTH, _CELL_HEIGHT = SPRITE_WIDTH + _GAP, SPRITE_HEIGHT + _GAP
_SIDE_MARGIN, _TOP_MARGIN = 20, 40  # the top one holds the frame number and is matched below
_SWAY = 10  # to the left on the beat and to the right off it
_LABEL_HEIGHT, _COUNTDOWN_HEIGHT = 24, 140


@dataclass(frozen=True, slots=True)
class Table:
    """The canvas of a drill that shows up to `slots` cards at once."""

    slots: int

    @property
    def size(self) -> tuple[int, int]:
        height = math.ceil(self.slots / self._columns) * _CELL_HEIGHT + 2 * _TOP_MARGIN
        width = self._columns * _CELL_WIDTH + 2 * _SIDE_MARGIN
        return max(width, height), height  # chats crop or shrink tall pictures

    def empty(self) -> Image.Image:
        return bare_felt(self.size)

    def face_down(self) -> Image.Image:
        return self._lay([back()] * self.slots, shift=0)

    def face_up(self, cards: Sequence[Card], *, offbeat: bool) -> Image.Image:
        if len(cards) > self.slots:
            raise ValueError(f"{len(cards)} cards do not fit in {self.slots} slots")
        return self._lay([face(card) for card in cards], shift=_SWAY if offbeat else -_SWAY)

    def numbered(self, cards: Sequence[Card], number: int, *, offbeat: bool) -> Image.Image:
        frame = self.face_up(cards, offbeat=offbeat)
        label = _number(number, _LABEL_HEIGHT, CHALK)  # faint, so it is not taken for a rank
        frame.paste(label, ((frame.width - label.width) // 2, _TOP_MARGIN - label.height))
        return frame

    def countdown(self, seconds: int) -> Image.Image:
        frame, digits = self.empty(), _number(seconds, _COUNTDOWN_HEIGHT, GOLD)
        left, top = (frame.width - digits.width) // 2, (frame.height - digits.height) // 2
        frame.paste(digits, (left, top))
        return frame

    @property
    def _columns(self) -> int:
        return self.slots if self.slots <= _MOST_IN_ONE_ROW else math.ceil(self.slots / 2)

    def _lay(self, sprites: Sequence[Image.Image], shift: int) -> Image.Image:
        """In centred rows, as few and as even as will fit."""
        frame = self.empty()
        split = len(sprites) if len(sprites) <= self._columns else math.ceil(len(sprites) / 2)
        rows = [row for row in (sprites[:split], sprites[split:]) if row]
        top = (frame.height - len(rows) * _CELL_HEIGHT + _GAP) // 2
        for down, row in enumerate(rows):
            left = (frame.width - len(row) * _CELL_WIDTH + _GAP) // 2 + shift
            for across, sprite in enumerate(row):
                frame.paste(sprite, (left + across * _CELL_WIDTH, top + down * _CELL_HEIGHT))
        return frame


@lru_cache(maxsize=512)
def _number(number: int, height: int, colour: Colour) -> Image.Image:
    width, padded = math.ceil(number_width(number, height)), height + 4
    pen = Pen.on_felt((width, padded))
    draw_number(pen.at(width / 2, padded / 2), number, height, colour)
    return pen.finish()
