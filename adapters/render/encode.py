"""Turns a picture into a file that a chat can show."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from io import BytesIO

from PIL import Image

from adapters.render.clips import clip_frames
from adapters.render.daily_card import draw_daily_card
from adapters.render.dealt import draw_dealt
from adapters.render.frames import DrillCanvas
from adapters.render.gif import write_gif
from adapters.render.grid import draw_grid
from adapters.render.study_card import draw_study_card
from adapters.render.table.felt import draw_felt
from adapters.render.table.podium import draw_podium
from adapters.render.trays import draw_laid_out, draw_tray
from engine.chat.daily_card import DailyCard
from engine.chat.felt import Felt, Podium
from engine.chat.pictures import (
    Cards,
    Clip,
    Dealt,
    FaceDown,
    Grid,
    HeatMap,
    LaidOut,
    Picture,
    StudyCard,
    Tray,
)
from engine.chat.plots import Plot

# There are two queues, so that a live frame never waits behind a clip or a chart.
_FRAME_THREADS = ThreadPoolExecutor(max_workers=2, thread_name_prefix="render-frame")
_SLOW_THREADS = ThreadPoolExecutor(max_workers=2, thread_name_prefix="render-slow")


@dataclass(frozen=True, slots=True)
class Rendered:
    """A file that is ready to send."""

    data: bytes
    filename: str  # players can see it, so it never names the cards


async def render(picture: Picture) -> Rendered:
    """Draws a picture in a thread, so that the event loop is not held up."""
    is_live_frame = isinstance(picture, Cards | FaceDown | Dealt | Felt)
    threads = _FRAME_THREADS if is_live_frame else _SLOW_THREADS
    return await asyncio.get_running_loop().run_in_executor(threads, draw, picture)


def draw(picture: Picture) -> Rendered:
    """Draws a clip as a GIF, and any other picture as a PNG."""
    match picture:
        case Cards(cards, slots, offbeat):
            return _png(DrillCanvas(slots).face_up(cards, offbeat=offbeat), "cards.png")
        case FaceDown(slots):
            return _png(DrillCanvas(slots).face_down(), "cards.png")
        case Dealt():
            return _png(draw_dealt(picture), "cards.png")
        case Clip():
            return Rendered(write_gif(clip_frames(picture), picture.delay), "cards.gif")
        case Felt():
            return _png(draw_felt(picture), "table.png")
        case Podium():
            return _png(draw_podium(picture), "podium.png")
        case DailyCard():
            return _png(draw_daily_card(picture), "daily.png")
        case Tray():
            return _png(draw_tray(picture), "tray.png")
        case LaidOut():
            return _png(draw_laid_out(picture), "cards.png")
        case Grid():
            return _png(draw_grid(picture), "chart.png")
        case StudyCard():
            return _png(draw_study_card(picture), "card.png")
        case HeatMap(grid):
            return _png(draw_grid(grid, as_heat_map=True), "chart.png")
        case Plot(png=bytes(drawn_by_a_worker)):
            return Rendered(drawn_by_a_worker, "plot.png")
        case Plot():
            from adapters.render.plot import draw_plot  # matplotlib is slow to import

            return Rendered(draw_plot(picture), "plot.png")


def _png(image: Image.Image, filename: str) -> Rendered:
    file = BytesIO()
    image.save(file, "PNG", compress_level=3)  # higher levels cost more time than they save
    return Rendered(file.getvalue(), filename)
