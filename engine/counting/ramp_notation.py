"""Reads bets as people write them, in units or in money:

a word           flat    default
a spread         1-12    1:12    10x    $10 to $80
steps            1:1 2:2 3:4    TC ≤ +1: 1 unit, TC +2: 2 units    $10 at +1, $20 at +2
two hands        3:2x4    two hands of $100 at +3
leaving          -2:leave    leave below -1
bets alone       $15, $15, $30, $100    whose first count is then asked for
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from engine.counting.notation import format_count
from engine.counting.ramp import (
    FLAT,
    MOST_HANDS,
    MOST_STEPS,
    DefaultRamp,
    Ramp,
    RampChoice,
    Spread,
    Stake,
)
from engine.errors import BadInput, InDoubt, Reading
from engine.reading.bounds import BOUND_SYNONYMS, COUNT, CURRENCIES, Bound, Side, take_bound
from engine.reading.vocabulary import Vocabulary
from engine.reading.words import Words
from engine.text import CURRENCY_WORDS

_MOST_UNITS = 1000
_BETWEEN_STEPS = (",", "/", "|")
_FIRST_COUNTS_TO_OFFER = (0, 1)

OWN_NAMES = ("tc", "rc", "count", "min", "max")  # which may stand before an equals sign

RAMP_WORDS = Vocabulary(
    synonyms={
        **BOUND_SYNONYMS,
        ":": "= | -> | --> | → | bet | bets | betting | wager",
        ",": "; | . | ! | ( | ) | [ | ] | • | · | and | then",
        "unit": "units | u | chips",
        "x": "× | times | *",
        "hands": "hand | spots | spot | boxes | box",
        **{sign: " | ".join(words) for sign, words in CURRENCY_WORDS.items()},
        "flat": "always | flat bet | flat bets | flat betting",
        "0 unit": "sit out | no bet | wong out",
        "least": "min | minimum | min bet | minimum bet | otherwise | else",
        "most": "max | maximum | max bet | maximum bet",
        "leave": "exit | leaves | walk | walk away | quit | leave the table | leave the shoe"
        " | change tables | new shoe | fresh shoe",
        "1": "one",
        "2": "two",
        "4": "four",
    },
    filler="a | the | my | of | is | i | with | each | play | on | ramp | spread | bet spread"
    " | betting spread | bet ramp | true count bet | running count bet",
)


@dataclass(frozen=True, slots=True)
class Money:
    """What one unit is worth, where bets were given in money. It is the smallest of them."""

    unit: float
    sign: str


@dataclass(frozen=True, slots=True)
class StatedBets:
    """The bets that someone typed, in units."""

    choice: RampChoice
    money: Money | None = None


@dataclass(frozen=True, slots=True)
class _Bet:
    """One amount, as it was written."""

    size: float
    mark: str | None  # a currency's sign or "unit", if it had either
    hands: int | None = None  # on each of which it is bet, if that was said


@dataclass(frozen=True, slots=True)
class _Step:
    """One step of a ramp, as it was written."""

    bound: Bound
    bet: _Bet


def read_bets(text: str) -> StatedBets:
    """Reads bets that have just been typed. Raises BadInput, or InDoubt."""
    words = RAMP_WORDS.words_in(text)
    if len(words) == 1 and words.peek() == "default":
        return StatedBets(DefaultRamp())
    return _read(words, lone_pair_is_a_spread=True)


def read_ramp(text: str) -> Ramp | Spread:
    """Reads bets that were stored, or are in a file. There, a lone `1:12` is a flat 12 units."""
    choice = _read(RAMP_WORDS.words_in(text), lone_pair_is_a_spread=False).choice
    assert not isinstance(choice, DefaultRamp)
    return choice


def _read(words: Words, *, lone_pair_is_a_spread: bool) -> StatedBets:
    words.skip(",", ":")
    start = words.position
    stated = _take_flat_bet(words) or _take_spread(words, with_a_colon=lone_pair_is_a_spread)
    if stated:
        return stated
    words.position = start
    if bets := _take_bets_alone(words):
        raise _where_do_they_start(bets, typed=words.text)
    words.position = start
    steps, leave_at = _take_steps(words)
    _check_where_play_begins(steps, typed=words.text)
    return _ramp_of(steps, leave_at)


# Amounts.


def _take_bet(words: Words) -> _Bet | None:
    """Takes an amount, with how many hands it is for: `4`, `2x4` or `$100 on two hands`."""
    start = words.position
    hands = _take_hands_before(words)
    bet = _take_amount(words)
    if bet is None:
        words.position = start
        return None
    if hands is None:
        hands = _take_hands_after(words)
    if hands is None:
        return bet
    if hands not in range(1, MOST_HANDS + 1):
        raise BadInput(
            "I play one hand or two, so I can't use {}. Two hands of 4 units are 2x4.",
            str(words.taken_since(start)),
        )
    return replace(bet, hands=int(hands) if bet.size else 1)


def _take_hands_before(words: Words) -> float | None:
    """Takes the `2x` of `2x4`, or the `2 hands of` of `2 hands of $100`."""
    if not words.is_number() or not (words.peek(1) == "hands" or _is_times(words, ahead=1)):
        return None
    hands = words.take_number()
    words.skip("hands", "x", COUNT)
    return hands


def _take_hands_after(words: Words) -> float | None:
    """Takes the `on 2 hands` of `4 on 2 hands`, or the `x2` of `$100x2`."""
    if _is_times(words) and words.is_number(1):
        words.take("x")
    elif not words.is_number() or words.peek(1) != "hands" or _is_an_amount(words, ahead=2):
        return None
    hands = words.take_number()
    words.take("hands")
    return hands


def _is_times(words: Words, ahead: int = 0) -> bool:
    """Whether a word is the x of `2x4`, and not one that ends a step, as in `1:1x 2:4x`."""
    is_evenly_spaced = words.is_joined(ahead) == words.is_joined(ahead + 1)
    return words.peek(ahead) == "x" and is_evenly_spaced and _is_an_amount(words, ahead + 1)


def _is_an_amount(words: Words, ahead: int) -> bool:
    is_a_count = words.peek(ahead + 1) == ":"
    return words.peek(ahead) in CURRENCIES or (words.is_number(ahead) and not is_a_count)


def _take_amount(words: Words) -> _Bet | None:
    start = words.position
    mark = words.take(*CURRENCIES)
    size = words.take_amount()
    if size is None:
        words.position = start
        return None
    if words.is_joined() and words.take("k"):
        size *= 1000
    is_the_next_bets = words.is_number(1) and not words.is_joined()
    if mark is None and not is_the_next_bets:
        mark = words.take(*CURRENCIES)
    if words.take("unit") and mark is None:
        mark = "unit"
    if not _is_times(words) and words.take("x") and mark is None:
        mark = "unit"
    return _Bet(size, mark)


def _money_in(bets: Sequence[_Bet]) -> Money | None:
    """The unit of bets that have a currency's sign. One sign is enough for all of them."""
    marks = {bet.mark for bet in bets if bet.mark and bet.size}
    if len(marks) > 1:
        raise BadInput("Give all the bets in units, or all in one currency.")
    if not marks or marks == {"unit"}:
        return None
    return Money(unit=min(bet.size for bet in bets if bet.size), sign=marks.pop())


