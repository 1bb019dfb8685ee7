"""Turns a picture into a file that a chat can show."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from io import BytesIO

from PIL import Image

from adapters.render.clips import clip_frames
from adapters.render.felt import draw_felt
from adapters.render.frames import Table
from adapters.render.gif import write_gif
from adapters.render.grid import draw_grid
from adapters.render.trays import draw_laid_out, draw_tray
from engine.chat.pictures import Cards, Clip, FaceDown, Felt, Grid, HeatMap, LaidOut, Picture, Tray
from engine.chat.plots import Plot

# Separate queues, so that a live frame never waits behind a clip or a chart.
_FRAME_THREADS = ThreadPoolExecutor(2, thread_name_prefix="render-frame")
_SLOW_THREADS = ThreadPoolExecutor(2, thread_name_prefix="render-slow")


@dataclass(frozen=True, slots=True)
class Rendered:
    data: bytes
    filename: str  # players can see it, so it never names the cards


async def render(picture: Picture) -> Rendered:
    """`draw`, off the event loop."""
    threads = _FRAME_THREADS if isinstance(picture, Cards | FaceDown | Felt) else _SLOW_THREADS
    return await asyncio.get_running_loop().run_in_executor(threads, draw, picture)


def draw(picture: Picture) -> Rendered:
    match picture:
        case Cards(cards, slots, offbeat):
            return _still(Table(slots).face_up(cards, offbeat=offbeat))
        case FaceDown(slots):
            return _still(Table(slots).face_down())
        case Clip():
            return Rendered(write_gif(clip_frames(picture), picture.delay), "cards.gif")
        case Felt():
            return _still(draw_felt(picture), "table.png")
        case Tray():
            return _still(draw_tray(picture), "tray.png")
        case LaidOut():
            return _still(draw_laid_out(picture))
        case Grid():
            return _still(draw_grid(picture), "chart.png")
        case HeatMap(grid):
            return _still(draw_grid(grid, shaded=True), "chart.png")
        case Plot(png=bytes(png)):
            return Rendered(png, "plot.png")
        case Plot():
            from adapters.render.plot import draw_plot  # matplotlib is slow to import

            return Rendered(draw_plot(picture), "plot.png")


def _still(frame: Image.Image, filename: str = "cards.png") -> Rendered:
    file = BytesIO()
    frame.save(file, "PNG", compress_level=3)  # higher levels cost more time than they save
    return Rendered(file.getvalue(), filename)
