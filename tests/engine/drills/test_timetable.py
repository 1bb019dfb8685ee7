"""When frames go, and which count as seen. Every frame here is meant to last two seconds."""

import pytest

from engine.chat.port import Arrival
from engine.drills.timetable import RecentTrips, Timetable, Trouble


def after_edits(*edits):
    """A timetable whose frames were each sent and answered at these times, one after another."""
    timetable = Timetable(delay=2, first_due=0, trips=RecentTrips())
    for sent_at, replied_at in edits:
        timetable.note_start(sent_at)
        timetable.note_arrival(Arrival(sent_at, latest=replied_at), replied_at=replied_at)
    return timetable


def test_ordinary_replies_do_not_move_the_schedule():
    assert after_edits((0, 0.4), (2, 2.8), (4, 4.5)).next_frame_at(may_overlap=False) == 6


def test_a_frame_that_may_have_only_just_appeared_gets_half_its_time():
    assert after_edits((0, 0.4), (2, 3.9)).next_frame_at(may_overlap=False) == pytest.approx(4.9)


def test_the_frames_after_it_are_a_fifth_shorter_until_the_schedule_is_met():
    edits = [(0, 0.4), (2, 3.9), (4.9, 5.3)]
    for due in 6.5, 8.1, 10:
        assert after_edits(*edits).next_frame_at(may_overlap=False) == pytest.approx(due)
        edits.append((due, due + 0.4))


@pytest.mark.parametrize(
    ("first_edit_took", "may_overlap", "due"), [(0.4, True, None), (3, False, None), (3, True, 6)]
)
def test_edits_overlap_only_where_no_reply_could_be_back_in_time(first_edit_took, may_overlap, due):
    timetable = after_edits((0, first_edit_took))
    timetable.note_start(4)
    expected = due and pytest.approx(due, abs=0.5)
    assert timetable.next_frame_at(may_overlap=may_overlap) == expected


def test_a_frame_that_the_next_may_have_cut_short_is_lost():
    timetable = after_edits((0, 0.4), (2, 3.9), (4, 4.4))
    assert (timetable.trouble, timetable.frames_seen) == (Trouble.LOST, 1)


@pytest.mark.parametrize(("replied_at", "trouble"), [(6.9, None), (7.1, Trouble.HELD_UP)])
def test_a_frame_more_than_five_seconds_late_is_a_hold_up(replied_at, trouble):
    timetable = after_edits((0, 0.4), (2, replied_at))
    assert (timetable.trouble, timetable.frames_seen) == (trouble, 2)


def test_the_time_shown_runs_from_the_first_frame_to_the_end_of_the_last():
    timetable = after_edits((0, 0.4), (3, 3.4), (6, 6.4))
    timetable.note_end(9.4)
    assert timetable.seconds_shown == pytest.approx(9)
