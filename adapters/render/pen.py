"""Draws vector shapes with smooth edges."""

from dataclasses import dataclass, replace
from typing import Self

from PIL import Image, ImageDraw

from adapters.render.palette import BLACK, FELT, Colour, to_palette
from adapters.render.paths import Line, Point, trace

# Pillow draws hard edges, so everything is drawn this many times too large and then reduced.
_SUPERSAMPLE = 4
_OUTLINE_WIDTH = 0.7
_CLEAR = (0, 0, 0, 0)


@dataclass(frozen=True, slots=True)
class Pen:
    """Draws on a sheet in coordinates of its own, with x to the right and y downwards.

    A pen never changes. Moving, scaling, mirroring or turning it gives another on the same sheet.
    """

    sheet: Image.Image
    origin: Point  # in the sheet's pixels
    x_scale: float  # the sheet's pixels to one of the pen's units; negative when mirrored
    y_scale: float

    @classmethod
    def on_felt(cls, size: tuple[int, int]) -> Self:
        """Returns a pen at the top left of a new green sheet. Its unit is one finished pixel."""
        width, height = size
        sheet = Image.new("RGB", (width * _SUPERSAMPLE, height * _SUPERSAMPLE), FELT)
        return cls(sheet, origin=0, x_scale=_SUPERSAMPLE, y_scale=_SUPERSAMPLE)

    @classmethod
    def on_glass(cls, size: tuple[int, int]) -> Self:
        """Returns a pen at the top left of a new clear sheet. Its unit is one finished pixel."""
        width, height = size
        sheet = Image.new("RGBA", (width * _SUPERSAMPLE, height * _SUPERSAMPLE))
        return cls(sheet, origin=0, x_scale=_SUPERSAMPLE, y_scale=_SUPERSAMPLE)

    def finish(self) -> Image.Image:
        """Returns the drawing at its real size, in the fixed palette."""
        return to_palette(self.finish_in_full_colour())

    def finish_in_full_colour(self) -> Image.Image:
        """Returns the drawing at its real size, with every shade that its edges have."""
        return self.sheet.reduce(_SUPERSAMPLE)

    def at(self, x: float, y: float) -> Self:
        """Returns a pen whose origin is at this point."""
        sheet_x, sheet_y = self._on_sheet(complex(x, y))
        return replace(self, origin=complex(sheet_x, sheet_y))

    def scaled(self, factor: float) -> Self:
        return replace(self, x_scale=self.x_scale * factor, y_scale=self.y_scale * factor)

    def upside_down(self) -> Self:
        return self.scaled(-1)

    def both_sides(self) -> tuple[Self, Self]:
        """Returns this pen and its mirror image, for a figure whose left and right match."""
        return self, replace(self, x_scale=-self.x_scale)

    def both_ends(self) -> tuple[Self, Self]:
        """Returns this pen and the same turned upside down, for the two ends of a card."""
        return self, self.upside_down()

    def fill(self, path: str, colour: Colour) -> None:
        for line in trace(path):
            self._draw.polygon([self._on_sheet(point) for point in line], fill=colour)

    def erase(self, path: str) -> None:
        """Makes the inside of a path clear again, on a clear sheet."""
        for line in trace(path):
            self._draw.polygon([self._on_sheet(point) for point in line], fill=_CLEAR)

    def stroke(self, path: str, colour: Colour = BLACK, *, width: float = _OUTLINE_WIDTH) -> None:
        for line in trace(path):
            self._stroke_line(line, colour, width)

    def shape(self, path: str, colour: Colour) -> None:
        """Fills a path, and outlines it in black."""
        self.fill(path, colour)
        self.stroke(path)

    def dot(self, x: float, y: float, *, radius: float, colour: Colour) -> None:
        self._draw.circle(self._on_sheet(complex(x, y)), self._pixels(radius), fill=colour)

    def outlined_dot(self, x: float, y: float, *, radius: float, colour: Colour) -> None:
        self.dot(x, y, radius=radius + _OUTLINE_WIDTH / 2, colour=BLACK)
        self.dot(x, y, radius=radius - _OUTLINE_WIDTH / 2, colour=colour)

    def rounded_rectangle(
        self, *, width: float, height: float, radius: float, colour: Colour
    ) -> None:
        """Fills a rounded rectangle that is centred on the origin."""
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

    def _on_sheet(self, point: Point) -> tuple[float, float]:
        return (
            self.origin.real + point.real * self.x_scale,
            self.origin.imag + point.imag * self.y_scale,
        )

    def _pixels(self, units: float) -> float:
        return units * abs(self.x_scale)

    @property
    def _draw(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.sheet)
