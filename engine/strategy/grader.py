"""The one judge of a play: the chart, changed by the player's indices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.blackjack.cards import TEN
from engine.blackjack.hand import Action, is_pair, total_of
from engine.counting.tracker import Count
from engine.strategy.chart import Chart, row_of, total_row
from engine.strategy.indices import DECISIONS, Index, Indices, Source

TIE = 1e-12  # EVs this close differ only by rounding
_HIT_OR_STAND = frozenset((Action.HIT, Action.STAND))


@dataclass(frozen=True, slots=True)
class Situation:
    hand: Sequence[int]
    up: int
    legal: Sequence[Action]
    count: Count | None = None  # None when nobody is counting


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action
    indices: tuple[Index, ...]  # those that had a say, in order


@dataclass(frozen=True, slots=True)
class Grader:
    chart: Chart
    indices: Indices

    def advise(self, situation: Situation) -> Advice:
        """Always legal."""
        hand, legal = situation.hand, situation.legal
        choices = self.chart.choices(hand, situation.up, legal)
        consulted: tuple[Index, ...] = ()
        for decision in DECISIONS:
            if decision not in legal or (decision is Action.STAND and Action.HIT not in legal):
                continue
            index = self._index(situation, decision)
            consulted += (index,) if index else ()
            if _says_yes(decision, index, situation.count, choices):
                return Advice(decision, consulted)
            choices = [each for each in choices if each is not decision] or [Action.HIT]
        return Advice(Action.HIT if Action.HIT in legal else Action.STAND, consulted)

    def accepted(self, situation: Situation, evs: Mapping[Action, float]) -> set[Action]:
        """Every play that is not marked wrong. `evs` are for this very hand."""
        advised = self.advise(situation).action
        accepted = {advised}
        if self.indices.source is Source.NONE:
            accepted |= {each for each in situation.legal if evs[each] > evs[advised] - TIE}
        if advised in _HIT_OR_STAND and _is_toss_up(situation):
            accepted |= _HIT_OR_STAND
        return accepted

    def _index(self, situation: Situation, decision: Action) -> Index | None:
        if situation.count is None:
            return None
        count = situation.count.working
        own = self.indices.find(row_of(situation.hand), situation.up, decision, count)
        if own or decision is Action.SPLIT or not is_pair(situation.hand):
            return own
        if self._splits(situation):
            return None
        return self.indices.find(total_row(situation.hand), situation.up, decision, count)

    def _splits(self, situation: Situation) -> bool:
        """Leaving surrender aside."""
        legal = [each for each in situation.legal if each is not Action.SURRENDER]
        choices = self.chart.choices(situation.hand, situation.up, legal)
        index = self._index(situation, Action.SPLIT)
        return Action.SPLIT in legal and _says_yes(Action.SPLIT, index, situation.count, choices)


def _says_yes(
    decision: Action, index: Index | None, count: Count | None, choices: Sequence[Action]
) -> bool:
    return index.says_yes(count.working) if index and count else choices[0] is decision


def _is_toss_up(situation: Situation) -> bool:
    """16 against a ten at exactly 0, where the chart hits and the index stands."""
    count = situation.count
    is_zero = count is not None and count.running == count.true == 0
    return is_zero and total_of(situation.hand) == (16, False) and situation.up == TEN
