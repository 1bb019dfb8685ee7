"""A shoe as the number of cards of each value, aces first."""

from collections.abc import Iterable

from engine.blackjack.cards import POINTS, TEN, letter
from engine.errors import BadInput

# Whole numbers, except in the average shoe for a count.
Composition = tuple[float, ...]


def full_shoe(decks: int) -> Composition:
    return tuple(decks * (16 if points == TEN else 4) for points in POINTS)


def composition_of(cards: Iterable[int]) -> Composition:
    listed = list(cards)
    return tuple(listed.count(points) for points in POINTS)


def plus(shoe: Composition, cards: Iterable[int]) -> Composition:
    return tuple(had + more for had, more in zip(shoe, composition_of(cards), strict=True))


def minus(shoe: Composition, cards: Iterable[int]) -> Composition:
    return tuple(had - gone for had, gone in zip(shoe, composition_of(cards), strict=True))


def chance_of(cards: Iterable[int], shoe: Composition) -> float:
    """Of drawing these cards, in this order."""
    chance, left = 1.0, list(shoe)
    for points in cards:
        chance *= left[points - 1] / sum(left)
        left[points - 1] -= 1
    return chance


def insurance_ev(unseen: Composition) -> float:
    """In first bets. Exactly 0 when a third of the cards are tens."""
    return (3 * unseen[TEN - 1] - sum(unseen)) / (2 * sum(unseen))


def check_fits(cards: Composition, decks: int) -> None:
    for points, wanted, held in zip(POINTS, cards, full_shoe(decks), strict=True):
        if wanted > held:
            shoe = "one deck holds" if decks == 1 else f"{decks} decks hold"
            raise BadInput(
                f"That makes {wanted:g} of the rank {letter(points)}, but {shoe} {held}."
            )
