"""The frames of a clip: a countdown, the cards, then blanks."""

import math
from collections.abc import Iterator

from PIL import Image

from adapters.render.frames import Table
from adapters.render.palette import SHADOW
from engine.chat.pictures import COUNTDOWN_SECONDS, Clip


def clip_frames(clip: Clip) -> Iterator[Image.Image]:
    """One at a time, because a long clip's frames together would fill hundreds of megabytes."""
    table = Table(clip.slots)
    for index in range(clip.countdown_frames):
        yield _ticked(table.countdown(_seconds_left(clip, index)), index)
    for index, cards in enumerate(clip.frames):
        yield table.numbered(cards, clip.first_number + index, offbeat=index % 2 == 1)
    for index in range(clip.blank_frames):
        yield _ticked(table.empty(), index)


def _seconds_left(clip: Clip, index: int) -> int:
    left = round((clip.countdown_frames - index) * clip.delay, 2)
    # Whole frames overshoot the countdown: 3.2 s still starts at 3, but one 40 s frame says 40.
    return min(math.ceil(left), max(COUNTDOWN_SECONDS, math.floor(left)))


def _ticked(frame: Image.Image, index: int) -> Image.Image:
    """Darkens a corner pixel of every other frame, so that no converter merges equal frames."""
    if index % 2:
        frame.putpixel((0, 0), SHADOW)
    return frame
