from datetime import UTC, datetime

import pytest

from engine.coaching.reminders.times import Reminder, chosen_reminder, read_when, read_zone

SATURDAY = datetime(2027, 3, 27, 18, tzinfo=UTC).timestamp()  # 19:00 in Berlin


def test_a_reminder_keeps_its_hour_when_the_clocks_change():
    assert Reminder(19 * 60, "Europe/Berlin").next_after(SATURDAY) == SATURDAY + 23 * 3600


@pytest.mark.parametrize(
    ("when", "zone", "earlier", "chosen"),
    [
        ("7:30pm", "berlin", None, "19:30 Europe/Berlin"),
        ("12am", "UTC-5", None, "00:00 UTC-05:00"),
        ("12pm", "+5:30", None, "12:00 UTC+05:30"),
        ("Now", None, None, "18:00 UTC"),
        ("now", None, Reminder(60, "Europe/Berlin"), "19:00 Europe/Berlin"),
        (None, "Tokyo", Reminder(60, "Europe/Berlin"), "01:00 Asia/Tokyo"),
        ("9", None, Reminder(60, "Europe/Berlin"), "09:00 Europe/Berlin"),
        ("9", None, Reminder(60, "UTC"), "None"),
        (None, "Tokyo", None, "None"),
    ],
)
def test_what_is_left_out_is_kept_from_the_earlier_reminder(when, zone, earlier, chosen):
    when = read_when(when) if when else None
    zone = read_zone(zone) if zone else None
    assert str(chosen_reminder(when, zone, earlier=earlier, now=SATURDAY)) == chosen


@pytest.mark.parametrize("text", ["24", "13pm", "9:60", "soon"])
def test_what_is_no_time_is_refused(text):
    with pytest.raises(ValueError, match=text):
        read_when(text)
