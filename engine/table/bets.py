"""What a bet may be: how limits and bets are read, what a ramp bets, and which get a button."""

import re
from collections.abc import Iterable

from engine.blackjack.seat import CHIP
from engine.table.player import Player
from engine.table.setup import Limits
from engine.text import read_number

SIT_OUT = 0  # the bet of a player who lets a round go by
HIGHEST_LIMIT_IN_CHIPS = 5000

# Two hands of one round tend to win and lose together. With a variance of 1.303 and a covariance
# of 0.479 (Wizard of Odds, "Variance in Blackjack"), this share on each is as risky as one bet.
_SHARE_ON_EACH_OF_TWO = 1.303 / (1.303 + 0.479)
_LEEWAY_ON_TWO = 0.1  # of the bet, or half a unit if that is more

_FEWEST_BUTTONS = 4
_MOST_BUTTONS = 10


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


def read_chips(text: str) -> int:
    """Reads a whole number of chips, such as `50`, `$50` or `1,000`. Raises ValueError."""
    chips = read_number(text.casefold().removesuffix("chips"))
    if chips < 0 or not chips.is_integer():
        raise ValueError(text)
    return int(chips) * CHIP


def read_bet(text: str, limits: Limits) -> int | None:
    """Reads a bet, which is whole chips within the limits, or 0. Gives None for anything else."""
    try:
        bet = read_chips(text.rstrip(".!"))
    except ValueError:
        return None
    if bet == SIT_OUT or limits.allow(bet):
        return bet
    return None


def ramp_bet(units: float, spots: int, limits: Limits) -> int:
    """What to bet on each spot where a ramp gives these units, within the limits.

    On two spots it is rounded to whole units, as it would be with real chips.
    """
    if units == 0:
        return SIT_OUT
    if spots > 1:
        units = round(units * _SHARE_ON_EACH_OF_TWO)
    return _within(limits, units)


def is_near_enough_on_two(bet: int, units: float, limits: Limits) -> bool:
    """Whether a bet on each of two spots is about what a ramp of these units calls for."""
    if SIT_OUT in (bet, units):
        return False
    exact = units * _SHARE_ON_EACH_OF_TWO * limits.least
    return abs(bet - exact) <= max(exact * _LEEWAY_ON_TWO, limits.least / 2)


def casual_bets(limits: Limits) -> list[int]:
    """Lists the few round bets that get a button where nobody follows a ramp, in rising order."""
    is_in_tens = limits.least % (10 * CHIP) == 0
    second = 2.5 if is_in_tens else 2  # 25 is a round bet, and 12 is not
    return sorted({_within(limits, units) for units in (1, second, 5, 10)})


def counting_bets(players: Iterable[Player], limits: Limits) -> list[int]:
    """Lists the bets that these players' ramps use, in rising order.

    A few round bets are added to ramps with hardly any steps. If there are too many for their
    buttons, the highest but one go first, since they come up least.
    """
    bets = {limits.least}
    for player in players:
        bets.update(ramp_bet(units, player.spots, limits) for _, units in player.ramp.steps)
    bets.discard(SIT_OUT)
    if len(bets) < _FEWEST_BUTTONS:
        bets.update(casual_bets(limits))
    *lower, highest = sorted(bets)
    return [*lower[: _MOST_BUTTONS - 1], highest]


def _within(limits: Limits, units: float) -> int:
    """So many units as a bet: whole chips, within the limits."""
    bet = round(units * limits.least / CHIP) * CHIP
    return max(min(bet, limits.most), limits.least)
