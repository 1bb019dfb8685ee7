"""Does any job."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from engine.analysis.crossings import Trials
from engine.analysis.jobs import ChartEvsJob, Evs, GameJob, HandJob, IndexJob, Job, RemovalJob
from engine.analysis.learning import EpisodesJob
from engine.analysis.simulation.jobs import ShoesJob
from engine.blackjack.composition import Composition, full_shoe
from engine.blackjack.rules import Rules
from engine.kernels.calculator import calculator_for, hand_values
from engine.kernels.game import analyse_game, chart_evs
from engine.kernels.play.learn import learn
from engine.kernels.play.simulate import Simulator
from engine.kernels.removal import removal_effects


def perform(job: Job[Any]) -> Any:
    match job:
        case HandJob(rules, hand, up, unseen):
            return hand_values(rules, hand, up, unseen)
        case GameJob(rules):
            return analyse_game(rules)
        case IndexJob(rules, scale, up):
            return list(Trials(scale, up, partial(_evs, rules, up)).indices())
        case RemovalJob():
            return removal_effects()
        case ChartEvsJob(rules, charts):
            return chart_evs(full_shoe(rules.decks), rules, charts)
        case ShoesJob():
            return Simulator(job).play(job.rounds)
        case EpisodesJob():
            return learn(job)
    raise TypeError(job)


def _evs(rules: Rules, up: int, hand: Sequence[int], unseen: Composition) -> Evs:
    return calculator_for(rules, hand, up, unseen).evs(hand)
