"""What a bet may be: how limits and bets are read, what a ramp bets, and which get a button."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest

from engine.blackjack.seat import CHIP
from engine.counting.one_bet import SHARE_ON_EACH_OF_TWO, as_on_one_hand
from engine.counting.ramp import Ramp, Stake
from engine.table.player import Player
from engine.table.setup import Limits
from engine.table.wager import SIT_OUT, SITTING_OUT, Wager

HIGHEST_LIMIT_IN_CHIPS = 5000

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


def limits_that_allow(ramp: Ramp, limits: Limits) -> Limits:
    """These limits, with the largest bet raised if the ramp goes beyond it."""
    return replace(limits, most=max(limits.most, _in_whole_chips(ramp.most_units, limits)))


def practice_table_for(ramp: Ramp) -> str:
    """The options of `/table` for a practice table that takes all of a ramp's bets, if one can."""
    limits = limits_that_allow(ramp, Limits())
    if Limits().most < limits.most <= HIGHEST_LIMIT_IN_CHIPS * CHIP:
        return f"chips=practice limits={limits}"
    return "chips=practice"


def read_bet(text: str, limits: Limits) -> Wager | None:
    """Reads a bet, which is whole chips within the limits, or 0. Gives None for anything else."""
    try:
        wager = Wager.read(text)
    except ValueError:
        return None
    if wager == SITTING_OUT or limits.allow(wager.bet):
        return wager
    return None


def ramp_bet(units: float, spots: int, limits: Limits) -> int:
    """What to bet on each spot where a ramp gives these units to one hand, within the limits.

    On two spots it is rounded to whole units, as it would be with real chips.
    """
    if units == 0:
        return SIT_OUT
    if spots > 1:
        units = round(units * SHARE_ON_EACH_OF_TWO)
    return _within(limits, units)


def ramp_wager(stake: Stake, limits: Limits) -> Wager:
    """A ramp's stake as it stands, in chips and within the limits."""
    bet = ramp_bet(stake.units, spots=1, limits=limits)
    return Wager(bet) if stake.hands == 1 else Wager(bet, spots=stake.hands)


def bet_on_one_spot(stake: Stake, limits: Limits) -> int:
    """What to bet for a ramp's stake with only one spot. Two hands become one that is as risky."""
    if stake.hands == 1:
        return ramp_wager(stake, limits).bet
    whole_units = round(as_on_one_hand(stake.units, stake.hands))
    return _within(limits, max(whole_units, stake.units))


def is_near_enough_on_two(bet: int, units: float, limits: Limits) -> bool:
    """Whether a bet on each of two spots is about what a ramp of these units calls for."""
    if SIT_OUT in (bet, units):
        return False
    exact = units * SHARE_ON_EACH_OF_TWO * limits.least
    return abs(bet - exact) <= max(exact * _LEEWAY_ON_TWO, limits.least / 2)


def casual_bets(limits: Limits) -> list[int]:
    """Lists the few round bets that get a button where nobody follows a ramp, in rising order."""
    is_in_tens = limits.least % (10 * CHIP) == 0
    second = 2.5 if is_in_tens else 2  # 25 is a round bet, and 12 is not
    return sorted({_within(limits, units) for units in (1, second, 5, 10)})


def counting_bets(
    players: Iterable[Player], limits: Limits, *, has_a_spare_seat: bool = True
) -> list[Wager]:
    """Lists the bets that these players' ramps use, in rising order, with those on two spots last.

    A few round bets are added to ramps with hardly any steps. If there are too many for their
    buttons, each ramp loses its highest steps, which come up least. The largest bet of all stays.
    """
    ramps = [_wagers_of(player, limits, has_a_spare_seat=has_a_spare_seat) for player in players]
    commonest_first = [Wager(limits.least)]
    for same_step_of_each in zip_longest(*ramps):
        for wager in same_step_of_each:
            if wager not in (None, SITTING_OUT, *commonest_first):
                commonest_first.append(wager)
    if len(commonest_first) < _FEWEST_BUTTONS:
        return sorted({*commonest_first, *map(Wager, casual_bets(limits))}, key=_place_in_a_row)
    largest = max(commonest_first, key=_place_in_a_row)
    commonest_first.remove(largest)
    return sorted([*commonest_first[: _MOST_BUTTONS - 1], largest], key=_place_in_a_row)


def _place_in_a_row(wager: Wager) -> tuple[int, int]:
    return wager.spots or 1, wager.bet


def _wagers_of(player: Player, limits: Limits, *, has_a_spare_seat: bool) -> list[Wager]:
    stakes = player.ramp.stakes.values()
    if player.ramp.most_hands == 1:
        spots = 1 if player.has_extra_spot else player.spots
        return [Wager(ramp_bet(stake.units, spots, limits)) for stake in stakes]
    if has_a_spare_seat or player.spots > 1:
        return [ramp_wager(stake, limits) for stake in stakes]
    return [Wager(bet_on_one_spot(stake, limits)) for stake in stakes]


def _within(limits: Limits, units: float) -> int:
    """So many units as a bet: whole chips, within the limits."""
    return max(min(_in_whole_chips(units, limits), limits.most), limits.least)


def _in_whole_chips(units: float, limits: Limits) -> int:
    return round(units * limits.least / CHIP) * CHIP
