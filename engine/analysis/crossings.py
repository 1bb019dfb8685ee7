"""Finds indices: the counts at which one play overtakes another.

Every hand is valued at a few trial counts. A decision's lead is how far its EV is above that of its
rival, the best play that is left if the player decides against it. Where the lead changes sign
between two trial counts the plays cross, and a straight line between the two places the index.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from statistics import NormalDist

from engine.analysis.jobs import Evs, ValuedIndex, best_of
from engine.analysis.starting_hands import STARTS, Cards, dealt_in, mean_evs, three_card_stiffs
from engine.blackjack.cards import ACE
from engine.blackjack.composition import Composition, chance_of, full_shoe, insurance_ev, minus
from engine.blackjack.hand import Action
from engine.counting.ramp import HI_LO_RAMP
from engine.counting.scale import Scale
from engine.strategy.chart import ROWS, Kind, Row, row_of, total_row
from engine.strategy.indices import DECISIONS, Index

# The counts tried, in Hi-Lo's true count or its equal.
_TRIAL_STEP = 2
_HI_LO_TRIALS = range(-12, 12 + 1, _TRIAL_STEP)
# How far along each step between trial counts a gain is sampled: the middle of each quarter.
_SAMPLED_SHARES = (0.125, 0.375, 0.625, 0.875)
_ORDER_OF_DECIDING = (*DECISIONS, Action.HIT)
_ROUNDING_ERROR = 1e-9


@dataclass(frozen=True, slots=True)
class _Crossing:
    """An index, with the best of all plays at the trial counts on either side of it."""

    index: Index
    best_plays: set[Action]


def _trial_counts(scale: Scale) -> list[float]:
    """Returns the counts to try, in this system's own terms."""
    return [scale.neutral + points * scale.hi_lo_point for points in _HI_LO_TRIALS]


def insurance_index(scale: Scale) -> float | None:
    """Returns the count at which a third of the unseen cards are tens; None if it cannot tell."""
    behind_an_ace = minus(full_shoe(scale.decks), [ACE])
    lowest, *_, highest = _trial_counts(scale)
    ev_at_lowest = insurance_ev(scale.average_shoe(lowest, behind_an_ace))
    ev_at_highest = insurance_ev(scale.average_shoe(highest, behind_an_ace))
    if not ev_at_lowest < 0 < ev_at_highest:
        return None
    return scale.index_for(_zero_between(lowest, ev_at_lowest, highest, ev_at_highest))


class Trials:
    """The EVs of every hand against one upcard, off the top and at each of the trial counts.

    `evs_of` works out a hand's EVs against the unseen cards that it is given.
    """

    def __init__(self, scale: Scale, up: int, evs_of: Callable[[Cards, Composition], Evs]) -> None:
        self._scale = scale
        self._up = up
        self._shoe = minus(full_shoe(scale.decks), [up])

        def off_the_top(hand: Cards) -> Evs:
            return evs_of(hand, minus(self._shoe, hand))

        def at_count(hand: Cards, count: float) -> Evs:
            # The count takes in the hand and the upcard, as a player's does.
            return evs_of(hand, scale.average_shoe(count, minus(self._shoe, hand)))

        start_evs = {start: off_the_top(start) for start in STARTS}
        self._stiffs = three_card_stiffs(start_evs, self._shoe)
        self._off_the_top = start_evs | {hand: off_the_top(hand) for hand in self._stiffs}
        self._by_trial = [
            {hand: at_count(hand, count) for hand in self._off_the_top}
            for count in _trial_counts(scale)
        ]

    def indices(self) -> Iterator[ValuedIndex]:
        """Yields every index against this upcard, with what it gains."""
        # ROWS has the totals first, so their indices are here by the time that the pairs come.
        earlier: dict[tuple[Row, Action], Index] = {}
        chance_of_upcard = chance_of([self._up], full_shoe(self._scale.decks))
        for row, decision in product(ROWS, DECISIONS):
            hands = self._hands_facing(row, decision)
            legal = mean_evs(hands, self._off_the_top).keys()
            if decision not in legal or len(legal) == 1:
                continue
            evs_by_trial = [mean_evs(hands, evs) for evs in self._by_trial]
            crossings = list(self._crossings(row, decision, evs_by_trial))
            if row.kind is Kind.PAIR and not self._pair_needs_own(crossings, earlier):
                continue
            frequency = chance_of_upcard * sum(hands.values())
            gain = frequency * self._gain_over_chart(row, decision, evs_by_trial)
            for crossing in crossings:
                earlier[row, decision] = crossing.index
                yield ValuedIndex(gain, crossing.index)

    def _hands_facing(self, row: Row, decision: Action) -> dict[Cards, float]:
        """Returns the hands that this row's index is for, each with its chance."""
        hands = dealt_in(row, self._shoe)
        if decision is Action.STAND:  # the only decision that three cards still face
            hands |= self._stiffs
        return {hand: chance for hand, chance in hands.items() if row_of(hand) == row}

    def _crossings(
        self, row: Row, decision: Action, evs_by_trial: Sequence[Evs]
    ) -> Iterator[_Crossing]:
        """Yields each place where the lead changes sign. A play right only mid-range has two."""
        counts = _trial_counts(self._scale)
        leads = [_lead(decision, evs) for evs in evs_by_trial]
        index_after: dict[int, int] = {}  # by the trial that comes just before the crossing
        for trial, (lead, next_lead) in enumerate(pairwise(leads)):
            if (lead > 0) != (next_lead > 0):
                exact = _zero_between(counts[trial], lead, counts[trial + 1], next_lead)
                index_after[trial] = self._scale.index_for(exact)

        index_counts = list(index_after.values())
        for trial, count in index_after.items():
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
            yield _Crossing(index, best_plays={best_of(evs_below), best_of(evs_above)})

    def _pair_needs_own(
        self, crossings: Sequence[_Crossing], earlier: Mapping[tuple[Row, Action], Index]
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
            if abs(for_total.count - index.count) > self._scale.hi_lo_point + _ROUNDING_ERROR:
                return True
        return False

    def _gain_over_chart(self, row: Row, decision: Action, evs_by_trial: Sequence[Evs]) -> float:
        """Sums the chart's loss, weighted by how often each count comes and what is bet there."""
        chart_evs = mean_evs(dealt_in(row, self._shoe), self._off_the_top)
        chart_says_yes = _lead(decision, chart_evs) > 0
        leads = [_lead(decision, evs) for evs in evs_by_trial]
        hi_lo_counts = NormalDist(0, self._scale.deviation / self._scale.hi_lo_point)
        gain = 0.0
        for trial, (lead, next_lead) in enumerate(pairwise(leads)):
            for share in _SAMPLED_SHARES:
                count = _HI_LO_TRIALS[trial] + share * _TRIAL_STEP
                lead_there = lead + share * (next_lead - lead)
                loss = max(-lead_there if chart_says_yes else lead_there, 0)
                gain += loss * hi_lo_counts.pdf(count) * HI_LO_RAMP.units(count)
        return gain


def _rival(decision: Action, evs: Evs) -> Action:
    """Returns the best of the plays that are decided after this one."""
    later = _ORDER_OF_DECIDING[_ORDER_OF_DECIDING.index(decision) + 1 :]
    return best_of({action: evs[action] for action in later if action in evs})


def _lead(decision: Action, evs: Evs) -> float:
    return evs[decision] - evs[_rival(decision, evs)]


def _zero_between(low: float, at_low: float, high: float, at_high: float) -> float:
    """Returns the count at which a straight line through the values at two counts is 0."""
    return low + (high - low) * at_low / (at_low - at_high)
