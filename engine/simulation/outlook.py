"""Turns a question about a bankroll into its outlook, from a stored run or from typed figures."""

from dataclasses import dataclass, replace

from engine.analysis.bankroll import Outlook
from engine.analysis.best_bets import Bets, Limits, best_back_counting, best_bets
from engine.analysis.risk import bankroll_for
from engine.analysis.simulation.run import Run
from engine.analysis.simulation.tally import Yield
from engine.counting.ramp import Spread
from engine.errors import BadInput
from engine.text import amount

_DEFAULT_SPREAD = Spread(1, 12)
_UNITS_IF_NO_SURE_WIN = 500


@dataclass(frozen=True, slots=True, kw_only=True)
class BankrollQuestion:
    """What someone has said of their bankroll and their plans for it."""

    # The bankroll is given in one of these two measures, or not at all.
    money: float | None = None
    units: float | None = None
    # Any of these asks for the best bets, in place of the run's own.
    minimum: float | None = None  # the table's, in money
    spread: Spread | None = None
    unit: float | None = None  # if the spread was given in money
    enter: float | None = None

    risk: float  # the risk of ruin that they accept
    hours: float  # the length of a trip
    goal: float | None = None  # in money if the bankroll is, and otherwise in units

    @property
    def asks_for_best_bets(self) -> bool:
        return any(part is not None for part in (self.spread, self.minimum, self.enter))


def outlook_of_figures(game: Yield, question: BankrollQuestion) -> Outlook:
    """Returns the outlook in a game with a known win and deviation. Everything is in units."""
    return Outlook(
        game=game,
        units=question.units or _assumed_units(game, question.risk),
        risk=question.risk,
        hours=question.hours,
        goal=question.goal,
        assumed=question.units is None,
    )


def outlook_of_run(run: Run, question: BankrollQuestion) -> Outlook:
    """Returns the outlook in a run's game, with the run's bets or with the best ones.

    The question's units are the run's. The best bets may have another unit, which the outlook uses.
    """
    if run.result.sd == 0:
        raise BadInput(f"Run {run.id} won and lost nothing, so it has no risk to work out.")
    money = question.money
    if question.units is not None:
        money = question.units * run.scenario.unit
    limits = _limits_for(run, question, money)
    bets = best_bets(run, limits) if limits else Bets(run.ramp, run.scenario.unit, run.result)

    units = None
    if money is not None:
        _check_covers_top_bet(money, bets)
        units = money / bets.unit
    goal = question.goal
    if goal is not None:
        money_in_one = run.scenario.unit if question.money is None else 1
        goal *= money_in_one / bets.unit

    outlook = outlook_of_figures(bets.game, replace(question, money=None, units=units, goal=goal))
    back_counting = best_back_counting(run, limits, to_beat=bets) if limits else None
    return replace(outlook, run=run, bets=bets, limits=limits, back_counting=back_counting)


def _limits_for(run: Run, question: BankrollQuestion, money: float | None) -> Limits | None:
    """Returns the limits within which to choose bets, or None if the run's own are wanted."""
    if not question.asks_for_best_bets:
        return None
    if money is None:
        raise BadInput(
            "The best ramp depends on your bankroll. Give that too.",
            example="/bankroll bankroll=10000 minimum=10 spread=1-12",
        )
    spread = question.spread or _DEFAULT_SPREAD
    minimum = question.minimum or run.scenario.unit
    unit = question.unit
    if unit is None and spread.is_money_at(minimum):
        unit = spread.least
        spread = Spread(1, spread.most // spread.least)
    if unit and question.minimum and unit < minimum:
        raise BadInput(
            f"Your smallest bet, {amount(unit)}, is under the table's minimum, {amount(minimum)}."
        )
    return Limits(
        spread=spread,
        bankroll=money,
        minimum=minimum,
        risk=question.risk,
        unit=unit,
        enter=question.enter,
    )


def _check_covers_top_bet(money: float, bets: Bets) -> None:
    if money < bets.top_bet:
        raise BadInput(
            f"A bankroll of {amount(money)} doesn't cover the top bet, {amount(bets.top_bet)}."
        )


def _assumed_units(game: Yield, risk: float) -> float:
    """Returns a bankroll for someone who gave none: about the one that has the accepted risk."""
    needed = bankroll_for(game, risk) if game.is_clear else None
    if not needed:
        return _UNITS_IF_NO_SURE_WIN
    to_two_digits = float(f"{needed:.2g}")
    return max(to_two_digits, 1)
