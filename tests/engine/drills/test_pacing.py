import math
from dataclasses import replace

import pytest

from engine.chat.port import WriteCapacity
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
    pacing = fit_pace(
        options, WriteCapacity(shortest_delay=shortest_delay, plays_clips=plays_clips)
    )
    assert (pacing.display, pacing.delay) == (display, delay)


def test_whole_rounds_are_always_live():
    options = DrillOptions(kind=CountDrill(layout=Layout.TABLE), show=Display.CLIP)
    assert fit_pace(options, WriteCapacity(shortest_delay=4)).is_live


@pytest.mark.parametrize(
    ("show", "chosen_delay", "display", "delay"),
    [
        ("auto", None, "images", 3.2),
        ("emoji", None, "emoji", 3.2),
        ("images", None, "images", 3.2),
        ("clip", None, "clip", 2),
        ("auto", 3, "images", 3),
        ("auto", 2, "clip", 2),
        ("emoji", 2, "emoji", 2),
        ("images", 1, "images", 1.25),
    ],
)
def test_only_a_pace_and_a_display_that_were_both_chosen_go_past_a_disputed_limit(
    show, chosen_delay, display, delay
):
    options = DrillOptions(show=Display(show))
    if chosen_delay:
        options = replace(options, pace=Pace(chosen_delay, SECONDS_A_FRAME))
    pacing = fit_pace(options, WriteCapacity(shortest_delay=1.25, strict_delay=3))
    assert (pacing.display, pacing.delay) == (display, delay)


@pytest.mark.parametrize(("show", "delay"), [("auto", 3.2), ("images", 2)])
def test_auto_keeps_to_a_disputed_limit_where_clips_do_not_play(show, delay):
    options = DrillOptions(pace=Pace(2, SECONDS_A_FRAME), show=Display(show))
    capacity = WriteCapacity(shortest_delay=1.25, strict_delay=3, plays_clips=False)
    pacing = fit_pace(options, capacity)
    assert (pacing.display, pacing.delay) == ("images", delay)
