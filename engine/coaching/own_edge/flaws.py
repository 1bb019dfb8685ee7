"""A player's error rates, measured from their answers, and what each kind of error costs them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from engine.analysis.bisection import narrow_down
from engine.analysis.jobs import Compute, Progress
from engine.analysis.simulation.difference import difference
from engine.analysis.simulation.jobs import Flaws, PlayError
from engine.analysis.simulation.run import Run, simulate
from engine.analysis.simulation.tally import NEVER_OFF, Yield
from engine.blackjack.cards import DECK
from engine.blackjack.hand import Action
from engine.coaching.diagnosis.habits import Sample, WrongTag, diagnose
from engine.counting.system import System
from engine.drills.kinds.bet import BETTING
from engine.drills.kinds.count import COUNTING
from engine.drills.plays import PLAYING, rival_play
from engine.drills.steps import Skill
from engine.strategy.chart import Chart, Row

ANSWERS_NEEDED = {COUNTING: 20, BETTING: 30, PLAYING: 100}
# Perfect play, all the flaws together, and three of them alone. Bets change no card.
RUNS = 5

_BISECTIONS = 30
# These are times the standard deviation of perfect play.
_OVERBETTING = 1.3
_SWINGS_THAT_HIDE_A_COST = 1.05

ChartCell = tuple[Row, int]  # a row and an upcard
# A kind of error: a counting habit, or stray errors in one of the three skills.
Cause = WrongTag | Skill


@dataclass(frozen=True, slots=True)
class PastPlay:
    """One play of a hand, in a drill or at a table."""

    cell: ChartCell
    wrong_action: Action | None  # what they did, if it was not right


@dataclass(frozen=True, slots=True, kw_only=True)
class Evidence:
    """A player's latest answers."""

    counts: Sequence[Sample]
    bet_errors: Sequence[float]  # by how much each bet was above the ramp's
    plays: Sequence[PastPlay]

    @property
    def lacking(self) -> dict[Skill, int]:
        """How many more answers are needed, for each skill that has too few."""
        held = {COUNTING: len(self.counts), BETTING: len(self.bet_errors), PLAYING: len(self.plays)}
        return {
            skill: needed - held[skill]
            for skill, needed in ANSWERS_NEEDED.items()
            if held[skill] < needed
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnEdge:
    """One game on the same cards, played perfectly and with a player's errors."""

    perfect: Run
    mine: Run
    evidence: Evidence
    alone: Mapping[Cause, Run]  # with each of their flaws by itself

    @property
    def costs(self) -> dict[Cause, Yield]:
        """What each flaw costs alone, in units a round."""
        return {cause: difference(run, self.perfect) for cause, run in self.alone.items()}

    @property
    def cost_together(self) -> Yield:
        """What all the flaws cost at once, which need not be the sum of their costs."""
        return difference(self.mine, self.perfect)

    @property
    def causes_with_a_clear_cost(self) -> list[Cause]:
        """The costliest comes first."""
        harms = {cause: self.harm(cause) for cause in self.alone}
        clear = [cause for cause, harm in harms.items() if harm.is_clear and harm.ev > 0]
        return sorted(clear, key=lambda cause: harms[cause].ev, reverse=True)

    @property
    def overbets(self) -> bool:
        """Whether the player's results swing far more than those of perfect play."""
        return self.mine.result.sd > _OVERBETTING * self.perfect.result.sd

    def hides_its_cost(self, cause: Cause) -> bool:
        """Says whether a flaw props up its win by betting more."""
        run = self.alone[cause]
        swings_more = run.result.sd > _SWINGS_THAT_HIDE_A_COST * self.perfect.result.sd
        return swings_more and run.result.ev > 0

    def harm(self, cause: Cause) -> Yield:
        """Returns what a flaw alone costs a round, in money.

        One that hides its cost has its unit cut first, until it swings as perfect play does.
        """
        run = self.alone[cause]
        if self.hides_its_cost(cause):
            unit = run.scenario.unit * self.perfect.result.sd / run.result.sd
            run = replace(run, scenario=replace(run.scenario, unit=unit))
        return difference(run, self.perfect, in_money=True)


async def own_edge(
    compute: Compute, perfect: Run, evidence: Evidence, chart: Chart, progress: Progress
) -> OwnEdge:
    """Plays a perfect run again with all of a player's errors, and then with each kind alone."""
    flaws_by_cause = measure_flaws(evidence, perfect.scenario.system, chart)
    runs = {Flaws(): perfect}

    def report(share_of_this_run: float) -> None:
        progress((len(runs) + share_of_this_run) / RUNS)

    async def played_with(flaws: Flaws) -> Run:
        """Plays as many rounds as the perfect run did, from the same shoes and with its ramp."""
        flawed = replace(perfect.scenario, betting=perfect.ramp, flaws=flaws)
        # Wrong bets are priced afterwards, so runs that differ only in them are played once.
        in_play = replace(flaws, bets=NEVER_OFF)
        if in_play not in runs:
            runs[in_play] = await simulate(compute, flawed, report)
        return replace(runs[in_play], scenario=flawed)

    mine = await played_with(Flaws.together(flaws_by_cause.values()))
    alone = {cause: await played_with(flaws) for cause, flaws in flaws_by_cause.items()}
    return OwnEdge(perfect=perfect, mine=mine, evidence=evidence, alone=alone)


def measure_flaws(evidence: Evidence, system: System, chart: Chart) -> dict[Cause, Flaws]:
    """Each kind of error that a player makes, as the simulator is to play it."""
    flaws: dict[Cause, Flaws] = {}
    counts = evidence.counts
    diagnosis = diagnose(counts, system)
    if diagnosis and isinstance(diagnosis.habit, WrongTag):
        habit = diagnosis.habit
        shifts = tuple(habit.shift if habit.touches(card) else 0.0 for card in DECK)
        flaws[habit] = Flaws(shifts=shifts)
        # Only what the habit does not explain is a stray miscount.
        counts = [replace(sample, expected=habit.answer(sample)) for sample in counts]

    if miscounts := [sample for sample in counts if sample.error]:
        slips = _slips_a_card(counts, miscounted=len(miscounts))
        share_too_high = sum(sample.error > 0 for sample in miscounts) / len(miscounts)
        flaws[COUNTING] = Flaws(slips=(slips * (1 - share_too_high), slips * share_too_high))

    if play_errors := _play_errors(evidence.plays, chart):
        flaws[PLAYING] = Flaws(plays=play_errors)

    bet_errors = evidence.bet_errors
    if any(bet_errors):
        share_under = sum(error < 0 for error in bet_errors) / len(bet_errors)
        share_over = sum(error > 0 for error in bet_errors) / len(bet_errors)
        flaws[BETTING] = Flaws(bets=(share_under, share_over))
    return flaws


def _slips_a_card(samples: Sequence[Sample], miscounted: int) -> float:
    """The chance of a slip at each card, at which as many stretches would hold one as did."""
    # If all were miscounted, only a slip at every card would explain it. Half a stretch is let off.
    target = min(miscounted, len(samples) - 0.5)

    def explains_too_few(chance: float) -> bool:
        with_a_slip = sum(1 - (1 - chance) ** len(sample.cards) for sample in samples)
        return with_a_slip < target

    low, _ = narrow_down(explains_too_few, high=1, halvings=_BISECTIONS)
    return low


def _play_errors(plays: Sequence[PastPlay], chart: Chart) -> tuple[PlayError, ...]:
    """For each cell that a player has got wrong, their usual wrong play at their own rate.

    A hard case that they have not met is got wrong as often as those that they have.
    """
    times_met = Counter(play.cell for play in plays)
    hard_cases = [play for play in plays if rival_play(chart, *play.cell)]
    hard_cases_missed = sum(play.wrong_action is not None for play in hard_cases)
    errors = []
    for cell in chart.cells:
        row, up = cell
        wrong_actions = Counter(
            play.wrong_action for play in plays if play.cell == cell and play.wrong_action
        )
        if wrong_actions:
            [(usual_action, _)] = wrong_actions.most_common(1)
            errors.append(PlayError(row, up, usual_action, wrong_actions.total() / times_met[cell]))
        elif hard_cases_missed and cell not in times_met:
            rival = rival_play(chart, row, up)
            if rival:
                errors.append(PlayError(row, up, rival, hard_cases_missed / len(hard_cases)))
    return tuple(errors)
