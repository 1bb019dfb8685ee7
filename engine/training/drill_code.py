"""A drill's options in the 64 letters, digits and dashes that a button or a link can carry."""

from engine.counting.catalog import SYSTEMS
from engine.errors import BadInput
from engine.training.options import DrillOptions

LESSON_MARK = "lesson"
_LETTERS = {
    "decks": "n",
    "cards": "c",
    "seconds": "s",
    "delay": "d",
    "checks": "q",
    "system": "y",
    "show": "w",
    "aces": "a",
    LESSON_MARK: "l",
}
_LONGEST_KEY = 9
_SHORT_KEYS = {key[:_LONGEST_KEY]: key for key in SYSTEMS}
_NAMES = {letter: name for name, letter in _LETTERS.items()}


def encode(options: DrillOptions) -> str:
    """What is as by default is left out, except for the first two: a link is known by its `_`."""
    typed, usual = options.as_typed(), DrillOptions().as_typed()
    typed = {k: it for n, (k, it) in enumerate(typed.items()) if n < 2 or it != usual.get(k)}
    if len(typed.get("system", "")) > _LONGEST_KEY and not options.system.is_own:
        typed["system"] = options.system.key[:_LONGEST_KEY]
    typed |= {LESSON_MARK: ""} if options.lesson else {}
    return "_".join(_LETTERS[name] + value.replace(".", "P") for name, value in typed.items())


def decode(code: str) -> dict[str, str]:
    """The options as typed. Anyone can write a code, so they still need validating."""
    try:
        typed = {_NAMES[part[:1]]: part[1:].replace("P", ".") for part in code.split("_")}
    except KeyError:
        raise BadInput("That link names no drill. Try /drill.") from None
    if typed.get("system") in _SHORT_KEYS:
        typed["system"] = _SHORT_KEYS[typed["system"]]
    return typed
