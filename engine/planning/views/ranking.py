"""Shows a plan's games, the best first."""

from engine.chat.message import Message, Text, bold, message
from engine.counting.notation import format_count
from engine.planning.plan import Plan, PlannedGame
from engine.planning.trip import Trip
from engine.planning.views.words import (
    about,
    accepted_risk,
    first_warning,
    game_name,
    hourly,
    outcome,
    signed_hourly,
)
from engine.simulation.views.figures import chance, roughly
from engine.wording.phrases import plural
from engine.wording.ramps import stake_in_words


def ranking(plan: Plan, name_tag: Text) -> Message:
    """Lists every game with its figures and its bets, in a few lines each."""
    trip = plan.trip
    warning = first_warning(plan)
    lines: list[Text | None] = [
        bold(warning) if warning else None,
        (bold(f"Plan {plan.id}: {plural(len(plan.games), 'game')}, the best first"), name_tag),
        f"For a bankroll of {trip.written(trip.bankroll)}, "
        f"with a risk of ruin up to {accepted_risk(trip)}.",
    ]
    for rank, game in enumerate(plan.games, start=1):
        lines += [
            "",
            bold(f"{rank}. {game_name(trip, game.casino_game)}"),
            outcome(trip, game.prospects),
        ]
        if game.prospects.wins:
            lines += [_bets(trip, game), _figures(trip, game), _own_play(trip, game)]
    return message(*lines)


def _bets(trip: Trip, game: PlannedGame) -> str:
    """Writes the bets in one line, as in `Bet $25, $50 at +1, 2 × $100 at +2. Leave at -2.`"""
    ramp = game.bets.ramp
    stakes = {
        count: stake_in_words(stake, lambda units: trip.written(units * game.bets.unit))
        for count, stake in ramp.stakes.items()
    }
    (_, lowest), *raises = stakes.items()
    steps = [lowest, *(f"{stake} at {format_count(count)}" for count, stake in raises)]
    leaving = "" if ramp.leave_at is None else f" Leave at {format_count(ramp.leave_at)}."
    return f"Bets: {', '.join(steps)}.{leaving}"


def _figures(trip: Trip, game: PlannedGame) -> str:
    prospects = game.prospects
    figures = [
        f"SD {about(trip, prospects.sd)} an hour",
        f"risk {chance(prospects.ruin)}",
        f"SCORE {roughly(prospects.per_round.score or 0)}",
        f"N0 {roughly(prospects.n0_hours or 0)} hours",
        f"carry {about(trip, game.cash_for(trip.hours))}",
    ]
    if not prospects.is_within_risk:
        figures.insert(0, f"Wins {hourly(trip, prospects)} an hour")
    return " · ".join(figures)


def _own_play(trip: Trip, game: PlannedGame) -> str | None:
    if game.own is None:
        return None
    own = game.own.prospects
    return f"With your errors: {signed_hourly(trip, own)} an hour, risk {chance(own.ruin)}."
