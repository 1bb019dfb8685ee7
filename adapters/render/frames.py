"""Draws the frames of a drill: cards or a countdown on the felt. Measures are in pixels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from adapters.render.faces import SPRITE_HEIGHT, SPRITE_WIDTH, back, face
from adapters.render.glyphs import draw_number, number_width
from adapters.render.palette import CHALK, GOLD, Colour, bare_felt
from adapters.render.pixel_pen import PixelPen
from engine.blackjack.cards import Card

_MOST_SLOTS_FOR_ONE_ROW = 3

# These keep a frame's width and height even, which Telegram needs to turn a clip into video.
_GAP = 10
_CELL_WIDTH = SPRITE_WIDTH + _GAP
_CELL_HEIGHT = SPRITE_HEIGHT + _GAP
_SIDE_MARGIN = 20
_TOP_MARGIN = 40  # holds the frame's number, and is matched below the cards

_SWAY = 10  # cards sit this far left of centre, and this far right in an offbeat frame
_FRAME_NUMBER_HEIGHT = 24
_COUNTDOWN_HEIGHT = 140
_NUMBER_PADDING = 2  # above and below its digits


@dataclass(frozen=True, slots=True)
class DrillCanvas:
    """Draws the frames of a drill that shows up to `slots` cards at once, all at one size."""

    slots: int

    @property
    def size(self) -> tuple[int, int]:
        """The width and height. It is never tall, since chats crop or shrink tall pictures."""
        rows = math.ceil(self.slots / self._columns)
        height = rows * _CELL_HEIGHT + 2 * _TOP_MARGIN
        width = self._columns * _CELL_WIDTH + 2 * _SIDE_MARGIN
        return max(width, height), height

    def empty(self) -> Image.Image:
        return bare_felt(self.size)

    def face_down(self) -> Image.Image:
        return self._lay_out([back()] * self.slots, shift=0)

    def face_up(self, cards: Sequence[Card], *, offbeat: bool) -> Image.Image:
        """Draws cards face up. Every other frame is `offbeat`, so that a repeated card moves."""
        if len(cards) > self.slots:
            raise ValueError(f"{len(cards)} cards do not fit in {self.slots} slots")
        return self._lay_out([face(card) for card in cards], shift=_SWAY if offbeat else -_SWAY)

    def numbered(self, cards: Sequence[Card], number: int, *, offbeat: bool) -> Image.Image:
        """Draws cards under the frame's number, which is faint so as not to be taken for a rank."""
        frame = self.face_up(cards, offbeat=offbeat)
        digits = _number_sprite(number, _FRAME_NUMBER_HEIGHT, CHALK)
        left = (frame.width - digits.width) // 2
        top = _TOP_MARGIN - digits.height
        frame.paste(digits, (left, top))
        return frame

    def countdown(self, seconds: int) -> Image.Image:
        frame = self.empty()
        digits = _number_sprite(seconds, _COUNTDOWN_HEIGHT, GOLD)
        left = (frame.width - digits.width) // 2
        top = (frame.height - digits.height) // 2
        frame.paste(digits, (left, top))
        return frame

    @property
    def _columns(self) -> int:
        if self.slots <= _MOST_SLOTS_FOR_ONE_ROW:
            return self.slots
        return math.ceil(self.slots / 2)

    def _lay_out(self, sprites: Sequence[Image.Image], shift: int) -> Image.Image:
        """Draws the sprites in centred rows, moved `shift` pixels to the right."""
        frame = self.empty()
        rows = self._rows(sprites)
        rows_height = len(rows) * _CELL_HEIGHT - _GAP
        top = (frame.height - rows_height) // 2
        for row in rows:
            row_width = len(row) * _CELL_WIDTH - _GAP
            left = (frame.width - row_width) // 2 + shift
            for sprite in row:
                frame.paste(sprite, (left, top))
                left += _CELL_WIDTH
            top += _CELL_HEIGHT
        return frame

    def _rows(self, sprites: Sequence[Image.Image]) -> list[Sequence[Image.Image]]:
        """Returns one row if the sprites fit in one, and otherwise two, as even as can be."""
        if len(sprites) <= self._columns:
            return [sprites]
        half = math.ceil(len(sprites) / 2)
        return [sprites[:half], sprites[half:]]


@lru_cache(maxsize=512)
def _number_sprite(number: int, height: int, colour: Colour) -> Image.Image:
    width = math.ceil(number_width(number, height))
    padded_height = height + 2 * _NUMBER_PADDING
    pen = PixelPen.on_felt((width, padded_height))
    draw_number(pen.at(width / 2, padded_height / 2), number, height=height, colour=colour)
    return pen.finish()
