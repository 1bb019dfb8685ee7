"""Playing cards, and the ways in which they are written."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

# Strategy knows a card only by its points, from ACE to TEN.
ACE = 1
TEN = 10
POINTS = range(ACE, TEN + 1)
UPCARDS = (*POINTS[1:], ACE)  # in a chart's order


def printed(points: int) -> str:
    """Writes points with a ten as `10`, which a beginner reads more easily than `T`."""
    return "A" if points == ACE else str(points)


def letter(points: int) -> str:
    """Writes points as one character, with a ten as `T`."""
    return "A23456789T"[points - 1]


class Rank(StrEnum):
    """A card's rank. Its value is the character that is stored."""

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
        """The rank as it is printed in a card's corner."""
        return "10" if self is Rank.TEN else self.value

    @property
    def points(self) -> int:
        """What the rank is worth. An ace is 1 here; a hand's total decides when it is 11."""
        return _POINTS[self]


_POINTS = {rank: min(number, TEN) for number, rank in enumerate(Rank, start=1)}


class Suit(StrEnum):
    """A card's suit. Its value is the character that is stored."""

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
    """One playing card. Its copies in other decks are equal to it."""

    rank: Rank
    suit: Suit

    @property
    def code(self) -> str:
        """The card as it is stored, such as `Th`."""
        return f"{self.rank}{self.suit}"

    @classmethod
    def from_code(cls, code: str) -> "Card":
        return cls(rank=Rank(code[0]), suit=Suit(code[1]))

    def __str__(self) -> str:
        # U+FE0F asks for the coloured emoji, which tells red from black.
        return f"{self.rank.label}{self.suit.symbol}\ufe0f"


def codes(cards: Iterable[Card]) -> str:
    """Writes cards as they are stored, such as `Th 2s`."""
    return " ".join(card.code for card in cards)


DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
DECK_SIZE = len(DECK)
QUARTER_DECK = DECK_SIZE // 4
