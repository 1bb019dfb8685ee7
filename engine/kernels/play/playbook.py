"""A counter's every decision as tables, filled in by the grader that marks real players.

A slot is a count as a place in an array: there is one for every half point.

A page is one whole strategy: an action's code for each state and upcard. After the chart's page and
the counter's comes one for each range of counts over which no index changes its answer.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.analysis.simulation.jobs import PlayError, Tactics
from engine.blackjack.cards import DECK_SIZE, POINTS
from engine.blackjack.rules import Rules
from engine.counting.ramp import FLAT
from engine.counting.tracker import Count
from engine.counting.true_count import Rounding
from engine.kernels.hands import Flags, Floats
from engine.kernels.play.states import ACTION_CODES, MOST_STATES, WIDTH, Bytes, State, tabulate
from engine.strategy.chart import Chart, row_of, total_row
from engine.strategy.grader import Grader, Situation
from engine.strategy.indices import Indices

# A count's slot is twice its value, plus ZERO_SLOT. Counts out of reach share the outermost slots.
ZERO_SLOT = 2048
SLOTS = 2 * ZERO_SLOT + 1

PAGE_SIZE = MOST_STATES * WIDTH
# Page 0 is the chart. The counter's page is the same, but for BY_COUNT where an index has a say.
_COUNTER_PAGE = 1
_FIRST_RANGE_PAGE = 2
BY_COUNT = 255
LEAVES = 0  # the spots of a counter who goes to a fresh shoe


class Playbook(NamedTuple):
    """How the counter plays, in a form that compiled code can read."""

    # What to do.
    plays: Bytes  # by page, state and upcard
    page_of: NDArray[np.int32]  # by slot: the page for that count's range
    insures: Flags  # by slot

    # How many hands to play, by the slot of the count that bets go by.
    varies_spots: bool  # if not, it is always one
    spots: Bytes  # 1, 2 or LEAVES

    # How a side count of aces moves the count that bets go by.
    doubled_ace_weight: int  # 0 if it does not
    aces_expected: NDArray[np.int32]  # by cards seen: how many should be left

    # How the true count is worked out, which only a balanced system does.
    balanced: bool
    half_cards_unseen: Floats  # by cards seen: twice the cards that the counter thinks are left
    truncates: bool
    added_before_flooring: float

    # What the counter gets wrong.
    slip_down: float  # the chance at each card that the count loses a point
    slip_up: float
    misplays: bool
    wrong_play: Bytes  # by state and upcard
    wrong_play_chance: Floats  # by state and upcard


def count_of(slot: int) -> float:
    return (slot - ZERO_SLOT) / 2


@lru_cache(maxsize=8)
def playbook(rules: Rules, chart: Chart, tactics: Tactics) -> Playbook:
    """Writes out the tables for a counter who plays this game with these tactics."""
    _, states = tabulate(rules)
    counts = [count_of(slot) for slot in range(SLOTS)]
    boundaries = _range_boundaries(tactics.indices)
    range_by_slot = np.searchsorted(boundaries, counts, side="right")

    method = tactics.method
    size = rules.decks * DECK_SIZE
    decks_unseen = [method.decks(size - seen) for seen in range(size + 1)]
    aces_expected = [tactics.report.aces_expected(size - seen) for seen in range(size + 1)]

    seating = tactics.seating
    spots = [LEAVES if seating.leaves(count) else seating.hands(count) for count in counts]

    slip_down, slip_up = tactics.flaws.slips
    wrong_play, wrong_play_chance = _misplay_tables(states, tactics.flaws.plays)
    return Playbook(
        plays=_pages(rules, chart, tactics.indices),
        page_of=(_FIRST_RANGE_PAGE + range_by_slot).astype(np.int32),
        insures=np.array([tactics.indices.insures(count) for count in counts]),
        varies_spots=seating != FLAT,
        spots=np.array(spots, np.uint8),
        doubled_ace_weight=round(2 * tactics.ace_weight),
        aces_expected=np.array(aces_expected, np.int32),
        balanced=tactics.balanced,
        half_cards_unseen=np.array([float(2 * DECK_SIZE * decks) for decks in decks_unseen]),
        truncates=method.rounding is Rounding.TRUNCATE,
        added_before_flooring=0.5 if method.rounding is Rounding.ROUND else 0.0,
        slip_down=float(slip_down),
        slip_up=float(slip_up),
        misplays=bool(tactics.flaws.plays),
        wrong_play=wrong_play,
        wrong_play_chance=wrong_play_chance,
    )


def _range_boundaries(indices: Indices) -> list[float]:
    """Returns the counts at which some play changes, each rounded up to a half, lowest first."""
    return sorted({math.ceil(2 * index.count) / 2 for index in indices.plays})


@lru_cache(maxsize=8)
def _pages(rules: Rules, chart: Chart, indices: Indices) -> Bytes:
    """Fills in every page, by asking the grader about one count from each range."""
    _, states = tabulate(rules)
    boundaries = _range_boundaries(indices)
    below_every_index = boundaries[0] - 0.5 if boundaries else 0
    sample_counts = [below_every_index, *boundaries]

    def advised(grader: Grader, state: State, up: int, count: Count | None) -> int:
        situation = Situation(state.hand, up, state.legal, count)
        return ACTION_CODES[grader.advise(situation).action]

    pages = np.zeros((_FIRST_RANGE_PAGE + len(sample_counts), PAGE_SIZE), np.uint8)
    for (number, state), up in product(enumerate(states), POINTS):
        if len(state.legal) == 1:
            continue  # it can only stand, and the code for that is 0
        # A pair that is not split may follow the index for its total.
        rows = (row_of(state.hand), total_row(state.hand))
        plays = tuple(index for index in indices.plays if index.up == up and index.row in rows)
        grader = Grader(chart, replace(indices, plays=plays))  # the fewer, the quicker it answers
        place = number * WIDTH + up
        pages[:, place] = advised(grader, state, up, count=None)
        if plays:
            pages[_COUNTER_PAGE, place] = BY_COUNT
            for page, count in enumerate(sample_counts, start=_FIRST_RANGE_PAGE):
                pages[page, place] = advised(grader, state, up, Count(count, None))
    return pages.ravel()


def _misplay_tables(states: Sequence[State], errors: Sequence[PlayError]) -> tuple[Bytes, Floats]:
    """Returns the wrong play that the counter may make, and its chance, by state and upcard."""
    plays = np.zeros(PAGE_SIZE, np.uint8)
    chances = np.zeros(PAGE_SIZE)
    for number, state in enumerate(states):
        for error in errors:
            if error.action in state.legal and row_of(state.hand) == error.row:
                place = number * WIDTH + error.up
                plays[place] = ACTION_CODES[error.action]
                chances[place] = error.chance
    return plays, chances
