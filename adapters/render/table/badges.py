"""Draws the badges beside a hand: its total, and what it was paid."""

from functools import lru_cache

from PIL import Image

from adapters.render.palette import BLACK, GOLD, PAPER, SILVER, Colour
from adapters.render.table.colours import BUST, DARK_GREEN, FADED_LOSS, FADED_WIN, LOSS, MOSS, PUSH
from adapters.render.table.sprites import plate, put_centred
from adapters.render.table.text import line, width_of, with_minus_sign
from engine.chat.felt import FeltHand, Fortune, Payout

# These are shares of a badge's height.
_TEXT_SIZE = 0.74
_SMALLEST_TEXT_SIZE_FOR_BUST = 0.5
_PADDING = 0.16
_RADIUS = 0.26

_QUIET_SCALE = 0.8  # of a computer's payout, beside a person's
_PAYOUT_COLOURS = {Fortune.WON: GOLD, Fortune.LOST: LOSS, Fortune.PUSHED: PUSH}
_PAYOUT_INKS = {Fortune.WON: BLACK, Fortune.LOST: PAPER, Fortune.PUSHED: PAPER}
_QUIET_PAYOUT_INKS = {Fortune.WON: FADED_WIN, Fortune.LOST: FADED_LOSS, Fortune.PUSHED: MOSS}


def total_badge(
    hand: FeltHand, *, height: int, most_width: int, is_quiet: bool = False
) -> Image.Image | None:
    """Returns the sprite of a hand's total, or None if there is nothing to say of it."""
    if hand.is_bust:
        text = _bust_text(hand.total, height=height, most_width=most_width)
        colour, ink = (DARK_GREEN, FADED_LOSS) if is_quiet else (BUST, PAPER)
        return _badge(text, colour=colour, ink=ink, height=height, most_width=most_width)
    if not hand.total:
        return None
    ink = SILVER if is_quiet else PAPER
    return _badge(hand.total, colour=DARK_GREEN, ink=ink, height=height, most_width=most_width)


def payout_badge(payout: Payout, *, height: int, most_width: int, is_quiet: bool) -> Image.Image:
    """Returns the sprite of a payout: gold for a win, red for a loss and grey for a push."""
    text = with_minus_sign(payout.text)
    if is_quiet:
        colour, ink = DARK_GREEN, _QUIET_PAYOUT_INKS[payout.fortune]
        height = round(height * _QUIET_SCALE)
    else:
        colour, ink = _PAYOUT_COLOURS[payout.fortune], _PAYOUT_INKS[payout.fortune]
    return _badge(text, colour=colour, ink=ink, height=height, most_width=most_width)


def _bust_text(total: str, *, height: int, most_width: int) -> str:
    """Says `bust` where the word would be large enough to read, and otherwise crosses the total."""
    in_words = f"{total} bust".strip()
    least_width = width_of(in_words, round(height * _SMALLEST_TEXT_SIZE_FOR_BUST))
    if least_width + 2 * round(height * _PADDING) <= most_width:
        return in_words
    return f"✘{total}"


@lru_cache(maxsize=512)
def _badge(text: str, *, colour: Colour, ink: Colour, height: int, most_width: int) -> Image.Image:
    padding = 2 * round(height * _PADDING)
    words = line(text, size=round(height * _TEXT_SIZE), ink=ink, most_width=most_width - padding)
    width = max(words.width + padding, height)
    badge = plate((width, height), radius=height * _RADIUS, colour=colour).copy()
    put_centred(badge, words, (width // 2, height // 2))
    return badge
