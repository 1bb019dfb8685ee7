"""Ends a plan with what could add to its best game, a plot of the cut, and the next steps."""

import math

from engine.blackjack.cards import DECK_SIZE, QUARTER_DECK
from engine.blackjack.cut import cut_at
from engine.blackjack.rules import Rules
from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Text, bold, message
from engine.chat.plots import Line, Panel, Plot, Stroke
from engine.counting.notation import format_count
from engine.planning.plan import Cut, Extra, Offer, Plan
from engine.planning.views.words import (
    MY_PLANS,
    about,
    as_known,
    game_name,
    hourly,
    learning_buttons,
    signed_hourly,
)
from engine.simulation.views.figures import chance
from engine.wording.buttons import GLOSSARY, HOME, in_rows

_WIN_PANEL_HEIGHT = 1.6
_OFFERS_A_ROW = 2
_FEWEST_DECKS_IN_A_SHOE = 4

_LABELS = {
    Extra.INDICES: "Add indices",
    Extra.SECOND_HAND: "Add a hand",
    Extra.LEAVING: "Add leaving",
    Extra.BACK_COUNTING: "Back-count",
    Extra.ACES: "Add aces",
}


def extras(plan: Plan) -> Message:
    """Says what each offer would add, under the plot. Those that help get a button."""
    helpful = [offer for offer in plan.offers if plan.helps(offer)]
    lines: list[Text] = [
        bold(f"What could change in {game_name(plan.trip, plan.best.casino_game)}")
    ]
    for offer in helpful:
        lines.append(f"• Try {_what(offer)} ({offer.extra}={offer.value}): {_worth(plan, offer)}")
    if no_help := [_what(offer) for offer in plan.offers if offer not in helpful]:
        lines.append(f"No clear gain from: {'; '.join(no_help)}.")
    if not plan.offers:
        lines.append("You have asked for all that I could add. What is left is the cut.")
    other_games = [
        command_button(f"Game {rank}", f"plans {plan.id} game={rank}")
        for rank in range(2, len(plan.games) + 1)
    ]
    return message(
        *lines,
        picture=_plot(plan),
        buttons=[
            *learning_buttons(plan, rank=1),
            *in_rows([_offer_button(plan, offer) for offer in helpful], _OFFERS_A_ROW),
            other_games,
            [MY_PLANS, GLOSSARY, HOME],
        ],
    )


def _what(offer: Offer) -> str:
    match offer.extra:
        case Extra.INDICES:
            return "the Illustrious 18 indices"
        case Extra.SECOND_HAND:
            return "a second hand at high counts"
        case Extra.LEAVING:
            return f"leaving at {format_count(float(offer.value))}"
        case Extra.BACK_COUNTING:
            return f"back-counting from {format_count(float(offer.value))}"
        case Extra.ACES:
            return "betting by a side count of aces"


def _worth(plan: Plan, offer: Offer) -> str:
    trip = plan.trip
    prospects = offer.prospects
    if plan.best.prospects.is_within_risk:
        without = plan.best.prospects
        error = math.hypot(prospects.error, without.error)
        return f"it adds about {as_known(trip, prospects.win - without.win, error)} an hour."
    if prospects.is_within_risk:
        return f"it brings the game within your risk, at about {hourly(trip, prospects)} an hour."
    return f"you would need a bankroll of about {about(trip, prospects.bankroll_needed or 0)}."


def _offer_button(plan: Plan, offer: Offer) -> Button:
    return command_button(_LABELS[offer.extra], f"plan from={plan.id} {offer.extra}={offer.value}")


def _plot(plan: Plan) -> Plot:
    """Plots the hourly win and the risk of the best game's bets, by the depth of the cut."""
    trip = plan.trip
    rules = plan.best.casino_game.rules
    depths = tuple(cut.cards_dealt / DECK_SIZE for cut in plan.cuts)
    own_depth = cut_at(rules) / DECK_SIZE

    def curve(values: tuple[float, ...], label: str = "") -> tuple[Line, Line]:
        own_value = values[depths.index(own_depth)]
        own_cut = Line((own_depth,), (own_value,), Stroke.POINT, label=label)
        return Line(depths, values, Stroke.DOTTED), own_cut

    wins = tuple(cut.prospects.win for cut in plan.cuts)
    risks = tuple(100 * cut.prospects.ruin for cut in plan.cuts)
    return Plot(
        title="The same bets, with another cut",
        x_label="How much is dealt",
        panels=(
            Panel(
                f"An hour, {trip.currency}".rstrip(", "),
                marks=curve(wins, label="your game"),
                height=_WIN_PANEL_HEIGHT,
            ),
            Panel("Risk of ruin, %", marks=curve(risks)),
        ),
        ticks=tuple(
            (depth, _depth(cut, rules)) for depth, cut in zip(depths, plan.cuts, strict=True)
        ),
        text="\n".join(
            f"{_depth(cut, rules)} dealt: {signed_hourly(trip, cut.prospects)} "
            f"an hour, risk {chance(cut.prospects.ruin)}"
            for cut in plan.cuts
        ),
    )


def _depth(cut: Cut, rules: Rules) -> str:
    """Writes how deep a cut is: in decks for a shoe that is cut at a round depth, or else in %."""
    if rules.decks >= _FEWEST_DECKS_IN_A_SHOE and cut_at(rules) % QUARTER_DECK == 0:
        return f"{round(cut.cards_dealt / DECK_SIZE, 2):g}/{rules.decks}"
    if cut.cards_dealt == cut_at(rules) and isinstance(rules.penetration, int):
        return f"{rules.penetration}%"  # as it was given, before it was kept to the card
    return f"{cut.cards_dealt / (rules.decks * DECK_SIZE):.0%}"