def _is_finished(words: Words) -> bool:
    words.skip(",")
    return not words


# One bet, or two.


def _take_flat_bet(words: Words) -> StatedBets | None:
    """Takes `flat`, `always 2 units` or `$25 flat`, if that is all."""
    start = words.position
    is_called_flat = words.take("flat")
    bet = _take_bet(words)
    is_called_flat = is_called_flat or words.take("flat")
    is_money = bet is not None and bet.mark in CURRENCIES
    if not (is_called_flat or is_money) or not _is_finished(words):
        words.position = start
        return None
    if bet is None:
        return StatedBets(FLAT)
    return _ramp_of([_Step(Bound(0, side=None, is_marked=True), bet)])


def _take_spread(words: Words, *, with_a_colon: bool) -> StatedBets | None:
    """Takes a least and a most bet, with what a unit is worth if that follows, if that is all."""
    unit = _take_unit_before_a_spread(words)
    ends = _take_multiple(words) or _take_ends(words, with_a_colon=with_a_colon)
    if ends is None:
        return None
    words.skip(",", COUNT)
    if unit is None and words.peek() in CURRENCIES:
        unit = _take_bet(words)
        words.take("least")
    money = _money_in(ends)
    leave_at = _take_leaving(words)
    if not _is_finished(words) or (money and unit):
        return None
    if leave_at is not None or any(end.hands == MOST_HANDS for end in ends):
        raise BadInput(
            "A spread is for one hand, with no leaving. Give steps, such as -2:leave 1:1 3:2x4, "
            "or let /plan find them."
        )
    least, most = (end.size for end in ends)
    if money:
        least = least / money.unit
        most = math.floor(round(most / money.unit, 6))  # a float may fall just short of a whole
    if least % 1 or most % 1 or not 1 <= least <= most <= _MOST_UNITS:
        raise BadInput(
            f"A spread rises, in whole units from 1 to {_MOST_UNITS}, unlike {{}}.", words.text
        )
    return StatedBets(Spread(int(least), int(most)), _money_in([unit]) if unit else money)


