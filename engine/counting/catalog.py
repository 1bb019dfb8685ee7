"""The built-in systems, and finding one by whatever a person calls it."""

import tomllib
from difflib import get_close_matches
from importlib.resources import files
from typing import Any

from engine.blackjack.cards import Rank
from engine.counting.system import Start, System
from engine.errors import BadInput
from engine.text import squash

_ORDER_OF_TAGS = [Rank(letter) for letter in "23456789TA"]
_NUMERALS = {"ii": "2", "i": "1", "seven": "7", "five": "5"}


def _system(key: str, entry: dict[str, Any]) -> System:
    """Builds a system from its entry in `systems.toml`."""
    tags: dict[Rank, float] = dict(zip(_ORDER_OF_TAGS, entry["tags"], strict=True))
    return System(
        key=key,
        name=entry["name"],
        tags={rank: tags.get(rank, tags[Rank.TEN]) for rank in Rank},
        red_tags={Rank(rank): tag for rank, tag in entry.get("red_tags", {}).items()},
        start=Start(**entry["start"]) if "start" in entry else None,
        key_counts={int(decks): count for decks, count in entry.get("key_counts", {}).items()},
        insure_at=entry.get("insure_at"),
    )


_ENTRIES = tomllib.loads(files("engine.counting").joinpath("systems.toml").read_text("utf-8"))
SYSTEMS = {key: _system(key, entry) for key, entry in _ENTRIES.items()}
HI_LO = SYSTEMS["hi-lo"]


def _spellings(system: System) -> set[str]:
    """Returns every name that a system answers to, squashed."""
    in_digits = "-".join(_NUMERALS.get(word, word) for word in system.key.split("-"))
    others = _ENTRIES[system.key].get("also_called", [])
    return {squash(name) for name in (system.key, system.name, in_digits, *others)}


_BY_SPELLING = {name: system for system in SYSTEMS.values() for name in _spellings(system)}


def shortest_name(system: System) -> str:
    """Returns the shortest name that finds a system, for a button."""
    if system.is_own:
        return system.key
    return min(sorted(_spellings(system)), key=len)


def is_built_in(name: str) -> bool:
    """Whether this is some spelling of a built-in system's name."""
    return squash(name) in _BY_SPELLING


def find_system(name: str) -> System:
    """Finds a built-in system by name. A name that is only close is suggested, never guessed."""
    spelling = squash(name)
    if spelling in _BY_SPELLING:
        return _BY_SPELLING[spelling]
    close = get_close_matches(spelling, _BY_SPELLING, n=1)
    if close:
        hint = f"Did you mean {_BY_SPELLING[close[0]].key}?"
    else:
        hint = f"Choose from {', '.join(SYSTEMS)}."
    raise BadInput(f"I don't know the system {{}}. {hint}", name)
