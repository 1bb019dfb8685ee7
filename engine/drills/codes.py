"""A drill's options, packed into the 64 letters, digits and dashes that a button or link can carry.

A code such as `n2_kbet_z40` has a part for each option: one letter for its name, then its value.
Codes stay in chats for ever, so the tables below are frozen, and are never worked out from the
kinds or systems that there are today. What they do not list is written in full, so a new kind,
system or option needs no entry here and cannot change the meaning of an old code.
"""

from dataclasses import dataclass, replace

from engine.chat.buttons import command_button
from engine.chat.message import Button
from engine.drills.options import DrillOptions
from engine.errors import BadInput
from engine.players.drill_settings import DEFAULT_FRAME_SIZE, DEFAULT_PACE

_SEPARATOR = "_"
_POINT = "P"  # stands for a decimal point, which a link cannot hold
_UNDERSCORE = "U"  # stands for one within a part that is written in full
_LESSON = "l"  # a part of its own, which marks the first drill
_IN_FULL = "o"  # starts a part of the form `oNAME-VALUE`

_LETTERS = {
    "decks": "n",
    "cards": "c",
    "seconds": "s",
    "delay": "d",
    "checks": "q",
    "system": "y",
    "show": "w",
    "aces": "a",
    "kind": "k",
    "layout": "t",
    "distract": "x",
    "focus": "f",
    "hands": "h",
    "questions": "z",
    "mode": "m",
}
_ABBREVIATIONS = {
    "kind": {
        "count": "cou",
        "tags": "tag",
        "deck": "dec",
        "tray": "tra",
        "truecount": "tru",
        "strategy": "str",
        "index": "ind",
    },
    "system": {
        "wong-halves": "wong-halv",
        "uston-ace-five": "uston-ace",
        "uston-adv-plus-minus": "uston-adv",
        "revere-point-count": "revere-po",
        "silver-fox": "silver-fo",
        "canfield-expert": "canfield-",
    },
    "show": {"auto": "a", "emoji": "e", "images": "i", "clip": "c"},
    "layout": {"cards": "c", "table": "t"},
    "focus": {"tens": "te", "pictures": "pi", "zero": "ze"},
    "hands": {"all": "a", "hard": "h", "soft": "s", "pairs": "p"},
}
_NAMES = {letter: name for name, letter in _LETTERS.items()}
_EXPANSIONS = {
    (name, short): word for name, words in _ABBREVIATIONS.items() for word, short in words.items()
}


@dataclass(frozen=True, slots=True)
class Decoded:
    """What a code says. Anyone can write a code, so its options still need validating."""

    typed: dict[str, str]  # the options of `/drill`
    is_lesson: bool


def drill_button(label: str, options: DrillOptions) -> Button:
    """A button that starts this very drill, whatever the settings of whoever presses it."""
    return command_button(label, f"again {encode(options)}")


def is_code(text: str) -> bool:
    """Tells a drill's code from those of other links. It always has two parts or more."""
    return _SEPARATOR in text


def encode(options: DrillOptions) -> str:
    """Packs a drill. After the first two options, those at their defaults are left out.

    A pace or a size of frame that was chosen stays so, even if it equals the default. One that
    nobody chose is left out, to be found anew.
    """
    defaults = DrillOptions().as_typed()
    if options.pace.is_chosen:
        del defaults[DEFAULT_PACE.unit.name]
    else:
        options = replace(options, pace=DEFAULT_PACE)
    if options.cards.is_chosen:
        del defaults["cards"]
    else:
        options = replace(options, cards=DEFAULT_FRAME_SIZE)
    first, second, *rest = options.as_typed().items()
    changed = [(name, value) for name, value in rest if value != defaults.get(name)]
    parts = [_part(name, value) for name, value in (first, second, *changed)]
    if options.kind.is_lesson:
        parts.append(_LESSON)
    return _SEPARATOR.join(parts)


def decode(code: str) -> Decoded:
    """Unpacks a code. Raises BadInput if it is none."""
    typed = {}
    is_lesson = False
    for part in code.split(_SEPARATOR):
        letter = part[:1]
        rest = part[1:].replace(_POINT, ".")
        if letter == _LESSON:
            is_lesson = True
        elif letter in _NAMES:
            name = _NAMES[letter]
            typed[name] = _EXPANSIONS.get((name, rest), rest)
        elif letter == _IN_FULL and "-" in rest:
            name, _, value = rest.replace(_UNDERSCORE, "_").partition("-")
            typed[name] = value
        else:
            raise BadInput("That link names no drill. Try /drill.")
    return Decoded(typed, is_lesson)


def _part(name: str, value: str) -> str:
    short = _ABBREVIATIONS.get(name, {}).get(value, value).replace(".", _POINT)
    if name in _LETTERS:
        return f"{_LETTERS[name]}{short}"
    return f"{_IN_FULL}{name}-{short}".replace("_", _UNDERSCORE)