def _take_unit_before_a_spread(words: Words) -> _Bet | None:
    """Takes the `$25` of `$25 units, 1-12`."""
    start = words.position
    unit = _take_bet(words) if words.peek() in CURRENCIES else None
    words.skip(",")
    if words.peek() != "1" or words.peek(1) not in ("-", "to"):
        words.position = start
        return None
    return unit


def _take_multiple(words: Words) -> tuple[_Bet, _Bet] | None:
    """Takes `10x` or `x10`, which is a spread from 1 to 10."""
    if len(words) > 2 or "x" not in (words.peek(), words.peek(1)):
        return None
    words.take("x")
    most = words.take_number()
    words.take("x")
    return None if most is None else (_Bet(1, "unit"), _Bet(most, "unit"))


def _take_ends(words: Words, *, with_a_colon: bool) -> tuple[_Bet, _Bet] | None:
    """Takes `1-12`, `from $10 to $80`, `min 10, max 80`, or the `1:12` that books write."""
    words.take(Side.AT_LEAST)
    is_named = words.take("least")
    least = _take_bet(words)
    is_named = is_named or words.take("least")
    link = words.take("-", "to", Side.AT_MOST, ":", ",", "/")
    words.take("most")
    most = _take_bet(words)
    words.take("most")
    if least is None or most is None:
        return None
    if link == ":":
        is_a_ratio = with_a_colon and least.size == 1 and most.size > 1 and not _money_in([most])
        is_a_spread = (is_a_ratio and not most.hands) or least.mark in CURRENCIES
    else:
        is_a_spread = bool(is_named) or link in ("-", "to", Side.AT_MOST)
    return (least, most) if is_a_spread else None


# Bets with no counts.


def _take_bets_alone(words: Words) -> list[_Bet] | None:
    """Takes a list of bets, if that is all. In `1 $10, 2 $20` every other number is a count."""
    bets = []
    while bet := _take_bet(words):
        bets.append(bet)
        if words.peek() == "-" and words.is_joined() == words.is_joined(1):
            words.take("-")
        words.skip(*_BETWEEN_STEPS)
    marked = [bet for bet in bets if bet.mark]
    if words or 1 < len(marked) < len(bets):
        return None
    return bets


