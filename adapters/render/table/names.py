"""Decides how a person's name is written in a picture: whole, cut short, or as their seat."""

import re
import unicodedata
from functools import lru_cache

from PIL import features

from adapters.render.palette import BLACK
from adapters.render.table.text import is_in_font, line, width_of

_MOST_MARKS_ON_A_LETTER = 2
_MOST_CHARACTERS = 60  # more than any line has room for
_ELLIPSIS = "…"
_NON_JOINER = "\u200c"  # is part of Persian spelling
# Variation selectors and the keycap only dress an emoji, and a joiner ties one symbol to the last.
_EMOJI_TRIMMINGS = re.compile(r"[\ufe00-\ufe0f\u20e3]|\u200d[^\w\s]")
# Unicode's directions for Hebrew, Arabic and the like. The font's joined scripts are all of these.
_RIGHT_TO_LEFT = ("R", "AL")


@lru_cache(maxsize=512)
def written_name(name: str, *, seat: int, size: int, most_width: int) -> str:
    """Returns as much of a name as fits, or `Seat N` if the name cannot be drawn rightly."""
    text = _tidy(name)
    if not _can_be_drawn(text, size):
        return f"Seat {seat}"
    if width_of(text, size) <= most_width:
        return text
    while text and width_of(text + _ELLIPSIS, size) > most_width:
        text = text[:-1].rstrip()
    return text + _ELLIPSIS


def _tidy(name: str) -> str:
    """Takes out of a name what only decorates it, and cannot be drawn or would pile up."""
    composed = unicodedata.normalize("NFC", _EMOJI_TRIMMINGS.sub("", name))
    kept = ""
    room_for_marks = 0
    for character in "".join(map(_plain_form, composed)):
        if _is_mark(character):
            if room_for_marks > 0:
                kept += character
                room_for_marks -= 1
        elif _is_worth_keeping(character):
            kept += character
            room_for_marks = _MOST_MARKS_ON_A_LETTER if character.isalnum() else 0
    return " ".join(kept.split())[:_MOST_CHARACTERS]


def _plain_form(character: str) -> str:
    """Turns a fancy letter that the font lacks, such as 𝓐 or Ａ, into the plain one."""
    if is_in_font(character):
        return character
    return unicodedata.normalize("NFKC", character)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _is_worth_keeping(character: str) -> bool:
    """Letters and digits always are, since a name without some of them is another name."""
    if character.isalnum() or character.isspace() or character == _NON_JOINER:
        return True
    return character.isprintable() and is_in_font(character)


def _can_be_drawn(text: str, size: int) -> bool:
    if not is_in_font(text):
        return False
    needs_shaping = any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in text)
    if needs_shaping and not features.check_feature("raqm"):
        return False
    inked_area = line(text, size=size, ink=BLACK).getbbox()
    return inked_area is not None
