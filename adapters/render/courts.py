"""Draws the jack, queen and king. Each is drawn from the waist up, then again upside down.

The origin is the centre of a card 100 units wide and 140 tall. A figure is painted from back to
front, and whatever is symmetrical is given as its right half, to be drawn on both sides.
"""

from adapters.render.palette import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    PAPER,
    RED,
    SILVER,
    SKIN,
    Colour,
)
from adapters.render.pen import Pen
from adapters.render.suits import draw_suit, ink_of
from engine.blackjack.cards import Card, Rank

# The frame is stepped, to leave room for the rank and suit in two of the corners.
_FRAME = "M-23,-65 L45,-65 45,19 23,19 23,65 -45,65 -45,-19 -23,-19 Z"
_BELT = "M-38,-2 L38,-2 38,2 -38,2 Z"
_HEAD = "M-9.5,-45 L9.5,-45 C11,-32 7,-23.5 0,-23 C-7,-23.5 -11,-32 -9.5,-45 Z"
_FIST_X = 33  # where a figure holds its sword, rose or halberd


def draw_court(pen: Pen, card: Card) -> None:
    """Draws the framed picture on a jack, queen or king."""
    draw_figure = {Rank.JACK: _jack, Rank.QUEEN: _queen, Rank.KING: _king}[card.rank]
    pen.fill(_FRAME, CREAM)
    pen.stroke(_FRAME, ink_of(card.suit))
    for end in pen.both_ends():
        # The robe repeats the suit's colour, so red and black show at a glance.
        if card.suit.is_red:
            draw_figure(end, robe=RED, lining=BLUE)
        else:
            draw_figure(end, robe=BLUE, lining=RED)
    # The two figures meet at a belt, whose buckle shows the suit.
    pen.shape(_BELT, GOLD)
    pen.outlined_dot(0, 0, radius=7.5, colour=PAPER)
    draw_suit(pen, card.suit, height=10.5)


def _king(pen: Pen, robe: Colour, lining: Colour) -> None:
    for side in pen.both_sides():
        # The robe and its lining.
        side.shape("M0,-27 L12,-26 C28,-22 36,-14 38,0 L0,0", robe)
        side.fill("M0,-24 L14,-24 9,0 0,0 Z", lining)
        # An ermine collar, with its black spots.
        side.shape("M10,-27 L21,-23.5 Q21,-10 16,0 L7,0 Q12,-12 10,-27 Z", PAPER)
        for x, y in ((16, -19), (15, -12.5), (13.4, -6.4)):
            side.at(x, y).fill("M0,-2 L1.2,1.4 0,2 -1.2,1.4 Z", BLACK)
        # Braid on the sleeve.
        side.stroke("M25,-17 Q27,-10 24.5,-4", GOLD, width=1.4)
        # Hair.
        side.shape("M8,-47 L12.5,-46 Q15.5,-38 15,-32 C20,-28 15,-22 9,-25 Z", SILVER)
    _head(pen)
    for side in pen.both_sides():
        # The beard, its strands, and the moustache.
        side.shape("M0,-27 Q7,-28 9.8,-35 C12.5,-24 7,-15 0,-10.5", SILVER)
        side.stroke("M6.4,-26 Q6,-20 3.6,-17 M2.2,-24 L1.4,-18", width=0.5)
        side.shape("M0,-31.6 C3,-33 5,-29.6 8.6,-30.4 C7,-26.4 2,-27.6 0,-29.8", PAPER)
    # The crown's cap, points and band.
    pen.shape("M-12,-49 C-15,-63 15,-63 12,-49 Z", robe)
    pen.shape("M-12,-47 L-17,-59 -7.5,-53 0,-61 7.5,-53 17,-59 12,-47 Z", GOLD)
    pen.shape("M-12.8,-49 L12.8,-49 12.2,-44 -12.2,-44 Z", GOLD)
    # A ball on each point, and jewels in the band.
    for x, y in ((-17, -59.5), (0, -61.6), (17, -59.5)):
        pen.outlined_dot(x, y, radius=1.9, colour=GOLD)
    for x in (-8, 0, 8):
        pen.dot(x, -46.5, radius=1.5, colour=lining)
    _sword(pen.at(_FIST_X, 0))