def _where_do_they_start(bets: Sequence[_Bet], *, typed: str) -> BadInput:
    """Asks for the count of the first of these bets. Each of the others is for one count higher."""
    money = _money_in(bets)
    _check_number_of_steps(bets)
    sizes = [_written(bet, money) for bet in bets]
    if len(sizes) == 1:
        [size] = sizes
        if bets[0].hands or bets[0].size not in range(2, _MOST_UNITS + 1):
            return _no_step(typed)
        readings = [
            Reading(label=f"Spread 1-{size}", meaning=f"1 to {size} units", text=f"1-{size}"),
            Reading(label=f"Flat {size}", meaning=f"always {size} units", text=f"0:{size}"),
        ]
        return InDoubt("Is {} a spread, or a flat bet?", typed, typed=typed, readings=readings)
    readings = [
        Reading(
            label=f"{sizes[0]} at {format_count(first)} or less",
            meaning=f"{sizes[0]} at {format_count(first)} or less, then {sizes[1]} at "
            f"{format_count(first + 1)}, and so on",
            text=" ".join(f"{count}:{size}" for count, size in enumerate(sizes, start=first)),
        )
        for first in _FIRST_COUNTS_TO_OFFER
    ]
    sentence = "{} has no counts. At which count do those bets start?"
    return InDoubt(sentence, typed, typed=typed, readings=readings)


def _written(bet: _Bet, money: Money | None) -> str:
    size = f"{money.sign if money else ''}{bet.size:g}"
    return f"{bet.hands}x{size}" if bet.hands else size


# Steps.


def _take_steps(words: Words) -> tuple[list[_Step], float | None]:
    """Takes all the steps, and returns them with the count to leave at, if there is one."""
    steps = []
    least_bet = None
    leave_at = None
    while words:
        if (count := _take_leaving(words)) is not None:
            if leave_at is not None:
                raise BadInput("That ramp says twice when to leave.")
            leave_at = count
        elif least_bet is None and (bet := _take_least_bet(words)):
            least_bet = bet
        else:
            steps.append(_take_step(words))
        _check_number_of_steps(steps)
        words.skip(*_BETWEEN_STEPS)
    if least_bet:
        if any(0 < step.bet.size < least_bet.size for step in steps):
            raise BadInput("A bet there is under its minimum. Give all in units, or all in money.")
        beyond_the_bet = 1 if leave_at is None else leave_at + 2
        first_count = min((step.bound.first_high_count for step in steps), default=beyond_the_bet)
        steps.append(_Step(Bound(first_count, Side.BELOW, is_marked=True), least_bet))
    return steps, leave_at


def _take_leaving(words: Words) -> float | None:
    """Takes `-2:leave` or `leave below -1`, and returns the highest count at which that leaves."""
    start = words.position
    is_named_first = words.take("leave") is not None
    words.take(":")
    bound = take_bound(words)
    if not is_named_first:
        words.skip(":", COUNT)
        if bound is None or not words.take("leave"):
            words.position = start
            return None
    if bound is None or (bound.side and not bound.is_for_low_counts) or words.peek() == ":":
        raise BadInput("Say at which low count to leave, as in -2:leave for -2 and below.")
    return math.ceil(bound.count) - 1 if bound.side is Side.BELOW else bound.count


def _take_least_bet(words: Words) -> _Bet | None:
    """Takes the bet for all counts below the steps, as in `$10 min` or `otherwise $10`."""
    start = words.position
    is_named = words.take("least")
    words.take(":")
    bet = _take_bet(words)
    if bet and (is_named or words.take("least")):
        return bet
    words.position = start
    return None


def _take_step(words: Words) -> _Step:
    start = words.position
    for take in (_take_count_then_bet, _take_bet_then_count):
        if step := take(words):
            return step
        words.position = start
    raise _no_step(words.typed_word)


def _take_count_then_bet(words: Words) -> _Step | None:
    bound = take_bound(words)
    if bound is None or (words.is_joined() and words.peek() in CURRENCIES):
        return None
    _skip_the_end_of_a_range(words)
    words.take(COUNT)
    has_a_colon = words.take(":") is not None
    if has_a_colon:
        words.skip(":", "+")
    elif not words.is_joined(1) or words.peek(1) in CURRENCIES:
        words.take("-", ",")
    bet = _take_bet(words)
    if bet is None or not (has_a_colon or bound.is_marked or bet.mark or bet.hands):
        return None
    return _Step(bound, bet)


