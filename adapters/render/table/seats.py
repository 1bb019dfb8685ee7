"""Draws one seat: its hands above, and under them its name, stack, note and bet.

Measures are for a seat of the usual size, and are multiplied by its `zoom`.
"""

from dataclasses import dataclass

from PIL import Image

from adapters.render.palette import GOLD, PAPER
from adapters.render.table.chips import chip
from adapters.render.table.colours import CLOTH, COMPUTER_SEAT, MINT, MOSS, PALE_GOLD, SEAT
from adapters.render.table.hands import HandPainter
from adapters.render.table.names import written_name
from adapters.render.table.sprites import Box, plate, put, put_centred
from adapters.render.table.text import fitting_size, line, width_of
from engine.chat.felt import FeltSeat, Occupant

SEAT_HEIGHT = 246
_RADIUS = 22
_FRAME_WIDTH = 6
_FREE_RIM_WIDTH = 3
_HANDS_MARGIN = 6
_HANDS_HEIGHT = 170
_SIDE_MARGIN = 16
_GAP = 12

_NUMBER_SIZE = 22
_NAME_SIZE = 33
_NAME_Y = 192
_QUIET_NAME_SIZE = 27
_DETAIL_SIZE = 25  # of the stack, and of a note beside it
_DETAIL_Y = 223
_FREE_LABEL_SIZE = 30
_LARGE_NOTE_SIZE = 36

_LARGE_CHIP = 124
_SMALL_CHIP = 64
_SMALL_CHIP_Y = 207


def draw_seat(seat: FeltSeat, *, size: tuple[int, int], zoom: float) -> Image.Image:
    """Returns an RGB image of a seat on the cloth, so nothing in it can stray into another."""
    image = Image.new("RGB", size, CLOTH)
    _SeatPainter(image, seat, zoom).draw()
    return image


@dataclass(frozen=True, slots=True)
class _SeatPainter:
    image: Image.Image
    seat: FeltSeat
    zoom: float

    def draw(self) -> None:
        seat = self.seat
        self._draw_panel()
        has_something_to_show = bool(seat.hands or seat.bet or seat.note)
        if seat.occupant is Occupant.NOBODY and not has_something_to_show:
            label = line(seat.label, size=self._zoomed(_FREE_LABEL_SIZE), ink=MOSS)
            put_centred(self.image, label, (self.image.width // 2, self.image.height // 2))
            return

        words_end = self.image.width - self._zoomed(_SIDE_MARGIN)
        note_by_the_stack = seat.note
        if seat.hands:
            HandPainter(self.image, self.zoom, self._is_computer).draw(seat.hands, self._hands_room)
            if seat.bet:
                bet = self._chip(_SMALL_CHIP)
                self._put_in_line(bet, left=words_end - bet.width, y=_SMALL_CHIP_Y)
                words_end -= bet.width + self._zoomed(_GAP)
        elif seat.bet:
            put_centred(self.image, self._chip(_LARGE_CHIP), self._hands_room.centre)
        else:
            self._draw_large_note()
            note_by_the_stack = ""

        words_start = self._draw_number()
        self._draw_name(left=words_start, right=words_end)
        self._draw_details(note_by_the_stack, left=words_start, right=words_end)

    def _draw_panel(self) -> None:
        colour = COMPUTER_SEAT if self._is_computer else SEAT
        rim, rim_width = None, 0
        if self.seat.occupant is Occupant.NOBODY:
            colour, rim, rim_width = CLOTH, COMPUTER_SEAT, _FREE_RIM_WIDTH
        if self.seat.is_awaited:
            rim, rim_width = GOLD, _FRAME_WIDTH
        panel = plate(
            self.image.size,
            radius=self._zoomed(_RADIUS),
            colour=colour,
            rim=rim,
            rim_width=self._zoomed(rim_width),
        )
        put(self.image, panel, left=0, top=0)

    def _draw_large_note(self) -> None:
        room = self._hands_room
        ink = PALE_GOLD if self.seat.is_awaited else MOSS
        size = self._zoomed(_LARGE_NOTE_SIZE)
        note = line(self.seat.note, size=size, ink=ink, most_width=room.width)
        put_centred(self.image, note, room.centre)

    def _draw_number(self) -> int:
        """Draws the seat's number, and returns where the words after it start."""
        left = self._zoomed(_SIDE_MARGIN)
        number = line(str(self.seat.number), size=self._zoomed(_NUMBER_SIZE), ink=MOSS)
        self._put_in_line(number, left=left, y=_NAME_Y)
        return left + number.width + self._zoomed(_GAP)

    def _draw_name(self, *, left: int, right: int) -> None:
        seat = self.seat
        if seat.occupant is not Occupant.PERSON:
            name = line(seat.label, size=self._zoomed(_QUIET_NAME_SIZE), ink=MOSS)
        else:
            size = self._zoomed(_NAME_SIZE)
            text = written_name(seat.name, seat=seat.number, size=size, most_width=right - left)
            name = line(text, size=size, ink=GOLD if seat.is_awaited else PAPER)
        self._put_in_line(name, left=left, y=_NAME_Y)

    def _draw_details(self, note: str, *, left: int, right: int) -> None:
        """Draws the stack and a note in one line, both smaller if they would not fit."""
        full_size = self._zoomed(_DETAIL_SIZE)
        size = fitting_size(f"{self.seat.stack}  {note}", full_size, most_width=right - left)
        if self.seat.stack:
            stack = line(self.seat.stack, size=size, ink=MOSS if self._is_computer else MINT)
            self._put_in_line(stack, left=left, y=_DETAIL_Y)
            left += width_of(f"{self.seat.stack}  ", size)
        if note:
            words = line(note, size=size, ink=MOSS if self._is_computer else PALE_GOLD)
            self._put_in_line(words, left=left, y=_DETAIL_Y)

    def _chip(self, diameter: int) -> Image.Image:
        return chip(self.seat.bet, diameter=self._zoomed(diameter), is_quiet=self._is_computer)

    def _put_in_line(self, sprite: Image.Image, *, left: int, y: int) -> None:
        put(self.image, sprite, left=left, top=self._zoomed(y) - sprite.height // 2)

    @property
    def _hands_room(self) -> Box:
        margin = self._zoomed(_HANDS_MARGIN)
        return Box(
            left=margin,
            top=margin,
            width=self.image.width - 2 * margin,
            height=self._zoomed(_HANDS_HEIGHT),
        )

    @property
    def _is_computer(self) -> bool:
        return self.seat.occupant is Occupant.COMPUTER

    def _zoomed(self, measure: int) -> int:
        return round(measure * self.zoom)