def _queen(pen: Pen, robe: Colour, lining: Colour) -> None:
    for side in pen.both_sides():
        # The robe, its lining and its braid.
        side.shape("M0,-22 L11,-21 C22,-23 34,-16 38,0 L0,0", robe)
        side.fill("M0,-20 L15,-20 8,0 0,0 Z", lining)
        side.stroke("M15,-18 L8.6,-1 M24,-16 Q27,-10 25.5,-4", GOLD, width=1.4)
        # Long hair, and its strands.
        side.shape(
            "M0,-52 C13,-52 16,-43 15.5,-35 C15,-29 22,-26 20,-19 "
            "C19,-14 21,-13 22,-11 C14,-8 10,-15 9,-21 L0,-22",
            GOLD,
        )
        side.stroke("M12.6,-38 C11,-28 18,-26 16,-15 M10,-28 Q14,-22 13,-17", BROWN, width=0.6)
        # The neck.
        side.shape("M0,-26 L3.6,-26 Q3.4,-21 11,-20 Q8,-11.5 0,-11", SKIN)
    # A pearl necklace, with a pendant.
    for x, y in ((-5.2, -19), (-2.9, -17.2), (2.9, -17.2), (5.2, -19)):
        pen.outlined_dot(x, y, radius=1.2, colour=PAPER)
    pen.outlined_dot(0, -15.8, radius=1.8, colour=robe)
    _head(pen)
    for side in pen.both_sides():
        # An eyelash, the lips, and the hair over the forehead.
        side.stroke("M6.4,-37.6 L7.8,-38.6", width=0.6)
        side.fill("M0,-28.8 Q1.2,-30 3.2,-28.4 Q1.8,-26.2 0,-26.4 Z", RED)
        side.shape("M0,-50 Q14,-49 11.4,-35 Q8,-43.5 0,-45.6", GOLD)
    # The crown, its band, and a pearl on each point.
    pen.shape(
        "M-9.5,-48 L-13,-56 -7.5,-53 -6,-59 -2.8,-54 0,-61 2.8,-54 6,-59 7.5,-53 13,-56 9.5,-48 "
        "Q0,-51 -9.5,-48",
        robe,
    )
    pen.stroke("M-8.6,-49.4 Q0,-52.2 8.6,-49.4", PAPER, width=1.2)
    for x, y in ((-13, -56.5), (-6, -59.5), (0, -61.6), (6, -59.5), (13, -56.5)):
        pen.outlined_dot(x, y, radius=1.6, colour=PAPER)
    _rose(pen.at(_FIST_X, 0))


def _jack(pen: Pen, robe: Colour, lining: Colour) -> None:
    for side in pen.both_sides():
        # The robe, and a gold front with chevrons.
        side.shape("M0,-24 L12,-23 C27,-22 36,-15 38,0 L0,0", robe)
        side.shape("M0,-23 L17,-22.4 15,0 0,0", GOLD)
        side.stroke("M0,-12 L14.4,-19 M0,-6.5 L14,-13.2 M0,-1 L13.6,-7.4", lining, width=2.4)
        # Stripes on the sleeve.
        side.stroke("M21.4,-18 L20.4,-4 M26,-16 L25.6,-4", PAPER, width=1.3)
        # Hair, and the collar.
        side.shape("M8,-47 L13,-45 Q14.5,-38 14,-34 C18,-30 14,-24.5 7,-27.5 Z", BROWN)
        side.shape("M0,-26 L6,-26.5 12.5,-21.5 5.5,-15.5 0,-20.5", PAPER)
    _head(pen)
    # The mouth.
    pen.stroke("M-2.8,-28.6 Q0,-27 2.8,-28.6", RED, width=1)
    # A feather, the cap in front of it, and the feather's quill.
    pen.shape("M2,-51 C3,-62 15,-65 25,-61 C20,-60 19,-53 8,-50 Z", PAPER)
    pen.shape("M-11,-44 C-25,-47 -19,-58 -5,-57.5 C6,-57 19,-52 12,-44 Z", robe)
    pen.stroke("M9,-55 Q13,-60.6 21,-61", width=0.5)
    # The cap's band and brooch.
    pen.shape("M-12,-47 Q0,-49.5 12.6,-47 L12,-42.6 Q0,-45 -11.4,-42.6 Z", lining)
    pen.outlined_dot(7.6, -48, radius=2.4, colour=GOLD)
    _halberd(pen.at(_FIST_X, 0))


