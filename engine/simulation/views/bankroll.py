"""Words the advice for a bankroll, and plots where it could go."""

from engine.analysis.bankroll import USUAL_RISK, Outlook
from engine.analysis.simulation.tally import ROUNDS_AN_HOUR
from engine.chat.buttons import can_be_sent, command_button
from engine.chat.message import Button, Message, Text, bold, message, to_type
from engine.chat.plots import Band, Line, Panel, Plot, Stroke
from engine.counting.notation import format_count
from engine.simulation.forecast import hours_to_show, in_own_measure, quantile_curve, sample_curves
from engine.simulation.precision import error_of_bankroll
from engine.simulation.views.figures import chance, known, roughly
from engine.simulation.views.results import RUNS, SIMULATE, hourly, how_to_refine, refine_button
from engine.text import amount
from engine.wording.phrases import columns, count_name, plural
from engine.wording.ramps import ramp_rows

_SPREADS_OFFERED = ("1-8", "1-16")
_HEADROOM = 1.3  # the top of the plot, against the top of its widest band


def chosen_bets(advice: Outlook) -> Message | None:
    """Shows the bets that were chosen for this bankroll, or returns None if none were asked for."""
    run = advice.run
    bets = advice.bets
    limits = advice.limits
    if limits is None or run is None or bets is None:
        return None

    rows = [(count_name(run.scenario.system), "bet")]
    rows += ramp_rows(bets.ramp, lambda units: amount(units * bets.unit))
    lines: list[Text] = [
        bold(_chosen_bets_title(advice)),
        columns(rows),
        f"In units of {amount(bets.unit)}: {bets.ramp}",
    ]
    if limits.unit:
        ends = f"{amount(limits.unit)} to {amount(limits.unit * limits.spread.most)}"
        lines.append(f"I took your spread as money, {ends}, with its smallest bet as the unit.")
    if better := advice.back_counting:
        enter = better.first_count_played
        lines.append(
            f"This keeps your exit point. Back-counting, where you watch until the count is "
            f"{format_count(enter)}, would win about {hourly(better.game, better.unit)} an hour. "
            f"The option enter={enter:g} gives those bets."
        )
    if run.is_enough_to_fit:
        return message(*lines)
    return message(
        *lines,
        f"⚠️ Run {run.id} is short, so these bets follow its luck and the figures flatter them.",
        how_to_refine(run),
        buttons=[[refine_button(run)]],
    )


def outlook(advice: Outlook, name_tag: Text) -> Message:
    """Says what a bankroll would win, how likely it is to be lost, and how large it should be."""
    title = f"A bankroll of {_sum(advice, advice.units)}"
    if advice.run:
        title += f" · run {advice.run.id}"

    lines: list[Text] = [(bold(title), name_tag), *_prospects(advice), *_risks(advice)]
    if advice.game.ev > 0 and advice.game.is_clear:
        lines.append(f"For a risk of {_accepted_risk(advice)} you need about {_needed(advice)}.")
    if advice.assumed and advice.run:
        lines.append(("For your own: ", to_type("/bankroll bankroll=5000 minimum=10 spread=1-12")))
    return message(
        *lines,
        picture=_forecast_plot(advice),
        buttons=[_spread_buttons(advice), _back_counting_buttons(advice), [SIMULATE, RUNS]],
    )


def _chosen_bets_title(advice: Outlook) -> str:
    if advice.game.ev <= 0:
        return "No ramp in that spread beats this game. This one loses least:"
    risk = _accepted_risk(advice)
    if advice.odds.for_life > advice.risk:
        return f"I found no bets that keep your risk to {risk}. These come closest:"
    return f"The bets that win most with a risk of ruin up to {risk}:"


def _prospects(advice: Outlook) -> list[Text]:
    """Says whether the game wins, and how fast."""
    game = advice.game
    if not game.is_clear:
        return [bold("This run's result cannot be told from zero, so this may be a losing game.")]

    if advice.bets:
        you = f"At {amount(advice.bets.unit)} a unit you"
        rate = hourly(game, advice.bets.unit)
    else:
        you = "You"
        units_to_three_digits = float(f"{abs(game.ev) * ROUNDS_AN_HOUR:.3g}")
        rate = plural(units_to_three_digits, "unit")

    if game.ev > 0:
        return [f"{you} would win about {rate} an hour."]
    warning = "Play it for long enough and any bankroll goes."
    if game.ev == 0:
        return [bold("This game wins nothing."), warning]
    return [bold("This is a losing game."), f"{you} would lose about {rate} an hour.", warning]


