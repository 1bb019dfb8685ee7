"""A whole game: its chart, and the value of the first round of a shoe."""

from collections.abc import Iterable
from functools import lru_cache

from engine.analysis.jobs import Evs, Game
from engine.analysis.starting_hands import STARTS, chance_of_start, row_cell
from engine.blackjack.cards import UPCARDS
from engine.blackjack.composition import Composition, chance_of, full_shoe, minus
from engine.blackjack.rules import Rules
from engine.kernels.calculator import Calculator
from engine.strategy.chart import ROWS, Cell, Chart, Row


@lru_cache(maxsize=32)
def analyse_game(rules: Rules) -> Game:
    shoe = full_shoe(rules.decks)
    cells: dict[tuple[Row, int], Cell] = {}
    chart = Chart(cells)
    ev = ev_chart = 0.0
    hands: dict[tuple[tuple[int, ...], int], Evs] = {}
    for up in UPCARDS:
        rest = minus(shoe, [up])
        calculator = Calculator(rest, up, rules)
        evs = {start: calculator.evs(start) for start in STARTS}
        hands.update({(start, up): each for start, each in evs.items()})
        cells.update({(row, up): row_cell(row, evs, rest) for row in ROWS})
        ev += _share(calculator, shoe, up, (max(each.values()) for each in evs.values()))
        ev_chart += _share(calculator, shoe, up, calculator.chart_evs(STARTS, chart))
    return Game(ev, ev_chart, chart, hands)


def chart_evs(shoe: Composition, rules: Rules, charts: Iterable[Chart]) -> list[float]:
    """A round from any shoe, played by each of these charts."""
    calculators = {up: Calculator(minus(shoe, [up]), up, rules) for up in UPCARDS}
    return [
        sum(_share(it, shoe, up, it.chart_evs(STARTS, chart)) for up, it in calculators.items())
        for chart in charts
    ]


def _share(calculator: Calculator, shoe: Composition, up: int, evs: Iterable[float]) -> float:
    """What the rounds with this upcard add to the game's EV, given an EV for each of STARTS."""
    rest = minus(shoe, [up])
    return chance_of([up], shoe) * sum(
        chance_of_start(start, rest) * calculator.before_the_peek(start, ev)
        for start, ev in zip(STARTS, evs, strict=True)
    )
