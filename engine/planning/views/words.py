"""The phrases and buttons that the views of a plan share."""

from engine.analysis.best_bets import Bets
from engine.blackjack.rulebook import DECKS, PENETRATION, RULEBOOK, SOFT_17, differences
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import shorthand
from engine.chat.buttons import command_button
from engine.chat.message import Button
from engine.planning.plan import Plan, Prospects
from engine.planning.trip import CasinoGame, Trip
from engine.simulation.views.figures import known, roughly
from engine.wording.ramps import ramp_rows

NEW_PLAN = command_button("🧭 New plan", "plan")
MY_PLANS = command_button("My plans", "plans")


def game_name(trip: Trip, game: CasinoGame) -> str:
    """Names a game by its decks, its 17, its cut, whatever is unusual, and its minimum."""
    worth_naming = (DECKS, SOFT_17, PENETRATION, *differences(Rules(), game.rules))
    named = [rule for rule in RULEBOOK if rule in worth_naming]
    return f"{shorthand(game.rules, only=named)}, minimum {trip.written(game.minimum)}"


def as_known(trip: Trip, money: float, error: float) -> str:
    """Writes a sum with no more digits than are known."""
    return _with_cents(trip, known(money, error, places=2))


def _with_cents(trip: Trip, number: str) -> str:
    """Writes a number as money, so that 4.2 is $4.20."""
    whole, _, cents = number.partition(".")
    return f"{trip.currency}{whole}.{cents:0<2}".removesuffix(".00")


def hourly(trip: Trip, prospects: Prospects) -> str:
    """Writes the size of an hour's win or loss."""
    return as_known(trip, abs(prospects.win), prospects.error)


def signed_hourly(trip: Trip, prospects: Prospects) -> str:
    return f"{'-' if prospects.win < 0 else '+'}{hourly(trip, prospects)}"


def about(trip: Trip, money: float) -> str:
    """Writes a sum to two or three digits."""
    return _with_cents(trip, roughly(money))


def accepted_risk(trip: Trip) -> str:
    return f"{100 * trip.risk:.3g}%"


def outcome(trip: Trip, prospects: Prospects) -> str:
    """Says in a sentence what a game would bring, or why it cannot be played."""
    if not prospects.per_round.is_clear:
        return "It cannot be told from breaking even."
    if prospects.bankroll_needed is None:
        return f"It loses about {hourly(trip, prospects)} an hour, at best."
    if prospects.is_within_risk:
        return f"It wins about {hourly(trip, prospects)} an hour."
    return (
        f"It is too risky for your bankroll. For a risk of {accepted_risk(trip)} "
        f"you would need about {about(trip, prospects.bankroll_needed)}."
    )


def bet_rows(trip: Trip, bets: Bets) -> list[tuple[str, str]]:
    """Returns when each bet applies, and the bet in money."""
    return ramp_rows(bets.ramp, lambda units: trip.written(units * bets.unit))


def first_warning(plan: Plan, rank: int = 1) -> str | None:
    """Warns a player whose own errors would turn a game's win into a loss, or into nothing."""
    game = plan.game(rank)
    if game.own is None or not game.prospects.wins or game.own.prospects.wins:
        return None
    own = game.own.prospects
    where = "the best game" if rank == 1 and len(plan.games) > 1 else "this game"
    if own.per_round.is_clear:
        fate = f"you would lose about {hourly(plan.trip, own)} an hour"
    else:
        fate = "you would only break even"
    return f"⚠️ As you play today, {fate} in {where}. Practise before you go."


def train_button(plan: Plan, rank: int) -> Button:
    return command_button("🎓 Train this plan", f"train {plan.id} game={rank}")


def whole_plan_button(plan: Plan) -> Button:
    return command_button("The whole plan", f"plans {plan.id}")


def learning_buttons(plan: Plan, rank: int) -> list[list[Button]]:
    """Returns the rows of buttons that lead from one game to practice, if it is worth learning."""
    game = plan.game(rank)
    if not game.prospects.wins:
        return []
    card = command_button("🪪 The card", f"plans {plan.id} game={rank} show=card")
    rows = [[train_button(plan, rank), card]]
    if game.own and game.own.practice:
        drill = f"drill {game.own.practice.drill_options}"
        rows.append([command_button("Drill my costliest error", drill)])
    return rows
