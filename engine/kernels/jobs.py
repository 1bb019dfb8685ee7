"""The way into the kernels: hands each kind of job to the code that performs it."""

from typing import Any

from engine.analysis.best_bets import BetsJob, ladder_of_bets
from engine.analysis.crossings import Trials
from engine.analysis.jobs import (
    ChartEvsJob,
    Evs,
    GameJob,
    HandJob,
    IndexJob,
    Job,
    RemovalJob,
    ValuedIndex,
)
from engine.analysis.learning import EpisodesJob
from engine.analysis.simulation.jobs import BestRampJob, ShoesJob
from engine.analysis.simulation.ramps import best_ramp
from engine.analysis.starting_hands import Cards
from engine.blackjack.composition import Composition, full_shoe
from engine.kernels.calculator import calculator_for, hand_values
from engine.kernels.game import analyse_game, chart_evs
from engine.kernels.play.learn import learn
from engine.kernels.play.simulate import Simulator
from engine.kernels.removal import removal_effects


def perform(job: Job[Any]) -> Any:
    """Performs any job in this process, and returns its result."""
    match job:
        case HandJob(rules, hand, up, unseen):
            return hand_values(rules, hand, up, unseen)
        case GameJob(rules):
            return analyse_game(rules)
        case IndexJob():
            return _find_indices(job)
        case RemovalJob():
            return removal_effects()
        case ChartEvsJob(rules, charts):
            return chart_evs(full_shoe(rules.decks), rules, charts)
        case ShoesJob():
            return Simulator(job).play(job.rounds)
        case BestRampJob(tally, spread):
            return best_ramp(tally, spread)
        case BetsJob(tally, seating, limits):
            return ladder_of_bets(tally, seating, limits)
        case EpisodesJob():
            return learn(job)
    raise TypeError(job)


def _find_indices(job: IndexJob) -> list[ValuedIndex]:
    def evs_of(hand: Cards, unseen: list[Composition]) -> list[Evs]:
        return calculator_for(job.rules, hand, job.up, unseen).evs(hand)

    return list(Trials(job.scale, job.up, evs_of).indices(job.method))
