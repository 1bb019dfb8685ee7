"""The boards, and how a result changes an entry."""

import math
from dataclasses import dataclass
from enum import StrEnum

DAY = 86_400
ALL_TIME = 0


class Board(StrEnum):
    ACCURACY = "accuracy"
    SPEED = "speed"
    CLIP_SPEED = "clip"
    STRATEGY = "strategy"
    RATING = "race"
    STREAK = "daily"
    CHIPS = "chips"
    PRACTICE = "practice"


# For fun: nothing about them is fixed, so they stay within their chat.
LOCAL = (Board.CHIPS, Board.PRACTICE)
FEWEST_ANSWERS = {Board.ACCURACY: 20, Board.STRATEGY: 40, Board.PRACTICE: 1}


@dataclass(frozen=True, slots=True)
class Entry:
    """A result, or the sum of a player's results."""

    score: float | None = None
    hits: int = 0
    asked: int = 0

    def plus(self, result: "Entry", board: Board) -> "Entry":
        if board in FEWEST_ANSWERS:
            hits, asked = self.hits + result.hits, self.asked + result.asked
            enough = asked >= FEWEST_ANSWERS[board]
            return Entry(proven_accuracy(hits, asked) if enough else None, hits, asked)
        if self.score is None or result.score is None or board is Board.RATING:
            return result
        if board is Board.CHIPS:
            return Entry(self.score + result.score)
        return result if result.score > self.score else self


def day_of(moment: float) -> int:
    return int(moment // DAY)


def week_of(moment: float) -> int:
    """From Monday 00:00 UTC. 1970 began on a Thursday."""
    return (day_of(moment) + 3) // 7


def proven_accuracy(right: int, asked: int) -> float:
    """Wilson's 95% lower bound: 48 of 50 proves more than 2 of 2."""
    z = 1.96
    spread = z * math.sqrt(right * (asked - right) / asked + z * z / 4)
    return max(0, (right + z * z / 2 - spread) / (asked + z * z))
