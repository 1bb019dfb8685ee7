import asyncio
import random
import threading
from io import BytesIO
from itertools import groupby, pairwise

import pytest
from PIL import Image, ImageChops, ImageSequence

from adapters.render.encode import draw, render
from adapters.render.frames import DrillCanvas
from engine.blackjack.cards import DECK, Card, Rank, Suit
from engine.chat.pictures import Cards, Clip
from tests.support.eyes import card_boxes, read_cards, read_clip

FIVE, QUEEN = Card(Rank.FIVE, Suit.CLUBS), Card(Rank.QUEEN, Suit.DIAMONDS)


def fives(count=2, *, first_number=1, delay=1.0):
    return Clip(((FIVE,),) * count, slots=1, first_number=first_number, delay=delay)


def playing(clip):
    return ImageSequence.Iterator(Image.open(BytesIO(draw(clip).data)))


def frames_of(clip):
    return [frame.convert("RGB") for frame in playing(clip)]


def middle(frame):
    return frame.convert("RGB").crop((10, 10, frame.width - 10, frame.height - 10)).tobytes()


@pytest.mark.parametrize(
    ("delay", "count", "milliseconds"),
    [(0.1, 30 + 2 + 150, 100), (0.29, 11 + 2 + 52, 290), (1, 3 + 2 + 15, 1000), (40, 4, 40_000)],
)
def test_every_frame_is_there_and_lasts_the_same(delay, count, milliseconds):
    durations = [frame.info["duration"] for frame in playing(fives(delay=delay))]
    assert durations == [milliseconds] * count


def test_a_clip_is_a_gif_that_plays_once():
    rendered = draw(fives())
    assert rendered.filename == "cards.gif"
    assert rendered.data.startswith(b"GIF89a")
    assert "loop" not in Image.open(BytesIO(rendered.data)).info


def test_cards_show_only_between_the_countdown_and_the_blanks():
    frames = frames_of(fives())
    assert [len(card_boxes(frame)) for frame in frames] == [0] * 3 + [1] * 2 + [0] * 15
    assert len(frames[5].getcolors()) == 1


def test_no_frame_equals_the_one_before():
    frames = frames_of(fives(delay=0.5))
    assert all(ImageChops.difference(a, b).getbbox() for a, b in pairwise(frames))


@pytest.mark.parametrize(("delay", "seconds"), [(0.4, [3, 2, 1]), (2, [4, 2]), (40, [40])])
def test_the_countdown_shows_the_seconds_left(delay, seconds):
    clip = fives(delay=delay)
    shown = groupby(map(middle, frames_of(clip)[: clip.countdown_frames]))
    assert [pixels for pixels, _ in shown] == [middle(DrillCanvas(1).countdown(n)) for n in seconds]


def test_the_same_card_twice_is_two_frames_and_moves():
    assert read_clip(draw(fives()).data) == [["5♣"], ["5♣"]]
    first, second = frames_of(fives())[3:5]
    assert card_boxes(first) != card_boxes(second)


def test_frames_are_numbered_upward_from_the_first_number():
    seventh, _, ninth = frames_of(fives(3, first_number=7))[3:6]
    assert seventh != ninth
    assert frames_of(fives(first_number=9))[3] == ninth


def test_nothing_shows_how_many_frames_are_to_come():
    assert frames_of(fives(2))[:5] == frames_of(fives(9))[:5]


def test_a_short_frame_leaves_nothing_of_the_one_before():
    clip = Clip(((FIVE, QUEEN) * 4, (QUEEN,)), slots=8, first_number=1, delay=5)
    assert read_clip(draw(clip).data) == [["5♣", "Q♦"] * 4, ["Q♦"]]


def test_a_whole_deck_is_small_and_can_be_read_back():
    deck = random.Random(1).sample(DECK, len(DECK))
    clip = Clip(tuple((card,) for card in deck), slots=1, first_number=1, delay=0.5)
    data = draw(clip).data
    assert read_clip(data) == [[name] for name in str(clip).replace("\ufe0f", "").split()]
    assert len(data) < 250_000


@pytest.mark.real_time
async def test_unfinished_clips_do_not_hold_up_a_live_frame():
    release = threading.Event()

    class Stalled(tuple):
        def __iter__(self):
            release.wait()
            return super().__iter__()

    clip = Clip(Stalled([(FIVE,)]), slots=1, first_number=1, delay=10)
    clips = [asyncio.create_task(render(clip)) for _ in range(8)]
    await asyncio.sleep(0)
    try:
        live = await asyncio.wait_for(render(Cards((QUEEN,), slots=1)), timeout=30)
        assert read_cards(live.data) == ["Q♦"]
        assert not any(task.done() for task in clips)
    finally:
        release.set()
        await asyncio.gather(*clips)
