"""Draws a study card: a game, its bets in a strip of boxes, and its chart.

It has dark letters on white, so that it prints well. Measures are in pixels.
"""

import math

from PIL import Image, ImageDraw

from adapters.chart_colours import HEADER_FILL
from adapters.render.grid import draw_grid
from adapters.render.lettering import INK, write_with_signs
from adapters.render.palette import PAPER
from engine.chat.pictures import StudyBet, StudyCard

_MARGIN = 16
_TITLE_HEIGHT = 120
_HEADING_HEIGHT = 60
_NOTE_HEIGHT = 34
_WARNING_HEIGHT = 60
_GAP = 12

_MOST_BETS_A_ROW = 5
_WHEN_HEIGHT = 42
_BET_HEIGHT = 128  # with its count, above
_BET_PADDING = 8
_BET_FILL = "#e4f1e8"
_NO_BET_FILL = "#fbdcd7"
_QUIET_INK = "#4a545e"


def draw_study_card(card: StudyCard) -> Image.Image:
    chart = draw_grid(card.grid)
    rows = math.ceil(len(card.bets) / _MOST_BETS_A_ROW)
    bets_top = _TITLE_HEIGHT + _HEADING_HEIGHT
    notes_top = bets_top + rows * (_BET_HEIGHT + _GAP)
    chart_top = notes_top + len(card.notes) * _NOTE_HEIGHT + _GAP
    warning_top = chart_top + chart.height

    image = Image.new("RGB", (chart.width, warning_top + _WARNING_HEIGHT), PAPER)
    image.paste(chart, (0, chart_top))
    draw = ImageDraw.Draw(image)

    def centred(text: str, *, y: int, size: int, ink: str = INK) -> None:
        room = image.width - 2 * _MARGIN
        write_with_signs(draw, text, at=(image.width // 2, y), size=size, room=room, ink=ink)

    draw.rectangle((0, 0, image.width, _TITLE_HEIGHT), fill=HEADER_FILL)
    centred(card.title, y=44, size=46, ink="white")
    centred(card.subtitle, y=94, size=24, ink="white")
    centred(card.bets_heading, y=_TITLE_HEIGHT + _HEADING_HEIGHT // 2, size=32)

    across = math.ceil(len(card.bets) / rows)
    width = (image.width - 2 * _MARGIN) // across
    for position, bet in enumerate(card.bets):
        row, column = divmod(position, across)
        top = bets_top + row * (_BET_HEIGHT + _GAP)
        _draw_bet(draw, bet, left=_MARGIN + column * width, top=top, width=width)

    for line, note in enumerate(card.notes):
        y = notes_top + line * _NOTE_HEIGHT + _NOTE_HEIGHT // 2
        centred(note, y=y, size=22, ink=_QUIET_INK)

    draw.rectangle((0, warning_top, image.width, image.height), fill=HEADER_FILL)
    centred(card.warning, y=warning_top + _WARNING_HEIGHT // 2, size=28, ink="white")
    return image


def _draw_bet(draw: ImageDraw.ImageDraw, bet: StudyBet, *, left: int, top: int, width: int) -> None:
    right = left + width - 3
    middle = left + width // 2
    room = width - 2 * _BET_PADDING
    below_when = top + _WHEN_HEIGHT
    draw.rectangle((left, top, right, below_when), fill=HEADER_FILL)
    fill = _BET_FILL if bet.units else _NO_BET_FILL
    draw.rectangle((left, below_when, right, top + _BET_HEIGHT), fill=fill)

    when_y = top + _WHEN_HEIGHT // 2
    write_with_signs(draw, bet.when, at=(middle, when_y), size=26, room=room, ink="white")
    if bet.units:
        write_with_signs(draw, bet.what, at=(middle, below_when + 30), size=34, room=room)
        units_at = (middle, below_when + 67)
        write_with_signs(draw, bet.units, at=units_at, size=22, room=room, ink=_QUIET_INK)
    else:
        what_y = (below_when + top + _BET_HEIGHT) // 2
        write_with_signs(draw, bet.what, at=(middle, what_y), size=34, room=room)
