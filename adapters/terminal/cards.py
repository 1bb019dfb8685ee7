"""Draws playing cards in characters, and sets such drawings side by side."""

from collections.abc import Sequence

from rich.text import Text

from engine.blackjack.cards import Card

# Something drawn in characters: its lines from top to bottom, all equally wide.
Block = list[Text]

CORNER_WIDTH = 3  # of the widest rank with its suit
_LINES_OF_A_FULL_FACE = 3  # two corners, and the suit between them
RED_INK = "bold #c00000 on #ffffff"
BLACK_INK = "bold #000000 on #ffffff"
_BACK = "#9db8f0 on #1e46a0"


def corner(card: Card) -> str:
    return card.rank.label + card.suit.symbol


def tile(card: Card | None, *, width: int, height: int) -> Block:
    """Draws a card, or its back for None. One that is too small for more shows only its corner."""
    if card is None:
        return [Text("▚" * width, _BACK) for _ in range(height)]
    lines = [" " * width] * height
    lines[0] = corner(card).ljust(width)
    if height >= _LINES_OF_A_FULL_FACE and width > CORNER_WIDTH:
        lines[height // 2] = card.suit.symbol.center(width)
        lines[-1] = corner(card).rjust(width)
    ink = RED_INK if card.suit.is_red else BLACK_INK
    if height == 1:  # the card below may touch it, so it needs an edge
        ink += " underline"
    return [Text(line, ink) for line in lines]


def width_of(block: Block) -> int:
    return max((line.cell_len for line in block), default=0)


def side_by_side(blocks: Sequence[Block], gap: int = 1) -> Block:
    """Joins blocks from left to right, with their tops in line."""
    height = max(map(len, blocks), default=0)
    columns = [_filled(block, height) for block in blocks]
    return [Text(" " * gap).join(pieces) for pieces in zip(*columns, strict=True)]


def _filled(block: Block, height: int) -> Block:
    """Adds spaces to the right of a block's lines, and under them, to make a rectangle."""
    width = width_of(block)
    lines = block + [Text()] * (height - len(block))
    return [Text.assemble(line, " " * (width - line.cell_len)) for line in lines]
