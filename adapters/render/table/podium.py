"""Draws the winners of a night: a podium for chips, and under it another for skill."""

import cmath
import random
from collections.abc import Sequence
from functools import cache

from PIL import Image

from adapters.render.palette import BLACK, GOLD, PAPER, RED, SILVER, Colour
from adapters.render.pixel_pen import PixelPen
from adapters.render.table.colours import (
    BRONZE,
    CHIP_BLUE,
    CHIP_PURPLE,
    DARK_GREEN,
    LOSS,
    PALE_GOLD,
    blend,
    to_table_palette,
)
from adapters.render.table.names import written_name
from adapters.render.table.sprites import PICTURE_WIDTH, lamplight, plate, put, put_centred
from adapters.render.table.text import line, with_minus_sign
from engine.chat.felt import Placing, Podium

_STAGE_HEIGHT = 480  # of each podium, with the floor that bears its title
_FLOOR_Y = 400
_TITLE_SIZE = 46

_STEP_WIDTH = 288
_STEP_GAP = 8
_STEP_RADIUS = 18
_STEP_HEIGHTS = {1: 232, 2: 180, 3: 136}
_STEP_COLOURS = {1: GOLD, 2: SILVER, 3: BRONZE}
_PLACE_SIZES = {1: 116, 2: 84, 3: 58}
_ENGRAVING_DEPTH = 0.6  # how far the numeral of a place goes from its step's colour to black
_SCORE_HEIGHT = 64  # the foot of a step, under its place
_SCORE_SIZE = 42
_TEXT_WIDTH = _STEP_WIDTH - 16

_NAME_SIZE = 50
_SMALLEST_NAME_SIZE = 36
_NAME_RISE = 38  # from the top of a step to the middle of the name on it
_CROWN_RISE = 108

_CROWN_SIZE = (112, 84)
_CROWN_HALF = "M0,-30 L21,6 46,-18 37,36 0,36 Z"
_CROWN_TIPS = ((0, -32), (46, -20))

_CONFETTI_COLOURS = (GOLD, PALE_GOLD, PAPER, LOSS, CHIP_BLUE, CHIP_PURPLE)
_CONFETTI_SPACING = 60  # one piece falls somewhere in each square of this size
_CONFETTI_SIZE = 24
_CONFETTI_CLEARANCE = 38  # any nearer to a word, and a piece looks like a dash or an accent
_CONFETTI_CORNERS = (9 + 4j, -9 + 4j, -9 - 4j, 9 - 4j)
_CONFETTI_TURNS = 7


def draw_podium(podium: Podium) -> Image.Image:
    stages = {"MOST CHIPS": podium.chips, "BEST PLAY": podium.skill}
    image = Image.new("RGB", (PICTURE_WIDTH, len(stages) * _STAGE_HEIGHT))
    for position, (title, placings) in enumerate(stages.items()):
        image.paste(_draw_stage(title, placings), (0, position * _STAGE_HEIGHT))
    return to_table_palette(image)


