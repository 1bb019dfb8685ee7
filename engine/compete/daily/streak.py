"""Decides how a try at the daily shoe stands, and what it does to a player's streak.

Enough right answers add a day, except with a system of one's own. Too many wrong ones end the
streak, and so does a day with no try. Anything else keeps it as it is: a try that help made
practice, or one that the bot or the platform broke off. Such a try can be taken up again.

A try has a place among the day's only if it was played to its end, unaided, with a built-in system,
and got a count right. One that got none right still counts among the day's players.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.compete.shoes import COUNTS_A_RUN
from engine.runtime.fair_play import Referee
from engine.runtime.outcome import Outcome

RIGHT_TO_PASS = 3


class CountResult(StrEnum):
    """How one of the day's counts went. These spellings are stored."""

    RIGHT = "1"
    WRONG = "0"
    UNSCORED = "-"  # it came after help, or the try was broken off while it was being asked


class Unplaced(StrEnum):
    """Why a try has no place among the day's. These spellings are stored."""

    STOPPED = "stopped"  # by the player, or by their silence
    HELPED = "helped"
    OWN_SYSTEM = "own"
    UNTIMED = "untimed"  # it was over before times were kept


@dataclass(frozen=True, slots=True)
class DailyPlacing:
    """Where a try stands among the day's. Those who tie share a place."""

    place: int
    players: int


@dataclass(frozen=True, slots=True)
class DailyResult:
    """One player's try at one day's shoe."""

    day: int  # since 1970, in UTC
    # One for each stretch that has been shown. With None, no record was kept of how far it got.
    marks: tuple[CountResult, ...] | None
    streak: int
    seconds: float | None = None  # spent answering; None if it began before times were kept
    unplaced: Unplaced | None = None

    @property
    def can_go_on(self) -> bool:
        return self.marks is not None and len(self.marks) < COUNTS_A_RUN

    @property
    def right(self) -> int:
        return (self.marks or ()).count(CountResult.RIGHT)

    @property
    def is_placed(self) -> bool:
        return not self.can_go_on and self.unplaced is None and self.right > 0

    @property
    def is_worth_sharing(self) -> bool:
        """Whether it was played to its end, and had a count scored.

        An untimed try with none right may have been stopped.
        """
        if self.marks is None or self.can_go_on or self.unplaced is Unplaced.STOPPED:
            return False
        if all(mark is CountResult.UNSCORED for mark in self.marks):
            return False
        return self.unplaced is not Unplaced.UNTIMED or self.right > 0

    def after_answering_for(self, seconds: float) -> "DailyResult":
        """Adds one answer's time. It is kept in the tenths that are shown, so ties look like it."""
        if self.seconds is None:
            return self
        return replace(self, seconds=round(self.seconds + seconds, 1))


def why_unplaced(referee: Referee) -> Unplaced | None:
    """What keeps a try that is under way from being placed, if anything does so far."""
    if not referee.is_standard_game:
        return Unplaced.OWN_SYSTEM
    return Unplaced.HELPED if referee.had_help else None


def mark_for(*, is_right: bool, referee: Referee) -> CountResult:
    """The mark of an answer that has just been given."""
    if referee.had_help:
        return CountResult.UNSCORED
    return CountResult.RIGHT if is_right else CountResult.WRONG


def marks_at_the_end(
    marks: Sequence[CountResult], outcome: Outcome, referee: Referee, *, is_asking: bool
) -> list[CountResult]:
    """The marks once a drill has ended, given those of its answers and any open question."""
    if referee.excuses(outcome) and not referee.had_help:
        return [*marks, CountResult.UNSCORED] if is_asking else list(marks)
    mark_for_the_rest = mark_for(is_right=False, referee=referee)
    return [*marks, *[mark_for_the_rest] * (COUNTS_A_RUN - len(marks))]


def streak_after(marks: Sequence[CountResult], before: int, *, is_standard_game: bool) -> int:
    """The streak that these marks leave, whether or not there are more to come."""
    if marks.count(CountResult.WRONG) > COUNTS_A_RUN - RIGHT_TO_PASS:
        return 0
    if marks.count(CountResult.RIGHT) >= RIGHT_TO_PASS and is_standard_game:
        return before + 1
    return before


def streak_brought_to(day: int, latest: DailyResult | None) -> int:
    """The streak that a player brings to a day, given their latest try before it."""
    if latest and latest.day == day - 1:
        return latest.streak
    return 0


def streak_lost_by(day: int, latest: DailyResult | None) -> int:
    """The length of the streak that a missed day has ended since a player's latest try, or 0."""
    if latest and latest.day < day - 1:
        return latest.streak
    return 0
