"""The rules that differ from one table to the next."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction


class Doubling(Enum):
    """The two-card hands that may double: any, or only these hard totals."""

    ANY = None
    NINE_TO_ELEVEN = (9, 10, 11)
    TEN_OR_ELEVEN = (10, 11)


@dataclass(frozen=True, slots=True)
class Rules:
    """One game's rules. Each field has a declaration in `rulebook`, which names and words it."""

    decks: int = 6
    hits_soft_17: bool = False
    doubling: Doubling = Doubling.ANY
    double_after_split: bool = True
    most_hands: int = 4  # that one seat may split to
    resplit_aces: bool = False
    surrender: bool = False  # late, after the dealer has checked for blackjack
    peek: bool = True  # otherwise the dealer takes no hole card
    blackjack_pays: Fraction = Fraction(3, 2)
    penetration: int = 75  # percent of the shoe in front of the cut card
