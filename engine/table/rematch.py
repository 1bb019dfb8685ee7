"""A night's terms as a code that fits in a button, so that Rematch works after a restart too.

The code is the values of `/table`'s options in a fixed order, with `_` between them and nothing for
an option that is at its default. Buttons stay in chats for ever, so that order must not change.
"""

from engine.blackjack.seat import CHIP
from engine.blackjack.shorthand import packed
from engine.table.setup import Mode, Setup

_OPTIONS = ("rules", "limits", "bots", "buyin", "shoes", "timer", "checks", "speed", "deal", "show")
_SPELLED_OUT = {"p": "pitch", "e": "emoji"}


def write_rematch(night: Setup) -> str:
    assert night.buyin is not None
    values = {
        "rules": packed(night.rules),
        "limits": str(night.limits),
        "bots": str(night.computers),
        "buyin": str(night.buyin // CHIP),
        "shoes": str(night.shoes),
        "timer": f"{night.timer:g}",
        "checks": f"{night.checks:g}",
        "speed": f"{night.seconds_a_card:g}" if night.seconds_a_card else "",
        "deal": "p" if night.pitch else "",
        "show": "e" if night.emoji else "",
    }
    return "_".join(values[name] for name in _OPTIONS)


def read_rematch(code: str) -> dict[str, str]:
    """Gives the options that a code stands for, as they would be typed. Raises ValueError."""
    values = zip(_OPTIONS, code.split("_"), strict=True)
    options = {name: _SPELLED_OUT.get(text, text) for name, text in values if text}
    return {**options, "mode": Mode.NIGHT}
