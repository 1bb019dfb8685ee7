"""A time of day, somewhere."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones


@dataclass(frozen=True, slots=True)
class Reminder:
    minute: int  # of the day
    zone: str

    @classmethod
    def at_this_time(cls, now: float, zone: str) -> "Reminder":
        local = datetime.fromtimestamp(now, _zone(zone))
        return cls(60 * local.hour + local.minute, zone)

    def next_after(self, now: float) -> float:
        zone = _zone(self.zone)
        today, hour = datetime.fromtimestamp(now, zone).date(), time(*divmod(self.minute, 60))
        moments = (datetime.combine(today + timedelta(days), hour, zone) for days in range(3))
        return next(each.timestamp() for each in moments if each.timestamp() > now)

    def __str__(self) -> str:
        return f"{self.minute // 60:02}:{self.minute % 60:02} {self.zone}"


def read_minute(text: str) -> int:
    """`19`, `19:30` or `7pm`. Raises ValueError."""
    found = re.fullmatch(r"(\d\d?)(?:[:.h]([0-5]\d)?)? ?([ap]m)?", text.casefold())
    if not found or int(found[1]) > (12 if found[3] else 23):
        raise ValueError(text)
    hour = int(found[1]) % 12 + 12 * (found[3] == "pm") if found[3] else int(found[1])
    return 60 * hour + int(found[2] or 0)


def read_zone(text: str) -> str:
    """`Europe/Berlin`, `berlin`, `UTC-5` or `+5:30`, by its proper name. Raises ValueError."""
    found = re.fullmatch(r"(?i)(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?([0-5]\d))?", text)
    if found and int(found[2]) <= 14:
        return f"UTC{found[1]}{int(found[2]):02}:{found[3] or '00'}"
    if not (name := _names().get(text.casefold().replace(" ", "_"))):
        raise ValueError(text)
    return name


@cache
def _names() -> dict[str, str]:
    names = sorted(available_timezones(), reverse=True)
    cities = {it.rpartition("/")[2].casefold(): it for it in names if not it.startswith("Etc/")}
    return cities | {name.casefold(): name for name in names}


def _zone(name: str) -> tzinfo:
    if found := re.fullmatch(r"UTC([+-])(\d\d):(\d\d)", name):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3]))
        return timezone(-offset if found[1] == "-" else offset)
    return UTC if name == "UTC" else ZoneInfo(name)
