"""What a figure is drawn with. A `PixelPen` makes an image of it, and an `SvgPen` an SVG file."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Self

from adapters.render.palette import BLACK, Colour
from adapters.render.paths import Point

OUTLINE_WIDTH = 0.7


@dataclass(frozen=True, slots=True)
class Pen(ABC):
    """Draws on a sheet in coordinates of its own, with x to the right and y downwards.

    A pen never changes. Moving, scaling, mirroring or turning it gives another on the same sheet.
    """

    origin: Point  # in the sheet's measure
    x_scale: float  # how much of that makes one of the pen's units; negative when mirrored
    y_scale: float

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

    @abstractmethod
    def fill(self, path: str, colour: Colour) -> None: ...

    @abstractmethod
    def erase(self, path: str) -> None:
        """Rubs out whatever has been drawn inside a path."""

    @abstractmethod
    def stroke(
        self, path: str, colour: Colour = BLACK, *, width: float = OUTLINE_WIDTH
    ) -> None: ...

    @abstractmethod
    def dot(self, x: float, y: float, *, radius: float, colour: Colour) -> None: ...

    @abstractmethod
    def rounded_rectangle(
        self, *, width: float, height: float, radius: float, colour: Colour
    ) -> None:
        """Fills a rounded rectangle that is centred on the origin."""

    def shape(self, path: str, colour: Colour) -> None:
        """Fills a path, and outlines it in black."""
        self.fill(path, colour)
        self.stroke(path)

    def outlined_dot(self, x: float, y: float, *, radius: float, colour: Colour) -> None:
        self.dot(x, y, radius=radius + OUTLINE_WIDTH / 2, colour=BLACK)
        self.dot(x, y, radius=radius - OUTLINE_WIDTH / 2, colour=colour)

    def _on_sheet(self, point: Point) -> tuple[float, float]:
        return (
            self.origin.real + point.real * self.x_scale,
            self.origin.imag + point.imag * self.y_scale,
        )
