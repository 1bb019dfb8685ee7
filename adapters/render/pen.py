"""Anti-aliased vector drawing."""

from dataclasses import dataclass, replace
from typing import Self

from PIL import Image, ImageDraw

from adapters.render.palette import BLACK, FELT, Colour, to_palette
from adapters.render.paths import Line, Point, trace

# Pillow draws hard edges, so everything is drawn this much too large and then reduced.
_SUPERSAMPLE = 4
_OUTLINE = 0.7


@dataclass(frozen=True, slots=True)
class Pen:
    """Draws in its own coordinates, which can be moved, scaled, mirrored and turned."""

    sheet: Image.Image
    origin: Point
    x_scale: float
    y_scale: float

    @classmethod
    def on_felt(cls, size: tuple[int, int]) -> Self:
        """A pen on a new sheet, with one unit to the finished pixel."""
        width, height = size
        sheet = Image.new("RGB", (width * _SUPERSAMPLE, height * _SUPERSAMPLE), FELT)
        return cls(sheet, 0, _SUPERSAMPLE, _SUPERSAMPLE)

    def finish(self) -> Image.Image:
        return to_palette(self.sheet.reduce(_SUPERSAMPLE))

    def at(self, x: float, y: float, scale: float = 1) -> Self:
        origin = complex(*self._place(complex(x, y)))
        return type(self)(self.sheet, origin, self.x_scale * scale, self.y_scale * scale)

    def both_sides(self) -> tuple[Self, Self]:
        """This pen and its mirror image."""
        return self, replace(self, x_scale=-self.x_scale)

    def both_ends(self) -> tuple[Self, Self]:
        """This pen and the same turned upside down."""
        return self, self.at(0, 0, -1)

    def fill(self, path: str, colour: Colour) -> None:
        for line in trace(path):
            self._draw.polygon([self._place(point) for point in line], colour)

    def stroke(self, path: str, colour: Colour = BLACK, width: float = _OUTLINE) -> None:
        for line in trace(path):
            self._stroke_line(line, colour, width)

    def shape(self, path: str, colour: Colour) -> None:
        """Filled and outlined."""
        self.fill(path, colour)
        self.stroke(path)

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._draw.circle(self._place(complex(x, y)), self._length(radius), colour)

    def bead(self, x: float, y: float, radius: float, colour: Colour) -> None:
        """An outlined dot."""
        self.dot(x, y, radius + _OUTLINE / 2, BLACK)
        self.dot(x, y, radius - _OUTLINE / 2, colour)

    def panel(self, half_width: float, half_height: float, radius: float, colour: Colour) -> None:
        """A rounded rectangle centred on the origin."""
        x, y = self.origin.real, self.origin.imag
        across, down = self._length(half_width), self._length(half_height)
        # Pillow includes the far edge, which would bleed into the next pixel.
        box = (x - across, y - down, x + across - 1, y + down - 1)
        self._draw.rounded_rectangle(box, self._length(radius), colour)

    def _stroke_line(self, line: Line, colour: Colour, width: float) -> None:
        draw, thickness = self._draw, round(self._length(width))
        points = [self._place(point) for point in line]
        draw.line(points, colour, thickness)
        for point in points:  # round the joints and the ends
            draw.circle(point, (thickness - 1) / 2, colour)

    def _place(self, point: Point) -> tuple[float, float]:
        return (
            self.origin.real + point.real * self.x_scale,
            self.origin.imag + point.imag * self.y_scale,
        )

    def _length(self, units: float) -> float:
        return units * abs(self.x_scale)

    @property
    def _draw(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.sheet)