def _skip_the_end_of_a_range(words: Words) -> None:
    """Passes over the 3 in `TC 2-3: 4 units`, since a step holds until the next one anyway."""
    start = words.position
    if words.take("-", "to") and words.take_signed_number() is not None:
        has_a_bet_after = words.peek() in (":", *CURRENCIES) or words.peek(1) == "unit"
        if has_a_bet_after:
            return
    words.position = start


def _take_bet_then_count(words: Words) -> _Step | None:
    words.take(":")
    bet = _take_bet(words)
    if bet and bet.mark:
        words.take(":")
    bound = take_bound(words)
    if bet is None or bound is None or not bound.is_marked:
        return None
    if bet.size == 0 and bound.side is None:  # "sit out at -2" is from there down
        bound = Bound(bound.count, Side.AT_MOST, is_marked=True)
    return _Step(bound, bet)


def _check_where_play_begins(steps: Sequence[_Step], *, typed: str) -> None:
    """Asks about the counts that `sit out at -2, TC 1 $10` says nothing of."""
    for sitting_out, playing in pairwise(sorted(steps, key=_lowest_first)):
        if sitting_out.bet.size or not sitting_out.bound.is_for_low_counts:
            continue
        start = sitting_out.bound.first_high_count
        end = playing.bound.first_high_count
        if playing.bound.is_for_low_counts or start == end:
            continue
        readings = [
            Reading(
                label=f"Play from {format_count(count)}",
                meaning=f"sitting out only below {format_count(count)}",
                text=f"{typed}, {start:g}:{size:g}",
            )
            for count, size in ((start, playing.bet.size), (end, 0))
        ]
        sentence = "From which count does {} play?"
        raise InDoubt(sentence, typed, typed=typed, readings=readings)


def _ramp_of(written: Sequence[_Step], leave_at: float | None = None) -> StatedBets:
    money = _money_in([step.bet for step in written])
    stakes: dict[float, Stake] = {}
    covered_below: float | None = None  # the first count that the steps so far say nothing of
    for step in sorted(written, key=_lowest_first):
        bound = step.bound
        if bound.is_for_low_counts:
            count = bound.first_high_count - 1 if covered_below is None else covered_below
            covered_below = bound.first_high_count
            if leave_at is not None and count <= leave_at < covered_below:
                count = (leave_at + covered_below) / 2
        else:
            count = bound.first_high_count
            covered_below = math.floor(count) + 1
        units = round(step.bet.size / money.unit if money else step.bet.size, 2)
        if units > _MOST_UNITS or (units == 0 and step.bet.size > 0):
            raise _no_step(f"{count:g}:{step.bet.size:g}")
        stakes[count] = Stake(units, hands=step.bet.hands or 1)
    if len(stakes) < len(written):
        raise BadInput("That ramp gives one count twice.")
    if all(stake.units == 0 for stake in stakes.values()):
        raise _too_many_or_no_bets()
    if leave_at is not None and min(stakes) <= leave_at:
        raise BadInput(
            f"That ramp leaves at {format_count(leave_at)} and below, "
            f"so it can have no bet for {format_count(min(stakes))}."
        )
    return StatedBets(Ramp.of(stakes, leave_at), money)


def _lowest_first(step: _Step) -> tuple[float, bool]:
    """Puts `below 2` just before `from 2`."""
    return step.bound.first_high_count, not step.bound.is_for_low_counts


def _check_number_of_steps(steps: Sequence[object]) -> None:
    if len(steps) > MOST_STEPS:
        raise _too_many_or_no_bets()


def _too_many_or_no_bets() -> BadInput:
    return BadInput(f"A ramp has up to {MOST_STEPS} steps, and bets something in one of them.")


def _no_step(typed: str) -> BadInput:
    return BadInput(f"{{}} should be a count and 0 to {_MOST_UNITS} units, such as 3:4.", typed)
