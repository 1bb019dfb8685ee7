"""Chooses the shoes that a table deals: fair ones, or for practice ones whose count runs high.

A chosen shoe is not arranged. It is the best of many honest shuffles, so it holds the right cards
and can be counted like any other. It is judged by Hi-Lo, with which every useful system agrees.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from random import Random

from engine.blackjack.cards import DECK, DECK_SIZE, Card
from engine.blackjack.notation import TypedCard
from engine.blackjack.rules import Rules
from engine.blackjack.shoe import cut_at, shuffled
from engine.counting.catalog import HI_LO

_SHUFFLES_FOR_A_HOT_SHOE = 40
_SHUFFLES_FOR_A_SWINGING_SHOE = 150
_CARDS_BETWEEN_READINGS = 6
# True counts: from the first a ramp bets big, and from the second the indices say to hit.
_HIGH = 3
_LOW = -2
_LOW_READINGS_WEIGHT = 2  # half as many low counts as high ones will do

_TAGS = {card: HI_LO.tag(card) for card in DECK}


class ShoeKind(Enum):
    """What a shoe is chosen for."""

    FAIR = auto()  # nothing: it is the first shuffle
    HOT = auto()  # high counts
    SWINGING = auto()  # both high counts and low


def new_shoe(
    rules: Rules, kind: ShoeKind, random: Random, stack: Sequence[TypedCard] = ()
) -> list[Card]:
    """Shuffles a shoe of this kind, with the cards of `stack` on top.

    The stack is taken out of a real shoe, so a count of it is still right.
    """
    rest = shuffled(rules.decks, random)
    top = _take_out(stack, rest)

    def shuffle() -> list[Card]:
        random.shuffle(rest)
        return top + rest

    def best_of(shuffles: int, merit: Callable[[Sequence[float]], int]) -> list[Card]:
        shoes = (shuffle() for _ in range(shuffles))
        return max(shoes, key=lambda shoe: merit(_true_counts(shoe, rules)))

    match kind:
        case ShoeKind.FAIR:
            return shuffle()
        case ShoeKind.HOT:
            return best_of(_SHUFFLES_FOR_A_HOT_SHOE, _high_readings)
        case ShoeKind.SWINGING:
            return best_of(_SHUFFLES_FOR_A_SWINGING_SHOE, _swing)


def _true_counts(shoe: Sequence[Card], rules: Rules) -> list[float]:
    """Reads the true count every few cards, as far as the cut card."""
    running = 0.0
    true_counts = []
    for dealt in range(_CARDS_BETWEEN_READINGS, cut_at(rules), _CARDS_BETWEEN_READINGS):
        running += sum(_TAGS[card] for card in shoe[dealt - _CARDS_BETWEEN_READINGS : dealt])
        true_counts.append(running * DECK_SIZE / (len(shoe) - dealt))
    return true_counts


def _high_readings(true_counts: Sequence[float]) -> int:
    return len([count for count in true_counts if count >= _HIGH])


def _swing(true_counts: Sequence[float]) -> int:
    """How much a shoe has of whichever it has less of: high counts, or low."""
    low_readings = len([count for count in true_counts if count <= _LOW])
    return min(_high_readings(true_counts), _LOW_READINGS_WEIGHT * low_readings)


def _take_out(stack: Sequence[TypedCard], cards: list[Card]) -> list[Card]:
    """Removes the stack's cards from `cards`, and gives them in the stack's order."""
    # Cards with a suit are taken first, or one without might take their card.
    with_suit = [place for place, wanted in enumerate(stack) if wanted.suit]
    without_suit = [place for place, wanted in enumerate(stack) if not wanted.suit]
    taken = {}
    for place in with_suit + without_suit:
        taken[place] = _card_for(stack[place], cards)
        cards.remove(taken[place])
    return [taken[place] for place in sorted(taken)]


def _card_for(wanted: TypedCard, cards: Sequence[Card]) -> Card:
    """Finds the first of `cards` that is the one wanted, or else the first of the same value."""
    for card in cards:
        if card.rank is wanted.rank and wanted.suit in (None, card.suit):
            return card
    # A stack may hold more tens than the shoe has of that one rank.
    return next(card for card in cards if card.rank.points == wanted.rank.points)
