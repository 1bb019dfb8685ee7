"""Draws the cards of a quiz's question, hand beside hand. Measures are in pixels.

The picture is wide and low, so that a phone shows it together with its question and its buttons.
"""

from PIL import Image

from adapters.render.faces import SPRITE_HEIGHT, SPRITE_WIDTH, back, face
from adapters.render.palette import GOLD, bare_felt
from adapters.render.table.text import line
from engine.chat.pictures import Dealt, DealtHand

_LEAST_WIDTH = 880  # holds two hands of two cards, so most quizzes' pictures are all one size
_SIDE_MARGIN = 24
_TOP_MARGIN = 66  # holds the labels
_BOTTOM_MARGIN = 28
_BETWEEN_CARDS = 8
_BETWEEN_HANDS = 72
_LABEL_SIZE = 36
_BELOW_A_LABEL = 6


def draw_dealt(picture: Dealt) -> Image.Image:
    hands = picture.hands
    width_of_all = sum(map(_width_of, hands)) + _BETWEEN_HANDS * (len(hands) - 1)
    width = max(_LEAST_WIDTH, width_of_all + 2 * _SIDE_MARGIN)
    height = _TOP_MARGIN + SPRITE_HEIGHT + _BOTTOM_MARGIN
    has_labels = any(hand.label for hand in hands)
    top = _TOP_MARGIN if has_labels else (height - SPRITE_HEIGHT) // 2

    image = bare_felt((width, height)).convert("RGB")
    left = (width - width_of_all) // 2
    for hand in hands:
        _draw_hand(image, hand, left=left, top=top)
        left += _width_of(hand) + _BETWEEN_HANDS
    return image


def _width_of(hand: DealtHand) -> int:
    return len(hand.cards) * (SPRITE_WIDTH + _BETWEEN_CARDS) - _BETWEEN_CARDS


def _draw_hand(image: Image.Image, hand: DealtHand, *, left: int, top: int) -> None:
    if hand.label:
        label = line(hand.label, size=_LABEL_SIZE, ink=GOLD)
        label_left = left + (_width_of(hand) - label.width) // 2
        image.paste(label, (label_left, top - _BELOW_A_LABEL - label.height), mask=label)
    for card in hand.cards:
        image.paste(face(card) if card else back(), (left, top))
        left += SPRITE_WIDTH + _BETWEEN_CARDS
