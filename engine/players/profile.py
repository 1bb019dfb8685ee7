"""Everything that a player has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from engine.analysis.index_sets import IndexChoice
from engine.blackjack.rules import Rules
from engine.counting.ramp import Ramp, default_ramp, hi_lo_ramp_to_suit
from engine.counting.ramp_notation import read_ramp
from engine.counting.system import System
from engine.counting.tracker import Count, Position
from engine.counting.true_count import TrueCountMethod
from engine.players.drill_settings import DrillSettings
from engine.strategy.index_notation import write_indices
from engine.strategy.indices import Indices, Source


class Coaching(StrEnum):
    """When a player hears of a slip at a table."""

    ON = "on"  # at once
    SILENT = "silent"  # only afterwards
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Profile:
    """A player's settings, with the default for each that they have not chosen."""

    drill: DrillSettings = field(default_factory=DrillSettings)
    rules: Rules = field(default_factory=Rules)
    method: TrueCountMethod = field(default_factory=TrueCountMethod)
    coach: Coaching = Coaching.ON
    clips_play: bool = True  # until the player says that one did not
    # Whether their default ramp is the shoe's in every game, as it is in the shell.
    keeps_shoe_ramp: bool = True
    # These two go by a system's key, since one system's counts would be wrong numbers in another.
    ramps: Mapping[str, Ramp] = field(default_factory=dict)
    indices: Mapping[str, IndexChoice] = field(default_factory=dict)

    @property
    def system(self) -> System:
        return self.drill.system

    def count_to_bet_by(self, position: Position, decks: int) -> Count:
        """The count that their ramp goes by, which allows for the aces if they bet by those."""
        if self.drill.bets_by_aces:
            position = position.adjusted_for_aces(self.system, decks)
        return position.count(self.system, decks, self.method)

    def ramp_for(self, system: System, decks: int) -> Ramp:
        """The ramp that the player chose for a system, or else its own, or else the default."""
        if system.key in self.ramps:
            return self.ramps[system.key]
        if system.own_ramp:
            own_ramp = read_ramp(system.own_ramp)
            if isinstance(own_ramp, Ramp):
                return own_ramp
        return self.default_ramp_for(system, decks)

    def default_ramp_for(self, system: System, decks: int) -> Ramp:
        """The default ramp for a shoe of this size.

        It suits few decks only if the player's own game has so few, and not because a drill or a
        friend's table does.
        """
        if self.keeps_shoe_ramp:
            return default_ramp(system, decks)
        return default_ramp(system, decks, hi_lo_ramp_to_suit(max(decks, self.rules.decks)))

    def indices_for(self, system: System) -> IndexChoice:
        """The indices that the player chose for a system, or else its own, or else none."""
        default = Source.OWN if system.own_indices else Source.NONE
        return self.indices.get(system.key, default)

    def with_own_choices(self, system: System) -> System:
        """The system with the ramp and the list of indices that were saved for it, for a file."""
        if system.key in self.ramps:
            system = replace(system, own_ramp=str(self.ramps[system.key]))
        indices = self.indices.get(system.key)
        if isinstance(indices, Indices):
            system = replace(system, own_indices=write_indices(indices))
        return system
