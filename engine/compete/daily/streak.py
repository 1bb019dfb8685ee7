"""Decides what a try at the daily shoe does to a player's streak.

Enough right answers add a day. A day that is void, or that help made practice, keeps the streak as
it is, unless it was lost by then. So does a pass with a system of one's own. Anything else ends it,
and so does a day with no try.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from engine.compete.shoes import COUNTS_A_RUN
from engine.drills.results import DrillResult

RIGHT_TO_PASS = 3


class CountResult(StrEnum):
    """How one of the day's counts went. These spellings are stored."""

    RIGHT = "1"
    WRONG = "0"
    PRACTICE = "-"  # it came after help


@dataclass(frozen=True, slots=True)
class DailyResult:
    """One player's try at one day's shoe."""

    day: int  # since 1970, in UTC
    marks: tuple[CountResult, ...] | None  # None while it runs, and if it was void
    streak: int


def begun(day: int, yesterday: DailyResult | None) -> DailyResult:
    """A try as it starts. Yesterday's streak carries over at once, so that a crash breaks none."""
    return DailyResult(day, marks=None, streak=yesterday.streak if yesterday else 0)


def finished(as_begun: DailyResult, result: DrillResult) -> DailyResult:
    """A try once its drill has ended."""
    referee = result.referee
    marks = [
        CountResult.RIGHT if is_right else CountResult.WRONG for is_right in result.unaided_marks
    ]
    is_lost = marks.count(CountResult.WRONG) > COUNTS_A_RUN - RIGHT_TO_PASS
    if referee.excuses(result.outcome) and not is_lost:
        return as_begun

    mark_for_the_rest = CountResult.PRACTICE if referee.had_help else CountResult.WRONG
    while len(marks) < COUNTS_A_RUN:
        marks.append(mark_for_the_rest)

    has_passed = marks.count(CountResult.RIGHT) >= RIGHT_TO_PASS
    if has_passed and referee.is_standard_game:
        streak = as_begun.streak + 1
    elif has_passed or (referee.had_help and not is_lost):
        streak = as_begun.streak
    else:
        streak = 0
    return replace(as_begun, marks=tuple(marks), streak=streak)
