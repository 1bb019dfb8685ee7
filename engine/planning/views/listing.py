"""Lists a person's plans."""

from collections.abc import Sequence

from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, bold, message
from engine.planning.plan import Plan
from engine.planning.views.words import NEW_PLAN, game_name, outcome
from engine.wording.buttons import HOME, in_rows

NO_PLANS = message("You have no plans yet.", buttons=[[NEW_PLAN]])

_PLAN_BUTTONS_A_ROW = 3


def listing(plans: Sequence[Plan], page: int, name_tag: Text, *, more: bool) -> Message:
    """Shows one page of plans, which come newest first. `more` is whether another page follows."""
    lines: list[Text] = [(bold("Your plans"), name_tag)]
    for plan in plans:
        trip = plan.trip
        best_of = f"Best of {len(plan.games)}: " if len(plan.games) > 1 else ""
        lines += [
            "",
            bold(f"Plan {plan.id}, for {trip.written(trip.bankroll)}"),
            f"{best_of}{game_name(trip, plan.best.casino_game)}",
            outcome(trip, plan.best.prospects),
        ]
    open_buttons = [command_button(f"Plan {plan.id}", f"plans {plan.id}") for plan in plans]
    older = [command_button("Older ›", f"plans page={page + 1}")] if more else []
    return message(
        *lines, buttons=[*in_rows(open_buttons, _PLAN_BUTTONS_A_ROW), [NEW_PLAN, *older, HOME]]
    )
