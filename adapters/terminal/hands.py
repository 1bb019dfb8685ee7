"""Draws the hands of one seat, or the dealer's, as large as their room allows."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

from adapters.terminal.cards import CORNER_WIDTH, Block, corner, side_by_side, tile, width_of
from engine.blackjack.cards import Card
from engine.chat.felt import FeltHand, Fortune

POINTER = "►"
ON_GOLD = "bold #000000 on #f6be2c"
GOLD = "bold #f6be2c"
_TOTAL = "bold #ffffff on #06281a"
_BUST = "bold #ff9c92 on #06281a"
_NOTE = "italic #fdf3d6"
_PAYOUTS = {
    Fortune.WON: "bold #000000 on #7dff8a",
    Fortune.LOST: "bold #ffffff on #d01422",
    Fortune.PUSHED: "bold #ffffff on #5f6f85",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class _Size:
    """A size of card, and how closely a hand's cards lie."""

    width: int
    height: int
    is_fanned: bool = False  # each card but the last is covered, apart from its corner
    is_tight: bool = False  # nothing is wider than its characters


_TIGHT = _Size(width=2, height=1, is_tight=True)
_SIZES = (  # the largest first
    _Size(width=7, height=5),
    _Size(width=7, height=5, is_fanned=True),
    _Size(width=5, height=3),
    _Size(width=5, height=3, is_fanned=True),
    _Size(width=CORNER_WIDTH, height=2),
    _Size(width=CORNER_WIDTH, height=1),
)


def draw_hands(hands: Sequence[FeltHand], note: str = "", *, width: int, height: int) -> Block:
    """Draws hands side by side, and then a note, in the largest cards that fit.

    Where even the smallest are too wide they wrap, and only then can the result be too high.
    """
    notes = [Text(f" {note}", _NOTE)] if note else []
    for size in _SIZES:
        if size.height > height:
            continue
        blocks = [_hand(hand, size) for hand in hands]
        if notes:
            blocks.append(notes)
        drawn = side_by_side(blocks)
        if width_of(drawn) <= width:
            return drawn
    pieces = [line for hand in hands for line in _tight_hand(hand, width)]
    return _wrapped(pieces + notes, width)


def _hand(hand: FeltHand, size: _Size) -> Block:
    """Draws a hand's cards, with its total and payout to their right."""
    blocks = [_card(card, size, is_covered=size.is_fanned) for card in hand.cards[:-1]]
    blocks += [_card(card, size, is_covered=False) for card in hand.cards[-1:]]
    badges = _badges(hand, size)
    if badges and size.height > 1:
        blocks.append(badges)  # one above the other
    else:
        blocks += [[badge] for badge in badges]
    return side_by_side([[_pointer(hand)], side_by_side(blocks)], gap=0)


def _tight_hand(hand: FeltHand, width: int) -> list[Text]:
    """Draws a hand as small as can be, on more than one line if it alone is too wide."""
    cards = [_card(card, _TIGHT, is_covered=False)[0] for card in hand.cards]
    pointer = _pointer(hand)
    lines = _wrapped(cards + _badges(hand, _TIGHT), width - pointer.cell_len)
    return side_by_side([[pointer], lines], gap=0)


def _card(card: Card | None, size: _Size, *, is_covered: bool) -> Block:
    if size.is_tight and card:
        width = len(corner(card))
    elif is_covered:
        width = CORNER_WIDTH
    else:
        width = size.width
    return tile(card, width=width, height=size.height)


def _pointer(hand: FeltHand) -> Text:
    """Marks the hand whose turn it is. The others have a space, so that no card moves."""
    return Text(POINTER, GOLD) if hand.is_active else Text(" ")


def _badges(hand: FeltHand, size: _Size) -> list[Text]:
    """Returns a hand's total and its payout, if it has them."""
    margin = "" if size.is_tight else " "
    badges = []
    if hand.is_bust and hand.total:
        words = hand.total if size.is_tight else f"{hand.total} bust"
        badges.append(Text(margin + words + margin, _BUST))
    elif hand.total:
        badges.append(Text(margin + hand.total + margin, ON_GOLD if hand.is_active else _TOTAL))
    if hand.payout:
        badges.append(Text(margin + hand.payout.text + margin, _PAYOUTS[hand.payout.fortune]))
    return badges


def _wrapped(pieces: Sequence[Text], width: int) -> list[Text]:
    """Fills lines with pieces, a space apart. No piece is ever split."""
    lines: list[Text] = []
    for piece in pieces:
        if lines and lines[-1].cell_len + 1 + piece.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], " ", piece)
        else:
            lines.append(piece)
    return lines
