"""How a table's messages name people, and list them."""

from collections.abc import Iterable, Sequence

from engine.chat.message import Span, Text, quoted
from engine.table.player import Player

# Seven names must fit in a caption beside everything else.
_LONGEST_NAME = 14


def shown_name(name: str) -> Span:
    """A name as the table's messages show it: short, and unable to ping or link."""
    return quoted(name, _LONGEST_NAME)


def name_of(player: Player) -> Span:
    return shown_name(player.name)


def names_of(players: Iterable[Player]) -> Text:
    return joined_by(", ", [name_of(player) for player in players])


def joined_by(separator: str, parts: Sequence[Text]) -> list[Text]:
    joined: list[Text] = []
    for part in parts:
        joined += [separator, part] if joined else [part]
    return joined
