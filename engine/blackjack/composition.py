"""A shoe as the number of cards of each value, aces first."""

from collections.abc import Iterable

from engine.blackjack.cards import POINTS, TEN, letter
from engine.errors import BadInput

# The numbers are whole, except in the average shoe for a count.
Composition = tuple[float, ...]

_ONE_DECK = (4, 4, 4, 4, 4, 4, 4, 4, 4, 16)


def full_shoe(decks: int) -> Composition:
    """Returns the composition of a shoe from which nothing has been dealt."""
    return tuple(decks * cards for cards in _ONE_DECK)


def composition_of(cards: Iterable[int]) -> Composition:
    """Counts how many of these cards, given by their points, have each value."""
    listed = list(cards)
    return tuple(listed.count(points) for points in POINTS)


def plus(shoe: Composition, cards: Iterable[int]) -> Composition:
    """Returns the shoe with these cards put back."""
    return tuple(had + more for had, more in zip(shoe, composition_of(cards), strict=True))


def minus(shoe: Composition, cards: Iterable[int]) -> Composition:
    """Returns the shoe with these cards taken out."""
    return tuple(had - gone for had, gone in zip(shoe, composition_of(cards), strict=True))


def chance_of(cards: Iterable[int], shoe: Composition) -> float:
    """Returns the chance of drawing these cards, in this order."""
    chance = 1.0
    left = list(shoe)
    for points in cards:
        chance *= left[points - 1] / sum(left)
        left[points - 1] -= 1
    return chance


def insurance_ev(unseen: Composition) -> float:
    """Returns what insurance wins on average, as a share of the hand's bet.

    Insurance stakes half of the bet at 2 to 1. There is a single division, so that the result is
    exactly 0 when a third of the cards are tens.
    """
    tens = unseen[TEN - 1]
    cards = sum(unseen)
    return (3 * tens - cards) / (2 * cards)


def check_fits(cards: Composition, decks: int) -> None:
    """Raises `BadInput` if a shoe of this many decks could not hold these cards."""
    for points, wanted, held in zip(POINTS, cards, full_shoe(decks), strict=True):
        if wanted > held:
            shoe = "one deck holds" if decks == 1 else f"{decks} decks hold"
            raise BadInput(
                f"That makes {wanted:g} of the rank {letter(points)}, but {shoe} {held}."
            )
