"""A player's answer to the call for bets."""

from dataclasses import dataclass

from engine.blackjack.seat import CHIP
from engine.counting.one_bet import LEAVE, amount_and_hands
from engine.text import read_number

SIT_OUT = 0  # the bet of a player who lets a round go by


@dataclass(frozen=True, slots=True)
class Wager:
    """A bet on one spot or two, sitting a round out, or leaving the shoe.

    As a string, which is how it is stored, it is `40`, `2x40`, `0` or `leave`.
    """

    bet: int  # on each spot
    spots: int | None = None  # None is as many as the player usually has
    leaves: bool = False

    @classmethod
    def read(cls, text: str) -> "Wager":
        """Reads whole chips, such as `50`, `$50`, `1,000` or `2x40`. Raises ValueError."""
        amount, spots = amount_and_hands(text)
        chips = read_number(amount.removesuffix("chips"))
        if chips < 0 or not chips.is_integer():
            raise ValueError(text)
        if chips == SIT_OUT:
            return SITTING_OUT
        return cls(int(chips) * CHIP, spots)

    @classmethod
    def from_stored(cls, text: str) -> "Wager":
        return LEAVING if text == LEAVE else cls.read(text)

    def __str__(self) -> str:
        if self.leaves:
            return LEAVE
        chips = self.bet // CHIP
        return str(chips) if self.spots is None else f"{self.spots}x{chips}"


SITTING_OUT = Wager(SIT_OUT)
LEAVING = Wager(SIT_OUT, leaves=True)
