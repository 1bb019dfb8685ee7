"""Makes plain shapes with smooth edges, and puts sprites in their places.

A sprite here is an RGBA image. Sprites are cached and shared, so callers must not draw on them.
"""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageOps

from adapters.render.palette import Colour
from adapters.render.pixel_pen import PixelPen
from adapters.render.table.colours import CLOTH, LAMPLIGHT

PICTURE_WIDTH = 960

# Pillow's radial gradient runs from 0 in the middle to this level where it first meets an edge.
_LEVEL_AT_EDGE = 181


@dataclass(frozen=True, slots=True)
class Box:
    """A rectangle in a picture."""

    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.left + self.width // 2, self.top + self.height // 2

    def inset(self, margin: int) -> "Box":
        """Returns the box that is left inside a margin."""
        return Box(
            left=self.left + margin,
            top=self.top + margin,
            width=self.width - 2 * margin,
            height=self.height - 2 * margin,
        )


def put(image: Image.Image, sprite: Image.Image, *, left: int, top: int) -> None:
    """Lays a sprite on an RGB image, or on a sprite that is still being made."""
    if image.mode == "RGBA":
        image.alpha_composite(sprite, (left, top))
    else:
        image.paste(sprite, (left, top), mask=sprite)


def put_centred(image: Image.Image, sprite: Image.Image, centre: tuple[int, int]) -> None:
    x, y = centre
    put(image, sprite, left=x - sprite.width // 2, top=y - sprite.height // 2)


@lru_cache(maxsize=256)
def plate(
    size: tuple[int, int],
    *,
    radius: float,
    colour: Colour,
    rim: Colour | None = None,
    rim_width: int = 0,
) -> Image.Image:
    """Returns the sprite of a rounded rectangle, with a rim inside its edge if one is given."""
    width, height = size
    pen = PixelPen.on_glass(size).at(width / 2, height / 2)
    if rim:
        pen.rounded_rectangle(width=width, height=height, radius=radius, colour=rim)
    pen.rounded_rectangle(
        width=width - 2 * rim_width,
        height=height - 2 * rim_width,
        radius=radius - rim_width,
        colour=colour,
    )
    return pen.finish_in_full_colour()


@lru_cache(maxsize=4)
def lamplight(size: tuple[int, int]) -> Image.Image:
    """Returns an RGB image of cloth that is bright in the middle and plain at its edges."""
    distances = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR)
    return ImageOps.colorize(distances, black=LAMPLIGHT, white=CLOTH, whitepoint=_LEVEL_AT_EDGE)