def _head(pen: Pen) -> None:
    pen.shape(_HEAD, SKIN)
    for side in pen.both_sides():
        # The white of the eye, its pupil, then its lid and brow.
        side.fill("M2,-37 Q4.4,-39.4 6.8,-37.2 Q4.4,-35.2 2,-37", PAPER)
        side.dot(4.3, -37.1, radius=1.2, colour=BLACK)
        side.stroke("M2,-37 Q4.4,-39.4 6.8,-37.2 M2,-40.2 Q4.6,-41.6 7,-40.2", width=0.6)
    # The nose.
    pen.stroke("M-0.4,-36.6 L-1.5,-32.4 Q0,-31.4 1.2,-32.2", BROWN, width=0.6)


def _sword(pen: Pen) -> None:
    # The blade, and the groove down it.
    pen.shape("M-2.8,-22 L-2.8,-55 0,-62 2.8,-55 2.8,-22 Z", SILVER)
    pen.stroke("M0,-54 L0,-23", width=0.5)
    # The grip, the guard and the pommel.
    pen.shape("M-1.5,-21 L1.5,-21 1.5,-7 -1.5,-7 Z", BROWN)
    pen.shape("M-8,-24 Q0,-22 8,-24 L8,-20.4 Q0,-18.6 -8,-20.4 Z", GOLD)
    pen.outlined_dot(0, -6.4, radius=2.3, colour=GOLD)
    _fist(pen)


def _rose(pen: Pen) -> None:
    # The stem, and two leaves.
    pen.stroke("M0,-7 Q-2,-26 0,-42", width=1.1)
    pen.shape(
        "M-0.8,-25 Q0,-33 8,-33 Q7,-25.6 -0.8,-25 M-1,-29 Q-8,-30 -8,-36 Q-1,-36 -1,-29", BLUE
    )
    # Five petals round a gold centre.
    for x, y in ((0, -51.8), (4.6, -48.5), (2.8, -43.1), (-2.8, -43.1), (-4.6, -48.5)):
        pen.outlined_dot(x, y, radius=3.6, colour=RED)
    pen.outlined_dot(0, -47, radius=2.8, colour=GOLD)
    _fist(pen)


def _halberd(pen: Pen) -> None:
    # The axe head, the shaft and the spike.
    pen.shape("M0,-50 Q4,-50 6.6,-54 Q12,-46 6.6,-38 Q4,-43 0,-43 L-6.6,-46.5 Z", SILVER)
    pen.shape("M-1.2,-53 L1.2,-53 1.2,-1 -1.2,-1 Z", BROWN)
    pen.shape("M0,-63 L2.4,-55.6 0,-52 -2.4,-55.6 Z", SILVER)
    _fist(pen)


def _fist(pen: Pen) -> None:
    pen.shape("M-3,-17 L2,-17 C5,-17 5,-9.6 2,-9.6 L-3,-9.6 C-5.6,-10.6 -5.6,-16 -3,-17", SKIN)
    # The lines between the fingers.
    pen.stroke("M0,-14.6 L4,-14.6 M0,-12.1 L4,-12.1", width=0.5)
