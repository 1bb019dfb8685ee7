"""Effects of removal in the one-deck game by which counting systems are rated."""

from collections.abc import Iterator, Sequence

from engine.analysis.jobs import Removal, RemovalEffects
from engine.analysis.starting_hands import STARTS, dealt_in, mean_evs, three_card_stiffs
from engine.blackjack.cards import ACE, POINTS, UPCARDS
from engine.blackjack.composition import Composition, chance_of, full_shoe, insurance_ev, minus
from engine.blackjack.hand import Action
from engine.blackjack.rules import Rules
from engine.kernels.calculator import Calculator
from engine.kernels.game import analyse_game, chart_evs
from engine.strategy.chart import Kind, Row, total_row

_RULES = Rules(decks=1, double_after_split=False)
_DECK = full_shoe(1)
# Each is weighed against hitting.
_PLAYS = {
    Row(Kind.HARD, total): Action.DOUBLE if total < 12 else Action.STAND for total in range(10, 17)
}


def removal_effects() -> RemovalEffects:
    chart = analyse_game(_RULES).chart
    betting = [chart_evs(shoe, _RULES, [chart])[0] for shoe in _each_card_removed(_DECK)]
    behind_an_ace = _each_card_removed(minus(_DECK, [ACE]))
    insurance = [insurance_ev(shoe) for shoe in behind_an_ace]
    return RemovalEffects(
        _removal(betting, 1),
        _removal(insurance, chance_of([ACE], _DECK)),
        [play for up in UPCARDS for play in _plays(up)],
    )


def _each_card_removed(shoe: Composition) -> list[Composition]:
    """The shoe itself comes first."""
    return [shoe, *(minus(shoe, [points]) for points in POINTS)]


def _removal(values: Sequence[float], frequency: float) -> Removal:
    return Removal(values[0], tuple(value - values[0] for value in values[1:]), frequency)


def _plays(up: int) -> Iterator[Removal]:
    rest = minus(_DECK, [up])
    calculators = [Calculator(shoe, up, _RULES) for shoe in _each_card_removed(rest)]
    drawn = three_card_stiffs({start: calculators[0].evs(start) for start in STARTS}, rest)
    for row, action in _PLAYS.items():
        dealt = dealt_in(row, rest)
        evs = [mean_evs(dealt, {hand: each.evs(hand) for hand in dealt}) for each in calculators]
        chances = (chance for hand, chance in (dealt | drawn).items() if total_row(hand) == row)
        frequency = chance_of([up], _DECK) * sum(chances)
        yield _removal([each[action] - each[Action.HIT] for each in evs], frequency)
