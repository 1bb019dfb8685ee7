"""What happens in a round, in the order that someone at the table would see it."""

from dataclasses import dataclass

from engine.blackjack.cards import Card
from engine.blackjack.hand import Action


@dataclass(frozen=True, slots=True)
class Shown:
    """A card turns face up. The dealer's hole card is shown only when it is turned over."""

    card: Card
    seat: int | None  # None is the dealer


@dataclass(frozen=True, slots=True)
class Acted:
    seat: int
    hand: int
    action: Action


@dataclass(frozen=True, slots=True)
class CutCardOut:
    """This round is the shoe's last."""


@dataclass(frozen=True, slots=True)
class Shuffled:
    mid_round: bool  # the shoe ran out, and play goes on with the discards


@dataclass(frozen=True, slots=True)
class Settled:
    """The round is over, and every seat's net is final."""


RoundEvent = Shown | Acted | CutCardOut | Shuffled | Settled
