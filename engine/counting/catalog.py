"""The built-in systems, and finding one by whatever a person calls it."""

import re
import tomllib
from difflib import get_close_matches
from importlib.resources import files
from typing import Any

from engine.blackjack.cards import Rank
from engine.counting.system import Start, System
from engine.errors import BadInput
from engine.text import squash


def _system(key: str, entry: dict[str, Any]) -> System:
    tags: dict[Rank, float] = dict(zip(map(Rank, "23456789TA"), entry["tags"], strict=True))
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

_NUMERALS = {"ii": "2", "i": "1", "seven": "7", "five": "5"}


def _spellings(system: System) -> set[str]:
    in_digits = re.sub(r"\w+", lambda word: _NUMERALS.get(word[0], word[0]), system.key)
    others = _ENTRIES[system.key].get("also_called", [])
    return {squash(name) for name in (system.key, system.name, in_digits, *others)}


_BY_SPELLING = {name: system for system in SYSTEMS.values() for name in _spellings(system)}


def find_system(name: str) -> System:
    if system := _BY_SPELLING.get(squash(name)):
        return system
    if close := get_close_matches(squash(name), _BY_SPELLING, n=1):
        hint = f"Did you mean {_BY_SPELLING[close[0]].key}?"
    else:
        hint = f"Choose from {', '.join(SYSTEMS)}."
    raise BadInput(f"I don't know the system {{}}. {hint}", name)
