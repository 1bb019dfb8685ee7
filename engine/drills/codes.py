"""A drill's options in the 64 letters, digits and dashes that a button or a link can carry."""

from engine.chat.buttons import command_button
from engine.chat.message import Button
from engine.counting.catalog import SYSTEMS
from engine.drills.options import FOCUS_RANKS, DrillOptions, Hands, Kind, Layout
from engine.errors import BadInput
from engine.players.drill_settings import Display

LESSON_MARK = "lesson"
_LETTERS = {
    **{"decks": "n", "cards": "c", "seconds": "s", "delay": "d", "checks": "q", "system": "y"},
    **{"show": "w", "aces": "a", "kind": "k", "layout": "t", "distract": "x", "focus": "f"},
    **{"hands": "h", "questions": "z", "mode": "m", LESSON_MARK: "l"},
}
_NAMES = {letter: name for name, letter in _LETTERS.items()}
# Words are cut to the fewest letters that tell them apart.
_SHORT = {
    name: {str(word): word[:length] for word in words}
    for name, words, length in (
        ("system", SYSTEMS, 9),
        ("show", Display, 1),
        ("kind", Kind, 3),
        ("layout", Layout, 1),
        ("focus", FOCUS_RANKS, 2),
        ("hands", Hands, 1),
    )
}
_LONG = {(name, short): word for name, words in _SHORT.items() for word, short in words.items()}


def encode(options: DrillOptions) -> str:
    """What is as by default is left out, except for the first two: a link is known by its `_`."""
    typed, usual = options.as_typed(), DrillOptions().as_typed()
    typed = {k: it for n, (k, it) in enumerate(typed.items()) if n < 2 or it != usual.get(k)}
    typed |= {LESSON_MARK: ""} if options.lesson else {}
    return "_".join(
        _LETTERS[name] + _SHORT.get(name, {}).get(value, value).replace(".", "P")
        for name, value in typed.items()
    )


def decode(code: str) -> dict[str, str]:
    """The options as typed. Anyone can write a code, so they still need validating."""
    try:
        typed = {_NAMES[part[:1]]: part[1:].replace("P", ".") for part in code.split("_")}
    except KeyError:
        raise BadInput("That link names no drill. Try /drill.") from None
    return {name: _LONG.get((name, value), value) for name, value in typed.items()}


def drill_button(label: str, options: DrillOptions) -> Button:
    return command_button(label, f"again {encode(options)}")
