"""Chooses the shoes that a table deals: fair ones, or for practice ones whose count runs high.

A chosen shoe is not arranged. It is the best of many honest shuffles, so it holds the right cards
and can be counted like any other. It is judged by Hi-Lo, with which every useful system agrees.
"""

import math
from collections.abc import Callable, Sequence
from enum import Enum, auto
from random import Random
from statistics import fmean

from engine.blackjack.cards import DECK, DECK_SIZE, Card
from engine.blackjack.cut import cut_at
from engine.blackjack.notation import TypedCard
from engine.blackjack.rules import Rules
from engine.blackjack.shoe import shuffled
from engine.counting.catalog import HI_LO

_SHUFFLES_TO_TRY = 100
_MOST_TRIES_AT_A_SWING = 8
_SHARE_THAT_MAKES_A_SWING = 0.1
_CARDS_BETWEEN_READINGS = 6
_SHARE_BEFORE_THE_TURN = 0.55
# True counts.
_LOW = -2  # the indices say to hit
_HIGH = 3  # a ramp bets big
_VERY_HIGH = 5  # it is near its top

_TAGS = {card: HI_LO.tag(card) for card in DECK}

# Scores a shoe by its true counts.
Merit = Callable[[Sequence[float]], float]


class ShoeKind(Enum):
    """What a shoe is chosen for."""

    FAIR = auto()  # nothing: it is the first shuffle
    HOT = auto()  # high counts
    SWINGING = auto()  # low counts, and then very high ones


def new_shoe(
    rules: Rules, kind: ShoeKind, random: Random, stack: Sequence[TypedCard] = ()
) -> list[Card]:
    """Shuffles a shoe of this kind, with the cards of `stack` on top.

    The stack is taken out of a real shoe, so a count of it is still right.
    """
    rest = shuffled(rules.decks, random)
    top = _take_out(stack, rest)

    random.shuffle(rest)
    shoe = top + rest
    match kind:
        case ShoeKind.FAIR:
            return shoe
        case ShoeKind.HOT:
            return _best_reshuffle(shoe, _share_high, random, start=len(top), end=cut_at(rules))
        case ShoeKind.SWINGING:
            return _swinging(shoe, random, start=len(top), end=cut_at(rules))


def _swinging(shoe: list[Card], random: Random, *, start: int, end: int) -> list[Card]:
    """Reshuffles a shoe to go low and then very high. Few do both, so it is chosen in two parts."""
    turn = max(round(end * _SHARE_BEFORE_THE_TURN), start)
    for _ in range(_MOST_TRIES_AT_A_SWING):
        shoe = _best_reshuffle(shoe, _recovery_from_a_low, random, start=start, end=turn)
        shoe = _best_reshuffle(shoe, _share_very_high, random, start=turn, end=end)
        true_counts = _true_counts(shoe, end)
        if min(_share_low(true_counts), _share_very_high(true_counts)) >= _SHARE_THAT_MAKES_A_SWING:
            break
    return shoe


def _best_reshuffle(
    shoe: list[Card], merit: Merit, random: Random, *, start: int, end: int
) -> list[Card]:
    """Reshuffles the cards from `start` on many times, and judges each by its counts to `end`."""
    kept = shoe[:start]
    others = shoe[start:]
    shuffles = (kept + random.sample(others, len(others)) for _ in range(_SHUFFLES_TO_TRY))
    return max(shuffles, key=lambda cards: merit(_true_counts(cards, end)))


def _true_counts(shoe: Sequence[Card], end: int) -> list[float]:
    """Reads the true count every few cards, until `end` of them have been dealt."""
    running = 0.0
    true_counts = []
    for dealt in range(_CARDS_BETWEEN_READINGS, end, _CARDS_BETWEEN_READINGS):
        running += sum(_TAGS[card] for card in shoe[dealt - _CARDS_BETWEEN_READINGS : dealt])
        true_counts.append(running * DECK_SIZE / (len(shoe) - dealt))
    return true_counts


def _share_high(true_counts: Sequence[float]) -> float:
    return fmean(count >= _HIGH for count in true_counts)


def _share_very_high(true_counts: Sequence[float]) -> float:
    return fmean(count >= _VERY_HIGH for count in true_counts)


def _recovery_from_a_low(true_counts: Sequence[float]) -> float:
    """The count that a shoe has come back to, if it has been low for long enough."""
    if _share_low(true_counts) * _SHARE_BEFORE_THE_TURN < _SHARE_THAT_MAKES_A_SWING:
        return -math.inf
    return true_counts[-1]


def _share_low(true_counts: Sequence[float]) -> float:
    return fmean(count <= _LOW for count in true_counts)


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
