"""A night's terms as a code that fits in a button, so that Rematch works after a restart too.

The code is the values below, in order, with `_` between them. Buttons stay in chats for ever, so
that order must not change.
"""

from engine.blackjack.seat import CHIP
from engine.blackjack.shorthand import packed, parse_rules
from engine.table.bets import read_limits
from engine.table.setup import Mode, Setup, completed

_PITCH = "p"
_EMOJI = "e"


def write_rematch(night: Setup) -> str:
    assert night.buyin is not None
    values = [
        packed(night.rules),
        night.limits,
        night.computers,
        night.buyin // CHIP,
        night.shoes,
        f"{night.timer:g}",
        f"{night.checks:g}",
        f"{night.seconds_a_card or 0:g}",
        (_PITCH if night.pitch else "") + (_EMOJI if night.emoji else ""),
    ]
    return "_".join(map(str, values))


def read_rematch(code: str) -> Setup:
    """Reads a code. Raises ValueError or BadInput if it is none."""
    rules, limits, computers, buyin, shoes, timer, checks, seconds_a_card, flags = code.split("_")
    asked = Setup(
        rules=parse_rules(rules),
        limits=read_limits(limits),
        computers=int(computers),
        buyin=int(buyin) * CHIP,
        shoes=int(shoes),
        timer=float(timer),
        checks=float(checks),
        seconds_a_card=float(seconds_a_card) or None,
        pitch=_PITCH in flags,
        emoji=_EMOJI in flags,
    )
    return completed(asked, Mode.NIGHT)
