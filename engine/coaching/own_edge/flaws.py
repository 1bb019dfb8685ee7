"""A player's error rates, measured from their answers, and what each kind of error costs them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from engine.analysis.jobs import Compute, Progress
from engine.analysis.simulation.jobs import Flaws, PlayError
from engine.analysis.simulation.run import Run, Scenario, difference, simulate
from engine.analysis.simulation.tally import Yield
from engine.blackjack.cards import DECK
from engine.blackjack.hand import Action
from engine.coaching.diagnosis.habits import Sample, WrongTag, diagnose
from engine.counting.system import System
from engine.drills.plays import rival_play
from engine.drills.topics import Topic
from engine.strategy.chart import Chart, Row

NEEDED = {Topic.COUNT: 20, Topic.BET: 30, Topic.PLAY: 100}
RUNS = 5  # perfect play, all flaws, and three of them alone; bets change no card


@dataclass(frozen=True, slots=True)
class Played:
    cell: tuple[Row, int]
    wrong: Action | None  # what they did, if it was not right


@dataclass(frozen=True, slots=True)
class Evidence:
    counts: Sequence[Sample]
    bets: Sequence[float]  # what each was above the ramp's
    plays: Sequence[Played]

    @property
    def lacking(self) -> dict[Topic, int]:
        held = {Topic.COUNT: self.counts, Topic.BET: self.bets, Topic.PLAY: self.plays}
        return {it: n - len(held[it]) for it, n in NEEDED.items() if len(held[it]) < n}


@dataclass(frozen=True, slots=True)
class OwnEdge:
    perfect: Run
    mine: Run
    evidence: Evidence
    flaws: Flaws
    costs: Mapping[Topic | WrongTag, Yield]  # of each flaw alone


async def own_edge(
    compute: Compute, scenario: Scenario, evidence: Evidence, chart: Chart, progress: Progress
) -> OwnEdge:
    parts = _flaws(evidence, scenario.system, chart)
    together = Flaws.together(parts.values())
    perfect = await simulate(compute, scenario, lambda done: progress(done / RUNS))
    scenario, runs = replace(scenario, betting=perfect.ramp), {}
    for number, flaws in enumerate((together, *parts.values()), start=1):

        def report(done: float, before: int = number) -> None:
            progress(min((before + done) / RUNS, 1))

        runs[flaws] = await simulate(compute, replace(scenario, flaws=flaws), report)
    costs = {cause: difference(runs[flaws], perfect) for cause, flaws in parts.items()}
    return OwnEdge(perfect, runs[together], evidence, together, costs)


def _flaws(evidence: Evidence, system: System, chart: Chart) -> dict[Topic | WrongTag, Flaws]:
    parts: dict[Topic | WrongTag, Flaws] = {}
    errors = [(len(each.cards), each.given - each.expected) for each in evidence.counts]
    if (found := diagnose(evidence.counts, system)) and isinstance(habit := found.habit, WrongTag):
        parts[habit] = Flaws(shifts=tuple(habit.shift * habit.touches(card) for card in DECK))
        errors = [(len(it.cards), it.given - habit.answer(it, system)) for it in evidence.counts]
    if wrong := [error for _, error in errors if error]:
        slips, upward = _slips_a_card(errors), sum(error > 0 for error in wrong) / len(wrong)
        parts[Topic.COUNT] = Flaws(slips=(slips * (1 - upward), slips * upward))
    if plays := _play_errors(evidence.plays, chart):
        parts[Topic.PLAY] = Flaws(plays=plays)
    if any(bets := evidence.bets):
        under, over = sum(each < 0 for each in bets), sum(each > 0 for each in bets)
        parts[Topic.BET] = Flaws(bets=(under / len(bets), over / len(bets)))
    return parts


def _slips_a_card(errors: Sequence[tuple[int, float]]) -> float:
    """The rate at which as many stretches would hold a slip as were miscounted."""
    wrong = min(sum(bool(error) for _, error in errors), len(errors) - 0.5)
    low, high = 0.0, 1.0
    for _ in range(30):
        rate = (low + high) / 2
        expected = sum(1 - (1 - rate) ** cards for cards, _ in errors)
        low, high = (rate, high) if expected < wrong else (low, rate)
    return low


def _play_errors(plays: Sequence[Played], chart: Chart) -> tuple[PlayError, ...]:
    """Their own, where they have met a cell. Other hard cases get their rate for hard cases."""
    met = Counter(play.cell for play in plays)
    hard = [play for play in plays if rival_play(chart, *play.cell)]
    usual = sum(play.wrong is not None for play in hard) / max(len(hard), 1)
    errors = []
    for cell in chart.cells:
        wrong = Counter(play.wrong for play in plays if play.cell == cell and play.wrong)
        if wrong:
            errors.append(PlayError(*cell, wrong.most_common(1)[0][0], wrong.total() / met[cell]))
        elif usual and cell not in met and (rival := rival_play(chart, *cell)):
            errors.append(PlayError(*cell, rival, usual))
    return tuple(errors)
