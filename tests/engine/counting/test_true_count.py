import pytest

from engine.counting.catalog import HI_LO, SYSTEMS
from engine.counting.notation import format_count
from engine.counting.ramp import default_ramp
from engine.counting.ramp_notation import read_ramp
from engine.counting.true_count import Estimate, Rounding, TrueCountMethod
from engine.errors import BadInput


@pytest.mark.parametrize(
    ("running", "cards", "estimate", "rounding", "expected"),
    [
        (-3, 104, "half", "floor", "-2"),
        (-3, 104, "half", "truncate", "-1"),
        (-3, 104, "half", "round", "-1"),
        (-1, 260, "half", "truncate", "0"),
        (6, 65, "half", "floor", "+4"),  # a deck and a quarter goes up to a deck and a half
        (6, 64, "half", "floor", "+6"),
        (6, 78, "deck", "floor", "+3"),
        (6, 40, "quarter", "floor", "+8"),
        (15, 60, "exact", "floor", "+13"),
        (1, 1, "half", "floor", "+2"),
        (1, 0, "half", "floor", "+2"),
        (1, 0, "exact", "floor", "+52"),
    ],
)
def test_true_count(running, cards, estimate, rounding, expected):
    method = TrueCountMethod(Estimate(estimate), Rounding(rounding))
    assert format_count(method.true_count(running, cards)) == expected


def test_a_ramps_steps_hold_upward_and_the_first_below_too():
    ramp = read_ramp("3:4, −1:0 1 : 1")
    assert [ramp.units(count) for count in (-9, 0, 1, 2.5, 3, 20)] == [0, 0, 1, 1, 4, 4]
    assert read_ramp("Flat").units(9) == 1


@pytest.mark.parametrize("typed", ["1:1 1:2", "1:-1", "1:0", "12-1", "big", "1:1:1"])
def test_bad_ramps_are_refused(typed):
    with pytest.raises(BadInput):
        read_ramp(typed)


@pytest.mark.parametrize("decks", range(1, 9))
def test_every_default_ramp_rises_and_bets_least_off_the_top(decks):
    assert str(default_ramp(HI_LO, decks)) == "1:1 2:2 3:4 4:6 5:8 6:10 7:12"
    for system in SYSTEMS.values():
        ramp = default_ramp(system, decks)
        counts, units = zip(*ramp.steps, strict=True)
        assert (list(counts), list(units)) == (sorted(set(counts)), sorted(set(units)))
        assert ramp.units(system.initial_count(decks)) == 1
        assert units[-1] >= 10


@pytest.mark.parametrize(("decks", "key_count"), [(1, 2), (2, 1), (6, -4), (8, -6)])
def test_ko_starts_raising_at_its_published_key_count(decks, key_count):
    ramp = default_ramp(SYSTEMS["ko"], decks)
    assert (ramp.units(key_count - 1), ramp.units(key_count)) == (1, 2)
