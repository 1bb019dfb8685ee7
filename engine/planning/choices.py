"""Decides which trip a plan is for.

It starts from an earlier plan, or else from the player's own settings. Whatever they chose this
time replaces that part of it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from engine.analysis.index_sets import IndexChoice, checked_choice
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import with_changes
from engine.counting.ramp import Spread
from engine.counting.ramp_notation import Money
from engine.counting.system import System
from engine.counting.true_count import Estimate, Rounding
from engine.errors import BadInput
from engine.planning.game_notation import StatedGame
from engine.planning.money import Sum, one_currency
from engine.planning.trip import CasinoGame, Trip, risk_at_kelly
from engine.players.drill_settings import AceCount
from engine.players.profile import Profile
from engine.strategy.indices import Source

T = TypeVar("T")

EXAMPLE = "/plan games=6D H17 LS $25; 2D H17 62% $50 bankroll=30000"


@dataclass(frozen=True, slots=True, kw_only=True)
class TripChoices:
    """What someone chose for a plan. What is None was left open."""

    games: Sequence[StatedGame] | None = None
    bankroll: Sum | None = None
    minimum: Sum | None = None  # for the games that state none, as is `players`
    players: int | None = None
    spread: tuple[Spread, Money | None] | None = None
    risk: float | None = None
    kelly: float | None = None
    hours: float | None = None
    hands: int | None = None
    leave: float | None = None
    enter: float | None = None
    walk: float | None = None
    chip: Sum | None = None
    speed: float | None = None
    system: System | None = None
    indices: IndexChoice | None = None
    aces: AceCount | None = None
    estimate: Estimate | None = None
    rounding: Rounding | None = None
    seed: int | None = None

    @property
    def currency(self) -> str:
        """The sign of its sums, if any has one. Raises BadInput if they differ."""
        sums: list[Sum | Money | None] = [self.bankroll, self.minimum, self.chip]
        for game in self.games or ():
            sums += [game.minimum, game.maximum]
        if self.spread:
            _, money = self.spread
            sums.append(money)
        return one_currency(each.sign for each in sums if each)


def trip_for(choices: TripChoices, *, earlier: Trip | None, profile: Profile) -> Trip:
    """Fills in what `choices` leave open. Raises BadInput if there can be no such plan."""
    games = _games(choices, earlier, profile.rules)
    start = earlier or _own_trip(choices, games, profile)
    system = choices.system or start.system
    if system != start.system:  # another system's counts would be wrong numbers
        start = replace(start, indices=profile.indices_for(system), leave_at=None, enter_at=None)
    trip = replace(
        start,
        games=games,
        bankroll=choices.bankroll.amount if choices.bankroll else start.bankroll,
        currency=one_currency([choices.currency, start.currency]),
        risk=_risk(choices) or start.risk,
        hours=choices.hours or start.hours,
        system=system,
        method=start.method.changed(estimate=choices.estimate, rounding=choices.rounding),
        indices=_indices(choices.indices, system, profile) or start.indices,
        bets_by_aces=start.bets_by_aces if choices.aces is None else choices.aces is AceCount.BETS,
        most_hands=choices.hands or start.most_hands,
        leave_at=_given(choices.leave, otherwise=start.leave_at),
        enter_at=_given(choices.enter, otherwise=start.enter_at),
        chip=choices.chip.amount if choices.chip else start.chip,
        speed=choices.speed or start.speed,
        walk=_given(choices.walk, otherwise=start.walk),
        seed=_given(choices.seed, otherwise=start.seed),
    )
    if choices.spread:
        trip = _with_spread(trip, *choices.spread)
    trip.check()
    return trip


def _given(value: T | None, *, otherwise: T) -> T:
    """Returns a choice that may well be 0, unless it was left open."""
    return otherwise if value is None else value


def _own_trip(choices: TripChoices, games: tuple[CasinoGame, ...], profile: Profile) -> Trip:
    if choices.bankroll is None:
        raise BadInput("The bets depend on your bankroll. Give that too.", example=EXAMPLE)
    return Trip(
        games=games,
        bankroll=choices.bankroll.amount,
        system=profile.system,
        method=profile.method,
        indices=profile.indices_for(profile.system),
        bets_by_aces=profile.drill.bets_by_aces,
    )


def _games(choices: TripChoices, earlier: Trip | None, saved: Rules) -> tuple[CasinoGame, ...]:
    """Returns the games that were typed, or else the earlier plan's, or else the saved one."""
    minimum = choices.minimum.amount if choices.minimum else None
    if choices.games:
        return tuple(_typed_game(game, minimum, choices.players) for game in choices.games)
    if earlier:
        return tuple(
            replace(game, minimum=minimum or game.minimum, players=choices.players or game.players)
            for game in earlier.games
        )
    if minimum is None:
        raise BadInput(
            "Give the games with their minimums, or a minimum for yours.", example=EXAMPLE
        )
    return (CasinoGame(rules=saved, minimum=minimum, players=choices.players or 1),)


def _typed_game(game: StatedGame, minimum: float | None, players: int | None) -> CasinoGame:
    """Completes a typed game. It is some casino's, so it owes nothing to the player's saved one."""
    if game.minimum:
        minimum = game.minimum.amount
    if minimum is None:
        raise BadInput("Give the table's minimum for {}, as in 6D H17 $25.", game.text)
    return CasinoGame(
        rules=with_changes(Rules(), game.rules),
        minimum=minimum,
        maximum=game.maximum.amount if game.maximum else None,
        players=game.players or players or 1,
        allows_entry=game.allows_entry,
    )


def _risk(choices: TripChoices) -> float | None:
    if choices.kelly is None:
        return choices.risk
    if choices.risk is not None:
        raise BadInput("Give the risk once: as risk, or as kelly.")
    return risk_at_kelly(choices.kelly)


def _indices(asked: IndexChoice | None, system: System, profile: Profile) -> IndexChoice | None:
    """Returns the indices that are meant. Whether any are published is settled game by game."""
    if asked is None or asked is Source.PUBLISHED:
        return asked
    return checked_choice(asked, system, profile.rules, saved=profile.indices_for(system))


def _with_spread(trip: Trip, spread: Spread, money: Money | None) -> Trip:
    """Returns the trip with a spread, which in money is also a least and a largest bet."""
    least_bet = money.unit if money else None
    lowest_minimum = min(game.minimum for game in trip.games)
    if money is None and spread.is_money_at(lowest_minimum):
        least_bet = spread.least
    return replace(trip, spread=spread.most // spread.least, least_bet=least_bet)
