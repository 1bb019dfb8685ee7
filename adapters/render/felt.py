"""Draws a table: the dealer and the discard tray above, and the players' hands in rows below."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from adapters.render.faces import SPRITE_HEIGHT, SPRITE_WIDTH, back, face
from adapters.render.lettering import write
from adapters.render.palette import CHALK, FELT, GOLD, PAPER, SHADOW, SILVER, to_palette
from engine.blackjack.cards import DECK_SIZE, Card
from engine.chat.pictures import Felt, Spot

_WIDTH = 960
_MARGIN = 14
CARD_SIZE = (round(SPRITE_WIDTH * 0.7), round(SPRITE_HEIGHT * 0.7))
_LABEL_HEIGHT = 48
_ROW_HEIGHT = _LABEL_HEIGHT + CARD_SIZE[1] + _MARGIN
_INDEX_WIDTH = 36  # of a card's corner, which must stay uncovered
_TRAY_WIDTH = 130


def draw_felt(felt: Felt) -> Image.Image:
    columns = _columns(felt.spots)
    rows = 1 + max(math.ceil(len(felt.spots) / columns), 1)
    image = Image.new("RGB", (_WIDTH, rows * _ROW_HEIGHT + _MARGIN), FELT)
    _hand(image, felt.dealer, 0, 0, _WIDTH - _TRAY_WIDTH - 2 * _MARGIN)
    _tray(image, felt)
    width = _WIDTH // columns
    for number, spot in enumerate(felt.spots):
        _hand(image, spot, number % columns * width, (1 + number // columns) * _ROW_HEIGHT, width)
    return to_palette(image)


def _columns(spots: Sequence[Spot]) -> int:
    """Enough to keep the picture from growing tall, and few enough for every corner to show."""
    longest = max((len(spot.cards) for spot in spots), default=0)
    needed = CARD_SIZE[0] + (longest - 1) * _INDEX_WIDTH + 2 * _MARGIN
    return max(min(math.ceil(math.sqrt(len(spots))), 3, _WIDTH // needed), 1)


def _hand(image: Image.Image, spot: Spot, left: int, top: int, width: int) -> None:
    draw = ImageDraw.Draw(image)
    if spot.active:
        frame = (left + 3, top + 2, left + width - 3, top + _ROW_HEIGHT - 2)
        draw.rounded_rectangle(frame, 14, outline=GOLD, width=5)
    left, width = left + _MARGIN, width - 2 * _MARGIN
    ink = "#{:02x}{:02x}{:02x}".format(*(GOLD if spot.active else PAPER))
    write(
        draw,
        (left + 2, top + 26),
        f"{spot.label}  {spot.note}",
        min(width // 11, 34),
        ink,
        anchor="lm",
    )
    top += _LABEL_HEIGHT
    if not spot.cards:
        draw.rounded_rectangle(
            (left, top, left + CARD_SIZE[0], top + CARD_SIZE[1]), 10, None, CHALK, 3
        )
    step = min(CARD_SIZE[0] + 6, (width - CARD_SIZE[0]) // max(len(spot.cards) - 1, 1))
    for number, card in enumerate(spot.cards):
        sprite = small_card(card)
        image.paste(sprite, (left + number * step, top), sprite)


def _tray(image: Image.Image, felt: Felt) -> None:
    """To scale: full to the brim is the whole shoe. Like a real one, it has no marks."""
    draw = ImageDraw.Draw(image)
    left, right = _WIDTH - _MARGIN - _TRAY_WIDTH, _WIDTH - _MARGIN
    top, bottom = _LABEL_HEIGHT, _LABEL_HEIGHT + CARD_SIZE[1]
    write(draw, ((left + right) // 2, 26), f"{felt.decks}D tray", 28, "white")
    draw.rectangle((left, top, right, bottom), SHADOW)
    height = round((bottom - top) * felt.discarded / (felt.decks * DECK_SIZE))
    for y in range(height):
        draw.line((left + 10, bottom - y, right - 10, bottom - y), SILVER if y % 3 else PAPER)
    draw.line((left, top, left, bottom + 3, right, bottom + 3, right, top), CHALK, 5)


@lru_cache(maxsize=DECK_SIZE + 1)
def small_card(card: Card | None) -> Image.Image:
    """With clear corners and an outline, since cards overlap here."""
    sprite = (
        (face(card) if card else back()).convert("RGB").resize(CARD_SIZE, Image.Resampling.LANCZOS)
    )
    outline = (0, 0, CARD_SIZE[0] - 3, CARD_SIZE[1] - 3)
    ImageDraw.Draw(sprite).rounded_rectangle(outline, 9, outline=SHADOW)
    mask = Image.new("L", CARD_SIZE)
    ImageDraw.Draw(mask).rounded_rectangle(outline, 9, 255)
    sprite.putalpha(mask)
    return sprite
