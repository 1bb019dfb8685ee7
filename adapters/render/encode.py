"""Turns a picture into a file that a chat can show."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from io import BytesIO

from PIL import Image

from adapters.render.clips import clip_frames
from adapters.render.frames import Table
from adapters.render.gif import write_gif
from engine.chat.pictures import Cards, Clip, FaceDown, Picture

# Separate queues, so that a live frame never waits behind a clip.
_STILL_THREADS = ThreadPoolExecutor(2, thread_name_prefix="render-still")
_CLIP_THREADS = ThreadPoolExecutor(2, thread_name_prefix="render-clip")


@dataclass(frozen=True, slots=True)
class Rendered:
    data: bytes
    filename: str  # players can see it, so it never names the cards


async def render(picture: Picture) -> Rendered:
    """`draw`, off the event loop."""
    threads = _CLIP_THREADS if isinstance(picture, Clip) else _STILL_THREADS
    return await asyncio.get_running_loop().run_in_executor(threads, draw, picture)


def draw(picture: Picture) -> Rendered:
    match picture:
        case Cards(cards, slots, offbeat):
            return _still(Table(slots).face_up(cards, offbeat=offbeat))
        case FaceDown(slots):
            return _still(Table(slots).face_down())
        case Clip():
            return Rendered(write_gif(clip_frames(picture), picture.delay), "cards.gif")


def _still(frame: Image.Image) -> Rendered:
    file = BytesIO()
    frame.save(file, "PNG", compress_level=3)  # higher levels cost more time than they save
    return Rendered(file.getvalue(), "cards.png")
