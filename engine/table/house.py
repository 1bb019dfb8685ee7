"""A chat's house settings: the game and the limits that its tables open with.

Each is stored under its name, as it would be typed after `/rules`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import parse_rules, shorthand
from engine.errors import BadInput
from engine.table.bets import read_limits
from engine.table.setup import Limits

_RULES = "rules"
_LIMITS = "limits"


@dataclass(frozen=True, slots=True)
class House:
    """What a chat has saved for its tables."""

    rules: Rules | None = None  # only a group saves any; alone, a person's own game serves
    limits: Limits = field(default_factory=Limits)


@dataclass(frozen=True, slots=True)
class UnreadableSetting:
    """A stored house setting that is not valid, so that its default holds."""

    name: str
    text: str


def read_house(stored: Mapping[str, str]) -> tuple[House, list[UnreadableSetting]]:
    """Reads a chat's stored settings, and lists any that it had to leave at their defaults."""
    house = House()
    unreadable = []
    for name, text in stored.items():
        try:
            if name == _RULES:
                house = replace(house, rules=parse_rules(text))
            elif name == _LIMITS:
                house = replace(house, limits=read_limits(text))
        except (BadInput, ValueError):
            unreadable.append(UnreadableSetting(name, text))
    return house, unreadable


def write_house(*, rules: Rules | None, limits: Limits | None) -> dict[str, str]:
    """Writes settings as they are stored. One that is None is left out."""
    stored = {}
    if rules is not None:
        stored[_RULES] = shorthand(rules)
    if limits is not None:
        stored[_LIMITS] = str(limits)
    return stored
