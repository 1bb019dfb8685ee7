"""The rules that differ from one table to the next."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction


class Doubling(Enum):
    """The two-card hands that may double: any, or only these hard totals."""

    ANY = None
    NINE_TO_ELEVEN = (9, 10, 11)
    TEN_OR_ELEVEN = (10, 11)


class Surrender(Enum):
    """When a hand may be given up for half its bet.

    An early surrender saves that half even from a dealer's blackjack, and a late one does not.
    """

    NONE = auto()
    LATE = auto()
    EARLY_BUT_NONE_AGAINST_AN_ACE = auto()
    EARLY_BUT_LATE_AGAINST_AN_ACE = auto()
    EARLY = auto()


class HoleCard(Enum):
    """When the dealer's second card is dealt, and so what a dealer's blackjack takes."""

    PEEK = auto()  # it is checked before anyone plays
    NONE = auto()  # it comes after the play, and a blackjack takes doubles and splits too
    ORIGINAL_BETS_ONLY = auto()  # it comes after the play, but takes only each seat's first bet


@dataclass(frozen=True, slots=True)
class Rules:
    """One game's rules. Each field has a declaration in `rulebook`, which names and words it."""

    decks: int = 6
    hits_soft_17: bool = False
    doubling: Doubling = Doubling.ANY
    double_after_split: bool = True
    most_hands: int = 4  # that one seat may split to
    hit_split_aces: bool = False  # though they may never double
    resplit_aces: bool = False
    surrender: Surrender = Surrender.NONE
    hole_card: HoleCard = HoleCard.PEEK
    blackjack_pays: Fraction = Fraction(3, 2)
    # The percentage of the shoe in front of the cut card. It is whole wherever that can be.
    penetration: int | Fraction = 75

    @property
    def peek(self) -> bool:
        """Whether the dealer takes a hole card, and checks it for blackjack before the play."""
        return self.hole_card is HoleCard.PEEK

    @property
    def has_surrender(self) -> bool:
        """Whether surrender of any kind is offered, against any upcard at all."""
        return self.surrender is not Surrender.NONE
