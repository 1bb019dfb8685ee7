"""Draws a discard tray from the side, and a deck laid out. Measures are in pixels."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from adapters.render.faces import SPRITE_HEIGHT, SPRITE_WIDTH, face
from adapters.render.palette import BLUE, CHALK, FELT, PAPER, SHADOW, SILVER, to_palette
from engine.blackjack.cards import DECK_SIZE, Card
from engine.chat.pictures import LaidOut, Tray

# The stack has the proportions of a casino's cards.
_CARD_LENGTH_MM = 88
_CARD_THICKNESS_MM = 0.3
_CARD_THICKNESS = 2
_CARD_LENGTH = round(_CARD_THICKNESS * _CARD_LENGTH_MM / _CARD_THICKNESS_MM)
# A stack is never quite square, so its cards are shifted sideways by each of these in turn.
_CARD_SHIFTS = (-2, 0, 2, -1, 1)

_SIDE_MARGIN = 120
_TOP_MARGIN = 60  # matched below the tray
_LEAST_HEIGHT = 360
_WALL_THICKNESS = 10
_CLEARANCE = 10  # between the stack and each wall

_LAID_OUT_GAP = 8
_SMALL_CARD_SCALE = 0.7  # of a drill's cards
_SMALL_CARD_WIDTH = round(SPRITE_WIDTH * _SMALL_CARD_SCALE)
_SMALL_CARD_HEIGHT = round(SPRITE_HEIGHT * _SMALL_CARD_SCALE)
_CARD_SHADOW = 3  # along a sprite's right and bottom edges
_CARD_RADIUS = 9
_OPAQUE = 255


def draw_tray(tray: Tray) -> Image.Image:
    """Draws a tray that the whole shoe would fill to the brim. Like a real one, it has no marks."""
    depth = tray.decks * DECK_SIZE * _CARD_THICKNESS
    height = max(depth + 2 * _TOP_MARGIN, _LEAST_HEIGHT)
    image = Image.new("RGB", (_CARD_LENGTH + 2 * _SIDE_MARGIN, height), FELT)
    draw = ImageDraw.Draw(image)

    floor = (height + depth) // 2
    brim = floor - depth
    left = _SIDE_MARGIN - _CLEARANCE
    right = _SIDE_MARGIN + _CARD_LENGTH + _CLEARANCE
    outside = (left - _WALL_THICKNESS, brim, right + _WALL_THICKNESS, floor + _WALL_THICKNESS)
    inside = (left, brim, right, floor - 1)
    draw.rectangle(outside, fill=CHALK)
    draw.rectangle(inside, fill=SHADOW)

    # Each card is a white line under a grey one. The top card shows its blue back instead.
    for position in range(tray.discarded):
        x = _SIDE_MARGIN + _CARD_SHIFTS[position % len(_CARD_SHIFTS)]
        y = floor - (position + 1) * _CARD_THICKNESS
        is_top_card = position == tray.discarded - 1
        draw.line([(x, y + 1), (x + _CARD_LENGTH, y + 1)], fill=PAPER)
        draw.line([(x, y), (x + _CARD_LENGTH, y)], fill=BLUE if is_top_card else SILVER)
    return to_palette(image)


def draw_laid_out(deck: LaidOut) -> Image.Image:
    """Draws the cards face up in rows, with none overlapping."""
    cell_width = _SMALL_CARD_WIDTH + _LAID_OUT_GAP
    cell_height = _SMALL_CARD_HEIGHT + _LAID_OUT_GAP
    rows = math.ceil(len(deck.cards) / deck.columns)
    size = (deck.columns * cell_width + _LAID_OUT_GAP, rows * cell_height + _LAID_OUT_GAP)
    image = Image.new("RGB", size, FELT)
    for position, card in enumerate(deck.cards):
        row, column = divmod(position, deck.columns)
        corner = (_LAID_OUT_GAP + column * cell_width, _LAID_OUT_GAP + row * cell_height)
        sprite = _small_card(card)
        image.paste(sprite, corner, mask=sprite)
    return to_palette(image)


@lru_cache(maxsize=DECK_SIZE)
def _small_card(card: Card) -> Image.Image:
    """Returns a card's sprite at the size for laying out, outlined and with clear corners."""
    size = (_SMALL_CARD_WIDTH, _SMALL_CARD_HEIGHT)
    sprite = face(card).convert("RGB").resize(size, Image.Resampling.LANCZOS)
    edge = (0, 0, _SMALL_CARD_WIDTH - _CARD_SHADOW, _SMALL_CARD_HEIGHT - _CARD_SHADOW)
    ImageDraw.Draw(sprite).rounded_rectangle(edge, _CARD_RADIUS, outline=SHADOW)
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle(edge, _CARD_RADIUS, fill=_OPAQUE)
    sprite.putalpha(mask)
    return sprite
