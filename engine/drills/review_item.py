"""A play that can be missed, and so come back for review."""

from dataclasses import dataclass

from engine.blackjack.notation import Matchup, read_matchup
from engine.counting.notation import format_count

_INSURANCE = "insurance"
_AT = " @ "


@dataclass(frozen=True, slots=True)
class ReviewItem:
    """One play, or the choice of insurance. It is stored as text, such as `T,6 v T @ +1`."""

    matchup: Matchup | None  # None is insurance
    count: float | None = None  # the working count, if an index has a say

    def __str__(self) -> str:
        play = str(self.matchup) if self.matchup else _INSURANCE
        if self.count is None:
            return play
        return f"{play}{_AT}{format_count(self.count)}"

    @classmethod
    def read(cls, text: str) -> "ReviewItem":
        play, _, count = text.partition(_AT)
        return cls(
            matchup=None if play == _INSURANCE else read_matchup(play),
            count=float(count) if count else None,
        )
