"""What a bet may be: how limits and bets are read, and which bets get a button."""

import re

from engine.blackjack.seat import CHIP
from engine.counting.notation import parse_count
from engine.table.setup import Limits

SIT_OUT = 0  # the bet of a player who lets a round go by
HIGHEST_LIMIT_IN_CHIPS = 5000

_UNITS_OFFERED = (1, 2, 3, 4, 5, 6, 8, 10, 12)


def read_limits(text: str) -> Limits:
    """Reads a range of chips, such as `5-100` or `5 to 100`. Raises ValueError."""
    numbers = re.fullmatch(r"(?P<least>\d+) ?(?:-|to) ?(?P<most>\d+)", text)
    if not numbers:
        raise ValueError(text)
    least = int(numbers["least"])
    most = int(numbers["most"])
    if not 1 <= least <= most <= HIGHEST_LIMIT_IN_CHIPS:
        raise ValueError(text)
    return Limits(least=least * CHIP, most=most * CHIP)


def read_bet(text: str, limits: Limits) -> int | None:
    """Reads a bet, which is whole chips within the limits, or 0. Gives None for anything else."""
    chips = parse_count(text)
    if chips is None or chips % 1 != 0:
        return None
    bet = int(chips) * CHIP
    if bet == SIT_OUT or limits.allow(bet):
        return bet
    return None


def offered_bets(limits: Limits) -> list[int]:
    """Lists the bets that get a button, in rising order: those that ramps use, and the largest."""
    ramp_bets = (units * limits.least for units in _UNITS_OFFERED)
    return [*(bet for bet in ramp_bets if bet < limits.most), limits.most]
