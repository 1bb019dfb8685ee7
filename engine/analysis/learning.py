"""Lets the learner play, and holds what it learned against the exact chart.

The learner itself is compiled, in `engine.kernels.play.learn`. An episode is one round that it
plays, and its policy is the chart that it would play by, given its experience so far.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise, product
from typing import NamedTuple

from engine.analysis.jobs import ChartEvsJob, Compute, Job, Progress, game_of
from engine.blackjack.cards import ACE, UPCARDS
from engine.blackjack.hand import BEST_TOTAL, Action
from engine.blackjack.rules import Rules
from engine.strategy.chart import ROWS, Cell, Chart, Kind, Row, as_printed, cell_of, total_row

# Charts have no row for soft 12, but a learner who cannot split aces needs one.
_SOFT_12 = Row(Kind.SOFT, 12)
_HARD_ROWS = [row for row in ROWS if row.kind is Kind.HARD]
_SOFT_AND_PAIR_ROWS = [row for row in ROWS if row.kind is not Kind.HARD]
LEARNED_ROWS = (*_HARD_ROWS, *_SOFT_AND_PAIR_ROWS, _SOFT_12)
# The totals that only a pair makes, each with that pair.
_ONLY_AS_A_PAIR = {Row(Kind.HARD, 4): Row(Kind.PAIR, 2), _SOFT_12: Row(Kind.PAIR, ACE)}
_HIT_STAND_TOTALS = range(12, BEST_TOTAL + 1)  # below these, a hit cannot bust

_MOST_EPISODES_A_JOB = 4_000_000
_CURVE_POINTS = 10
_VALUE_OF_UNTRIED_STAND = -1.0


class Variant(StrEnum):
    """The game that the learner plays: hitting and standing alone, or all that a casino allows."""

    HIT_STAND = "hit-stand"
    CASINO = "casino"

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(Action) if self is Variant.CASINO else (Action.STAND, Action.HIT)

    @property
    def rows(self) -> tuple[Row, ...]:
        """The rows on which agreement with the exact chart is measured."""
        if self is Variant.CASINO:
            return ROWS
        kinds = (Kind.HARD, Kind.SOFT)
        return tuple(Row(kind, total) for kind, total in product(kinds, _HIT_STAND_TOTALS))

    @property
    def cells(self) -> int:
        """How many cells those rows hold."""
        return len(self.rows) * len(UPCARDS)


@dataclass(frozen=True, slots=True)
class Study:
    """What the learner is asked to learn, and for how long."""

    variant: Variant
    rules: Rules
    episodes: int
    epsilon: float  # the chance that it makes a move at random
    seed: int


class Estimate(NamedTuple):
    """What one move has won on average, and the total weight of the rewards behind that."""

    value: float
    weight: float


# All that the learner knows: an estimate for each row, upcard and action that it has tried.
Experience = Mapping[tuple[Row, int, Action], Estimate]


@dataclass(frozen=True, eq=False)
class EpisodesJob(Job[Experience]):
    """Plays some of a study's episodes, going on from the experience of those before."""

    kept = False

    study: Study
    experience: Experience
    episodes: int
    seed: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Learned:
    """The outcome of a study, beside the exact chart for its variant."""

    study: Study
    experience: Experience
    policy: Chart
    exact: Chart
    ev_chart: float  # the EV of the exact chart
    curve: tuple[tuple[int, float], ...]  # numbers of episodes, each with the policy's EV by then

    @property
    def ev(self) -> float:
        """The exact EV of the final policy."""
        _, final_ev = self.curve[-1]
        return final_ev

    @property
    def differing(self) -> list[tuple[Row, int]]:
        """The rows and upcards where the policy and the exact chart would be printed unalike."""
        return [
            place
            for place in product(LEARNED_ROWS, UPCARDS)
            if place in self.exact.cells
            and as_printed(self.policy.cells[place]) != as_printed(self.exact.cells[place])
        ]

    @property
    def agreeing(self) -> int:
        """How many of the variant's cells the learner has right."""
        variant = self.study.variant
        wrong = [(row, up) for row, up in self.differing if row in variant.rows]
        return variant.cells - len(wrong)

    @property
    def agreement(self) -> float:
        """The share of the variant's cells that the learner has right."""
        return self.agreeing / self.study.variant.cells

    def lead(self, row: Row, up: int) -> float:
        """Returns how far ahead of the runner-up the learner puts its play; 1 if there is none."""
        values = _values(self.experience, self.study.variant, row, up)
        best, *others = sorted(values.values(), reverse=True)
        return best - others[0] if others else 1


async def learn(compute: Compute, study: Study, progress: Progress) -> Learned:
    """Runs a study, job after job, and prices the learner's policy at points along the way."""
    # The curve has a point at the end, at half way, at a quarter of the way, and so on.
    curve_points = {max(study.episodes // 2**halvings, 1) for halvings in range(_CURVE_POINTS)}
    stops = sorted({0, *curve_points, *range(0, study.episodes, _MOST_EPISODES_A_JOB)})
    experience: Experience = {}
    policies: dict[int, Chart] = {}  # by episodes played
    for done, stop in pairwise(stops):
        job = EpisodesJob(study, experience, episodes=stop - done, seed=(study.seed, done))
        [experience] = await compute.run_all([job])  # as bulk work, which gives way to quick jobs
        progress(stop / study.episodes)
        if stop in curve_points:
            policies[stop] = _policy(experience, study.variant)

    game = await game_of(compute, study.rules)
    exact = game.chart if study.variant is Variant.CASINO else _hit_or_stand_only(game.chart)
    ev_chart, *policy_evs = await compute.run(ChartEvsJob(study.rules, (exact, *policies.values())))
    return Learned(
        study=study,
        experience=experience,
        policy=policies[study.episodes],
        exact=exact,
        ev_chart=ev_chart,
        curve=tuple(zip(policies, policy_evs, strict=True)),
    )


def _values(experience: Experience, variant: Variant, row: Row, up: int) -> dict[Action, float]:
    """Returns the learner's value for each action that it has tried in one cell.

    Standing always has a value, so a hand that the learner has no opinion on is stood.
    """
    if variant is Variant.HIT_STAND:
        row = _as_total(row)
    elif row in _ONLY_AS_A_PAIR:
        for_pair = _values(experience, variant, _ONLY_AS_A_PAIR[row], up)
        return {action: value for action, value in for_pair.items() if action is not Action.SPLIT}
    values = {Action.STAND: _VALUE_OF_UNTRIED_STAND}
    for action in Action:
        if (row, up, action) in experience:
            values[action] = experience[row, up, action].value
    return values


def _policy(experience: Experience, variant: Variant) -> Chart:
    cells = {
        (row, up): cell_of(_values(experience, variant, row, up))
        for row, up in product(LEARNED_ROWS, UPCARDS)
    }
    return Chart(cells)


def _hit_or_stand_only(chart: Chart) -> Chart:
    """Cuts each cell down to its last action, which is the better of hitting and standing."""
    cells: dict[tuple[Row, int], Cell] = {}
    for row, up in product(LEARNED_ROWS, UPCARDS):
        charted_row = _as_total(row)
        if charted_row == _SOFT_12:
            charted_row = _ONLY_AS_A_PAIR[_SOFT_12]
        cells[row, up] = chart.cells[charted_row, up][-1:]
    return Chart(cells)


def _as_total(row: Row) -> Row:
    """Returns the row of a pair's total. Any other row is a total already."""
    return total_row([row.number, row.number]) if row.kind is Kind.PAIR else row