def _draw_stage(title: str, placings: Sequence[Placing]) -> Image.Image:
    winners = Image.new("RGBA", (PICTURE_WIDTH, _FLOOR_Y))
    # The best stands in the middle, with the next on the left.
    from_the_left = [*placings[1:2], *placings[:1], *placings[2:]]
    pitch = _STEP_WIDTH + _STEP_GAP
    first_x = (PICTURE_WIDTH - (len(placings) - 1) * pitch) // 2
    for position, placing in enumerate(from_the_left):
        _draw_placing(winners, placing, x=first_x + position * pitch)

    stage = Image.new("RGB", (PICTURE_WIDTH, _STAGE_HEIGHT), DARK_GREEN)
    # The light is centred on the floor, which hides its lower half.
    stage.paste(lamplight((PICTURE_WIDTH, 2 * _FLOOR_Y)).crop((0, 0, *winners.size)))
    _scatter_confetti(stage, clear_of=winners, seed=title)
    put(stage, winners, left=0, top=0)
    words = line(f"★  {title}  ★", size=_TITLE_SIZE, ink=PALE_GOLD)
    put_centred(stage, words, (PICTURE_WIDTH // 2, (_FLOOR_Y + _STAGE_HEIGHT) // 2))
    return stage


def _draw_placing(image: Image.Image, placing: Placing, *, x: int) -> None:
    """Draws a step with its place and score, and on top of it the name."""
    height = _STEP_HEIGHTS[placing.place]
    top = _FLOOR_Y - height
    colour = _STEP_COLOURS[placing.place]
    # A step goes on below the floor, so that only its top corners are seen to be round.
    step = plate((_STEP_WIDTH, height + _STEP_RADIUS), radius=_STEP_RADIUS, colour=colour)
    put(image, step, left=x - _STEP_WIDTH // 2, top=top)

    score_top = _FLOOR_Y - _SCORE_HEIGHT
    engraving = blend(colour, BLACK, _ENGRAVING_DEPTH)
    place = line(str(placing.place), size=_PLACE_SIZES[placing.place], ink=engraving)
    put_centred(image, place, (x, (top + score_top) // 2 + _STEP_GAP))
    score = line(
        with_minus_sign(placing.score), size=_SCORE_SIZE, ink=BLACK, most_width=_TEXT_WIDTH
    )
    put_centred(image, score, (x, score_top + _SCORE_HEIGHT // 2))

    put_centred(image, _name(placing), (x, top - _NAME_RISE))
    if placing.place == 1:
        put_centred(image, _crown(), (x, top - _CROWN_RISE))


def _name(placing: Placing) -> Image.Image:
    """Returns the sprite of a name. A long one is set smaller before any of it is cut."""
    text = written_name(
        placing.name, seat=placing.seat, size=_SMALLEST_NAME_SIZE, most_width=_TEXT_WIDTH
    )
    return line(text, size=_NAME_SIZE, ink=PAPER, most_width=_TEXT_WIDTH)


@cache
def _crown() -> Image.Image:
    width, height = _CROWN_SIZE
    pen = PixelPen.on_glass(_CROWN_SIZE).at(width / 2, height / 2)
    for side in pen.both_sides():
        side.fill(_CROWN_HALF, GOLD)
        for x, y in _CROWN_TIPS:
            side.dot(x, y, radius=7, colour=PALE_GOLD)
        side.dot(22, 22, radius=4, colour=CHIP_BLUE)
    pen.dot(0, 19, radius=7, colour=RED)
    return pen.finish_in_full_colour()


def _scatter_confetti(stage: Image.Image, *, clear_of: Image.Image, seed: str) -> None:
    """Scatters confetti wherever it would not come near what a sprite shows."""
    chance = random.Random(seed)
    reach = _CONFETTI_CLEARANCE
    for top in range(0, _FLOOR_Y - _CONFETTI_SPACING, _CONFETTI_SPACING):
        for left in range(0, PICTURE_WIDTH, _CONFETTI_SPACING):
            x = left + chance.randrange(_CONFETTI_SPACING)
            y = top + chance.randrange(_CONFETTI_SPACING)
            piece = _confetti(chance.choice(_CONFETTI_COLOURS), chance.randrange(_CONFETTI_TURNS))
            surroundings = clear_of.crop((x - reach, y - reach, x + reach, y + reach))
            if surroundings.getbbox() is None:
                put_centred(stage, piece, (x, y))


@cache
def _confetti(colour: Colour, turn: int) -> Image.Image:
    rotation = cmath.rect(1, cmath.pi * turn / _CONFETTI_TURNS)
    corners = [corner * rotation for corner in _CONFETTI_CORNERS]
    points = " ".join(f"{corner.real:f},{corner.imag:f}" for corner in corners)
    pen = PixelPen.on_glass((_CONFETTI_SIZE, _CONFETTI_SIZE)).at(
        _CONFETTI_SIZE / 2, _CONFETTI_SIZE / 2
    )
    pen.fill(f"M{points} Z", colour)
    return pen.finish_in_full_colour()
