"""A reminder's time of day and time zone, and how people type them."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from enum import StrEnum
from functools import cache
from itertools import count
from zoneinfo import ZoneInfo, available_timezones

from engine.boards.entries import DAY

LONGEST_SILENCE_SECONDS = 7 * DAY
SECONDS_TO_SAVE_A_STREAK = 3600  # that a reminder should leave of the daily's day, which is UTC's

_NO_ZONE = "UTC"  # stands in until a player names theirs
_LARGEST_OFFSET = 14  # hours


class When(StrEnum):
    """What can be typed in place of a time."""

    NOW = "now"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Reminder:
    """A time of day, somewhere."""

    minute: int  # of the day
    zone: str  # a name such as Europe/Berlin, or an offset such as UTC-05:00

    @classmethod
    def at_this_time(cls, now: float, zone: str) -> "Reminder":
        local = datetime.fromtimestamp(now, _time_zone(zone))
        return cls(60 * local.hour + local.minute, zone)

    @classmethod
    def for_one_tap(cls, now: float) -> "Reminder":
        """One for this time of day, or a little earlier if that would be too late for a streak."""
        too_late_by = max(now % DAY - (DAY - SECONDS_TO_SAVE_A_STREAK), 0)
        return cls.at_this_time(now - too_late_by, _NO_ZONE)

    @property
    def time_of_day(self) -> time:
        return time(hour=self.minute // 60, minute=self.minute % 60)

    def next_after(self, now: float) -> float:
        """When it next rings, in seconds since 1970. It keeps its hour when the clocks change."""
        zone = _time_zone(self.zone)
        today = datetime.fromtimestamp(now, zone).date()
        days = (today + timedelta(days=ahead) for ahead in count())
        rings = (datetime.combine(day, self.time_of_day, zone).timestamp() for day in days)
        return next(moment for moment in rings if moment > now)

    def seconds_left_of_the_day(self, now: float) -> float:
        """How much of the daily's day will be left when it next rings."""
        return DAY - self.next_after(now) % DAY

    def __str__(self) -> str:
        return f"{self.time_of_day:%H:%M} {self.zone}"


def chosen_reminder(
    when: int | When | None, zone: str | None, *, earlier: Reminder | None, now: float
) -> Reminder | None:
    """The reminder that a player asks for. What they leave out is kept from their earlier one.

    It is None if the time or the zone is still unknown. "Now" needs no zone.
    """
    if earlier:
        if when is None:
            when = earlier.minute
        if zone is None and earlier.zone != _NO_ZONE:
            zone = earlier.zone
    if when is When.NOW:
        return Reminder.at_this_time(now, zone or _NO_ZONE)
    if isinstance(when, int) and zone:
        return Reminder(when, zone)
    return None


def read_when(text: str) -> int | When:
    """Reads `now`, `off`, or a time such as `19`, `19:30` or `7pm`, as a minute of the day.

    Raises ValueError.
    """
    text = text.casefold()
    if text in tuple(When):
        return When(text)
    match = re.fullmatch(r"(?P<hour>\d\d?)(?:[:.h](?P<minute>[0-5]\d)?)? ?(?P<half>[ap]m)?", text)
    if not match:
        raise ValueError(text)
    hour = int(match["hour"])
    if hour > (12 if match["half"] else 23):
        raise ValueError(text)
    if match["half"] == "am":
        hour %= 12
    elif match["half"] == "pm":
        hour = hour % 12 + 12
    return 60 * hour + int(match["minute"] or 0)


def read_zone(text: str) -> str:
    """Reads `Europe/Berlin`, `berlin`, `UTC-5` or `+5:30`, and gives the zone's proper name.

    Raises ValueError.
    """
    offset = re.fullmatch(
        r"(?i)(?:utc|gmt)? ?(?P<sign>[+-]) ?(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?", text
    )
    if offset and int(offset["hours"]) <= _LARGEST_OFFSET:
        return f"UTC{offset['sign']}{int(offset['hours']):02}:{offset['minutes'] or '00'}"
    name = _zones_by_spelling().get(text.casefold().replace(" ", "_"))
    if name is None:
        raise ValueError(text)
    return name


@cache
def _zones_by_spelling() -> dict[str, str]:
    """Each zone's name, by that name and by its city. Of two with one city, the first has it."""
    names = sorted(available_timezones(), reverse=True)
    by_city = {
        name.split("/")[-1].casefold(): name for name in names if not name.startswith("Etc/")
    }
    return by_city | {name.casefold(): name for name in names}


def _time_zone(name: str) -> tzinfo:
    if name == "UTC":
        return UTC
    if match := re.fullmatch(r"UTC(?P<sign>[+-])(?P<hours>\d\d):(?P<minutes>\d\d)", name):
        offset = timedelta(hours=int(match["hours"]), minutes=int(match["minutes"]))
        return timezone(-offset if match["sign"] == "-" else offset)
    return ZoneInfo(name)
