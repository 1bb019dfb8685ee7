"""Bets as books and forums give them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.counting.catalog import SYSTEMS
from engine.counting.ramp import Ramp, Spread, default_ramp, hi_lo_ramp_to_suit
from engine.counting.ramp_notation import Money, read_bets, read_ramp
from engine.errors import BadInput, InDoubt
from engine.wording.ramps import ramp_lines


@pytest.mark.parametrize(
    ("typed", "read", "unit"),
    [
        ("1:12", "1-12", None),
        ("1 : 8 spread", "1-8", None),
        ("1-4 units", "1-4", None),
        ("bet spread of 1 to 12", "1-12", None),
        ("1 – 16", "1-16", None),
        ("10x", "1-10", None),
        ("x10", "1-10", None),
        ("1-12x", "1-12", None),
        ("$10 to $80", "1-8", 10),
        ("$25-400", "1-16", 25),
        ("10-80€", "1-8", 10),
        ("$25:$200", "1-8", 25),
        ("from 100 to 1,200 dollars", "1-12", 100),
        ("min $15, max $200", "1-13", 15),
        ("1-8 ($25 units)", "1-8", 25),
        ("$25 units, 1-12", "1-12", 25),
        ("1:1,100:2", "1:1 100:2", None),
        ("wong out at -2, TC -1 $10, TC 2 $20", "-2:0 -1:1 2:2", 10),
        ("$10 min, TC 2 $20, TC 3 $40", "1:1 2:2 3:4", 10),
        ("TC 2 $20, TC 3 $40, otherwise $10", "1:1 2:2 3:4", 10),
        ("TC1-$25 TC2-$50", "1:1 2:2", 25),
        ("1-12 with $10 min", "1-12", 10),
        ("$100-$1k", "1-10", 100),
        ("1:1;5 : 4,6:8", "1:1 5:4 6:8", None),
        ("25-400", "25-400", None),
        ("flat", "flat", None),
        ("flat bet £25", "flat", 25),
        ("1:1", "1:1", None),
        ("2:8", "2:8", None),
        ("TC 1: 12", "0:12", None),
        ("1:1,2:2,3:4", "1:1 2:2 3:4", None),
        ("-1:0 0:1 2.5:4", "-1:0 0:1 2.5:4", None),
        ("TC 1 $10, TC 2 $20, TC 3 $40", "1:1 2:2 3:4", 10),
        ("TC ≤ +1: 1 unit, TC +2: 2 units", "1:1 2:2", None),
        ("tc<=0 = 1u; tc1 = 2u; tc2+ = 4u", "0:1 1:2 2:4", None),
        ("TC < 2 bet 1, TC >= 2 bet 4, TC > 3 bet 8", "1:1 2:4 4:8", None),
        ("+1 or less: $25 | +2: $50 | +3 and up: $100", "1:1 2:2 3:4", 25),
        ("+1 - $25, +2 - $75", "1:1 2:3", 25),
        ("1 $10 2 $20 3 $50", "1:1 2:2 3:5", 10),
        ("$10 at TC 1, $30 at TC 2", "1:1 2:3", 10),
        ("1 unit at 0 or below, 4 units at +2", "0:1 2:4", None),
        ("TC 0-1: 1 unit, TC 2 to 3: 4 units, TC 4+: 8 units", "0:1 2:4 4:8", None),
        ("≤0: 1, ≤2: 2, ≤4: 6", "0:1 1:2 3:6", None),
        ("below -1 sit out, from -1 $15, +3 $100", "-2:0 -1:1 3:6.67", 15),
        ("RC -4 → 2x, RC -5 → 1x", "-5:1 -4:2", None),
        ("1:1x 2:4x 3: 6 x 4: 8 x", "1:1 2:4 3:6 4:8", None),
        ("1:1 3:2x4", "1:1 3:2x4", None),
        ("1:1x1 3: 2 × 4 5:8", "1:1 3:2x4 5:8", None),
        ("1:2x4", "0:2x4", None),
        ("$10 min, 2x$40 at +3, leave at -2", "-2:leave 2:1 3:2x4", 10),
        ("TC 1: 1, TC 2: 2 hands of 4", "1:1 2:2x4", None),
        ("1: 1 unit, 2: 4 units on two spots 3: 6", "1:1 2:2x4 3:6", None),
        ("$25 at +1, play two hands of $100 each at +3", "1:1 3:2x4", 25),
        ("1:$25 2:2x$50 3:$100x2", "1:1 2:2x2 3:2x4", 25),
        ("-2:leave 1:1 3:2x4", "-2:leave 1:1 3:2x4", None),
        ("1:1 2:4, leave at -2", "-2:leave 1:1 2:4", None),
        ("exit below -1; $10 min; TC 2 $40", "-2:leave 1:1 2:4", 10),
        ("TC ≤ -1 leave, 0: sit out, 2: 4", "-1:leave 0:0 2:4", None),
        ("-2 or less leave, otherwise 1 unit", "-2:leave -1:1", None),
    ],
)
def test_bets_as_people_write_them(typed, read, unit):
    bets = read_bets(typed)
    assert (str(bets.choice), bets.money and bets.money.unit) == (read, unit)


def test_only_a_typed_lone_pair_is_a_spread():
    assert read_bets("1:12").choice == Spread(1, 12)
    stored = read_ramp("1:12")
    assert (stored.units(-5), stored.units(5), str(stored)) == (12, 12, "0:12")


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("$15,$15,$30,$100", ["0:1 1:1 2:2 3:6.67", "1:1 2:1 3:2 4:6.67"]),
        ("1-2-4-8", ["0:1 1:2 2:4 3:8", "1:1 2:2 3:4 4:8"]),
        ("1 2 4 8 units", ["0:1 1:2 2:4 3:8", "1:1 2:2 3:4 4:8"]),
        ("$25,50,100", ["0:1 1:2 2:4", "1:1 2:2 3:4"]),
        ("wong out at -2, TC 1 $10", ["-2:0 -1:1 1:1", "-2:0 -1:0 1:1"]),
        ("12", ["1-12", "0:12"]),
    ],
)
def test_bets_that_lack_a_count_are_asked_about(typed, readings):
    with pytest.raises(InDoubt) as doubt:
        read_bets(typed)
    chosen = [read_bets(reading.text) for reading in doubt.value.readings]
    assert [str(bets.choice) for bets in chosen] == readings
    if typed.startswith("$15"):
        assert chosen[0].money == Money(15, "$")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("$80 to $10", "A spread rises"),
        ("0:0.004 1:1", "should be a count"),
        ("2000", "should be a count"),
        ("$25-2x$150", "A spread is for one hand"),
        ("1-12, leave at -2", "with no leaving"),
        ("$25 min, 1:2 2:4", "under its minimum"),
        ("1:2.5", "whole units"),
        ("1: $10, 2: 4 units", "all in one currency"),
        ("1:1 3:4x2", "one hand or two"),
        ("1:1 3:3 hands of 4", "one hand or two"),
        ("-2:leave", "bets something"),
        ("-2:leave -1:leave 0:1", "twice when to leave"),
        ("-3:1 -2:leave 0:1", "no bet for -3"),
        ("1:1 leave above 5", "which low count"),
        ("1:1 2:4 leave", "which low count"),
        ("leave 1:1 2:4", "which low count"),
        ("1:1 2:2 unless it is hot", '"unless"'),
        ("1:1 2:1001", "0 to 1000 units"),
    ],
)
def test_no_word_that_could_change_the_bets_is_dropped(typed, words):
    with pytest.raises(BadInput, match=words):
        read_bets(typed)


halves = st.integers(-60, 60).map(lambda number: number / 2)
bets = st.integers(0, 100_000).map(lambda hundredths: hundredths / 100) | st.integers(0, 16)


@st.composite
def any_ramp(draw):
    by_count = st.dictionaries(halves, bets, min_size=1, max_size=12)
    steps = sorted(draw(by_count.filter(lambda steps: any(steps.values()))).items())
    on_two_hands = tuple(count for count, units in steps if units and draw(st.booleans()))
    lowest, _ = steps[0]
    leave_at = draw(st.sampled_from([None, lowest - 0.5, lowest - 3]))
    return Ramp(tuple(steps), on_two_hands, leave_at)


ramps = any_ramp()


@settings(derandomize=True, max_examples=300)
@given(ramps | st.just(Ramp(((1, 12),))))
def test_all_that_is_printed_of_a_ramp_reads_back_the_same(ramp):
    counts = [count / 2 for count in range(-70, 71) if not ramp.leaves(count / 2)]
    for printed in (str(ramp), ramp_lines(ramp).text):
        read = read_bets(printed).choice
        assert [read.stake(count) for count in counts] == [ramp.stake(count) for count in counts]
        assert read.leave_at == ramp.leave_at
    assert str(read_ramp(str(ramp))) == str(ramp)


@pytest.mark.parametrize(("decks", "top"), [(1, 4), (2, 8), (3, 12), (6, 12)])
def test_a_ramp_that_suits_few_decks_has_a_smaller_spread(decks, top):
    for system in SYSTEMS.values():
        ramp = default_ramp(system, decks, hi_lo_ramp_to_suit(decks))
        assert ramp.units(system.initial_count(decks)) == 1
        assert top - 2 <= ramp.units(999) <= top
