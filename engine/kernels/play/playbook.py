"""A counter's every decision as a table, filled in by the grader that marks real players."""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.analysis.simulation.jobs import Tactics
from engine.blackjack.cards import DECK_SIZE, POINTS
from engine.blackjack.hand import Action
from engine.blackjack.rules import Rules
from engine.counting.tracker import Count
from engine.counting.true_count import Rounding
from engine.kernels.game import analyse_game
from engine.kernels.play.states import WIDTH, Bytes, tabulate
from engine.strategy.chart import row_of, total_row
from engine.strategy.grader import Grader, Situation

# A count is kept as a slot: twice its value, plus REACH. Those beyond share the outermost slots.
REACH = 2048
SLOTS = 2 * REACH + 1
PAGE = 256 * WIDTH
BY_COUNT = 255
_CODES = {action: code for code, action in enumerate(Action)}


class Playbook(NamedTuple):
    # Pages, by state and upcard. Page 0 is the chart; page 1 is the counter's, with BY_COUNT
    # where an index has a say; the rest are for the ranges of counts between the indices.
    plays: Bytes
    page_of: NDArray[np.int32]  # by slot
    insures: NDArray[np.bool_]  # by slot
    decks_unseen: NDArray[np.float64]  # as estimated, in half cards; by cards seen
    balanced: bool
    truncates: bool
    nudge: float  # added before flooring
    slips: tuple[float, float]
    misplays: bool
    wrong: Bytes  # by state and upcard, like its chance
    wrong_chance: NDArray[np.float64]


def count_of(slot: int) -> float:
    return (slot - REACH) / 2


@lru_cache(maxsize=8)
def playbook(rules: Rules, tactics: Tactics) -> Playbook:
    counts = [count_of(slot) for slot in range(SLOTS)]
    plays, page_of = _plays(rules, tactics, counts)
    size, method = rules.decks * DECK_SIZE, tactics.method
    return Playbook(
        plays,
        page_of,
        np.array([tactics.indices.insures(count) for count in counts]),
        np.array([float(2 * DECK_SIZE * method.decks(size - seen)) for seen in range(size + 1)]),
        tactics.balanced,
        method.rounding is Rounding.TRUNCATE,
        0.5 * (method.rounding is Rounding.ROUND),
        (float(tactics.flaws.slips[0]), float(tactics.flaws.slips[1])),
        bool(tactics.flaws.plays),
        *_misplays(rules, tactics),
    )


def _misplays(rules: Rules, tactics: Tactics) -> tuple[Bytes, NDArray[np.float64]]:
    wrong, chances = np.zeros(PAGE, np.uint8), np.zeros(PAGE)
    for (number, (hand, legal)), error in product(
        enumerate(tabulate(rules)[1]), tactics.flaws.plays
    ):
        if error.action in legal and row_of(hand) == error.row:
            place = number * WIDTH + error.up
            wrong[place], chances[place] = _CODES[error.action], error.chance
    return wrong, chances


def _plays(rules: Rules, tactics: Tactics, counts: list[float]) -> tuple[Bytes, NDArray[np.int32]]:
    grader = Grader(analyse_game(rules).chart, tactics.indices)
    turns = sorted({math.ceil(2 * index.count) / 2 for index in tactics.indices.plays})
    samples = np.array([turns[0] - 0.5 if turns else 0, *turns])
    plays = np.zeros((2 + len(samples), PAGE), np.uint8)
    indexed = {(index.row, index.up) for index in tactics.indices.plays}
    for (number, (hand, legal)), up in product(enumerate(tabulate(rules)[1]), POINTS):
        if len(legal) == 1:
            continue
        column = plays[:, number * WIDTH + up]
        column[:] = _CODES[grader.advise(Situation(hand, up, legal)).action]
        if not indexed.isdisjoint([(row_of(hand), up), (total_row(hand), up)]):
            situations = (Situation(hand, up, legal, Count(count, None)) for count in samples)
            column[1:] = [BY_COUNT, *(_CODES[grader.advise(each).action] for each in situations)]
    return plays.ravel(), (2 + np.searchsorted(turns, counts, side="right")).astype(np.int32)
