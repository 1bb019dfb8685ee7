"""A player's progress as values, and which of their skills is weakest."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.boards.entries import proven_accuracy
from engine.drills.steps import Skill

LATEST_ANSWERS = 20

_FEWEST_ANSWERS_TO_JUDGE = 5


@dataclass(frozen=True, slots=True)
class Score:
    right: int
    asked: int

    @property
    def wrong(self) -> int:
        return self.asked - self.right


@dataclass(frozen=True, slots=True)
class PastDrill:
    """One drill of cards on a timer."""

    deck_seconds: float
    in_clips: bool
    score: Score


@dataclass(frozen=True, slots=True, kw_only=True)
class Totals:
    """The sums over all of a player's drills."""

    drills: int
    score: Score
    right_of_the_latest: int  # of LATEST_ANSWERS
    mean_answer_seconds: float | None
    # The seconds a deck of their fastest drills with no slip, pause or help.
    fastest_live: float | None
    fastest_clip: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class TableTotals:
    """The sums over all of a player's tables. A decision that had a hint is left out."""

    rounds: int
    plays: Score  # insurance too
    bets: Score
    counts: Score


def weakest_skill(scores: Mapping[Skill, Score]) -> Skill | None:
    """The skill with the highest error rate that is proven, so that few answers prove little."""
    error_rates = {
        skill: proven_accuracy(score.wrong, score.asked)
        for skill, score in scores.items()
        if score.asked >= _FEWEST_ANSWERS_TO_JUDGE and score.wrong > 0
    }
    return max(error_rates, key=lambda skill: error_rates[skill], default=None)
