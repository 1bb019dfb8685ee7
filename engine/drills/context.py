"""What a drill may need beyond its settings: the player's own game, and how they play it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from engine.analysis.jobs import Evs
from engine.blackjack.rules import Rules
from engine.counting.ramp import FLAT, Ramp
from engine.counting.true_count import TrueCountMethod
from engine.strategy.chart import Chart
from engine.strategy.indices import NO_INDICES, Indices


@dataclass(frozen=True, slots=True)
class DrillContext:
    """All that a kind of drill draws on to make its steps, so that it needs no I/O itself."""

    random: Random
    rules: Rules = field(default_factory=Rules)
    method: TrueCountMethod = field(default_factory=TrueCountMethod)
    ramp: Ramp = FLAT  # filled in for a quiz
    # These take the calculator, so they are filled in only for a kind that `needs_chart`.
    chart: Chart = field(default_factory=lambda: Chart({}))
    # By the hand's sorted points, and the upcard.
    evs: Mapping[tuple[tuple[int, ...], int], Evs] = field(default_factory=dict)
    indices: Indices = NO_INDICES  # filled in for a kind that `needs_indices`
