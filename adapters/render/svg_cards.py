"""Draws the cards as SVG files, with clear corners and no shadow."""

from adapters.render.faces import CARD_HEIGHT, CARD_WIDTH, draw_back, draw_face, fill_card_shape
from adapters.render.palette import PAPER
from adapters.render.svg_pen import SvgPen
from adapters.render.table.cards import draw_table_face
from engine.blackjack.cards import Card


def face_svg(card: Card) -> str:
    """A card as a drill shows it, with two corners."""
    centre = _blank_card()
    draw_face(centre, card)
    return _finished(centre)


def table_face_svg(card: Card) -> str:
    """A card with one large corner, which can be read when it is small or partly covered."""
    centre = _blank_card()
    draw_table_face(centre.at(-CARD_WIDTH / 2, -CARD_HEIGHT / 2), card)
    return _finished(centre)


def back_svg() -> str:
    centre = _blank_card()
    draw_back(centre)
    return _finished(centre)


def _blank_card() -> SvgPen:
    """Draws a white card on a new sheet, and returns a pen at its centre."""
    centre = SvgPen(origin=complex(CARD_WIDTH / 2, CARD_HEIGHT / 2), x_scale=1, y_scale=1)
    fill_card_shape(centre, PAPER)
    return centre


def _finished(pen: SvgPen) -> str:
    return pen.finish(width=CARD_WIDTH, height=CARD_HEIGHT)
