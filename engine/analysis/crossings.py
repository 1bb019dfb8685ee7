"""Finds indices: the counts at which one play overtakes another."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise, product
from statistics import NormalDist

from engine.analysis.jobs import Evs, best_of
from engine.analysis.starting_hands import (
    STARTS,
    Cards,
    dealt_in,
    mean_evs,
    three_card_stiffs,
)
from engine.blackjack.cards import ACE
from engine.blackjack.composition import Composition, chance_of, full_shoe, insurance_ev, minus
from engine.blackjack.hand import Action
from engine.counting.ramp import HI_LO_RAMP
from engine.counting.scale import Scale
from engine.strategy.chart import ROWS, Kind, Row, row_of, total_row
from engine.strategy.indices import DECISIONS, Index

# The counts tried, in Hi-Lo's true count or its equal.
_REACH = 12
_STEP = 2
_ORDER = (*DECISIONS, Action.HIT)


def trial_counts(scale: Scale) -> list[float]:
    return [scale.neutral + n * scale.hi_lo_point for n in range(-_REACH, _REACH + 1, _STEP)]


def insurance_index(scale: Scale) -> float | None:
    """Where a third of the unseen cards are tens; None if the count cannot tell."""
    behind_an_ace = minus(full_shoe(scale.decks), [ACE])
    low, *_, high = trial_counts(scale)
    below, above = (insurance_ev(scale.average_shoe(count, behind_an_ace)) for count in (low, high))
    return scale.index_for(_root(low, below, high, above)) if below < 0 < above else None


class Trials:
    """Every hand against one upcard, off the top and at each of the trial counts.

    `evs_of` gives a hand's EVs against these unseen cards.
    """

    def __init__(self, scale: Scale, up: int, evs_of: Callable[[Cards, Composition], Evs]) -> None:
        self._scale, self._up = scale, up
        self._rest = rest = minus(full_shoe(scale.decks), [up])
        self._off_the_top = {start: evs_of(start, minus(rest, start)) for start in STARTS}
        self._drawn = three_card_stiffs(self._off_the_top, rest)
        self._off_the_top |= {hand: evs_of(hand, minus(rest, hand)) for hand in self._drawn}
        # The count takes in the hand and the upcard, as a player's does.
        self._by_count = [
            {
                hand: evs_of(hand, scale.average_shoe(count, minus(rest, hand)))
                for hand in self._off_the_top
            }
            for count in trial_counts(scale)
        ]

    def indices(self) -> Iterator[tuple[float, Index]]:
        """Each with what it gains a round, in arbitrary units."""
        found: dict[tuple[Row, Action], Index] = {}
        up_chance = chance_of([self._up], full_shoe(self._scale.decks))
        for row, decision in product(ROWS, DECISIONS):
            hands = self._facing(row, decision)
            at_top = mean_evs(hands, self._off_the_top)
            if decision not in at_top or len(at_top) == 1:
                continue
            series = [mean_evs(hands, evs) for evs in self._by_count]
            leads = [_lead(decision, evs) for evs in series]
            by_chart = _lead(decision, mean_evs(dealt_in(row, self._rest), self._off_the_top))
            gain = up_chance * sum(hands.values()) * self._gain(leads, by_chart > 0)
            turns = list(self._crossings(row, decision, leads, series))
            if row.kind is not Kind.PAIR or any(self._pair_needs(*turn, found) for turn in turns):
                for index, _ in turns:
                    found[row, decision] = index
                    yield gain, index

    def _facing(self, row: Row, decision: Action) -> dict[Cards, float]:
        """The hands that this row's index is for, each with its chance."""
        hands = dealt_in(row, self._rest) | (self._drawn if decision is Action.STAND else {})
        return {hand: chance for hand, chance in hands.items() if row_of(hand) == row}

    def _crossings(
        self, row: Row, decision: Action, leads: Sequence[float], series: Sequence[Evs]
    ) -> Iterator[tuple[Index, set[Action]]]:
        """Each with the best plays on either side of it. A play right only mid-range has two."""
        counts = trial_counts(self._scale)
        turns = {
            n: self._scale.index_for(_root(counts[n], before, counts[n + 1], after))
            for n, (before, after) in enumerate(pairwise(leads))
            if (before > 0) != (after > 0)
        }
        for n, count in turns.items():
            if list(turns.values()).count(count) == 2:  # a range too narrow to hold a count
                continue
            rising = leads[n + 1] > 0
            other = _rival(decision, series[n if rising else n + 1])
            action, below = (decision, other) if rising else (other, decision)
            best = {best_of(evs) for evs in series[n : n + 2]}
            yield Index(row, self._up, action, count, below), best

    def _pair_needs(
        self, index: Index, best: set[Action], found: Mapping[tuple[Row, Action], Index]
    ) -> bool:
        """A pair that is not split follows its total's index, unless that would mislead."""
        if Action.SPLIT in (index.action, index.below):
            return True
        if best.isdisjoint((index.decides, Action.SURRENDER)):  # it is split or doubled there
            return False
        shared = found.get((total_row([index.row.number] * 2), index.decides))
        return not shared or abs(shared.count - index.count) > self._scale.hi_lo_point + 1e-9

    def _gain(self, leads: Sequence[float], chart_says_yes: bool) -> float:
        """The chart's loss, weighted by how often each count comes and what is bet there."""
        counts = NormalDist(0, self._scale.deviation / self._scale.hi_lo_point)
        gain = 0.0
        for n, (before, after) in enumerate(pairwise(leads)):
            for share in (0.125, 0.375, 0.625, 0.875):
                lead, count = before + share * (after - before), (n + share) * _STEP - _REACH
                loss = max(-lead if chart_says_yes else lead, 0)
                gain += loss * counts.pdf(count) * HI_LO_RAMP.units(count)
        return gain


def _rival(decision: Action, evs: Evs) -> Action:
    """The best of the plays that are decided after this one."""
    later = [each for each in _ORDER[_ORDER.index(decision) + 1 :] if each in evs]
    return max(later, key=evs.__getitem__)


def _lead(decision: Action, evs: Evs) -> float:
    return evs[decision] - evs[_rival(decision, evs)]


def _root(low: float, at_low: float, high: float, at_high: float) -> float:
    return low + (high - low) * at_low / (at_low - at_high)
