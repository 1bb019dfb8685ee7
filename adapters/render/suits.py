"""Draws the four suit symbols."""

from adapters.render.palette import BLACK, RED, Colour
from adapters.render.pen import Pen
from engine.blackjack.cards import Suit

# The right half of each symbol, which is 20 units tall and centred on the origin.
_STEM = "M0,1 L0.7,1 Q0.8,8 4,10 L0,10 Z"
_RIGHT_HALVES = {
    Suit.SPADES: "M0,-10 C2.5,-5.5 8.6,-2.6 8.6,2.2 C8.6,7.2 2,8 0,3 Z" + _STEM,
    Suit.HEARTS: "M0,-5 C1.4,-11.4 9,-10.6 9,-4.2 C9,0.6 3,4.4 0,10 Z",
    Suit.DIAMONDS: "M0,-10.4 Q3.4,-4.6 8,0 Q3.4,4.6 0,10.4 Z",
    Suit.CLUBS: (
        "M0,-10 C4.6,-10 6,-4.6 2,-1.4 C5.4,-4 9.2,-1.6 9.2,2 C9.2,7.2 2.4,8 0,2.6 Z" + _STEM
    ),
}
_HEIGHT = 20


def ink_of(suit: Suit) -> Colour:
    return RED if suit.is_red else BLACK


def draw_suit(pen: Pen, suit: Suit, *, height: float, colour: Colour | None = None) -> None:
    """Draws a suit's symbol, centred on the pen's origin, in the suit's own ink by default."""
    for side in pen.scaled(height / _HEIGHT).both_sides():
        side.fill(_RIGHT_HALVES[suit], colour or ink_of(suit))
