"""Finds indices: the counts at which one play overtakes another.

Every hand is valued at a few trial counts. A decision's lead is how far its EV is above that of its
rival, the best play that is left if the player decides against it. Where the lead changes sign
between two trial counts the plays cross, and a straight line between the two places the index.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product

from engine.analysis.jobs import Evs, ValuedIndex, best_of
from engine.analysis.starting_hands import (
    STARTS,
    Cards,
    by_shoe,
    dealt_in,
    mean_evs,
    three_card_stiffs,
)
from engine.blackjack.cards import ACE
from engine.blackjack.composition import Composition, chance_of, full_shoe, insurance_ev, minus
from engine.blackjack.hand import Action
from engine.counting.occasions import Occasion, occasions_by_count
from engine.counting.scale import Scale
from engine.counting.true_count import Rounding, TrueCountMethod
from engine.strategy.chart import ROWS, Kind, Row, row_of, total_row
from engine.strategy.indices import DECISIONS, Index

# The counts tried, in Hi-Lo's true count or its equal.
_HI_LO_TRIALS = range(-12, 12 + 1, 2)
_ORDER_OF_DECIDING = (*DECISIONS, Action.HIT)
_ROUNDING_ERROR = 1e-9


@dataclass(frozen=True, slots=True)
class _Crossing:
    """An index, with the best of all plays at the trial counts on either side of it."""

    index: Index
    best_plays: set[Action]
    # The index for a floored count. Which plays get an index goes by this, whatever the rounding.
    floored: int


def _trial_counts(scale: Scale) -> list[float]:
    """Returns the counts to try, in this system's own terms."""
    return [scale.neutral + points * scale.hi_lo_point for points in _HI_LO_TRIALS]


def _insurance_evs(scale: Scale) -> list[float]:
    """Returns what insurance is worth at each of the trial counts."""
    behind_an_ace = minus(full_shoe(scale.decks), [ACE])
    shoes = scale.average_shoes(_trial_counts(scale), behind_an_ace)
    return [insurance_ev(shoe) for shoe in shoes]


def insurance_index(scale: Scale, rounding: Rounding) -> float | None:
    """Returns the count at which a third of the unseen cards are tens; None if it cannot tell."""
    lowest, *_, highest = _trial_counts(scale)
    ev_at_lowest, *_, ev_at_highest = _insurance_evs(scale)
    if not ev_at_lowest < 0 < ev_at_highest:
        return None
    return scale.index_for(_zero_between(lowest, ev_at_lowest, highest, ev_at_highest), rounding)


def insurance_gain(scale: Scale, method: TrueCountMethod, index: float) -> float:
    """Returns what insuring from this count gains, in the measure of a `ValuedIndex`."""
    counts = _trial_counts(scale)
    evs = _insurance_evs(scale)
    gain = sum(
        _over_occasions(met_on, counts, evs)
        for working_count, met_on in occasions_by_count(scale, method).items()
        if working_count >= index
    )
    return chance_of([ACE], full_shoe(scale.decks)) * gain


