"""What a drill may need beyond its options: the player's own game, and how they play it."""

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
class Kit:
    random: Random
    rules: Rules = field(default_factory=Rules)
    method: TrueCountMethod = field(default_factory=TrueCountMethod)
    ramp: Ramp = FLAT
    # These take the calculator, so only the kinds that need them get them.
    chart: Chart = field(default_factory=lambda: Chart({}))
    evs: Mapping[tuple[tuple[int, ...], int], Evs] = field(default_factory=dict)
    indices: Indices = NO_INDICES