def _risks(advice: Outlook) -> list[str]:
    """Gives the risk of ruin for life, in a trip, and before reaching any goal."""
    for_life = f"Risk of ruin for life: {chance(advice.odds.for_life)}"
    best, worst = map(chance, advice.risk_range)
    if best != worst:
        for_life += f" ({best} to {worst}, within the run's error)"

    lines = [for_life, f"In a trip of {plural(advice.hours, 'hour')}: {chance(advice.trip_risk)}"]
    if advice.goal and advice.goal_risk is not None:
        lines.append(f"Before winning {_sum(advice, advice.goal)}: {chance(advice.goal_risk)}")
    return lines


def _needed(advice: Outlook) -> str:
    """Writes the bankroll that would keep a winning game to the accepted risk."""
    needed = in_own_measure(advice, advice.needed or 0)
    figure = known(needed, error_of_bankroll(needed, advice.game), places=1)
    return figure if advice.bets else f"{figure} units"


def _accepted_risk(advice: Outlook) -> str:
    return f"{100 * advice.risk:g}%"


def _sum(advice: Outlook, units: float) -> str:
    """Writes a sum as money, or as units where their worth is not known."""
    figure = amount(in_own_measure(advice, units))
    return figure if advice.bets else f"{figure} units"


def _spread_buttons(advice: Outlook) -> list[Button]:
    """Offers the best bets within some other spreads, which only a run can give."""
    if not advice.run or not advice.bets:
        return []
    money = advice.units * advice.bets.unit
    command = f"bankroll run={advice.run.id} bankroll={money:.0f}"
    return [
        command_button(f"Best {spread}", f"{command} spread={spread}")
        for spread in _SPREADS_OFFERED
    ]


def _back_counting_buttons(advice: Outlook) -> list[Button]:
    """Offers the back-counting bets, unless all that they depend on is too long for a button."""
    limits = advice.limits
    if not (advice.run and advice.back_counting and limits):
        return []
    if limits.unit:
        bets = f"spread=${limits.unit:g}-{limits.unit * limits.spread.most:g}"
    else:
        bets = f"minimum={limits.minimum:g} spread={limits.spread}"
    if limits.risk != USUAL_RISK:
        bets += f" risk={100 * limits.risk:g}%"
    enter = advice.back_counting.first_count_played
    button = command_button(
        f"Back-count from {format_count(enter)}",
        f"bankroll {limits.bankroll:.0f} run={advice.run.id} {bets} enter={enter:g}",
    )
    return [button] if can_be_sent(button) else []


def _forecast_plot(advice: Outlook) -> Plot:
    """Plots the bands in which most players' bankrolls stay, under a few sample players."""
    hours = hours_to_show(advice)
    median = quantile_curve(advice, share=0.5, hours=hours)
    most = _band(advice, hours, low_share=0.05, high_share=0.95, label="9 in 10 players")
    half = _band(advice, hours, low_share=0.25, high_share=0.75, label="half of them")
    samples = [
        Line(curve.hours, curve.bankrolls, Stroke.FAINT) for curve in sample_curves(advice, hours)
    ]
    middle = Line(median.hours, median.bankrolls, Stroke.MAIN, label="the middle one")
    panel = Panel(
        label="Bankroll" if advice.bets else "Bankroll, units",
        marks=(most, half, *samples, middle),
        limits=(0, _HEADROOM * max(most.highs)),
    )
    return Plot(
        title="Where your bankroll could go",
        x_label="Hours played",
        panels=(panel,),
        text=(
            f"After {roughly(hours)} hours, 9 in 10 players have "
            f"between {roughly(most.lows[-1])} and {roughly(most.highs[-1])}."
        ),
    )


def _band(
    advice: Outlook, hours: float, *, low_share: float, high_share: float, label: str
) -> Band:
    low = quantile_curve(advice, low_share, hours)
    high = quantile_curve(advice, high_share, hours)
    return Band(xs=low.hours, lows=low.bankrolls, highs=high.bankrolls, label=label)
