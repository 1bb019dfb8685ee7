"""Lets the learner play, and holds what it learned against the exact chart."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise, product
from typing import NamedTuple

from engine.analysis.jobs import ChartEvsJob, Compute, Job, Progress, game_of
from engine.blackjack.cards import ACE, UPCARDS
from engine.blackjack.hand import Action
from engine.blackjack.rules import Rules
from engine.strategy.chart import ROWS, Cell, Chart, Kind, Row, as_printed, cell_of, total_row

_SOFT_12 = Row(Kind.SOFT, 12)
LEARNED_ROWS = tuple(sorted((*ROWS, _SOFT_12), key=lambda row: row.kind is not Kind.HARD))
_MOST_A_JOB = 4_000_000
_CURVE_POINTS = 10


class Variant(StrEnum):
    HIT_STAND = "hit-stand"
    CASINO = "casino"

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(Action) if self is Variant.CASINO else (Action.STAND, Action.HIT)

    @property
    def rows(self) -> tuple[Row, ...]:
        """Those that agreement is measured on."""
        if self is Variant.CASINO:
            return ROWS
        return tuple(Row(kind, n) for kind in (Kind.HARD, Kind.SOFT) for n in range(12, 22))

    @property
    def cells(self) -> int:
        return len(self.rows) * len(UPCARDS)


@dataclass(frozen=True, slots=True)
class Study:
    variant: Variant
    rules: Rules
    episodes: int
    epsilon: float
    seed: int


class Estimate(NamedTuple):
    value: float
    weight: float


Experience = Mapping[tuple[Row, int, Action], Estimate]


@dataclass(frozen=True, eq=False)
class EpisodesJob(Job[Experience]):
    kept = False

    study: Study
    experience: Experience
    episodes: int
    seed: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Learned:
    study: Study
    experience: Experience
    policy: Chart
    exact: Chart
    ev_chart: float
    curve: tuple[tuple[int, float], ...]  # the exact EV of the policy after so many episodes

    @property
    def ev(self) -> float:
        return self.curve[-1][1]

    @property
    def differing(self) -> list[tuple[Row, int]]:
        return [
            key
            for key in product(LEARNED_ROWS, UPCARDS)
            if key in self.exact.cells
            and as_printed(self.policy.cells[key]) != as_printed(self.exact.cells[key])
        ]

    @property
    def agreeing(self) -> int:
        """Of the variant's cells."""
        rows = self.study.variant.rows
        return self.study.variant.cells - sum(row in rows for row, _ in self.differing)

    @property
    def agreement(self) -> float:
        return self.agreeing / self.study.variant.cells

    def lead(self, row: Row, up: int) -> float:
        """How far ahead of the runner-up the learner thinks its play is; 1 if there is none."""
        best, *others = sorted(_values(self.experience, self.study, row, up).values(), reverse=True)
        return best - others[0] if others else 1


async def learn(compute: Compute, study: Study, progress: Progress) -> Learned:
    marks = {max(study.episodes >> n, 1) for n in range(_CURVE_POINTS)}
    stops = sorted({0, *marks, *range(0, study.episodes, _MOST_A_JOB)})
    experience: Experience = {}
    policies: dict[int, Chart] = {}
    for done, stop in pairwise(stops):
        job = EpisodesJob(study, experience, stop - done, (study.seed, done))
        [experience] = await compute.run_all([job])
        progress(stop / study.episodes)
        if stop in marks:
            policies[stop] = _policy(experience, study)
    exact = _within(study.variant, (await game_of(compute, study.rules)).chart)
    ev_chart, *evs = await compute.run(ChartEvsJob(study.rules, (exact, *policies.values())))
    curve = tuple(zip(policies, evs, strict=True))
    return Learned(study, experience, policies[study.episodes], exact, ev_chart, curve)


def _values(experience: Experience, study: Study, row: Row, up: int) -> dict[Action, float]:
    """Of the actions tried. A hand that the learner has no opinion on is stood."""
    if study.variant is Variant.HIT_STAND:
        row = _unpaired(row)
    elif row in (Row(Kind.HARD, 4), _SOFT_12):  # only a pair makes these
        pair = _values(experience, study, Row(Kind.PAIR, 2 if row.number == 4 else ACE), up)
        return {each: value for each, value in pair.items() if each is not Action.SPLIT}
    tried = {a: experience[row, up, a].value for a in Action if (row, up, a) in experience}
    return {Action.STAND: -1.0} | tried


def _policy(experience: Experience, study: Study) -> Chart:
    return Chart(
        {
            (row, up): cell_of(_values(experience, study, row, up))
            for row, up in product(LEARNED_ROWS, UPCARDS)
        }
    )


def _within(variant: Variant, chart: Chart) -> Chart:
    """A chart's cell ends in the better of hit and stand, which is all that hit-stand keeps."""
    if variant is Variant.CASINO:
        return chart

    def cell(row: Row, up: int) -> Cell:
        total = _unpaired(row)
        return chart.cells[Row(Kind.PAIR, ACE) if total == _SOFT_12 else total, up][-1:]

    return Chart({(row, up): cell(row, up) for row, up in product(LEARNED_ROWS, UPCARDS)})


def _unpaired(row: Row) -> Row:
    return total_row([row.number] * 2) if row.kind is Kind.PAIR else row
