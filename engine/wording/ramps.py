"""Puts a ramp into words, a row for each of its steps."""

from collections.abc import Callable

from engine.chat.message import Span, block
from engine.counting.notation import format_count
from engine.counting.one_bet import LEAVE
from engine.counting.ramp import Ramp, Stake
from engine.wording.phrases import plural

SIT_OUT = "sit out"


def in_units(units: float) -> str:
    return plural(units, "unit")


def stake_in_words(stake: Stake, write_bet: Callable[[float], str] = in_units) -> str:
    """Writes `sit out`, `4 units` or `2 × 4 units`. `write_bet` is given one hand's units."""
    if not stake.units:
        return SIT_OUT
    bet = write_bet(stake.units)
    return bet if stake.hands == 1 else f"{stake.hands} × {bet}"


def ramp_rows(ramp: Ramp, write_bet: Callable[[float], str] = in_units) -> list[tuple[str, str]]:
    """Returns when each step of a ramp applies and what to do, such as `("from +2", "4 units")`."""
    (_, first_stake), *raises = ramp.stakes.items()
    rows = []
    if ramp.leave_at is not None:
        rows.append((f"{format_count(ramp.leave_at)} or less", LEAVE))
    if raises:
        first_raise_at, _ = raises[0]
        when = f"below {format_count(first_raise_at)}"
    else:
        when = "otherwise" if rows else "always"
    rows.append((when, stake_in_words(first_stake, write_bet)))
    for count, stake in raises:
        rows.append((f"from {format_count(count)}", stake_in_words(stake, write_bet)))
    return rows


def ramp_lines(ramp: Ramp) -> Span:
    """Shows a ramp as a small table."""
    rows = ramp_rows(ramp)
    width = max(len("below +10"), *(len(when) for when, _ in rows))
    return block([f"{when:<{width}} {bet}" for when, bet in rows])
