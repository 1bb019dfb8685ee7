"""The boards, and how a result changes a player's entry on one."""

import math
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import assert_never

DAY = 86_400  # seconds
ALL_TIME = 0  # in place of a week's number

_DAYS_A_WEEK = 7
_DAYS_FROM_MONDAY_TO_1970 = 3  # it began on a Thursday
_Z_FOR_95_PERCENT = 1.96
_FEWEST_RANKED_COUNTS = 20
_FEWEST_RANKED_PLAYS = 40
_BY_PROOF = "More answers prove more, so 48 of 50 beats 20 of 21."


class Board(StrEnum):
    """A leaderboard. Its value is stored with each entry, and is how it is typed."""

    ACCURACY = "accuracy"
    SPEED = "speed"
    CLIP_SPEED = "clip"
    STRATEGY = "strategy"
    RATING = "race"
    STREAK = "daily"
    CHIPS = "chips"
    NIGHTS = "nights"
    PRACTICE = "practice"

    @property
    def terms(self) -> "Terms":
        return _TERMS[self]


class Measure(Enum):
    """What a board's scores are, which decides how they add up. Higher is always better."""

    ACCURACY = auto()  # the proven accuracy of all of a player's answers
    PACE = auto()  # minus the seconds a deck; the best stands
    DAYS = auto()  # the length of a streak; the best stands
    RATING = auto()  # the latest stands
    CHIPS = auto()  # tenths of a chip; they are summed


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    """Everything that sets one board apart from the others."""

    title: str
    explanation: str
    command: str  # that plays for a place on it
    measure: Measure
    fewest_answers: int = 0  # before an accuracy is ranked
    # Whether it is just for fun. Nothing about its games is fixed, so it stays within a chat.
    is_local: bool = False


_TERMS = {
    Board.ACCURACY: Terms(
        title="Accuracy",
        explanation=f"It takes {_FEWEST_RANKED_COUNTS} counts in ranked drills. {_BY_PROOF}",
        command="drill ranked",
        measure=Measure.ACCURACY,
        fewest_answers=_FEWEST_RANKED_COUNTS,
    ),
    Board.SPEED: Terms(
        title="Speed",
        explanation="The fastest ranked run with no error, on live cards.",
        command="drill ranked show=images",
        measure=Measure.PACE,
    ),
    Board.CLIP_SPEED: Terms(
        title="Clip speed",
        explanation="The fastest ranked run with no error, on clips.",
        command="drill ranked show=clip",
        measure=Measure.PACE,
    ),
    Board.STRATEGY: Terms(
        title="Strategy",
        explanation=f"It takes {_FEWEST_RANKED_PLAYS} hands in ranked drills. {_BY_PROOF}",
        command="drill strategy ranked",
        measure=Measure.ACCURACY,
        fewest_answers=_FEWEST_RANKED_PLAYS,
    ),
    Board.RATING: Terms(
        title="Races",
        explanation="By a rating that moves with each race, and with whom you beat.",
        command="race",
        measure=Measure.RATING,
    ),
    Board.STREAK: Terms(
        title="Streaks",
        explanation="The most days in a row with the day's challenge passed.",
        command="daily",
        measure=Measure.DAYS,
    ),
    Board.CHIPS: Terms(
        title="Chips",
        explanation="Play chips won at this chat's tables. Mostly luck, so just for fun.",
        command="table",
        measure=Measure.CHIPS,
        is_local=True,
    ),
    Board.NIGHTS: Terms(
        title="Table nights",
        explanation="Play chips won at this chat's table nights, where all start level.",
        command="table night",
        measure=Measure.CHIPS,
        is_local=True,
    ),
    Board.PRACTICE: Terms(
        title="Practice",
        explanation=f"Counts in any drill here, just for fun. {_BY_PROOF}",
        command="drill",
        measure=Measure.ACCURACY,
        fewest_answers=1,
        is_local=True,
    ),
}


@dataclass(frozen=True, slots=True)
class Entry:
    """One result, or what all of a player's results on a board come to."""

    score: float | None = None  # None until there is enough to rank
    hits: int = 0
    asked: int = 0

    def plus(self, result: "Entry", board: Board) -> "Entry":
        """This entry after one more result, added up in the board's way."""
        measure = board.terms.measure
        if measure is Measure.ACCURACY:
            return self._plus_answers(result, board.terms.fewest_answers)
        if self.score is None or result.score is None:
            return result
        match measure:
            case Measure.PACE | Measure.DAYS:
                return result if result.score > self.score else self
            case Measure.RATING:
                return result
            case Measure.CHIPS:
                return Entry(self.score + result.score)
            case _:
                assert_never(measure)

    def deserves_a_medal(self, board: Board) -> bool:
        """Whether a high rank earns a medal. With nothing right, or nothing won, it does not."""
        match board.terms.measure:
            case Measure.ACCURACY:
                return self.hits > 0
            case Measure.CHIPS:
                return self.score is not None and self.score > 0
            case _:
                return True

    def _plus_answers(self, result: "Entry", fewest_answers: int) -> "Entry":
        hits = self.hits + result.hits
        asked = self.asked + result.asked
        score = proven_accuracy(hits, asked) if asked >= fewest_answers else None
        return Entry(score=score, hits=hits, asked=asked)


def day_of(moment: float) -> int:
    """The number of the day, in UTC, of a time in seconds since 1970."""
    return int(moment // DAY)


def week_of(moment: float) -> int:
    """The number of the week of a time in seconds since 1970. Weeks start on Monday, 00:00 UTC."""
    return (day_of(moment) + _DAYS_FROM_MONDAY_TO_1970) // _DAYS_A_WEEK


def proven_accuracy(right: int, asked: int) -> float:
    """The lower end of Wilson's 95% interval, by which 48 of 50 proves more than 2 of 2."""
    z = _Z_FOR_95_PERCENT
    spread = z * math.sqrt(right * (asked - right) / asked + z * z / 4)
    return max(0, (right + z * z / 2 - spread) / (asked + z * z))
