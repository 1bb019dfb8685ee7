"""Effects of removal: how an EV moves when one card leaves the deck.

They are measured in the one-deck game by which counting systems are rated.
"""

from collections.abc import Iterator, Sequence

from engine.analysis.jobs import Removal, RemovalEffects
from engine.analysis.starting_hands import STARTS, by_shoe, dealt_in, mean_evs, three_card_stiffs
from engine.blackjack.cards import ACE, POINTS, UPCARDS
from engine.blackjack.composition import Composition, chance_of, full_shoe, insurance_ev, minus
from engine.blackjack.hand import Action
from engine.blackjack.rules import Rules
from engine.kernels.calculator import Calculator
from engine.kernels.game import analyse_game, chart_evs
from engine.strategy.chart import Kind, Row, total_row

_RULES = Rules(decks=1, double_after_split=False)
_DECK = full_shoe(1)
# The plays that a system is rated on, by hard total. Each is weighed against hitting.
_PLAYS = {
    10: Action.DOUBLE,
    11: Action.DOUBLE,
    12: Action.STAND,
    13: Action.STAND,
    14: Action.STAND,
    15: Action.STAND,
    16: Action.STAND,
}


def removal_effects() -> RemovalEffects:
    """Measures the effects of removal on a round's EV, on insurance, and on each rated play."""
    chart = analyse_game(_RULES).chart
    round_evs = [chart_evs(shoe, _RULES, [chart])[0] for shoe in _whole_then_each_removed(_DECK)]
    behind_an_ace = minus(_DECK, [ACE])
    insurance_evs = [insurance_ev(shoe) for shoe in _whole_then_each_removed(behind_an_ace)]
    return RemovalEffects(
        betting=_removal(round_evs, frequency=1),
        insurance=_removal(insurance_evs, frequency=chance_of([ACE], _DECK)),
        plays=[play for up in UPCARDS for play in _plays_against(up)],
    )


def _whole_then_each_removed(shoe: Composition) -> list[Composition]:
    """Returns the shoe itself, then the shoe less one ace, less one 2, and so on."""
    return [shoe, *(minus(shoe, [points]) for points in POINTS)]


def _removal(values: Sequence[float], frequency: float) -> Removal:
    """Makes a Removal of one value for each of the shoes of `_whole_then_each_removed`."""
    whole, *with_one_removed = values
    effects = tuple(value - whole for value in with_one_removed)
    return Removal(value=whole, effects=effects, frequency=frequency)


def _plays_against(up: int) -> Iterator[Removal]:
    """Yields the effects on how much each rated play gains over hitting."""
    rest = minus(_DECK, [up])
    off_the_top = Calculator([rest], up, _RULES)
    stiffs = three_card_stiffs({start: off_the_top.evs(start)[0] for start in STARTS}, rest)
    calculator = Calculator(_whole_then_each_removed(rest), up, _RULES)
    for total, action in _PLAYS.items():
        row = Row(Kind.HARD, total)
        dealt = dealt_in(row, rest)
        gains = []
        for evs_by_hand in by_shoe({hand: calculator.evs(hand) for hand in dealt}):
            evs = mean_evs(dealt, evs_by_hand)
            gains.append(evs[action] - evs[Action.HIT])
        # Three-card hands count towards how often the play comes up, but not towards its gain.
        hands = dealt | stiffs
        chance_of_total = sum(chance for hand, chance in hands.items() if total_row(hand) == row)
        yield _removal(gains, frequency=chance_of([up], _DECK) * chance_of_total)
