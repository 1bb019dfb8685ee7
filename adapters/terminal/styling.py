"""A Message as styled terminal text."""

from rich.text import Text

from engine.blackjack.cards import Card
from engine.chat.message import Message, Style
from engine.chat.pictures import Cards, FaceDown

_STYLES = {Style.BOLD: "bold", Style.MONO: "cyan", Style.COMMAND: "cyan"}
_CARD_WIDTH = 7
_CARD_HEIGHT = 5


def narrow(text: str) -> str:
    """Terminals disagree on the width of a symbol that asks to be drawn as an emoji."""
    return text.replace("\ufe0f", "")


def styled(message: Message) -> Text:
    text = Text.assemble(
        *((narrow(span.text), _STYLES.get(span.style, "")) for span in message.spans)
    )
    match message.picture:
        case None:
            return text
        case Cards(cards, offbeat=offbeat):
            picture = _side_by_side([_face(card) for card in cards], indent=2 * offbeat)
        case FaceDown(slots):
            back = [Text("▚" * _CARD_WIDTH, "white on blue")] * _CARD_HEIGHT
            picture = _side_by_side([back] * slots, indent=0)
        case other:
            picture = Text(narrow(str(other)))
    return Text.assemble(text, "\n", picture) if picture else text


def _face(card: Card) -> list[Text]:
    index = card.rank.label + card.suit.symbol
    middle = card.suit.symbol.center(_CARD_WIDTH)
    lines = (index.ljust(_CARD_WIDTH), "", middle, "", index.rjust(_CARD_WIDTH))
    ink = "#c00000" if card.suit.is_red else "#000000"
    return [Text(line.ljust(_CARD_WIDTH), f"bold {ink} on #ffffff") for line in lines]


def _side_by_side(cards: list[list[Text]], indent: int) -> Text:
    rows = (Text.assemble(" " * indent, Text(" ").join(row)) for row in zip(*cards, strict=True))
    return Text("\n").join(rows)
