"""The rules that differ from one table to the next."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction


class Doubling(Enum):
    """Which two-card hands may double: any, or these hard totals."""

    ANY = None
    NINE_TO_ELEVEN = (9, 10, 11)
    TEN_OR_ELEVEN = (10, 11)


@dataclass(frozen=True, slots=True)
class Rules:
    decks: int = 6
    hits_soft_17: bool = False
    doubling: Doubling = Doubling.ANY
    double_after_split: bool = True
    most_hands: int = 4
    resplit_aces: bool = False
    surrender: bool = False  # late
    peek: bool = True  # otherwise the dealer takes no hole card
    blackjack_pays: Fraction = Fraction(3, 2)
    penetration: int = 75  # percent of the shoe in front of the cut card
