"""Draws a table: the discard tray and the dealer above, and the seats in two columns below.

The picture's size and each seat's place depend on nothing but how many seats there are.
"""

from PIL import Image, ImageDraw

from adapters.render.palette import PAPER, SILVER
from adapters.render.table.badges import total_badge
from adapters.render.table.colours import CLOTH, DARK_GREEN, MINT, MOSS, PALE_GOLD, to_table_palette
from adapters.render.table.fan import fit_fan
from adapters.render.table.seats import SEAT_HEIGHT, draw_seat
from adapters.render.table.sprites import PICTURE_WIDTH, Box, lamplight, put, put_centred
from adapters.render.table.text import line
from engine.blackjack.cards import DECK_SIZE
from engine.chat.felt import Felt, FeltHand

_GAP = 8  # between seats, and round them
_COLUMNS = 2
_LONE_SEAT_ZOOM = 1.4
_SEATS_TOP = 236

_DEALER_ROOM = Box(left=164, top=22, width=PICTURE_WIDTH - 180, height=192)
_DEALER_BADGE_HEIGHT = 60
_DEALER_BADGE_WIDTH = 200
_DEALER_BADGE_GAP = 14

_MOTTO_WIDTH = 640
_MOTTO_HEADLINE_Y = 92
_MOTTO_HEADLINE_SIZE = 44
_MOTTO_LINE_SPACING = 58
_MOTTO_SIZE = 32

_TRAY_INSIDE = Box(left=22, top=12, width=116, height=208)
_TRAY_WALL = 5
_STACK_INSET = 5
_STACK_STRIPE_SPACING = 3  # grey stripes suggest the edges of cards


def draw_felt(felt: Felt) -> Image.Image:
    places = seat_places(len(felt.seats))
    height = places[-1].bottom + _GAP if places else _SEATS_TOP
    image = Image.new("RGB", (PICTURE_WIDTH, height), CLOTH)
    # The lamp hangs over the picture's top edge, so only the lower half of its light is seen.
    image.paste(lamplight((PICTURE_WIDTH, 2 * _SEATS_TOP)), (0, -_SEATS_TOP))

    _draw_tray(image, share=felt.discarded / (felt.decks * DECK_SIZE))
    if felt.dealer.cards:
        _draw_dealer(image, felt.dealer)
    else:
        _draw_motto(image, felt.motto)
    for seat, place in zip(felt.seats, places, strict=True):
        zoom = place.height / SEAT_HEIGHT
        image.paste(draw_seat(seat, size=place.size, zoom=zoom), (place.left, place.top))
    return to_table_palette(image)


def seat_places(count: int) -> list[Box]:
    """Returns where each seat is, from seat 1. A table's only seat is larger."""
    if count == 1:
        height = round(SEAT_HEIGHT * _LONE_SEAT_ZOOM)
        return [Box(left=_GAP, top=_SEATS_TOP, width=PICTURE_WIDTH - 2 * _GAP, height=height)]
    width = (PICTURE_WIDTH - _GAP) // _COLUMNS - _GAP
    places = []
    for position in range(count):
        row, column = divmod(position, _COLUMNS)
        left = _GAP + column * (width + _GAP)
        top = _SEATS_TOP + row * (SEAT_HEIGHT + _GAP)
        places.append(Box(left=left, top=top, width=width, height=SEAT_HEIGHT))
    return places


def _draw_dealer(image: Image.Image, hand: FeltHand) -> None:
    """Draws the dealer's cards as near the middle as their total, on their right, allows."""
    room = _DEALER_ROOM
    total = total_badge(hand, height=_DEALER_BADGE_HEIGHT, most_width=_DEALER_BADGE_WIDTH)
    cards_end = room.right - total.width - _DEALER_BADGE_GAP if total else room.right
    fan = fit_fan(hand.cards, width=cards_end - room.left, height=room.height)

    centred = (PICTURE_WIDTH - fan.width) // 2
    left = max(room.left, min(centred, cards_end - fan.width))
    _, middle = room.centre
    fan.draw(image, left=left, top=middle - fan.height // 2)
    if total:
        put(image, total, left=left + fan.width + _DEALER_BADGE_GAP, top=middle - total.height // 2)


def _draw_motto(image: Image.Image, motto: tuple[str, ...]) -> None:
    for position, text in enumerate(motto):
        size, ink = (_MOTTO_HEADLINE_SIZE, PALE_GOLD) if position == 0 else (_MOTTO_SIZE, MINT)
        words = line(text, size=size, ink=ink, most_width=_MOTTO_WIDTH)
        y = _MOTTO_HEADLINE_Y + position * _MOTTO_LINE_SPACING
        put_centred(image, words, (PICTURE_WIDTH // 2, y))


def _draw_tray(image: Image.Image, *, share: float) -> None:
    """Draws the discard tray to scale: the whole shoe would fill it to the brim.

    Like a real one, it has no marks.
    """
    tray = _TRAY_INSIDE
    walls = (tray.left - _TRAY_WALL, tray.top, tray.right + _TRAY_WALL, tray.bottom + _TRAY_WALL)
    image.paste(MOSS, walls)
    image.paste(DARK_GREEN, (tray.left, tray.top, tray.right, tray.bottom))

    draw = ImageDraw.Draw(image)
    for level in range(1, round(tray.height * share) + 1):
        y = tray.bottom - level
        colour = SILVER if level % _STACK_STRIPE_SPACING == 0 else PAPER
        draw.line([(tray.left + _STACK_INSET, y), (tray.right - _STACK_INSET - 1, y)], fill=colour)
