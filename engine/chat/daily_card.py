"""Describes the picture of a player's result in the daily. It holds no card and no count."""

import datetime
from dataclasses import dataclass
from enum import StrEnum


class Square(StrEnum):
    """How one of the day's counts went, spelled as it is in text."""

    RIGHT = "🟩"
    WRONG = "🟥"
    BLANK = "⬜"


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyCard:
    """A result to share. It has no text form of its own, since its caption says the same."""

    date: datetime.date
    level: int
    hardest_level: int
    squares: tuple[Square, ...]
    headline: str  # as in `3rd of 14`
    medal: int | None  # 1, 2 or 3
    score: str  # as in `4 right in 12.5 s`
    streak: int  # in days

    def __str__(self) -> str:
        return ""
