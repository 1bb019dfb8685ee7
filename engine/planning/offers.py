"""What is worth trying in the best game, beside what was asked for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.analysis.index_sets import is_chart_alone
from engine.blackjack.cards import DECK_SIZE, QUARTER_DECK
from engine.blackjack.cut import LEAST_PERCENT, WHOLE_SHOE, cut_at
from engine.blackjack.rules import Rules
from engine.counting.ramp import MOST_HANDS
from engine.counting.scale import Scale
from engine.planning.plan import Extra
from engine.planning.trip import CasinoGame, Trip
from engine.players.drill_settings import AceCount
from engine.strategy.indices import Source

_USUAL_EXIT = -2  # in Hi-Lo's true count
_STEPS_OF_THE_CUT = (-2, -1, 1, 2)
MOST_OTHER_CUTS = len(_STEPS_OF_THE_CUT)
_CARDS_A_STEP_BY_DECKS = {1: 5, 2: 8, 3: QUARTER_DECK}  # a shoe's is half a deck


@dataclass(frozen=True, slots=True)
class Idea:
    """A trip with one thing more, and the value of the option that asks for that."""

    extra: Extra
    value: str
    trip: Trip


def ideas_for(trip: Trip, game: CasinoGame, *, first_edge: float | None) -> Iterator[Idea]:
    """Yields each thing that the trip does without. The counter's edge begins at `first_edge`."""
    system = trip.system
    if is_chart_alone(trip.indices):
        yield Idea(Extra.INDICES, Source.I18, replace(trip, indices=Source.I18))
    if trip.most_hands == 1 and game.has_a_spare_seat:
        yield Idea(Extra.SECOND_HAND, str(MOST_HANDS), replace(trip, most_hands=MOST_HANDS))
    # A running count drifts upward, so no one value of it means a cold shoe.
    if trip.leave_at is None and system.balanced:
        exit_count = min(round(_USUAL_EXIT * Scale.of(system, game.rules.decks).hi_lo_point), -1)
        if trip.enter_at is None or trip.enter_at > exit_count:
            yield Idea(Extra.LEAVING, str(exit_count), replace(trip, leave_at=exit_count))
    if trip.enter_at is None and game.allows_entry and first_edge is not None:
        yield Idea(Extra.BACK_COUNTING, f"{first_edge:g}", replace(trip, enter_at=first_edge))
    if system.ace_weight and not trip.bets_by_aces:
        yield Idea(Extra.ACES, AceCount.BETS, replace(trip, bets_by_aces=True))


def other_cuts(rules: Rules) -> list[int]:
    """Lists how many cards a dealer might deal, who cuts a little shallower or deeper than this."""
    size = rules.decks * DECK_SIZE
    step = _CARDS_A_STEP_BY_DECKS.get(rules.decks, DECK_SIZE // 2)
    fewest = size * LEAST_PERCENT // WHOLE_SHOE
    own = cut_at(rules)
    cuts = {max(own + steps * step, fewest) for steps in _STEPS_OF_THE_CUT}
    return sorted(cards for cards in cuts if cards != own and cards <= size - step)