class Trials:
    """The EVs of every hand against one upcard, off the top and at each of the trial counts.

    `evs_of` works out a hand's EVs against each of the sets of unseen cards that it is given.
    """

    def __init__(
        self, scale: Scale, up: int, evs_of: Callable[[Cards, list[Composition]], list[Evs]]
    ) -> None:
        self._scale = scale
        self._up = up
        self._shoe = minus(full_shoe(scale.decks), [up])
        self._counts = _trial_counts(scale)

        def off_the_top_then_by_trial(hand: Cards) -> list[Evs]:
            rest = minus(self._shoe, hand)
            # The count takes in the hand and the upcard, as a player's does.
            at_counts = scale.average_shoes(self._counts, rest)
            return evs_of(hand, [rest, *at_counts])

        by_hand = {start: off_the_top_then_by_trial(start) for start in STARTS}
        stiffs = three_card_stiffs(by_shoe(by_hand)[0], self._shoe)
        by_hand |= {hand: off_the_top_then_by_trial(hand) for hand in stiffs}
        self._off_the_top, *self._by_trial = by_shoe(by_hand)
        self._stiffs_in: dict[Row, dict[Cards, float]] = {row: {} for row in ROWS}
        for hand, chance in stiffs.items():
            self._stiffs_in[row_of(hand)][hand] = chance

    def indices(self, method: TrueCountMethod) -> Iterator[ValuedIndex]:
        """Yields every index against this upcard, for this way of counting, with what it gains."""
        # ROWS has the totals first, so their crossings are here by the time that the pairs come.
        earlier: dict[tuple[Row, Action], _Crossing] = {}
        for row, decision in product(ROWS, DECISIONS):
            hands = self._hands_facing(row, decision)
            legal = mean_evs(hands, self._off_the_top).keys()
            if decision not in legal or len(legal) == 1:
                continue
            evs_by_trial = [mean_evs(hands, evs) for evs in self._by_trial]
            crossings = list(self._crossings(row, decision, evs_by_trial, method.rounding))
            if not crossings:
                continue
            if row.kind is Kind.PAIR and not self._pair_needs_own(crossings, earlier):
                continue
            earlier[row, decision] = crossings[-1]
            indices = [crossing.index for crossing in crossings]
            if not self._scale.balanced:
                indices = self._clear_of_the_first_hand(indices)
            yield from self._valued(indices, hands, method)

    def _hands_facing(self, row: Row, decision: Action) -> dict[Cards, float]:
        """Returns the hands that this row's index is for, each with its chance."""
        hands = dealt_in(row, self._shoe)
        if decision is Action.STAND:  # the only decision that three cards still face
            hands |= self._stiffs_in[row]
        return {hand: chance for hand, chance in hands.items() if row_of(hand) == row}

    def _crossings(
        self, row: Row, decision: Action, evs_by_trial: Sequence[Evs], rounding: Rounding
    ) -> Iterator[_Crossing]:
        """Yields each place where the lead changes sign. A play right only mid-range has two."""
        counts = self._counts
        leads = [_lead(decision, evs) for evs in evs_by_trial]
        exact_after: dict[int, float] = {}  # by the trial that comes just before the crossing
        for trial, (lead, next_lead) in enumerate(pairwise(leads)):
            if (lead > 0) != (next_lead > 0):
                exact = _zero_between(counts[trial], lead, counts[trial + 1], next_lead)
                exact_after[trial] = exact

        index_counts = [self._scale.index_for(exact, rounding) for exact in exact_after.values()]
        for (trial, exact), count in zip(exact_after.items(), index_counts, strict=True):
            if index_counts.count(count) == 2:
                continue  # the two ends of a range that is too narrow to hold a count
            evs_below = evs_by_trial[trial]
            evs_above = evs_by_trial[trial + 1]
            if leads[trial + 1] > 0:
                rival = _rival(decision, evs_below)
                index = Index(row, self._up, action=decision, count=count, below=rival)
            else:
                rival = _rival(decision, evs_above)
                index = Index(row, self._up, action=rival, count=count, below=decision)
            yield _Crossing(
                index,
                best_plays={best_of(evs_below), best_of(evs_above)},
                floored=self._scale.index_for(exact, Rounding.FLOOR),
            )

    def _pair_needs_own(
        self, crossings: Sequence[_Crossing], earlier: Mapping[tuple[Row, Action], _Crossing]
    ) -> bool:
        """Says whether a pair needs indices of its own for one decision.

        A pair that is not split follows its total's index, unless that would mislead.
        """
        for crossing in crossings:
            index = crossing.index
            if Action.SPLIT in (index.action, index.below):
                return True
            if crossing.best_plays.isdisjoint((index.decides, Action.SURRENDER)):
                continue  # at that count it is split or doubled, so the question never comes up
            card = index.row.number
            for_total = earlier.get((total_row([card, card]), index.decides))
            if for_total is None:
                return True
            apart = abs(for_total.floored - crossing.floored)
            if apart > self._scale.hi_lo_point + _ROUNDING_ERROR:
                return True
        return False

    def _chart_says_yes(self, row: Row, decision: Action) -> bool:
        return _lead(decision, mean_evs(dealt_in(row, self._shoe), self._off_the_top)) > 0

    def _clear_of_the_first_hand(self, indices: Sequence[Index]) -> list[Index]:
        """Moves one decision's indices, so that none overrides a right chart play off the top.

        A running count starts far below its neutral point. Later in the shoe such a count is a bad
        one, which an index would go by, but on the first hand it means nothing.
        """
        row = indices[0].row
        decision = indices[0].decides
        chart_says_yes = self._chart_says_yes(row, decision)
        moved = list(indices)
        for hand, evs in self._off_the_top.items():
            goes_by_this_row = row in (row_of(hand), total_row(hand))
            if not goes_by_this_row or decision not in evs or len(evs) == 1:
                continue
            if (_lead(decision, evs) > 0) != chart_says_yes:
                continue  # for these very cards, the other play is really better
            for count in self._scale.first_counts((*hand, self._up)):
                index = _nearest(moved, count)
                if index.says_yes(count) != chart_says_yes:
                    past_it = math.floor(count) if count < index.count else math.floor(count) + 1
                    moved[moved.index(index)] = replace(index, count=past_it)
        return moved

    def _valued(
        self, indices: Sequence[Index], hands: Mapping[Cards, float], method: TrueCountMethod
    ) -> Iterator[ValuedIndex]:
        """Yields one decision's indices, each with what it gains by overriding the chart."""
        decision = indices[0].decides
        chart_says_yes = self._chart_says_yes(indices[0].row, decision)
        # What a yes gains a round against this upcard, at each trial count.
        worth_of_yes = [
            sum(
                chance * _lead(decision, evs[hand])
                for hand, chance in hands.items()
                if _comes_up(decision, evs[hand])
            )
            for evs in self._by_trial
        ]
        gains = dict.fromkeys(indices, 0.0)
        for working_count, met_on in occasions_by_count(self._scale, method).items():
            index = _nearest(indices, working_count)
            if index.says_yes(working_count) == chart_says_yes:
                continue
            worth = _over_occasions(met_on, self._counts, worth_of_yes)
            gains[index] += -worth if chart_says_yes else worth
        chance_of_upcard = chance_of([self._up], full_shoe(self._scale.decks))
        for index, gain in gains.items():
            yield ValuedIndex(chance_of_upcard * gain, index)


