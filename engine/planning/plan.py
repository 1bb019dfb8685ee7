"""A finished plan: each game's bets and prospects, and what else was tried in the best."""

import math
from dataclasses import dataclass
from enum import StrEnum

from engine.analysis.best_bets import Bets, safety_then_win
from engine.analysis.risk import Risk, bankroll_for, bankroll_for_trip
from engine.analysis.simulation.run import Scenario
from engine.analysis.simulation.tally import SURE, Yield
from engine.errors import BadInput
from engine.planning.trip import CasinoGame, Trip

# However short a trip, its cash covers a top bet that is split and doubled.
_FEWEST_TOP_BETS_CARRIED = 4
_SHARE_WORTH_HAVING = 0.03  # of the win, or of the bankroll needed


@dataclass(frozen=True, slots=True, kw_only=True)
class Prospects:
    """What one way of playing would bring on a trip, in money and by the hour."""

    per_round: Yield  # in units
    unit: float
    rounds_an_hour: float
    bankroll: float
    accepted_risk: float

    @property
    def win(self) -> float:
        """The expected win in an hour."""
        return self.per_round.ev * self.unit * self.rounds_an_hour

    @property
    def error(self) -> float:
        """The standard error of that win."""
        return self.per_round.standard_error * self.unit * self.rounds_an_hour

    @property
    def sd(self) -> float:
        """The standard deviation of an hour's result."""
        return self.per_round.sd * self.unit * math.sqrt(self.rounds_an_hour)

    @property
    def ruin(self) -> float:
        """The risk of ruin for life."""
        return Risk(self.per_round, self.bankroll / self.unit).for_life

    @property
    def n0_hours(self) -> float | None:
        return self.per_round.n0 / self.rounds_an_hour if self.per_round.n0 else None

    @property
    def bankroll_needed(self) -> float | None:
        """The bankroll at which these bets have the accepted risk, or None if they do not win."""
        units = bankroll_for(self.per_round, self.accepted_risk)
        return None if units is None else units * self.unit

    @property
    def wins(self) -> bool:
        """Whether the game is known to win."""
        return self.per_round.ev > 0 and self.per_round.is_clear

    @property
    def is_within_risk(self) -> bool:
        return self.wins and self.ruin <= self.accepted_risk

    @property
    def merit(self) -> tuple[float, float]:
        """What games are ranked by: the win within the risk, and else the least risk or loss."""
        return safety_then_win(ruin=self.ruin, accepted_risk=self.accepted_risk, win=self.win)

    def is_clearly_better_than(self, other: "Prospects") -> bool:
        """Says whether this wins more within the risk, or else needs less money."""
        if not self.wins:
            return False
        if not other.wins or other.bankroll_needed is None:
            return True
        if not other.is_within_risk:
            clearly_less = other.bankroll_needed * (1 - _SHARE_WORTH_HAVING)
            return self.bankroll_needed is not None and self.bankroll_needed < clearly_less
        least_gain = max(
            SURE * math.hypot(self.error, other.error), _SHARE_WORTH_HAVING * other.win
        )
        return self.is_within_risk and self.win - other.win > least_gain


@dataclass(frozen=True, slots=True, kw_only=True)
class Practice:
    """The drill for the error that costs a player most."""

    error: str  # in words
    drill_options: str
    gain: float  # money an hour, if that error were gone
    overbets: bool = False  # so its gain is reckoned at the risk of perfect play


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnPlay:
    """How a game's bets would fare with the errors that a player has been measured to make."""

    prospects: Prospects
    practice: Practice | None  # unless no error has a clear cost


@dataclass(frozen=True, slots=True, kw_only=True)
class PlannedGame:
    """One game, with the bets that were chosen for it."""

    casino_game: CasinoGame
    scenario: Scenario  # the run that priced those bets
    bets: Bets
    prospects: Prospects  # with perfect play
    own: OwnPlay | None = None

    def cash_for(self, hours: float) -> float:
        """Returns the cash to carry, so that running out within a trip is the accepted risk."""
        prospects = self.prospects
        rounds = hours * prospects.rounds_an_hour
        units = bankroll_for_trip(prospects.per_round, prospects.accepted_risk, rounds)
        return max(units * prospects.unit, _FEWEST_TOP_BETS_CARRIED * self.bets.top_bet)


class Extra(StrEnum):
    """Something that a player did not ask for. Its value is the option that asks for it."""

    INDICES = "indices"
    SECOND_HAND = "hands"
    LEAVING = "leave"
    BACK_COUNTING = "enter"
    ACES = "aces"


@dataclass(frozen=True, slots=True, kw_only=True)
class Offer:
    """What the best game would bring with one thing more."""

    extra: Extra
    value: str  # of its option
    prospects: Prospects


@dataclass(frozen=True, slots=True, kw_only=True)
class Cut:
    """What the best game's bets would bring with the cut card at one depth."""

    cards_dealt: int
    prospects: Prospects


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """All that was found for a trip."""

    trip: Trip
    games: tuple[PlannedGame, ...]  # the best first
    offers: tuple[Offer, ...]  # likewise, with those that do not help
    cuts: tuple[Cut, ...]  # from the shallowest, with the game's own among them
    id: int = 0  # given when it is stored

    @property
    def best(self) -> PlannedGame:
        return self.games[0]

    def helps(self, offer: Offer) -> bool:
        return offer.prospects.is_clearly_better_than(self.best.prospects)

    def game(self, rank: int) -> PlannedGame:
        """Returns the game of this rank, from 1. Raises BadInput if there is none."""
        if rank > len(self.games):
            raise BadInput(f"Plan {self.id} has no game {rank}.", example=f"/plans plan={self.id}")
        return self.games[rank - 1]
