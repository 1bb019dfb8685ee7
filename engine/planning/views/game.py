"""Shows one game of a plan in full."""

from collections.abc import Sequence

from engine.chat.message import Message, Row, Span, Text, bold, message
from engine.planning.plan import Plan, PlannedGame, Prospects
from engine.planning.trip import Trip
from engine.planning.views.words import (
    MY_PLANS,
    about,
    accepted_risk,
    as_known,
    bet_rows,
    first_warning,
    game_name,
    learning_buttons,
    outcome,
    signed_hourly,
    whole_plan_button,
)
from engine.simulation.views.figures import chance, roughly
from engine.simulation.views.results import NO_FIGURE, counting_summary, indices_summary
from engine.wording.buttons import HOME, explain_rules_button
from engine.wording.phrases import columns, count_name, plural, rules_line


def opening_game(plan: Plan, name_tag: Text) -> Message:
    """Shows the best game, as one of a whole plan's messages. The last of those has the buttons."""
    if len(plan.games) > 1:
        return _game(plan, 1, title=bold("The best game"), warning=None)
    return _game(plan, 1, title=(bold(f"Plan {plan.id}"), name_tag), warning=first_warning(plan))


def one_game(plan: Plan, rank: int, name_tag: Text) -> Message:
    """Shows any game by itself."""
    rules = plan.game(rank).casino_game.rules
    return _game(
        plan,
        rank,
        title=(bold(f"Plan {plan.id}, game {rank}"), name_tag),
        warning=first_warning(plan, rank),
        buttons=[
            *learning_buttons(plan, rank),
            [whole_plan_button(plan), MY_PLANS],
            [explain_rules_button(rules), HOME],
        ],
    )


def _game(
    plan: Plan, rank: int, *, title: Text, warning: str | None, buttons: Sequence[Row] = ()
) -> Message:
    trip = plan.trip
    game = plan.game(rank)
    return message(
        bold(warning) if warning else None,
        title,
        bold(f"{game_name(trip, game.casino_game)}. {outcome(trip, game.prospects)}"),
        columns([(count_name(trip.system), "bet"), *bet_rows(trip, game.bets)]),
        _figures(trip, game),
        _cash(trip, game),
        _practice(trip, game),
        "",
        *_setup(trip, game),
        buttons=buttons,
    )


def _figures(trip: Trip, game: PlannedGame) -> Span:
    """Sets out the figures of perfect play, beside the player's own if those are known."""
    perfect = _column(trip, game.prospects)
    if game.own is None:
        return columns(list(perfect.items()))
    own = _column(trip, game.own.prospects)
    rows = [(label, perfect[label], own[label]) for label in perfect]
    return columns([("", "perfect", "you"), *rows])


def _column(trip: Trip, prospects: Prospects) -> dict[str, str]:
    def if_winning(value: float | None) -> str:
        return roughly(value) if value and prospects.wins else NO_FIGURE

    return {
        "An hour": signed_hourly(trip, prospects),
        "± error": as_known(trip, prospects.error, prospects.error),
        "SD an hour": about(trip, prospects.sd),
        "Risk of ruin": chance(prospects.ruin),
        "SCORE": if_winning(prospects.per_round.score),
        "N0, hours": if_winning(prospects.n0_hours),
    }


def _cash(trip: Trip, game: PlannedGame) -> str:
    cash = game.cash_for(trip.hours)
    line = f"For a trip of {plural(trip.hours, 'hour')}, carry {about(trip, cash)}"
    if cash > trip.bankroll:
        return f"{line}, which is more than you have."
    return f"{line}. The chance of running out is then {accepted_risk(trip)} at most."


def _practice(trip: Trip, game: PlannedGame) -> str | None:
    if game.own is None:
        return None
    practice = game.own.practice
    if practice is None:
        return "No error of yours has a clear cost here."
    at_what_risk = ", once your bets are cut to the same risk" if practice.overbets else ""
    return (
        f"Your costliest error is {practice.error}. "
        f"Drilling it away is worth about {about(trip, practice.gain)} an hour{at_what_risk}."
    )


def _setup(trip: Trip, game: PlannedGame) -> list[Text | None]:
    """Says all that the figures suppose, so that whatever was assumed can be seen."""
    casino_game = game.casino_game
    limits = trip.limits_for(casino_game)
    rounds = f"{game.prospects.rounds_an_hour:.0f} rounds an hour"
    table = f"{plural(casino_game.players, 'player')}, {rounds}"
    if trip.enter_at is not None and casino_game.players == 2:
        table = f"you and one player to watch, {rounds}"
    if trip.leave_at is not None:
        table += f", with {plural(trip.walk, 'minute')} for each change of shoe"
    allowed = f"a spread of {limits.spread}, in chips of {trip.written(limits.chip or 0)}"
    if limits.maximum is not None:
        allowed += f", up to {trip.written(limits.maximum)}"
    return [
        rules_line(casino_game.rules),
        f"Table: {table}",
        f"Bankroll: {trip.written(trip.bankroll)}, with {allowed}",
        ("System: ", counting_summary(game.scenario)),
        f"Indices: {indices_summary(game.scenario.indices)}",
        _hands_not_played(trip, game),
    ]


def _hands_not_played(trip: Trip, game: PlannedGame) -> str | None:
    """Says why a second hand that was allowed is not among the bets."""
    if trip.most_hands == game.bets.ramp.most_hands or not game.prospects.wins:
        return None
    if game.casino_game.has_a_spare_seat:
        return "One hand does better than two here."
    return "There is no seat for a second hand here."
