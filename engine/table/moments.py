"""A round as it looked at one instant, so that it can be shown later, card by card."""

from dataclasses import dataclass, replace

from engine.blackjack.cards import Card
from engine.blackjack.round import Round, Turn
from engine.blackjack.seat import Hand, Seat


@dataclass(frozen=True, slots=True, kw_only=True)
class Moment:
    """A copy of what lay on the table. Its hands have results only if the round was settled."""

    seats: tuple[Seat, ...]
    dealer: tuple[Card, ...]  # face up
    has_hole_card: bool  # face down
    turn: Turn | None
    events: int  # how much of the shoe's history had been seen

    @classmethod
    def of(cls, game: Round, events: int) -> "Moment":
        return cls(
            seats=tuple(_copy_of(seat) for seat in game.seats),
            dealer=tuple(game.dealer),
            has_hole_card=game.has_hole_card,
            turn=game.turn,
            events=events,
        )

    @property
    def is_settled(self) -> bool:
        return self.seats[0].hands[0].result is not None

    def hand_at(self, turn: Turn) -> Hand:
        return self.seats[turn.seat].hands[turn.hand]


def _copy_of(seat: Seat) -> Seat:
    return replace(seat, hands=[replace(hand, cards=list(hand.cards)) for hand in seat.hands])
