"""The rules for keeping systems of one's own: their names, and what a new version outdates."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.counting.catalog import find_system
from engine.counting.system import OWN, System
from engine.errors import BadInput
from engine.files.checks import LONGEST_NAME


class SystemAction(StrEnum):
    """What can be done with systems, beyond looking at one or saving one."""

    LIST = "list"
    EXPORT = "export"
    SHARE = "share"
    UNSHARE = "unshare"
    DELETE = "delete"


@dataclass(frozen=True, slots=True, kw_only=True)
class OutdatedChoices:
    """Which of the choices that a player saved for a system must be forgotten."""

    ramp: bool
    indices: bool


def with_findable_name(system: System) -> System:
    """Puts `My` before a name that would find another system: a built-in one's name, or a key."""
    reads_as_a_key = re.fullmatch(rf"(?i){OWN}-\d+", system.name)
    if reads_as_a_key or _is_built_in(system.name):
        return replace(system, name=f"My {system.name}"[:LONGEST_NAME])
    return system


def _is_built_in(name: str) -> bool:
    try:
        find_system(name)
    except BadInput:
        return False
    return True


def outdated_choices(system: System, *, earlier: System | None) -> OutdatedChoices:
    """Says which saved choices go when `system` is saved in place of an `earlier` version.

    A saved ramp or saved indices give way to any that the new version brings. Both go if its
    counts do not mean what the earlier one's did.
    """
    if earlier and not (earlier.counts_as(system) and earlier.start == system.start):
        return OutdatedChoices(ramp=True, indices=True)
    return OutdatedChoices(ramp=bool(system.own_ramp), indices=bool(system.own_indices))
