"""Bankroll advice."""

from random import Random

from engine.analysis.bankroll import Outlook
from engine.analysis.simulation.run import ENOUGH_TO_FIT
from engine.analysis.simulation.tally import ROUNDS_AN_HOUR, SURE
from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Text, bold, message, to_type
from engine.chat.plots import Band, Line, Panel, Plot, Stroke
from engine.lookups.views.systems import ramp_rows
from engine.simulation.views.figures import amount, chance, known, roughly
from engine.simulation.views.results import RUNS, SIMULATE, hourly
from engine.text import large
from engine.wording.phrases import columns, count_name, plural

_STEPS = 100
_PATHS = 8
_FEWEST_HOURS_SHOWN = 100
_HOURS_SHOWN_IF_LOSING = 1000
_MOST_HOURS_SHOWN = 5000


def chosen_bets(it: Outlook) -> Message | None:
    if not (it.chosen and it.run and it.bets):
        return None
    rows = [
        (when, amount(units * it.bets.unit) if units else "sit out")
        for when, units in ramp_rows(it.bets.ramp)
    ]
    if it.game.ev <= 0:
        title = "No ramp in that spread beats this game. This one loses least:"
    elif it.odds.for_life > it.risk:
        title = f"I found no bets that keep your risk to {_wanted(it)}. These come closest:"
    else:
        title = f"The bets that win most with a risk of ruin up to {_wanted(it)}:"
    return message(
        bold(title),
        columns([(count_name(it.run.scenario.system), "bet"), *rows]),
        f"In units of {amount(it.bets.unit)}: {it.bets.ramp}",
        f"⚠️ Run {it.run.id} is short, so these bets follow its luck and the figures flatter them. "
        f"Play {large(ENOUGH_TO_FIT)} rounds or more."
        if it.run.tally.rounds < ENOUGH_TO_FIT
        else None,
    )


def outlook(it: Outlook, name: Text) -> Message:
    game, winning = it.game, it.game.ev > 0
    source = f" · run {it.run.id}" if it.run else ""
    return message(
        (bold(f"A bankroll of {_money(it, it.units)}{source}"), name),
        *_prospects(it),
        f"Risk of ruin for life: {chance(it.odds.for_life)}{_margin(it)}",
        f"In a trip of {plural(it.hours, 'hour')}: {chance(it.trip_risk)}",
        f"Before winning {_money(it, it.goal)}: {chance(it.goal_risk)}"
        if it.goal and it.goal_risk is not None
        else None,
        f"For a risk of {_wanted(it)} you need about {_needed(it)}."
        if winning and game.is_clear
        else None,
        ("For your own: ", to_type("/bankroll bankroll=5000 minimum=10 spread=1-12"))
        if it.assumed and it.run
        else None,
        picture=paths(it),
        buttons=[_spreads(it), [SIMULATE, RUNS]],
    )


def paths(it: Outlook) -> Plot:
    odds, unit = it.odds, it.bets.unit if it.bets else 1
    hours = it.game.n0 / ROUNDS_AN_HOUR if it.game.n0 else _HOURS_SHOWN_IF_LOSING
    hours = max(min(hours, _MOST_HOURS_SHOWN), _FEWEST_HOURS_SHOWN, it.hours)
    while hours > 1 and odds.within(hours * ROUNDS_AN_HOUR) > 0.9:  # or there is nothing to see
        hours /= 2
    xs = tuple(hours * step / _STEPS for step in range(_STEPS + 1))
    few = tuple(hours * (step / 30) ** 2 for step in range(31))  # closer where the fan opens

    def share(part: float) -> tuple[float, ...]:
        return tuple(unit * odds.quantile(part, x * ROUNDS_AN_HOUR) for x in few)

    low, median, high, random = share(0.05), share(0.5), share(0.95), Random(0)
    players = (odds.path(xs[1] * ROUNDS_AN_HOUR, _STEPS, random) for _ in range(_PATHS))
    marks: tuple[Band | Line, ...] = (
        Band(few, low, high, "9 in 10 players"),
        Band(few, share(0.25), share(0.75), "half of them"),
        *(Line(xs, tuple(unit * each for each in path), Stroke.FAINT) for path in players),
        Line(few, median, Stroke.MAIN, "the middle one"),
    )
    return Plot(
        "Where your bankroll could go",
        "Hours played",
        (Panel("Bankroll" if it.bets else "Bankroll, units", marks, limits=(0, 1.3 * max(high))),),
        f"After {roughly(hours)} hours, 9 in 10 players have between {roughly(low[-1])} "
        f"and {roughly(high[-1])}.",
    )


def _prospects(it: Outlook) -> list[Text]:
    game = it.game
    rate = (
        hourly(game, it.bets.unit)
        if it.bets
        else plural(float(f"{abs(game.ev) * ROUNDS_AN_HOUR:.3g}"), "unit")
    )
    units = f"At {amount(it.bets.unit)} a unit you" if it.bets else "You"
    if not game.is_clear:
        return [bold("This run's result cannot be told from zero, so this may be a losing game.")]
    if game.ev > 0:
        return [f"{units} would win about {rate} an hour."]
    return [
        bold("This is a losing game." if game.ev else "This game wins nothing."),
        f"{units} would lose about {rate} an hour." if game.ev else "",
        "Play it for long enough and any bankroll goes.",
    ]


def _margin(it: Outlook) -> str:
    best, worst = map(chance, it.risk_range)
    return f" ({best} to {worst}, within the run's error)" if best != worst else ""


def _needed(it: Outlook) -> str:
    needed = (it.needed or 0) * (it.bets.unit if it.bets else 1)
    error = needed * max(SURE * it.game.standard_error / it.game.ev / 2, 0.01)
    return known(needed, error, places=1) + ("" if it.bets else " units")


def _wanted(it: Outlook) -> str:
    return f"{100 * it.risk:g}%"


def _money(it: Outlook, units: float) -> str:
    return amount(units * it.bets.unit) if it.bets else f"{amount(units)} units"


def _spreads(it: Outlook) -> list[Button]:
    if not it.run or not it.bets:
        return []
    line = f"bankroll run={it.run.id} bankroll={it.units * it.bets.unit:.0f}"
    return [command_button(f"Best {each}", f"{line} spread={each}") for each in ("1-8", "1-16")]