def _nearest(indices: Sequence[Index], count: float) -> Index:
    return min(indices, key=lambda index: abs(index.count - count))


def _comes_up(decision: Action, evs: Evs) -> bool:
    """Says whether a hand gets as far as this decision, as one that is surrendered does not."""
    return best_of(evs) not in _ORDER_OF_DECIDING[: _ORDER_OF_DECIDING.index(decision)]


def _rival(decision: Action, evs: Evs) -> Action:
    """Returns the best of the plays that are decided after this one."""
    later = _ORDER_OF_DECIDING[_ORDER_OF_DECIDING.index(decision) + 1 :]
    return best_of({action: evs[action] for action in later if action in evs})


def _lead(decision: Action, evs: Evs) -> float:
    return evs[decision] - evs[_rival(decision, evs)]


def _zero_between(low: float, at_low: float, high: float, at_high: float) -> float:
    """Returns the count at which a straight line through the values at two counts is 0."""
    return low + (high - low) * at_low / (at_low - at_high)


def _over_occasions(
    occasions: Sequence[Occasion], counts: Sequence[float], values: Sequence[float]
) -> float:
    """Adds up a value that is known at the trial counts, over these occasions by their weights."""
    return sum(
        occasion.weight * _value_at(occasion.at_half, counts, values) for occasion in occasions
    )


def _value_at(count: float, counts: Sequence[float], values: Sequence[float]) -> float:
    """Reads a value off the straight line through the two nearest of evenly spaced counts."""
    steps = (count - counts[0]) / (counts[1] - counts[0])
    below = min(max(math.floor(steps), 0), len(counts) - 2)
    return values[below] + (steps - below) * (values[below + 1] - values[below])
