"""`/bankroll`."""

from dataclasses import replace

from bot.options import MONEY, RUN
from bot.queries.query import Answer, Query, Request
from engine.analysis.bankroll import Bets, Outlook, best_bets
from engine.analysis.risk import bankroll_for
from engine.analysis.simulation.run import Run
from engine.analysis.simulation.tally import Yield
from engine.chat.commands import Command, Values
from engine.chat.options import Notation, Number, Option
from engine.counting.ramp import Spread, read_ramp
from engine.errors import BadInput
from engine.simulation.views import bankroll as views
from engine.simulation.views.figures import amount
from engine.simulation.views.results import NO_RUNS
from engine.text import read_number

_RISK = 0.05
_HOURS = 20
_SPREAD = Spread(1, 12)
_UNITS_IF_LOSING = 500
_FOR_A_RUN = ("run", "bankroll", "minimum", "spread")


async def _bankroll(request: Request) -> Answer:
    values = request.values
    if "units" in values and "bankroll" in values:
        raise BadInput("Give the bankroll once: in money as bankroll, or as units.")
    if "ev" in values or "sd" in values:
        outlook = _of_figures(values)
    elif run := await (await request.archive()).named_or_last(values.get("run")):
        outlook = _of_run(run, values)
    elif request.in_shell:
        raise BadInput("There is no run yet. Simulate first, or give figures.", example=_FIGURES)
    else:
        return Answer(NO_RUNS, {})
    view, bets = views.outlook(outlook, request.name), views.chosen_bets(outlook)
    return Answer(view, _json(outlook), view.picture, before=(bets,) if bets else ())


def _of_figures(values: Values) -> Outlook:
    if "ev" not in values or "sd" not in values:
        raise BadInput("Give both ev and sd.", example=_FIGURES)
    if extra := [name for name in _FOR_A_RUN if name in values]:
        raise BadInput(
            f"{extra[0]} is for a stored run. With ev and sd, give the bankroll as units.",
            example=_FIGURES,
        )
    return _outlook(Yield(values["ev"], values["sd"]), values.get("units"), values)


def _of_run(run: Run, values: Values) -> Outlook:
    bets = Bets(run.ramp, run.scenario.unit, run.result)
    if not bets.game.sd:
        raise BadInput(f"Run {run.id} won and lost nothing, so it has no risk to work out.")
    money = values.get("bankroll", values.get("units", 0) * bets.unit)
    if chosen := "spread" in values or "minimum" in values:
        if not money:
            raise BadInput("The best ramp depends on your bankroll. Give that too.", example=_BEST)
        spread, minimum = values.get("spread", _SPREAD), values.get("minimum", bets.unit)
        bets = best_bets(run, spread, money, minimum, values.get("risk", _RISK))
    if money and money < (top := bets.unit * max(units for _, units in bets.ramp.steps)):
        raise BadInput(f"A bankroll of {amount(money)} doesn't cover the top bet, {amount(top)}.")
    outlook = _outlook(bets.game, money / bets.unit, values)
    goal = outlook.goal
    if goal:  # in the bankroll's own measure
        goal *= (1 if "bankroll" in values else run.scenario.unit) / bets.unit
    return replace(outlook, goal=goal, run=run, bets=bets, chosen=chosen)


def _outlook(game: Yield, units: float | None, values: Values) -> Outlook:
    risk = values.get("risk", _RISK)
    enough = bankroll_for(game, risk) if game.is_clear else None
    assumed = max(float(f"{enough:.2g}"), 1) if enough else _UNITS_IF_LOSING
    hours = values.get("hours", _HOURS)
    return Outlook(game, units or assumed, risk, hours, values.get("goal"), assumed=not units)


def _json(it: Outlook) -> dict[str, object]:
    fields: dict[str, object] = {
        "ev": it.game.ev,
        "sd": it.game.sd,
        "units": it.units,
        "risk_of_ruin": it.odds.for_life,
        "n0": it.game.n0,
        "score": it.game.score,
        "hours": it.hours,
        "ruin_in_trip": it.trip_risk,
        "risk": it.risk,
        "units_for_risk": it.needed,
    }
    if it.goal:
        fields["ruin_before_goal"] = it.goal_risk
    if it.run and it.bets:
        fields |= {"run": it.run.id, "ramp": str(it.bets.ramp), "unit": it.bets.unit}
    return fields


def _spread(text: str) -> Spread:
    if not isinstance(spread := read_ramp(text), Spread):
        raise ValueError(text)
    return spread


def _risk(text: str) -> float:
    """Without a % sign, what is below 1 is a share."""
    number = read_number(text.removesuffix("%"))
    share = number / 100 if text.endswith("%") or number >= 1 else number
    if not 1e-6 <= share <= 0.99:
        raise ValueError(text)
    return share


def _units_a_round(low: float, high: float) -> Notation[float]:
    def parse(text: str) -> float:
        number = read_number(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        if not low <= number <= high:
            raise ValueError(text)
        return number if abs(number) >= 1e-12 else 0

    return Notation(f"units a round, from {low:g} to {high:g}", parse)


_FIGURES = "/bankroll ev=0.015 sd=2.5 units=400"
_BEST = "/bankroll bankroll=10000 minimum=10 spread=1-12"
_OPTIONS = (
    Option("bankroll", "Your bankroll, in money", MONEY, "10000"),
    Option("minimum", "The table minimum, for the best ramp", MONEY, "10"),
    Option("spread", "For the best ramp within it", Notation("such as 1-12", _spread), "1-12"),
    Option(
        "risk", "The risk of ruin that you accept", Notation("from 0.0001% to 99%", _risk), "5%"
    ),
    Option("hours", "The length of a trip", Number(0.1, 100_000), "20"),
    Option("goal", "What you mean to win, measured as the bankroll is", MONEY, "5000"),
    replace(RUN, summary="The run to go by, if not your last"),
    Option("units", "Your bankroll, in units", MONEY, "400"),
    Option("ev", "In place of a run: your expected win", _units_a_round(-1000, 1000), "0.015"),
    Option("sd", "With ev: its standard deviation", _units_a_round(0.001, 100_000), "2.5"),
)
BANKROLL = Query(
    Command("bankroll", "What to bet, and your risk of ruin", _OPTIONS), _bankroll, draws=True
)
