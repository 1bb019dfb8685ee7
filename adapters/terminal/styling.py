"""Writes a Message as styled terminal text, with its cards drawn in characters."""

from rich.text import Text

from engine.blackjack.cards import Card
from engine.chat.message import Message, Style
from engine.chat.pictures import Cards, FaceDown, Picture

_RICH_STYLES = {Style.BOLD: "bold", Style.LARGE: "bold", Style.MONO: "cyan", Style.COMMAND: "cyan"}
_EMOJI_SELECTOR = "\ufe0f"
_CARD_WIDTH = 7
_CARD_HEIGHT = 5
_OFFBEAT_INDENT = 2  # every other frame is shifted, so that a repeated card visibly moves
_RED = "#c00000"
_BLACK = "#000000"
_WHITE = "#ffffff"

_CardLines = list[Text]  # one card, from top to bottom


def without_emoji_style(text: str) -> str:
    """Removes the mark that asks for a symbol to be drawn as an emoji.

    Terminals disagree on the width of a symbol that has it.
    """
    return text.replace(_EMOJI_SELECTOR, "")


def styled(message: Message) -> Text:
    """Returns the message's text, with its picture underneath."""
    text = Text()
    for span in message.spans:
        text.append(without_emoji_style(span.text), _RICH_STYLES.get(span.style, ""))
    if message.picture is None:
        return text
    picture = _picture_as_text(message.picture)
    if not picture:  # some pictures have no text form
        return text
    return Text.assemble(text, "\n", picture)


def _picture_as_text(picture: Picture) -> Text:
    match picture:
        case Cards(cards, offbeat=offbeat):
            indent = _OFFBEAT_INDENT if offbeat else 0
            return _side_by_side([_face(card) for card in cards], indent=indent)
        case FaceDown(slots):
            back = [Text("▚" * _CARD_WIDTH, "white on blue")] * _CARD_HEIGHT
            return _side_by_side([back] * slots, indent=0)
        case _:
            return Text(without_emoji_style(str(picture)))


def _face(card: Card) -> _CardLines:
    corner = card.rank.label + card.suit.symbol
    blank = " " * _CARD_WIDTH
    lines = [
        corner.ljust(_CARD_WIDTH),
        blank,
        card.suit.symbol.center(_CARD_WIDTH),
        blank,
        corner.rjust(_CARD_WIDTH),
    ]
    ink = _RED if card.suit.is_red else _BLACK
    return [Text(line, f"bold {ink} on {_WHITE}") for line in lines]


def _side_by_side(cards: list[_CardLines], indent: int) -> Text:
    rows = []
    for line_of_each_card in zip(*cards, strict=True):
        rows.append(Text.assemble(" " * indent, Text(" ").join(line_of_each_card)))
    return Text("\n").join(rows)
