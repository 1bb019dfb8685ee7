"""Draws the frames of a clip: a countdown, the cards, then blanks."""

import math
from collections.abc import Iterator

from PIL import Image

from adapters.render.frames import DrillCanvas
from adapters.render.palette import SHADOW
from engine.chat.pictures import COUNTDOWN_SECONDS, Clip


def clip_frames(clip: Clip) -> Iterator[Image.Image]:
    """Yields the frames one at a time. A long clip's together would fill hundreds of megabytes."""
    canvas = DrillCanvas(clip.slots)
    for position in range(clip.countdown_frames):
        frame = canvas.countdown(_countdown_number(clip, position))
        yield _made_distinct(frame, position)
    for position, cards in enumerate(clip.frames):
        yield canvas.numbered(cards, clip.first_number + position, offbeat=position % 2 == 1)
    for position in range(clip.blank_frames):
        yield _made_distinct(canvas.empty(), position)


def _countdown_number(clip: Clip, position: int) -> int:
    """Returns the seconds that one frame of the countdown shows.

    Whole frames overshoot the countdown: 3.2 s still starts at 3, but one 40 s frame says 40.
    """
    seconds_left = round((clip.countdown_frames - position) * clip.delay, 2)
    if seconds_left > COUNTDOWN_SECONDS:
        return math.floor(seconds_left)
    return math.ceil(seconds_left)


def _made_distinct(frame: Image.Image, position: int) -> Image.Image:
    """Darkens a corner pixel of every other frame, so that no converter merges equal frames."""
    if position % 2 == 1:
        frame.putpixel((0, 0), SHADOW)
    return frame
