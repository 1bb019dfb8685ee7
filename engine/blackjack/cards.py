"""Playing cards."""

from dataclasses import dataclass
from enum import StrEnum


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"

    @property
    def label(self) -> str:
        """As printed in a card's corner."""
        return "10" if self is Rank.TEN else self.value


class Suit(StrEnum):
    SPADES = "s"
    HEARTS = "h"
    DIAMONDS = "d"
    CLUBS = "c"

    @property
    def symbol(self) -> str:
        return _SYMBOLS[self]

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


_SYMBOLS = dict(zip(Suit, "♠♥♦♣", strict=True))


@dataclass(frozen=True, slots=True)
class Card:
    rank: Rank
    suit: Suit

    @property
    def code(self) -> str:
        """The stored form: `Th`."""
        return f"{self.rank}{self.suit}"

    def __str__(self) -> str:
        # U+FE0F asks for the coloured emoji, which tells red from black.
        return f"{self.rank.label}{self.suit.symbol}\ufe0f"


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
DECK_SIZE = len(DECK)
