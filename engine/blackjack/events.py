"""What a counter must notice in a round, in the order that someone at the table would see it."""

from dataclasses import dataclass

from engine.blackjack.cards import Card


@dataclass(frozen=True, slots=True)
class Shown:
    """A card turns face up. The dealer's hole card is shown only when it is turned over."""

    card: Card
    seat: int | None  # None is the dealer


@dataclass(frozen=True, slots=True)
class CutCardOut:
    """The cut card comes out, so this round is the shoe's last."""


@dataclass(frozen=True, slots=True)
class Shuffled:
    """The cards are shuffled, so every count starts again."""

    mid_round: bool  # the shoe ran out, and play goes on with the discards


RoundEvent = Shown | CutCardOut | Shuffled
