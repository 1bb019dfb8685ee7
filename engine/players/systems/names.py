"""How own systems are told apart by name, and how many a player or a chat can have."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from engine.counting.system import System
from engine.errors import BadInput
from engine.files.checks import LONGEST_NAME
from engine.text import squash

MOST_SYSTEMS = 20  # for a player, and for a chat

_LONGEST_STEM = LONGEST_NAME - len(f" {MOST_SYSTEMS}")  # of a name that is to be numbered


def spelling(name: str) -> str:
    """What names that count as the same have in common: their letters and digits, if any."""
    return squash(name) or name


def find_by_name(name: str, systems: Sequence[System]) -> System | None:
    """The first of these systems that is called `name`, however either is spaced or capitalised."""
    return next((system for system in systems if spelling(system.name) == spelling(name)), None)


def find_by_key_or_name(text: str, systems: Sequence[System]) -> System | None:
    """The system that has `text` for its key, or else the first that has it for its name."""
    for system in systems:
        if system.key == text.casefold():
            return system
    return find_by_name(text, systems)


def find_copy(original: System, systems: Sequence[System]) -> System | None:
    """The one of these systems that is the same as `original` in all but its key."""
    for system in systems:
        if replace(system, key=original.key) == original:
            return system
    return None


def unused_name(name: str, systems: Sequence[System]) -> str:
    """`name` if none of these systems has it, or else that name with the lowest free number."""
    if find_by_name(name, systems) is None:
        return name
    numbered_names = (f"{name[:_LONGEST_STEM]} {number}" for number in count(2))
    return next(each for each in numbered_names if find_by_name(each, systems) is None)


def check_can_save(system: System, mine: Sequence[System]) -> None:
    """Raises BadInput if a player has no room for a system. One that replaces another fits."""
    if len(mine) >= MOST_SYSTEMS and find_by_name(system.name, mine) is None:
        raise BadInput(f"You have {MOST_SYSTEMS} systems already. Delete one first.")


def check_can_share(system: System, shared: Sequence[System]) -> None:
    """Raises BadInput if a chat has no room for a system, or has another of the same name."""
    others = [each for each in shared if each.key != system.key]
    if len(others) >= MOST_SYSTEMS:
        raise BadInput(f"This chat has {MOST_SYSTEMS} shared systems already.")
    if find_by_name(system.name, others):
        raise BadInput("Someone has shared a system called {} here already.", system.name)
