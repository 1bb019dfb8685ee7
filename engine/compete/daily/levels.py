"""How the daily gets harder from Monday to Sunday, and the cards of one day.

A day's level is the number of cards in each of its frames. A fuller frame stays longer, but each
card gets less time than the day before: a deck takes 182 seconds on Monday and 41 on Sunday. Every
kind of private chat can show these frames live, so they are the same on every platform.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from random import Random

from engine.boards.entries import DAY
from engine.compete.shoes import COUNTS_A_RUN, Stretch, deal_stretches
from engine.drills.options import DrillOptions
from engine.players.drill_settings import SECONDS_A_FRAME, AceCount, FrameSize, Pace


@dataclass(frozen=True, slots=True, kw_only=True)
class _Level:
    # Enough that many cards stay unseen, or the last count would be near the first. A stored day's
    # starting count depends on it, so it never changes.
    decks: int
    frame_seconds: float
    fewest_frames: int  # before each question
    most_frames: int


_LEVELS = {
    1: _Level(decks=2, frame_seconds=3.5, fewest_frames=8, most_frames=11),
    2: _Level(decks=2, frame_seconds=3.5, fewest_frames=6, most_frames=9),
    3: _Level(decks=4, frame_seconds=4, fewest_frames=5, most_frames=8),
    4: _Level(decks=4, frame_seconds=4.5, fewest_frames=5, most_frames=7),
    5: _Level(decks=6, frame_seconds=5, fewest_frames=4, most_frames=6),
    6: _Level(decks=6, frame_seconds=5.5, fewest_frames=4, most_frames=6),
    7: _Level(decks=6, frame_seconds=5.5, fewest_frames=4, most_frames=5),
}
HARDEST_LEVEL = max(_LEVELS)


@dataclass(frozen=True, slots=True)
class DailyShoe:
    """One day's cards."""

    level: int
    stretches: Sequence[Stretch]

    @property
    def options(self) -> DrillOptions:
        """The settings that it is shown with, which are the same for everyone."""
        return _options_of(self.level)


def date_of(day: int) -> date:
    return datetime.fromtimestamp(day * DAY, UTC).date()


def deal_for(day: int, random: Random) -> DailyShoe:
    """Fresh cards at the level of this day's weekday."""
    level = date_of(day).isoweekday()
    terms = _LEVELS[level]
    stretches = deal_stretches(
        _options_of(level),
        COUNTS_A_RUN,
        random,
        shortest=terms.fewest_frames * level,
        longest=terms.most_frames * level,
    )
    return DailyShoe(level, stretches)


def _options_of(level: int) -> DrillOptions:
    return DrillOptions(
        decks=_LEVELS[level].decks,
        cards=FrameSize(level, level),
        pace=Pace(_LEVELS[level].frame_seconds, SECONDS_A_FRAME),
        aces=AceCount.OFF,
    )
