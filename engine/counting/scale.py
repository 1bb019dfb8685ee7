"""What a count says about the cards that are left."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist, fmean

from engine.blackjack.cards import DECK_SIZE, POINTS
from engine.blackjack.composition import Composition, full_shoe
from engine.counting.system import System
from engine.counting.true_count import Rounding

SHARE_DEALT = 0.75  # of the shoe, wherever a figure is an average over its depths
_SEEN_BY_FIRST_PLAY = 3  # cards
_HI_LO_SQUARES = 40  # the sum of Hi-Lo's squared tags over one deck


@dataclass(frozen=True, slots=True)
class Scale:
    """What one system's counts mean in one size of shoe, when half of it is unseen.

    A count here is the working count: the true count, or the running count if unbalanced.
    """

    tags: tuple[float, ...]  # by points; the mean, where colour matters
    squares: tuple[float, ...]  # of the tags, likewise
    decks: int
    final_count: float
    balanced: bool

    @classmethod
    def of(cls, system: System, decks: int) -> "Scale":
        by_points = [system.tags_for(points) for points in POINTS]
        return cls(
            tags=tuple(fmean(tags) for tags in by_points),
            squares=tuple(fmean(tag * tag for tag in tags) for tags in by_points),
            decks=decks,
            final_count=system.final_count(decks) - system.zero(decks),
            balanced=system.balanced,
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
        hi_lo_variance = _HI_LO_SQUARES / DECK_SIZE
        return math.sqrt(variance / hi_lo_variance) * self.decks / 2 / self._divisor

    def running_counts(self, unseen: int) -> NormalDist:
        """Returns how the running count is spread when this many cards are unseen."""
        mean, variance = self._moments(full_shoe(1))
        size = self.decks * DECK_SIZE
        spread = math.sqrt(variance * unseen * (size - unseen) / (size - 1))
        return NormalDist(self.final_count - unseen * mean, spread)

    def meaning_at_half(self, running: float, unseen: int) -> float:
        """Returns the count that means at half the shoe what a running count does at one depth."""
        surplus = running - self.running_counts(unseen).mean
        return self.neutral + surplus * self.cards_unseen / unseen / self._divisor

    def first_counts(self, cards: Iterable[int]) -> tuple[float, float]:
        """Returns the least and the most that the running count is, if these cards open a shoe.

        The two differ only where a card's tag depends on its colour.
        """
        count = self.running_counts(self.decks * DECK_SIZE).mean
        leeway = 0.0
        for points in cards:
            tag = self.tags[points - 1]
            count += tag
            leeway += math.sqrt(max(self.squares[points - 1] - tag * tag, 0))
        return round(2 * (count - leeway)) / 2, round(2 * (count + leeway)) / 2

    @lru_cache(maxsize=4096)  # noqa: B019 (bounded, and a Scale is small)
    def as_at_half(self, count: float) -> float:
        """Returns the count that means at half the shoe what `count` means on average.

        A true count means the same at any depth. A running count does not: KO's -20 is a dreadful
        half shoe, but is mostly met off the top, where it is neutral. So its meaning at each
        depth is weighed by the chance of meeting it there, from a normal distribution.
        """
        if self.balanced:
            return count
        size = self.decks * DECK_SIZE
        meanings = []
        log_chances = []
        for unseen in range(round(size * (1 - SHARE_DEALT)), size - _SEEN_BY_FIRST_PLAY + 1):
            counts = self.running_counts(unseen)
            meanings.append(self.meaning_at_half(count, unseen))
            log_chances.append(-(counts.zscore(count) ** 2) / 2 - math.log(counts.stdev))
        likeliest = max(log_chances)
        weights = [math.exp(log_chance - likeliest) for log_chance in log_chances]
        return fmean(meanings, weights)

    def index_for(self, at_half: float, rounding: Rounding) -> int:
        """Returns the whole count from which to make a play that turns at `at_half`."""
        if self.balanced:
            return rounding.index_for(at_half)
        count = math.ceil(max(at_half, self.final_count))
        while self.as_at_half(count) < at_half:
            count += 1
        while self.as_at_half(count - 1) >= at_half:
            count -= 1
        return count

    def average_shoe(self, count: float, drawn_from: Composition) -> Composition:
        """Returns the average unseen half at `count`. A rank's share moves in step with its tag."""
        [shoe] = self.average_shoes([count], drawn_from)
        return shoe

    def average_shoes(self, counts: Iterable[float], drawn_from: Composition) -> list[Composition]:
        """Returns the `average_shoe` at each of these counts."""
        mean, variance = self._moments(drawn_from)
        share = self.cards_unseen / sum(drawn_from)
        # For each rank: its cards in an untilted half, and how far its tag is off the mean.
        ranks = [
            (cards * share, tag - mean) for cards, tag in zip(drawn_from, self.tags, strict=True)
        ]
        shoes = []
        for count in counts:
            mean_unseen = (self.final_count - count * self._divisor) / self.cards_unseen
            tilt = (mean_unseen - mean) / variance
            shoes.append(tuple([cards * (1 + tilt * off_mean) for cards, off_mean in ranks]))
        return shoes

    @property
    def _divisor(self) -> float:
        """What the running count is divided by to give the working count."""
        return self.decks / 2 if self.balanced else 1

    @lru_cache(maxsize=4096)  # noqa: B019 (bounded, and a Scale is small)
    def _moments(self, shoe: Composition) -> tuple[float, float]:
        """Returns the mean and the variance of the tag of a card drawn from `shoe`."""
        mean = fmean(self.tags, shoe)
        return mean, fmean(self.squares, shoe) - mean * mean
