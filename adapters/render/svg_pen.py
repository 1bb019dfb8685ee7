"""Draws shapes on white paper as the elements of an SVG file, which is sharp at any size."""

from dataclasses import dataclass, field

from adapters.render.palette import BLACK, PAPER, Colour
from adapters.render.pen import OUTLINE_WIDTH, Pen

# A figure's mirrored halves would show a faint seam, so each fill spreads by half of this.
_SEAM_COVER = 0.2


@dataclass(frozen=True, slots=True)
class SvgPen(Pen):
    """A pen whose sheet is a list of SVG elements."""

    elements: list[str] = field(default_factory=list)

    def finish(self, *, width: float, height: float) -> str:
        """Returns the text of a file of this size, which is clear where nothing is drawn."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
            f'stroke-linecap="round" stroke-linejoin="round">{"".join(self.elements)}</svg>'
        )

    def fill(self, path: str, colour: Colour) -> None:
        ink = _hex(colour)
        self._add(f'path d="{path}" fill="{ink}" stroke="{ink}" stroke-width="{_SEAM_COVER}"')

    def erase(self, path: str) -> None:
        self.fill(path, PAPER)

    def stroke(self, path: str, colour: Colour = BLACK, *, width: float = OUTLINE_WIDTH) -> None:
        self._add(f'path d="{path}" fill="none" stroke="{_hex(colour)}" stroke-width="{width:g}"')

    def dot(self, x: float, y: float, *, radius: float, colour: Colour) -> None:
        self._add(f'circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{_hex(colour)}"')

    def rounded_rectangle(
        self, *, width: float, height: float, radius: float, colour: Colour
    ) -> None:
        self._add(
            f'rect x="{-width / 2:g}" y="{-height / 2:g}" width="{width:g}" height="{height:g}" '
            f'rx="{radius:g}" fill="{_hex(colour)}"'
        )

    def _add(self, tag_and_attributes: str) -> None:
        x, y = self.origin.real, self.origin.imag
        matrix = f"matrix({self.x_scale:g} 0 0 {self.y_scale:g} {x:g} {y:g})"
        self.elements.append(f'<{tag_and_attributes} transform="{matrix}"/>')


def _hex(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
