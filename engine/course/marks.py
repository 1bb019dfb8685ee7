"""The kinds of pass mark, and how a learner's answers move them towards one."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import Enum, auto

from engine.drills.kinds.deck import seconds_for_a_deck
from engine.drills.results import DrillResult, Tally
from engine.drills.steps import Attempt
from engine.runtime.fair_play import Referee, Stakes
from engine.runtime.outcome import Outcome


@dataclass(frozen=True, slots=True)
class NearMiss:
    """The few questions that kept a test from being passed, which may be retaken by themselves."""

    seed: int  # that the test's questions were drawn with
    numbers: tuple[int, ...]  # of those that were missed, from 1


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a learner stands at one stage."""

    done: int = 0  # right answers in a row, or tests passed
    fast: int = 0  # how many of the latest of those answers were fast enough for honours
    passed: bool = False
    honours: bool = False
    skipped: bool = False  # the placing test put them beyond it
    near_miss: NearMiss | None = None  # of their latest test

    def for_another_go(self, mark: "Mark") -> "Standing":
        """Whoever has reached the mark and goes again starts from nothing, but keeps their pass."""
        if self.done >= mark.needed:
            return replace(self, done=0, fast=0)
        return self


class Prospect(Enum):
    """What can still come of a test that is under way."""

    PASS = auto()
    RETAKE = auto()  # of the misses alone
    NOTHING = auto()


@dataclass(frozen=True, kw_only=True)
class Mark(ABC):
    """What it takes to pass a stage."""

    needed: int = 1  # what a learner's `done` must reach
    # A short test runs to its end even when it is lost, since there is more to learn from the rest.
    ends_at_a_miss: bool = False
    stakes: Stakes = Stakes.TEST

    def after_answer(
        self, standing: Standing, attempt: Attempt[object], referee: Referee
    ) -> Standing:
        return standing

    def asks_again(self, miss: Attempt[object], tally: Tally) -> bool:
        """Whether a question comes back at the test's end. The miss is not yet in the tally."""
        return False

    def prospect(self, tally: Tally, referee: Referee) -> Prospect:
        return Prospect.PASS

    @abstractmethod
    def after_test(self, standing: Standing, result: DrillResult) -> Standing: ...

    def _with_one_more_test(self, standing: Standing) -> Standing:
        done = standing.done + 1
        return replace(standing, done=done, passed=standing.passed or done >= self.needed)


@dataclass(frozen=True, kw_only=True)
class UntilRight(Mark):
    """The mark of something that is still being learned: each question right in the end.

    A miss is asked again, and the learner may look anything up.
    """

    stakes: Stakes = Stakes.PRACTICE
    most_repeats: int = 3  # of one question

    def asks_again(self, miss: Attempt[object], tally: Tally) -> bool:
        earlier_misses = sum(each.ask.subject is miss.ask.subject for each in tally.misses)
        return earlier_misses < self.most_repeats

    def after_test(self, standing: Standing, result: DrillResult) -> Standing:
        # A question is not asked again once it is right, so each has one right answer at most.
        first_asks = [each for each in result.tally.attempts if not each.ask.is_a_repeat]
        if result.outcome is Outcome.FINISHED and result.tally.right == len(first_asks):
            return self._with_one_more_test(standing)
        return standing


@dataclass(frozen=True, kw_only=True)
class CleanTests(Mark):
    """A mark of so many tests, each taken to its end with no help, no pause and few misses."""

    misses_allowed: int = 0
    # With more misses than are allowed but no more than this, those questions may be retaken.
    most_retaken: int = 0

    def prospect(self, tally: Tally, referee: Referee) -> Prospect:
        if not referee.can_pass_a_test:
            return Prospect.NOTHING
        if len(tally.misses) <= self.misses_allowed:
            return Prospect.PASS
        if len(tally.misses) <= self.most_retaken:
            return Prospect.RETAKE
        return Prospect.NOTHING

    def after_test(self, standing: Standing, result: DrillResult) -> Standing:
        is_finished = result.outcome is Outcome.FINISHED
        if is_finished and self.prospect(result.tally, result.referee) is Prospect.PASS:
            return self._with_one_more_test(standing)
        return standing


@dataclass(frozen=True, kw_only=True)
class Streak(Mark):
    """A mark of so many right answers in a row, over any number of sittings.

    It moves with each answer, so that no way of leaving a test can undo a miss.
    """

    ends_at_a_miss: bool = True
    # Whoever stops keeps their streak in whole blocks of this many. If they kept it all, any hard
    # question could be skipped by stopping. To be away or to take help costs the same as to stop.
    kept_in_blocks_of: int = 20
    # For answers that count down a deck: the most seconds that one may take, and that earn honours.
    slowest_deck: float | None = None
    slowest_deck_for_honours: float | None = None

    def after_answer(
        self, standing: Standing, attempt: Attempt[object], referee: Referee
    ) -> Standing:
        if attempt.given is None or referee.had_help:
            return self._after_leaving(standing)
        if not attempt.correct or self._is_too_slow(attempt):
            return replace(standing, done=0, fast=0)
        done = standing.done + 1
        fast = standing.fast + 1 if self._earns_honours(attempt) else 0
        return replace(
            standing,
            done=done,
            fast=fast,
            passed=standing.passed or done >= self.needed,
            honours=standing.honours or fast >= self.needed,
        )

    def prospect(self, tally: Tally, referee: Referee) -> Prospect:
        """A test asks just the answers that were still needed, so any break loses it."""
        if referee.had_help or any(map(self._is_too_slow, tally.attempts)):
            return Prospect.NOTHING
        return Prospect.PASS

    def after_test(self, standing: Standing, result: DrillResult) -> Standing:
        has_left = result.outcome in (Outcome.STOPPED, Outcome.ABANDONED)
        if not has_left or standing.done >= self.needed:
            return standing
        return self._after_leaving(standing)

    def _after_leaving(self, standing: Standing) -> Standing:
        whole_blocks = standing.done // self.kept_in_blocks_of
        return replace(standing, done=whole_blocks * self.kept_in_blocks_of, fast=0)

    def _is_too_slow(self, attempt: Attempt[object]) -> bool:
        return self.slowest_deck is not None and seconds_for_a_deck(attempt) > self.slowest_deck

    def _earns_honours(self, attempt: Attempt[object]) -> bool:
        limit = self.slowest_deck_for_honours
        return limit is not None and seconds_for_a_deck(attempt) <= limit


def near_miss_in(result: DrillResult, mark: Mark, *, seed: int) -> NearMiss | None:
    """What is left to retake, if a test was finished and only just failed."""
    if result.outcome is not Outcome.FINISHED:
        return None
    if mark.prospect(result.tally, result.referee) is not Prospect.RETAKE:
        return None
    answers = enumerate(result.tally.attempts, start=1)
    return NearMiss(seed, tuple(number for number, answer in answers if not answer.correct))


def mark_of_a_retake(mark: Mark) -> CleanTests:
    """A retake must be all right, and then counts as the test that it makes good."""
    return CleanTests(needed=mark.needed)
