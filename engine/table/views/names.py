"""How a table's messages name people, and list them."""

from collections.abc import Iterable, Sequence

from engine.chat.message import Span, Text, quoted
from engine.table.player import Player
from engine.text import inert

# Seven names must fit in a caption beside everything else.
_LONGEST_NAME = 14


def shown_name(name: str) -> Span:
    """A name as the table's messages show it: short, and unable to ping or link."""
    return quoted(name, _LONGEST_NAME)


def label_of(player: Player) -> str:
    """What the table calls a player: their name, with a number if someone else had it first."""
    name = inert(player.name)
    if not player.namesakes:
        return name
    number = f" ({player.namesakes + 1})"
    return name[: _LONGEST_NAME - len(number)] + number


def name_of(player: Player) -> Span:
    return shown_name(label_of(player))


def names_of(players: Iterable[Player]) -> Text:
    return joined_by(", ", [name_of(player) for player in players])


def joined_by(separator: str, parts: Sequence[Text]) -> list[Text]:
    joined: list[Text] = []
    for part in parts:
        joined += [separator, part] if joined else [part]
    return joined
