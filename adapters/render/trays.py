"""Draws a discard tray from the side, and a deck laid out."""

import math

from PIL import Image, ImageDraw

from adapters.render.felt import CARD_SIZE, small_card
from adapters.render.palette import BLUE, CHALK, FELT, PAPER, SHADOW, SILVER, to_palette
from engine.blackjack.cards import DECK_SIZE
from engine.chat.pictures import LaidOut, Tray

# A casino card is 88 mm long and 0.3 mm thick.
_PIXELS_A_CARD = 2
_CARD_LENGTH = round(_PIXELS_A_CARD * 88 / 0.3)
_MARGIN = 60
_WALL = 10
_GAP = 8


def draw_tray(tray: Tray) -> Image.Image:
    """The whole shoe would fill it to the brim. Like a real one, it has no marks."""
    inside = tray.decks * DECK_SIZE * _PIXELS_A_CARD
    height = max(inside + 2 * _MARGIN, 360)
    image = Image.new("RGB", (_CARD_LENGTH + 4 * _MARGIN, height), FELT)
    draw = ImageDraw.Draw(image)
    left, bottom = 2 * _MARGIN, (height + inside) // 2
    right, top = left + _CARD_LENGTH, bottom - inside
    draw.rectangle((left - 2 * _WALL, top, right + 2 * _WALL, bottom + _WALL), CHALK)
    draw.rectangle((left - _WALL, top, right + _WALL, bottom - 1), SHADOW)
    for card in range(tray.discarded):
        x, y = left + card * 7 % 5 - 2, bottom - (card + 1) * _PIXELS_A_CARD  # never quite square
        draw.line((x, y + 1, x + _CARD_LENGTH, y + 1), PAPER)
        draw.line((x, y, x + _CARD_LENGTH, y), BLUE if card == tray.discarded - 1 else SILVER)
    return to_palette(image)


def draw_laid_out(deck: LaidOut) -> Image.Image:
    width, height = (side + _GAP for side in CARD_SIZE)
    rows = math.ceil(len(deck.cards) / deck.columns)
    image = Image.new("RGB", (deck.columns * width + _GAP, rows * height + _GAP), FELT)
    for number, card in enumerate(deck.cards):
        row, column = divmod(number, deck.columns)
        image.paste(
            small_card(card), (_GAP + column * width, _GAP + row * height), small_card(card)
        )
    return to_palette(image)
