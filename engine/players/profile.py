"""Everything that a player has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from engine.analysis.index_sets import IndexChoice
from engine.blackjack.rules import Rules
from engine.counting.ramp import Ramp, default_ramp, read_ramp
from engine.counting.system import System
from engine.counting.true_count import TrueCountMethod
from engine.players.drill_settings import DrillSettings
from engine.strategy.index_notation import write_indices
from engine.strategy.indices import Indices, Source


class Coaching(StrEnum):
    ON = "on"  # tells of a slip at once
    SILENT = "silent"  # only afterwards
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Profile:
    drill: DrillSettings = field(default_factory=DrillSettings)
    rules: Rules = field(default_factory=Rules)
    method: TrueCountMethod = field(default_factory=TrueCountMethod)
    coach: Coaching = Coaching.ON
    # By system's key: one system's counts would be wrong numbers in another.
    ramps: Mapping[str, Ramp] = field(default_factory=dict)
    indices: Mapping[str, IndexChoice] = field(default_factory=dict)

    @property
    def system(self) -> System:
        return self.drill.system

    def ramp_for(self, system: System, decks: int) -> Ramp:
        ramp = self.ramps.get(system.key) or (system.own_ramp and read_ramp(system.own_ramp))
        return ramp if isinstance(ramp, Ramp) else default_ramp(system, decks)

    def indices_for(self, system: System) -> IndexChoice:
        return self.indices.get(system.key, Source.OWN if system.own_indices else Source.NONE)

    def with_own_choices(self, system: System) -> System:
        """With the ramp and the list of indices that were saved for it, for a file."""
        ramp, indices = self.ramps.get(system.key), self.indices.get(system.key)
        listed = write_indices(indices) if isinstance(indices, Indices) else system.own_indices
        return replace(system, own_ramp=str(ramp or system.own_ramp), own_indices=listed)
