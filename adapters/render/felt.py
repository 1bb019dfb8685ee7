"""Draws a table: the dealer and the discard tray above, and the players' hands in rows below.

Measures are in pixels.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from adapters.render.faces import SPRITE_HEIGHT, SPRITE_WIDTH, back, face
from adapters.render.lettering import MIDDLE_LEFT, write
from adapters.render.palette import CHALK, FELT, GOLD, PAPER, SHADOW, SILVER, to_palette
from engine.blackjack.cards import DECK_SIZE, Card
from engine.chat.pictures import Felt, Spot

_WIDTH = 960
_MARGIN = 14
_MOST_COLUMNS = 3

_CARD_SCALE = 0.7  # of a drill's cards
SMALL_CARD_WIDTH = round(SPRITE_WIDTH * _CARD_SCALE)
SMALL_CARD_HEIGHT = round(SPRITE_HEIGHT * _CARD_SCALE)
_CARD_SHADOW = 3  # along a sprite's right and bottom edges
_CARD_RADIUS = 9
_CARD_GAP = 6  # between the cards of a hand that has room to spread out
_CARD_CORNER_WIDTH = 36  # holds the rank and suit, so it must stay uncovered
_OPAQUE = 255

_LABEL_HEIGHT = 48
_LABEL_INDENT = 2
_LABEL_MIDDLE_Y = 26
_LARGEST_LABEL_SIZE = 34
_LABEL_LENGTH_IN_EMS = 11  # the font shrinks until a label this long would fit
_ROW_HEIGHT = _LABEL_HEIGHT + SMALL_CARD_HEIGHT + _MARGIN

_HIGHLIGHT_INSET_X = 3
_HIGHLIGHT_INSET_Y = 2

_TRAY_WIDTH = 130
_TRAY_WALL = 5
_TRAY_FLOOR_DROP = 3  # keeps the line of the floor below the lowest card
_STACK_INSET = 10
_STACK_STRIPE_SPACING = 3  # white stripes suggest the edges of cards


def draw_felt(felt: Felt) -> Image.Image:
    columns = _count_columns(felt.spots)
    player_rows = max(math.ceil(len(felt.spots) / columns), 1)
    height = (1 + player_rows) * _ROW_HEIGHT + _MARGIN
    image = Image.new("RGB", (_WIDTH, height), FELT)

    _draw_spot(image, felt.dealer, left=0, top=0, width=_WIDTH - _TRAY_WIDTH - 2 * _MARGIN)
    _draw_tray(image, felt)
    spot_width = _WIDTH // columns
    for position, spot in enumerate(felt.spots):
        row, column = divmod(position, columns)
        top = (1 + row) * _ROW_HEIGHT  # the dealer has the first row
        _draw_spot(image, spot, left=column * spot_width, top=top, width=spot_width)
    return to_palette(image)


def _count_columns(spots: Sequence[Spot]) -> int:
    """Chooses enough columns to keep the picture short, and few enough to show every corner."""
    most_cards = max((len(spot.cards) for spot in spots), default=0)
    widest_hand = SMALL_CARD_WIDTH + (most_cards - 1) * _CARD_CORNER_WIDTH + 2 * _MARGIN
    columns_that_fit = _WIDTH // widest_hand
    columns_of_a_square = math.ceil(math.sqrt(len(spots)))
    return max(min(columns_of_a_square, columns_that_fit, _MOST_COLUMNS), 1)


def _draw_spot(image: Image.Image, spot: Spot, *, left: int, top: int, width: int) -> None:
    """Draws one hand under its label. The hand whose turn it is has a gold frame."""
    draw = ImageDraw.Draw(image)
    if spot.active:
        highlight = (
            left + _HIGHLIGHT_INSET_X,
            top + _HIGHLIGHT_INSET_Y,
            left + width - _HIGHLIGHT_INSET_X,
            top + _ROW_HEIGHT - _HIGHLIGHT_INSET_Y,
        )
        draw.rounded_rectangle(highlight, radius=14, outline=GOLD, width=5)

    inner_left = left + _MARGIN
    inner_width = width - 2 * _MARGIN
    write(
        draw,
        f"{spot.label}  {spot.note}",
        at=(inner_left + _LABEL_INDENT, top + _LABEL_MIDDLE_Y),
        size=min(inner_width // _LABEL_LENGTH_IN_EMS, _LARGEST_LABEL_SIZE),
        ink=GOLD if spot.active else PAPER,
        anchor=MIDDLE_LEFT,
    )
    _draw_cards(image, spot.cards, left=inner_left, top=top + _LABEL_HEIGHT, width=inner_width)


def _draw_cards(
    image: Image.Image, cards: Sequence[Card | None], *, left: int, top: int, width: int
) -> None:
    """Draws cards in a row, overlapping if they must. With no cards, it outlines their place."""
    if not cards:
        place = (left, top, left + SMALL_CARD_WIDTH, top + SMALL_CARD_HEIGHT)
        ImageDraw.Draw(image).rounded_rectangle(place, radius=10, outline=CHALK, width=3)
        return
    widest_step = (width - SMALL_CARD_WIDTH) // max(len(cards) - 1, 1)
    step = min(SMALL_CARD_WIDTH + _CARD_GAP, widest_step)
    for position, card in enumerate(cards):
        sprite = small_card(card)
        image.paste(sprite, (left + position * step, top), mask=sprite)


def _draw_tray(image: Image.Image, felt: Felt) -> None:
    """Draws the discard tray to scale: the whole shoe would fill it to the brim.

    Like a real one, it has no marks.
    """
    draw = ImageDraw.Draw(image)
    right = _WIDTH - _MARGIN
    left = right - _TRAY_WIDTH
    top = _LABEL_HEIGHT
    bottom = top + SMALL_CARD_HEIGHT
    middle = (left + right) // 2
    write(draw, f"{felt.decks}D tray", at=(middle, _LABEL_MIDDLE_Y), size=28, ink=PAPER)
    draw.rectangle((left, top, right, bottom), fill=SHADOW)

    stack_height = round((bottom - top) * felt.discarded / (felt.decks * DECK_SIZE))
    for level in range(stack_height):
        y = bottom - level
        colour = PAPER if level % _STACK_STRIPE_SPACING == 0 else SILVER
        draw.line([(left + _STACK_INSET, y), (right - _STACK_INSET, y)], fill=colour)

    floor = bottom + _TRAY_FLOOR_DROP
    walls = [(left, top), (left, floor), (right, floor), (right, top)]
    draw.line(walls, fill=CHALK, width=_TRAY_WALL)


@lru_cache(maxsize=DECK_SIZE + 1)
def small_card(card: Card | None) -> Image.Image:
    """Returns a card's sprite at the table's size. None is a card that is face down.

    It has transparent corners and an outline, since cards overlap here.
    """
    size = (SMALL_CARD_WIDTH, SMALL_CARD_HEIGHT)
    full_size = face(card) if card else back()
    sprite = full_size.convert("RGB").resize(size, Image.Resampling.LANCZOS)
    edge = (0, 0, SMALL_CARD_WIDTH - _CARD_SHADOW, SMALL_CARD_HEIGHT - _CARD_SHADOW)
    ImageDraw.Draw(sprite).rounded_rectangle(edge, _CARD_RADIUS, outline=SHADOW)
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle(edge, _CARD_RADIUS, fill=_OPAQUE)
    sprite.putalpha(mask)
    return sprite
