"""Makes the card of a planned game: one picture with all that there is to learn by heart."""

from dataclasses import replace

from engine.blackjack.shorthand import shorthand
from engine.chat.message import Message, Text, bold, message
from engine.chat.pictures import StudyBet, StudyCard
from engine.counting.true_count import Estimate
from engine.lookups.views.game import chart_grid
from engine.lookups.views.index_chart import index_grid
from engine.lookups.views.indices import SURRENDER_FIRST, IndexSheet
from engine.planning.plan import Plan, PlannedGame
from engine.planning.trip import Trip
from engine.planning.views.words import bet_rows, game_name, train_button, whole_plan_button
from engine.strategy.chart import Chart
from engine.text import amount
from engine.wording.buttons import HOME
from engine.wording.phrases import HOW_ROUNDED, count_name
from engine.wording.ramps import ramp_rows

NOT_FOR_A_TABLE = "For study only. It is not for use at a table."

_DECKS_JUDGED = {
    Estimate.DECK: "to the nearest deck",
    Estimate.HALF: "to half a deck",
    Estimate.QUARTER: "to a quarter deck",
    Estimate.EXACT: "to the card",
}


def card_message(plan: Plan, rank: int, chart: Chart, name_tag: Text) -> Message:
    game = plan.game(rank)
    return message(
        (bold(f"Your card for {game_name(plan.trip, game.casino_game)}"), name_tag),
        f"Print it or keep it on your phone. {NOT_FOR_A_TABLE}",
        picture=study_card(plan.trip, game, chart),
        buttons=[[train_button(plan, rank)], [whole_plan_button(plan), HOME]],
    )


def study_card(trip: Trip, game: PlannedGame, chart: Chart) -> StudyCard:
    scenario = game.scenario
    grid = replace(chart_grid(chart, scenario.rules), title="Basic strategy: never insure")
    if scenario.indices.plays or scenario.indices.insurance is not None:
        sheet = IndexSheet(
            indices=scenario.indices,
            system=trip.system,
            rules=scenario.rules,
            rounding=trip.method.rounding,
            has_a_name=False,
        )
        grid = index_grid(chart, sheet)
    has_both = scenario.rules.has_surrender and scenario.indices.plays
    return StudyCard(
        title=game_name(trip, game.casino_game),
        subtitle=shorthand(scenario.rules),
        bets_heading=f"Bets by the {count_name(trip.system)}",
        bets=_bets(trip, game),
        notes=(*_warnings(game), *_notes(trip, game)),
        grid=replace(grid, subtitle=SURRENDER_FIRST if has_both else ""),
        warning=NOT_FOR_A_TABLE,
    )


def _bets(trip: Trip, game: PlannedGame) -> tuple[StudyBet, ...]:
    """Gives each bet in money, and in the units that drills and tables ask for."""
    in_money = bet_rows(trip, game.bets)
    in_units = ramp_rows(game.bets.ramp)
    bets = []
    for (when, money), (_, units) in zip(in_money, in_units, strict=True):
        is_a_bet = money != units  # leaving and sitting out read the same in both
        bets.append(StudyBet(when=when, what=money, units=units if is_a_bet else ""))
    return tuple(bets)


def _warnings(game: PlannedGame) -> tuple[str, ...]:
    if not game.prospects.wins:
        return ("Even with these bets, this game does not win.",)
    if not game.prospects.is_within_risk:
        return ("These bets are too risky for the bankroll that was planned.",)
    return ()


def _notes(trip: Trip, game: PlannedGame) -> tuple[str, ...]:
    system = trip.system
    # A picture's font lacks many letters that a person's own name for a system may have.
    name = "Your own system" if system.is_own else system.name
    if system.balanced:
        judged = _DECKS_JUDGED[trip.method.estimate]
        notes = [
            f"{name}. Judge the shoe {judged}; the count is {HOW_ROUNDED[trip.method.rounding]}."
        ]
    else:
        start = system.initial_count(game.scenario.rules.decks)
        notes = [f"{name}. Start each shoe at {start:g}."]
    if trip.bets_by_aces and system.ace_weight:
        notes += [
            f"For bets only, add {amount(system.ace_weight)} to the running count for each ace",
            "left beyond one in 13 cards, and take as much off for each one short.",
        ]
    return tuple(notes)
