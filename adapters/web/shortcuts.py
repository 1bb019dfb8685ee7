"""Gives each of a game's buttons a key on the keyboard. Numbers need none: they are typed."""

from collections.abc import Iterable
from string import ascii_lowercase

from engine.blackjack.moves import MOVE_WORDS
from engine.text import squash

_SPACE = " "
_PLAY_KEYS = {move: word for word, move in MOVE_WORDS.items() if len(word) == 1}
# These are by a label's letters. The space bar is for whatever keeps the game going.
_USUAL_KEYS = {
    **_PLAY_KEYS,
    "hint": "?",
    "count": "c",
    "more": "m",
    "less": "m",
    "sitout": "o",
    "dealermistake": "x",
    **dict.fromkeys(("pause", "resume", "next", "dealagain", "sameagain", "startnow"), _SPACE),
}
# A slip of the finger must not end a game, or open something that would spoil a test.
_WITHOUT_A_KEY = ("stop", "leave", "showcount", "cancel", "repeat")


def keys_for(labels: Iterable[str]) -> dict[str, str]:
    """Chooses a key for each label that should have one: its usual key, or else a free letter."""
    words = {label: squash(label) for label in labels}
    keys = {label: _USUAL_KEYS[word] for label, word in words.items() if word in _USUAL_KEYS}
    for label, word in words.items():
        if label in keys or word in _WITHOUT_A_KEY or not word[:1].isalpha():
            continue
        taken = {*keys.values(), *_PLAY_KEYS.values()}  # a play's key never means anything else
        free_letters = (
            letter for letter in word if letter in ascii_lowercase and letter not in taken
        )
        if letter := next(free_letters, None):
            keys[label] = letter
    return keys
