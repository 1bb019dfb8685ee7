"""What a plan is asked for: some games, a bankroll, and the limits to keep."""

import math
from dataclasses import dataclass, replace

from engine.analysis.bankroll import USUAL_HOURS, USUAL_RISK
from engine.analysis.best_bets import Limits
from engine.analysis.index_sets import IndexChoice
from engine.blackjack.round import MAX_SEATS
from engine.blackjack.rules import Rules
from engine.counting.notation import format_count
from engine.counting.ramp import Spread, check_leaving, hi_lo_ramp_to_suit
from engine.counting.system import System
from engine.counting.true_count import TrueCountMethod
from engine.errors import BadInput
from engine.planning.money import usual_chip
from engine.strategy.indices import Source
from engine.strategy.published import published_indices
from engine.text import amount

MOST_GAMES = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class CasinoGame:
    """One game that could be played on the trip. Sums are in money."""

    rules: Rules
    minimum: float
    maximum: float | None = None  # on one hand
    players: int = 1  # with the counter
    allows_entry: bool = True  # in the middle of a shoe

    @property
    def has_a_spare_seat(self) -> bool:
        return self.players < MAX_SEATS


@dataclass(frozen=True, slots=True, kw_only=True)
class Trip:
    """All that a plan depends on. The same trip always gives the same plan."""

    games: tuple[CasinoGame, ...]
    bankroll: float
    currency: str = ""  # its sign
    risk: float = USUAL_RISK  # of ruin, for life
    hours: float = USUAL_HOURS  # of play

    # How the player counts.
    system: System
    method: TrueCountMethod
    indices: IndexChoice
    bets_by_aces: bool = False

    # What they will do at a table.
    spread: int | None = None  # the largest bet on a hand over the smallest, if not the usual one
    least_bet: float | None = None  # in money, if the spread was given so
    most_hands: int = 1
    leave_at: float | None = None
    enter_at: float | None = None
    chip: float | None = None  # the smallest step of a bet, if not the usual one

    # How fast the rounds come.
    speed: float | None = None  # rounds an hour, if not those of so many players
    walk: float = 2  # minutes to a fresh shoe

    seed: int = 0

    def check(self) -> None:
        """Raises BadInput if its limits cannot all be kept."""
        for game in self.games:
            check_leaving(self.leave_at, self.system, game.rules.decks)
            self._check_money(game)
            if self.enter_at is not None and not game.allows_entry:
                raise BadInput(
                    f"The {self.written(game.minimum)} table has no mid-shoe entry, "
                    "so you can't back-count there. Plan it by itself, without enter."
                )
        enter_at = self.enter_at
        if enter_at is not None and self.leave_at is not None and enter_at <= self.leave_at:
            raise BadInput(
                f"You leave at {format_count(self.leave_at)} and below, "
                f"so you can't sit down at {format_count(enter_at)}."
            )

    def _check_money(self, game: CasinoGame) -> None:
        limits = self.limits_for(game)
        smallest = limits.units_to_try()[0]
        if limits.maximum is not None and smallest > limits.maximum:
            raise BadInput(
                f"At the {self.written(game.minimum)} table your smallest bet would be "
                f"{self.written(smallest)}, and your largest may be only "
                f"{self.written(limits.maximum)}."
            )

    def as_played(self, game: CasinoGame) -> CasinoGame:
        """Returns a game with another player in it, if a back-counter would have none to watch."""
        if self.enter_at is not None and game.players == 1:
            return replace(game, players=2)
        return game

    def written(self, money: float) -> str:
        return f"{self.currency}{amount(money)}"

    def limits_for(self, game: CasinoGame) -> Limits:
        """Returns what the bets in one game must keep to."""
        spread = self.spread or int(hi_lo_ramp_to_suit(game.rules.decks).most_units)
        minimum = game.minimum
        maximum = game.maximum
        if self.least_bet is not None:
            minimum = max(minimum, self.least_bet)
            maximum = min(maximum or math.inf, self.least_bet * spread)
        return Limits(
            spread=Spread(1, spread),
            bankroll=self.bankroll,
            minimum=minimum,
            risk=self.risk,
            enter=self.enter_at,
            maximum=maximum,
            chip=self.chip or usual_chip(minimum),
            to_learn_by_heart=True,
        )

    def indices_for(self, game: CasinoGame) -> IndexChoice:
        """Returns the indices for one game. With none published, those plays are worked out."""
        if self.indices is Source.PUBLISHED and not published_indices(self.system, game.rules):
            return Source.I18
        return self.indices


def risk_at_kelly(fraction: float) -> float:
    """Returns the risk of ruin of betting this share of Kelly's bets, and never resizing them."""
    return math.exp(-2 / fraction)
