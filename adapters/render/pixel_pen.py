"""Draws vector shapes on an image, with smooth edges."""

from dataclasses import dataclass
from typing import Self

from PIL import Image, ImageDraw

from adapters.render.palette import BLACK, FELT, Colour, to_palette
from adapters.render.paths import Line, trace
from adapters.render.pen import OUTLINE_WIDTH, Pen

# Pillow draws hard edges, so everything is drawn this many times too large and then reduced.
_SUPERSAMPLE = 4
_CLEAR = (0, 0, 0, 0)


@dataclass(frozen=True, slots=True)
class PixelPen(Pen):
    """A pen whose sheet is an image."""

    sheet: Image.Image

    @classmethod
    def on_felt(cls, size: tuple[int, int]) -> Self:
        """Returns a pen at the top left of a new green sheet. Its unit is one finished pixel."""
        width, height = size
        sheet = Image.new("RGB", (width * _SUPERSAMPLE, height * _SUPERSAMPLE), FELT)
        return cls(sheet=sheet, origin=0, x_scale=_SUPERSAMPLE, y_scale=_SUPERSAMPLE)

    @classmethod
    def on_glass(cls, size: tuple[int, int]) -> Self:
        """Returns a pen at the top left of a new clear sheet. Its unit is one finished pixel."""
        width, height = size
        sheet = Image.new("RGBA", (width * _SUPERSAMPLE, height * _SUPERSAMPLE))
        return cls(sheet=sheet, origin=0, x_scale=_SUPERSAMPLE, y_scale=_SUPERSAMPLE)

    def finish(self) -> Image.Image:
        """Returns the drawing at its real size, in the fixed palette."""
        return to_palette(self.finish_in_full_colour())

    def finish_in_full_colour(self) -> Image.Image:
        """Returns the drawing at its real size, with every shade that its edges have."""
        return self.sheet.reduce(_SUPERSAMPLE)

    def fill(self, path: str, colour: Colour) -> None:
        for line in trace(path):
            self._draw.polygon([self._on_sheet(point) for point in line], fill=colour)

    def erase(self, path: str) -> None:
        """Makes the inside of a path clear again, on a clear sheet."""
        for line in trace(path):
            self._draw.polygon([self._on_sheet(point) for point in line], fill=_CLEAR)

    def stroke(self, path: str, colour: Colour = BLACK, *, width: float = OUTLINE_WIDTH) -> None:
        for line in trace(path):
            self._stroke_line(line, colour, width)

    def dot(self, x: float, y: float, *, radius: float, colour: Colour) -> None:
        self._draw.circle(self._on_sheet(complex(x, y)), self._pixels(radius), fill=colour)

    def rounded_rectangle(
        self, *, width: float, height: float, radius: float, colour: Colour
    ) -> None:
        x, y = self.origin.real, self.origin.imag
        half_width = self._pixels(width / 2)
        half_height = self._pixels(height / 2)
        # Pillow includes the far edge, which would bleed into the next pixel.
        box = (x - half_width, y - half_height, x + half_width - 1, y + half_height - 1)
        self._draw.rounded_rectangle(box, self._pixels(radius), fill=colour)

    def _stroke_line(self, line: Line, colour: Colour, width: float) -> None:
        draw = self._draw
        thickness = round(self._pixels(width))
        points = [self._on_sheet(point) for point in line]
        draw.line(points, fill=colour, width=thickness)
        for point in points:  # round the joints and the ends
            draw.circle(point, radius=(thickness - 1) / 2, fill=colour)

    def _pixels(self, units: float) -> float:
        return units * abs(self.x_scale)

    @property
    def _draw(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.sheet)
