"""Does any job."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from engine.analysis.crossings import Trials
from engine.analysis.jobs import Evs, GameJob, HandJob, IndexJob, Job, RemovalJob
from engine.blackjack.composition import Composition
from engine.blackjack.rules import Rules
from engine.kernels.calculator import calculator_for, hand_values
from engine.kernels.game import analyse_game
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
    raise TypeError(job)


def _evs(rules: Rules, up: int, hand: Sequence[int], unseen: Composition) -> Evs:
    return calculator_for(rules, hand, up, unseen).evs(hand)
