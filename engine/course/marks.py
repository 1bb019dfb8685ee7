"""The two kinds of pass mark, and how a learner's answers move them towards one."""

from dataclasses import dataclass, replace

from engine.drills.kinds.deck import seconds_for_a_deck
from engine.drills.results import DrillResult
from engine.drills.steps import Attempt
from engine.runtime.fair_play import Referee
from engine.runtime.outcome import Outcome


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a learner stands at one stage."""

    done: int = 0  # right answers in a row, or tests passed
    fast: int = 0  # how many of the latest of those answers were fast enough for honours
    passed: bool = False
    honours: bool = False

    def for_another_go(self, mark: "Mark") -> "Standing":
        """Whoever has reached the mark and goes again starts from nothing, but keeps their pass."""
        if self.done >= mark.needed:
            return replace(self, done=0, fast=0)
        return self


@dataclass(frozen=True, slots=True, kw_only=True)
class CleanTests:
    """A mark of so many tests, each taken to its end with no help, no pause and few misses."""

    needed: int = 1
    misses_allowed: int = 0
    # A short test runs to its end even when it is lost, since there is more to learn from the rest.
    ends_at_a_miss: bool = False

    def after_answer(
        self, standing: Standing, attempt: Attempt[object], referee: Referee
    ) -> Standing:
        return standing

    def after_test(self, standing: Standing, result: DrillResult) -> Standing:
        is_clean = (
            result.outcome is Outcome.FINISHED
            and result.referee.can_pass_a_test
            and len(result.tally.misses) <= self.misses_allowed
        )
        if not is_clean:
            return standing
        done = standing.done + 1
        return replace(standing, done=done, passed=standing.passed or done >= self.needed)


@dataclass(frozen=True, slots=True, kw_only=True)
class Streak:
    """A mark of so many right answers in a row, over any number of sittings.

    It moves with each answer, so that no way of leaving a test can undo a miss.
    """

    needed: int
    # Whoever stops keeps their streak in whole blocks of this many. If they kept it all, any hard
    # question could be skipped by stopping.
    kept_in_blocks_of: int = 20
    # For answers that count down a deck: the most seconds that one may take, and that earn honours.
    slowest_deck: float | None = None
    slowest_deck_for_honours: float | None = None

    ends_at_a_miss = True

    def after_answer(
        self, standing: Standing, attempt: Attempt[object], referee: Referee
    ) -> Standing:
        is_too_slow = self.slowest_deck and seconds_for_a_deck(attempt) > self.slowest_deck
        if not attempt.correct or referee.had_help or is_too_slow:
            return replace(standing, done=0, fast=0)
        done = standing.done + 1
        fast = standing.fast + 1 if self._earns_honours(attempt) else 0
        return Standing(
            done=done,
            fast=fast,
            passed=standing.passed or done >= self.needed,
            honours=standing.honours or fast >= self.needed,
        )

    def after_test(self, standing: Standing, result: DrillResult) -> Standing:
        has_left = result.outcome in (Outcome.STOPPED, Outcome.ABANDONED)
        if not has_left or standing.done >= self.needed:
            return standing
        whole_blocks = standing.done // self.kept_in_blocks_of
        return replace(standing, done=whole_blocks * self.kept_in_blocks_of, fast=0)

    def _earns_honours(self, attempt: Attempt[object]) -> bool:
        limit = self.slowest_deck_for_honours
        return limit is not None and seconds_for_a_deck(attempt) <= limit


Mark = CleanTests | Streak
