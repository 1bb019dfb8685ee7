"""A drill's options in the 64 letters, digits and dashes that a button or a link can carry."""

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
    LESSON_MARK: "l",
}
_NAMES = {letter: name for name, letter in _LETTERS.items()}


def encode(options: DrillOptions) -> str:
    typed = options.as_typed() | ({LESSON_MARK: ""} if options.lesson else {})
    return "_".join(_LETTERS[name] + value.replace(".", "P") for name, value in typed.items())


def decode(code: str) -> dict[str, str]:
    """The options as typed. Anyone can write a code, so they still need validating."""
    try:
        return {_NAMES[part[:1]]: part[1:].replace("P", ".") for part in code.split("_")}
    except KeyError:
        raise BadInput("That link names no drill. Try /drill.") from None
