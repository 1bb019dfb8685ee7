"""The one judge of a play: the chart, changed by the player's indices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.blackjack.cards import TEN
from engine.blackjack.hand import Action, Total, is_pair, total_of, without_surrender
from engine.counting.tracker import Count
from engine.strategy.chart import Chart, row_of, total_row
from engine.strategy.indices import DECISIONS, Index, Indices, Source

TIE = 1e-12  # EVs this close differ only by rounding
_HIT_OR_STAND = frozenset((Action.HIT, Action.STAND))


@dataclass(frozen=True, slots=True)
class Situation:
    """A hand that awaits a play, with all that the right play depends on."""

    hand: Sequence[int]
    up: int
    legal: Sequence[Action]
    count: Count | None = None  # None when nobody is counting


@dataclass(frozen=True, slots=True)
class Advice:
    """The right play, and the indices that led to it."""

    action: Action
    indices: tuple[Index, ...]  # those that had a say, in order


@dataclass(frozen=True, slots=True)
class Grader:
    """A player's strategy, which says what the right play is and which others will pass."""

    chart: Chart
    indices: Indices

    def advise(self, situation: Situation) -> Advice:
        """Returns the right play, which is always a legal one.

        The decisions are taken in a player's order: surrender, split, double, stand. Each is
        settled by its index if it has one, and otherwise by the chart. The first yes is the play.
        """
        legal = situation.legal
        choices = self.chart.choices(situation.hand, situation.up, legal)
        consulted: list[Index] = []
        for decision in DECISIONS:
            if decision not in legal:
                continue
            if decision is Action.STAND and Action.HIT not in legal:
                continue  # the hand must stand, so no index has a say
            index = self._index(situation, decision)
            if index is not None:
                consulted.append(index)
            if _says_yes(decision, index, situation.count, choices):
                return Advice(decision, tuple(consulted))
            choices = [action for action in choices if action is not decision]
            if not choices:
                choices = [Action.HIT]
        last_resort = Action.HIT if Action.HIT in legal else Action.STAND
        return Advice(last_resort, tuple(consulted))

    def accepted(self, situation: Situation, evs: Mapping[Action, float]) -> set[Action]:
        """Returns every play that is not marked wrong.

        `evs` are for this very hand. Without indices, a play that is worth as much as the
        chart's passes too.
        """
        advised = self.advise(situation).action
        accepted = {advised}
        if self.indices.source is Source.NONE:
            for action in situation.legal:
                if evs[action] > evs[advised] - TIE:
                    accepted.add(action)
        if advised in _HIT_OR_STAND and _is_toss_up(situation):
            accepted.update(_HIT_OR_STAND)
        return accepted

    def _index(self, situation: Situation, decision: Action) -> Index | None:
        """Finds the index for a decision. A pair that is not split may follow its total's."""
        if situation.count is None:
            return None
        count = situation.count.working
        hand = situation.hand
        index = self.indices.find(row_of(hand), situation.up, decision, count)
        if index is not None:
            return index
        if is_pair(hand) and decision is not Action.SPLIT and not self._splits(situation):
            return self.indices.find(total_row(hand), situation.up, decision, count)
        return None

    def _splits(self, situation: Situation) -> bool:
        """Says whether a pair would be split if surrender were not on offer."""
        if Action.SPLIT not in situation.legal:
            return False
        legal = without_surrender(situation.legal)
        choices = self.chart.choices(situation.hand, situation.up, legal)
        index = self._index(situation, Action.SPLIT)
        return _says_yes(Action.SPLIT, index, situation.count, choices)


def _says_yes(
    decision: Action, index: Index | None, count: Count | None, choices: Sequence[Action]
) -> bool:
    """Settles a decision by its index, or else by whether it is the chart's best choice."""
    if index is not None and count is not None:
        return index.says_yes(count.working)
    return choices[0] is decision


def _is_toss_up(situation: Situation) -> bool:
    """Says whether this is 16 against a ten at exactly 0: the chart hits and the index stands."""
    count = situation.count
    if count is None or count.running != 0 or count.true != 0:
        return False
    return total_of(situation.hand) == Total(16, soft=False) and situation.up == TEN
