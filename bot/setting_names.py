"""Tells the settings' names from slips of them, and from other programs' variables.

A setting whose name is misspelt would keep its default in silence, and the default of
`TRUECOUNT_ALLOWED_CHATS` is to serve everyone.
"""

import logging
from collections.abc import Collection
from difflib import SequenceMatcher

from engine.errors import BadConfiguration
from engine.text import squash

log = logging.getLogger(__name__)

PREFIX = "TRUECOUNT_"

# How alike two spellings must be, from 0 to 1. TRUCOUNT passes for the prefix; ACCOUNT does not.
_LEAST_LIKENESS_OF_PREFIX = 0.8
_LEAST_LIKENESS_OF_REST = 0.7
_PLATFORMS = ("telegram", "discord")


def check_name(name: str, known: Collection[str], *, given: Collection[str], where: str) -> None:
    """Raises BadConfiguration if a name seems to stand for a known one that was not `given`.

    Any other name that looks like ours gets a warning, such as an old token's beside the new one.
    `where` begins the message, as in "Line 3 of .env".
    """
    if name.upper() in known:
        return
    # A token that has strayed into a name is never shown: each has a colon or a dot.
    shown = name if name.isidentifier() else "an unknown name"
    meant = setting_meant(name, known)
    if meant and meant not in given:
        raise BadConfiguration(f"{where} has {shown}, which is no setting; did you mean {meant}?")
    if meant or name.upper().startswith(PREFIX):
        log.warning("%s has %s, which is no setting and is ignored.", where, shown)


def setting_meant(name: str, known: Collection[str]) -> str | None:
    """Returns the known name that this one is, or is near to in both its prefix and its rest."""
    letters = squash(name)
    for setting in known:
        if letters.startswith(squash(setting)):  # as when the equals sign is left out
            return setting

    def likeness_of_prefix(length: int) -> float:
        return SequenceMatcher(a=letters[:length], b=squash(PREFIX)).ratio()

    prefix_length = max(range(2 * len(PREFIX)), key=likeness_of_prefix)
    if likeness_of_prefix(prefix_length) < _LEAST_LIKENESS_OF_PREFIX:
        return None

    def likeness_of_rest(setting: str) -> float:
        return _likeness(letters[prefix_length:], squash(setting.removeprefix(PREFIX)))

    nearest = max(known, key=likeness_of_rest)
    return nearest if likeness_of_rest(nearest) >= _LEAST_LIKENESS_OF_REST else None


def _likeness(typed: str, setting: str) -> float:
    """Compares two names without a platform that begins both, which would make any two alike."""
    for platform in _PLATFORMS:
        if typed.startswith(platform) and setting.startswith(platform):
            typed = typed.removeprefix(platform)
            setting = setting.removeprefix(platform)
    return SequenceMatcher(a=setting, b=typed).ratio()
