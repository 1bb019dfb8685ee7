"""Writes a Message as styled terminal text, with its cards drawn in characters."""

from collections.abc import Sequence

from rich.text import Text

from adapters.terminal.cards import CORNER_WIDTH, Block, side_by_side, tile
from adapters.terminal.chart import ChartDrawing
from engine.blackjack.cards import Card
from engine.chat.felt import Felt
from engine.chat.message import Message, Style
from engine.chat.pictures import Cards, Dealt, FaceDown, Grid, HeatMap, Picture

_RICH_STYLES = {Style.BOLD: "bold", Style.LARGE: "bold", Style.MONO: "cyan", Style.COMMAND: "cyan"}
_EMOJI_SELECTOR = "\ufe0f"
_CARD_WIDTH = 7
_CARD_HEIGHT = 5
_MOST_FULL_SIZE_CARDS = 8  # of a question's hands. More are narrowed, to fit 80 columns.
_GAP_BETWEEN_HANDS = 5
_OFFBEAT_INDENT = 2  # every other frame is shifted, so that a repeated card visibly moves


def without_emoji_style(text: str) -> str:
    """Removes the mark that asks for a symbol to be drawn as an emoji.

    Terminals disagree on the width of a symbol that has it.
    """
    return text.replace(_EMOJI_SELECTOR, "")


def styled(message: Message) -> Text:
    """Returns a message's text, and under it any picture but a table or a chart."""
    text = Text()
    for span in message.spans:
        text.append(without_emoji_style(span.text), _RICH_STYLES.get(span.style, ""))
    if message.picture is None or isinstance(message.picture, Felt | Grid | HeatMap):
        return text
    picture = _picture_as_text(message.picture)
    if not picture:  # some pictures have no text form
        return text
    return Text.assemble(text, "\n", picture)


def chart_in(message: Message) -> ChartDrawing | None:
    """Returns a drawing of a message's chart or heat map, if it has one."""
    match message.picture:
        case Grid() as grid:
            return ChartDrawing(grid)
        case HeatMap(grid):
            return ChartDrawing(grid, is_heat_map=True)
        case _:
            return None


def _picture_as_text(picture: Picture) -> Text:
    match picture:
        case Cards(cards, offbeat=offbeat):
            return _in_a_row(cards, indent=_OFFBEAT_INDENT if offbeat else 0)
        case FaceDown(slots):
            return _in_a_row([None] * slots, indent=0)
        case Dealt():
            return Text("\n").join(_hand_beside_hand(picture))
        case _:
            return Text(without_emoji_style(str(picture)))


def _hand_beside_hand(dealt: Dealt) -> Block:
    """Draws a question's hands, each under its label."""
    number_of_cards = sum(len(hand.cards) for hand in dealt.hands)
    width = _CARD_WIDTH if number_of_cards <= _MOST_FULL_SIZE_CARDS else CORNER_WIDTH
    blocks = []
    for hand in dealt.hands:
        tiles = [tile(card, width=width, height=_CARD_HEIGHT) for card in hand.cards]
        blocks.append([Text(hand.label, "italic"), *side_by_side(tiles)])
    return side_by_side(blocks, gap=_GAP_BETWEEN_HANDS)


def _in_a_row(cards: Sequence[Card | None], indent: int) -> Text:
    tiles = [tile(card, width=_CARD_WIDTH, height=_CARD_HEIGHT) for card in cards]
    return Text("\n").join(Text.assemble(" " * indent, line) for line in side_by_side(tiles))
