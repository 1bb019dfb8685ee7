"""`/bankroll` gives the risk of ruin and the best bets, from a stored run or from typed figures."""

from dataclasses import dataclass, replace

from bot.options import ENTER, HOURS, MONEY, RISK, RUN, SPREAD
from bot.queries.query import Answer, Json, Query, Request
from engine.analysis.bankroll import USUAL_HOURS, USUAL_RISK, Outlook
from engine.analysis.simulation.tally import Yield
from engine.chat.options import Notation, Options, option, shared_option
from engine.counting.ramp import Spread
from engine.counting.ramp_notation import Money
from engine.errors import BadInput
from engine.simulation.outlook import BankrollQuestion, outlook_of_figures, outlook_of_run
from engine.simulation.views import bankroll as views
from engine.simulation.views.results import NO_RUNS
from engine.text import read_number

_NEGLIGIBLE_UNITS = 1e-12
_EXAMPLE_OF_FIGURES = "/bankroll ev=0.015 sd=2.5 units=400"


def _units_a_round(low: float, high: float) -> Notation[float]:
    """Returns a reader for an amount a round, which may be written as a percentage of a unit."""

    def read(text: str) -> float:
        units = read_number(text.removesuffix("%"))
        if text.endswith("%"):
            units /= 100
        if not low <= units <= high:
            raise ValueError(text)
        return 0 if abs(units) < _NEGLIGIBLE_UNITS else units

    return Notation(f"units a round, from {low:g} to {high:g}", read)


@dataclass(frozen=True, slots=True)
class _BankrollOptions(Options):
    bankroll: float | None = option("Your bankroll, in money", MONEY, example="10000")
    minimum: float | None = option("The table minimum, for the best ramp", MONEY, example="10")
    spread: tuple[Spread, Money | None] | None = option(
        "For the best ramp within it", SPREAD, example="1-12"
    )
    risk: float = shared_option(RISK, default=USUAL_RISK)
    hours: float = shared_option(HOURS, default=USUAL_HOURS)
    goal: float | None = option(
        "What you mean to win, measured as the bankroll is", MONEY, example="5000"
    )
    run: int | None = shared_option(replace(RUN, summary="The run to go by, if not your last"))
    units: float | None = option("Your bankroll, in units", MONEY, example="400")
    ev: float | None = option(
        "In place of a run: your expected win", _units_a_round(-1000, 1000), example="0.015"
    )
    sd: float | None = option(
        "With ev: its standard deviation", _units_a_round(0.001, 100_000), example="2.5"
    )
    enter: float | None = shared_option(ENTER)


async def _bankroll(request: Request, options: _BankrollOptions) -> Answer:
    if options.units is not None and options.bankroll is not None:
        raise BadInput("Give the bankroll once: in money as bankroll, or as units.")
    spread, money = options.spread or (None, None)
    question = BankrollQuestion(
        money=options.bankroll,
        units=options.units,
        minimum=options.minimum,
        spread=spread,
        unit=money.unit if money else None,
        enter=options.enter,
        risk=options.risk,
        hours=options.hours,
        goal=options.goal,
    )
    if options.ev is not None or options.sd is not None:
        return _answer_with(request, outlook_of_figures(_typed_figures(options), question))
    archive = await request.archive()
    if run := await archive.named_or_last(options.run):
        return _answer_with(request, outlook_of_run(run, question))
    if request.in_shell:
        raise BadInput(
            "There is no run yet. Simulate first, or give figures.", example=_EXAMPLE_OF_FIGURES
        )
    return Answer(message=NO_RUNS, json={})


def _typed_figures(options: _BankrollOptions) -> Yield:
    """Returns the game that `ev` and `sd` describe, and refuses the options that need a run."""
    if options.ev is None or options.sd is None:
        raise BadInput("Give both ev and sd.", example=_EXAMPLE_OF_FIGURES)
    only_for_a_run = {
        "run": options.run,
        "bankroll": options.bankroll,
        "minimum": options.minimum,
        "spread": options.spread,
        "enter": options.enter,
    }
    for name, value in only_for_a_run.items():
        if value is not None:
            raise BadInput(
                f"{name} is for a stored run. With ev and sd, give the bankroll as units.",
                example=_EXAMPLE_OF_FIGURES,
            )
    return Yield(ev=options.ev, sd=options.sd)


def _answer_with(request: Request, outlook: Outlook) -> Answer:
    summary = views.outlook(outlook, request.name_tag)
    bets = views.chosen_bets(outlook)
    return Answer(
        message=summary,
        json=_outlook_json(outlook),
        picture=summary.picture,
        sent_first=(bets,) if bets else (),
    )


def _outlook_json(outlook: Outlook) -> Json:
    fields: Json = {
        "ev": outlook.game.ev,
        "sd": outlook.game.sd,
        "units": outlook.units,
        "risk_of_ruin": outlook.odds.for_life,
        "n0": outlook.game.n0,
        "score": outlook.game.score,
        "hours": outlook.hours,
        "ruin_in_trip": outlook.trip_risk,
        "risk": outlook.risk,
        "units_for_risk": outlook.needed,
    }
    if outlook.goal:
        fields["ruin_before_goal"] = outlook.goal_risk
    if outlook.run and outlook.bets:
        fields["run"] = outlook.run.id
        fields["ramp"] = str(outlook.bets.ramp)
        fields["unit"] = outlook.bets.unit
    return fields


BANKROLL = Query(
    name="bankroll",
    summary="What to bet, and your risk of ruin",
    options=_BankrollOptions,
    answer=_bankroll,
    draws_a_picture=True,
)
