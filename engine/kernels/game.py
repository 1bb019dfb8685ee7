"""A whole game: its chart, and the EV of the first round of a shoe."""

from collections.abc import Iterable
from functools import lru_cache

from engine.analysis.jobs import Evs, Game
from engine.analysis.starting_hands import STARTS, Cards, chance_of_start, row_cell
from engine.blackjack.cards import UPCARDS
from engine.blackjack.composition import Composition, chance_of, full_shoe, minus
from engine.blackjack.rules import Rules
from engine.kernels.calculator import Calculator
from engine.kernels.hands import Floats
from engine.strategy.chart import ROWS, Cell, Chart, Row


@lru_cache(maxsize=32)
def analyse_game(rules: Rules) -> Game:
    """Works out the chart for these rules, and the EV of every starting hand and of the game."""
    shoe = full_shoe(rules.decks)
    cells: dict[tuple[Row, int], Cell] = {}
    all_evs: dict[tuple[Cards, int], Evs] = {}
    ev_best = 0.0
    ev_chart = 0.0
    for up in UPCARDS:
        rest = minus(shoe, [up])
        calculator = Calculator([rest], up, rules)
        evs_by_start = {start: calculator.evs(start)[0] for start in STARTS}
        column = {(row, up): row_cell(row, evs_by_start, rest) for row in ROWS}
        cells.update(column)
        all_evs.update({(start, up): evs for start, evs in evs_by_start.items()})

        played_best = [max(evs.values()) for evs in evs_by_start.values()]
        played_by_chart = calculator.chart_evs(STARTS, Chart(column))
        ev_best += _upcard_share(calculator, shoe, up, played_best)
        ev_chart += _upcard_share(calculator, shoe, up, played_by_chart)
    return Game(ev=ev_best, ev_chart=ev_chart, chart=Chart(cells), evs=all_evs)


def chart_evs(shoe: Composition, rules: Rules, charts: Iterable[Chart]) -> list[float]:
    """Returns the EV of one round from `shoe`, played by each of these charts."""
    calculators = {up: Calculator([minus(shoe, [up])], up, rules) for up in UPCARDS}

    def ev_of(chart: Chart) -> float:
        return sum(
            _upcard_share(calculator, shoe, up, calculator.chart_evs(STARTS, chart))
            for up, calculator in calculators.items()
        )

    return [ev_of(chart) for chart in charts]


def _upcard_share(
    calculator: Calculator, shoe: Composition, up: int, evs: Iterable[Floats | float]
) -> float:
    """Returns what this upcard's rounds add to the game's EV, given an EV for each of STARTS."""
    rest = minus(shoe, [up])
    ev_against_upcard = sum(
        chance_of_start(start, rest) * calculator.before_the_peek(start, ev).item()
        for start, ev in zip(STARTS, evs, strict=True)
    )
    return chance_of([up], shoe) * ev_against_upcard
