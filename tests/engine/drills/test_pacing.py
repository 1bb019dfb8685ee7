import math

import pytest

from engine.drills.kinds.count import CountDrill, Layout
from engine.drills.options import DrillOptions
from engine.drills.pacing import fit_pace
from engine.players.drill_settings import SECONDS_A_FRAME, Display, Pace


@pytest.mark.parametrize(
    ("show", "shortest_delay", "plays_clips", "display", "delay"),
    [
        ("auto", 1, True, "images", 1),
        ("auto", 1.25, True, "clip", 1),
        ("auto", 1.25, False, "images", 1.25),
        ("emoji", 4, True, "emoji", 4),
        ("emoji", math.inf, True, "clip", 1),
        ("emoji", math.inf, False, "emoji", 10),
        ("clip", 0, True, "clip", 1),
    ],
)
def test_a_second_a_frame_is_shown_live_slowed_or_as_a_clip(
    show, shortest_delay, plays_clips, display, delay
):
    options = DrillOptions(pace=Pace(1, SECONDS_A_FRAME), show=Display(show))
    pacing = fit_pace(options, shortest_delay=shortest_delay, plays_clips=plays_clips)
    assert (pacing.display, pacing.delay) == (display, delay)


def test_whole_rounds_are_always_live():
    options = DrillOptions(kind=CountDrill(layout=Layout.TABLE), show=Display.CLIP)
    assert fit_pace(options, shortest_delay=4, plays_clips=True).is_live
