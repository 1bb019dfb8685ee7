"""What a count says about the cards that are left."""

import math
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from engine.blackjack.cards import DECK, DECK_SIZE, POINTS
from engine.blackjack.composition import Composition, full_shoe
from engine.counting.system import System

_LEFT_AT_THE_CUT = 0.25
_SEEN_BY_FIRST_PLAY = 3


@dataclass(frozen=True, slots=True)
class Scale:
    """One system in one size of shoe, with half of it unseen.

    A count here is the working count: the true count, or the running count if unbalanced.
    """

    tags: tuple[float, ...]  # by points; the mean, where colour matters
    squares: tuple[float, ...]
    decks: int
    final_count: float
    balanced: bool

    @classmethod
    def of(cls, system: System, decks: int) -> "Scale":
        by_points = [[system.tag(c) for c in DECK if c.rank.points == each] for each in POINTS]
        return cls(
            tuple(fmean(tags) for tags in by_points),
            tuple(fmean(tag * tag for tag in tags) for tags in by_points),
            decks,
            system.final_count(decks) - system.zero(decks),
            system.balanced,
        )

    @property
    def cards_unseen(self) -> int:
        return self.decks * DECK_SIZE // 2

    @property
    def neutral(self) -> float:
        """The count at which the unseen cards are like a full shoe."""
        mean, _ = self._moments(full_shoe(1))
        return (self.final_count - self.cards_unseen * mean) / self._divisor

    @property
    def hi_lo_point(self) -> float:
        """The change in count that is as rare as one point of Hi-Lo's true count."""
        _, variance = self._moments(full_shoe(1))
        return math.sqrt(variance / (40 / DECK_SIZE)) * self.decks / 2 / self._divisor

    @property
    def deviation(self) -> float:
        """The count's standard deviation."""
        return self.hi_lo_point * math.sqrt(40 / self.decks)

    @lru_cache(maxsize=4096)  # noqa: B019 (bounded, and a Scale is small)
    def as_at_half(self, count: float) -> float:
        """The count that means at half the shoe what `count` means on average, wherever it is met.

        A true count means the same at any depth. A running count does not: KO's -20 is a dreadful
        half shoe, but is mostly met off the top, where it is neutral.
        """
        if self.balanced:
            return count
        mean, variance = self._moments(full_shoe(1))
        size = self.decks * DECK_SIZE
        meanings, log_chances = [], []
        for unseen in range(round(size * _LEFT_AT_THE_CUT), size - _SEEN_BY_FIRST_PLAY + 1):
            surplus = count - (self.final_count - unseen * mean)
            spread = variance * unseen * (size - unseen) / (size - 1)
            meanings.append(self.neutral + surplus * self.cards_unseen / unseen)
            log_chances.append(-(surplus**2 / spread + math.log(spread)) / 2)
        likeliest = max(log_chances)
        return fmean(meanings, [math.exp(each - likeliest) for each in log_chances])

    def index_for(self, at_half: float) -> int:
        """The whole count from which a play that turns at `at_half` should be made."""
        if self.balanced:
            return math.floor(at_half + 0.5)
        count = math.ceil(max(at_half, self.final_count))
        while self.as_at_half(count) < at_half:
            count += 1
        while self.as_at_half(count - 1) >= at_half:
            count -= 1
        return count

    def average_shoe(self, count: float, drawn_from: Composition) -> Composition:
        """The unseen half at `count`: each rank's share moves in proportion to its tag."""
        mean, variance = self._moments(drawn_from)
        mean_unseen = (self.final_count - count * self._divisor) / self.cards_unseen
        tilt = (mean_unseen - mean) / variance
        share = self.cards_unseen / sum(drawn_from)
        return tuple(
            cards * share * (1 + tilt * (tag - mean))
            for cards, tag in zip(drawn_from, self.tags, strict=True)
        )

    @property
    def _divisor(self) -> float:
        return self.decks / 2 if self.balanced else 1

    def _moments(self, shoe: Composition) -> tuple[float, float]:
        mean = fmean(self.tags, shoe)
        return mean, fmean(self.squares, shoe) - mean * mean
