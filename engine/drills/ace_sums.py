"""Sums in allowing for the aces, which the bet drill sets a player who bets by a side count."""

from dataclasses import dataclass, replace

from engine.blackjack.cards import DECK_SIZE, Suit
from engine.blackjack.cut import cut_at
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.counting.tracker import Count, Position
from engine.counting.true_count import TrueCountMethod
from engine.drills.context import DrillContext
from engine.drills.trays import HALF_DECK
from engine.wording.phrases import decks_left, plural
from engine.wording.readings import ace_allowance

_EXTRA_ACES = (-2, -1, -1, 0, 1, 1, 2)  # the nearest come most often
_MOST_POINTS_A_CARD = 0.4  # a running count seldom moves faster, over all the cards dealt


@dataclass(frozen=True, slots=True)
class AceSum:
    """What a player holds in their head before a bet, and the count that they should make of it."""

    position: Position
    system: System
    decks: int
    method: TrueCountMethod

    @property
    def count_to_bet_by(self) -> Count:
        adjusted = self.position.adjusted_for_aces(self.system, self.decks)
        return adjusted.count(self.system, self.decks, self.method)

    def as_given(self) -> str:
        """States the sum, as in `Running count +6, 1.5 decks left, 1 of 8 aces seen`."""
        position = self.position
        return (
            f"Running count {format_count(position.running)}, "
            f"{plural(position.unseen / DECK_SIZE, 'deck')} left, "
            f"{position.aces} of {self.decks * len(Suit)} aces seen"
        )

    def working(self) -> str:
        """Does the sum, in a few sentences."""
        position = self.position
        count = self.count_to_bet_by
        aces_left = self.decks * len(Suit) - position.aces
        allowance = ace_allowance(self.system, self.decks, position)
        on_aces = (
            f"{plural(aces_left, 'ace')} left, {self.system.aces_expected(position.unseen)} "
            f"expected. With {allowance}, the count for bets is {format_count(count.running)}."
        )
        if count.true is None:
            return on_aces
        surplus = format_count(count.running - self.system.zero(self.decks))
        divisor = decks_left(self.method, position.unseen)
        return f"{on_aces} Then {surplus} over {divisor} is a true {format_count(count.true)}."


def ace_sum_near(
    count: int, system: System, method: TrueCountMethod, context: DrillContext
) -> AceSum:
    """Makes up a sum whose count to bet by is this one, or as near as its decks left allow."""
    decks = context.rules.decks
    unseen = _cards_left(count, system, method, context)
    aces_in_shoe = decks * len(Suit)
    expected_seen = aces_in_shoe - system.aces_expected(unseen)
    likely_seen = [expected_seen - extra for extra in _EXTRA_ACES]
    aces = context.random.choice([seen for seen in likely_seen if 0 <= seen <= aces_in_shoe])
    position = Position(running=0, aces=aces, unseen=unseen)

    # The running counts that could give this count lie within one true count of the exact one.
    exact: float = count
    if system.balanced:
        exact = system.zero(decks) + count * unseen / DECK_SIZE
    middle = round(exact - position.adjusted_for_aces(system, decks).running)
    sums = [
        AceSum(replace(position, running=running), system, decks, method)
        for running in range(middle - decks, middle + decks + 1)
    ]
    context.random.shuffle(sums)  # so that any of those that are as near may be chosen
    return min(sums, key=lambda ace_sum: abs(ace_sum.count_to_bet_by.working - count))


def _cards_left(count: int, system: System, method: TrueCountMethod, context: DrillContext) -> int:
    """Picks a depth that the player can judge, and by which the count could have got so far."""
    decks = context.rules.decks
    shoe_size = decks * DECK_SIZE
    deepest = min(cut_at(context.rules), shoe_size - method.step)
    depths = list(range(method.step, deepest + 1, method.step)) or [HALF_DECK]

    def is_deep_enough(dealt: int) -> bool:
        if system.balanced:
            points = count * (shoe_size - dealt) / DECK_SIZE
        else:
            points = count - system.initial_count(decks)
        return abs(points) <= dealt * _MOST_POINTS_A_CARD

    likely_depths = list(filter(is_deep_enough, depths)) or depths[-1:]
    return shoe_size - context.random.choice(likely_depths)
