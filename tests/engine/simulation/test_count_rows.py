"""How a run's counts are grouped into rows."""

from engine.analysis.simulation.tally import Cell, Tally
from engine.counting.ramp import FLAT, Ramp
from engine.simulation.count_rows import Grouping, count_rows, grouping_for


def evenly_over(counts):
    """A tally with 100 rounds at each count, which won as many tenths as the count."""
    return Tally({count: Cell(rounds=100, net=count, squares=1000) for count in counts})


def test_rare_counts_at_either_end_get_no_row_of_their_own():
    rounds = {-9: 30, -2: 20, 0: 900, 3: 30, 5: 15, 12: 5}
    tally = Tally({count: Cell(number, 0, 0) for count, number in rounds.items()})
    # Of 1,000 rounds, the 40th is at -2 and the 992nd at +5.
    assert grouping_for(tally) == Grouping(first=-2, last=5, width=1)


def test_nineteen_counts_each_get_a_row():
    assert grouping_for(evenly_over(range(-9, 10))) == Grouping(first=-9, last=9, width=1)


def test_with_more_counts_the_lower_ones_are_lumped_before_any_row_widens():
    # 45% of 21 counts is reached in the tenth, which is -1.
    assert grouping_for(evenly_over(range(-10, 11))) == Grouping(first=-1, last=10, width=1)


def test_a_wide_running_count_has_several_counts_to_a_row():
    # From -5 to +50 is 55 counts, which 18 steps cover at 4 a step.
    assert grouping_for(evenly_over(range(-50, 51))) == Grouping(first=-8, last=48, width=4)


def test_a_count_belongs_to_the_row_that_starts_at_or_below_it():
    grouping = Grouping(first=-4, last=4, width=2)
    counts = [-30, -3, -2, -0.5, 0, 1.5, 3, 4, 30]
    assert [grouping.row_of(count) for count in counts] == [-4, -4, -2, -2, 0, 0, 2, 4, 4]


def test_a_row_adds_up_its_counts_and_spans_their_bets():
    ramp = Ramp(((0, 1), (1, 2), (3, 8)))
    low, middle, high = count_rows(evenly_over(range(-4, 5)), ramp, Grouping(-2, 2, width=2))
    assert (low.start, low.cell) == (-2, Cell(400, -4 - 3 - 2 - 1, 4000))
    assert (middle.start, middle.cell) == (0, Cell(200, 0 + 1, 2000))
    assert (high.start, high.cell) == (2, Cell(300, 2 + 3 + 4, 3000))
    rows = (low, middle, high)
    assert [(row.least_bet.units, row.most_bet.units) for row in rows] == [(1, 1), (1, 2), (2, 8)]
    assert [row.takes_all_below for row in rows] == [True, False, False]
    assert [row.takes_all_above for row in rows] == [False, False, True]


def test_a_count_that_never_moves_has_one_plain_row():
    tally = evenly_over([0])
    [row] = count_rows(tally, FLAT, grouping_for(tally))
    assert (row.start, row.takes_all_below, row.takes_all_above) == (0, False, False)


def test_a_row_of_half_counts_ends_on_a_half():
    tally = Tally({count / 2: Cell(rounds=1, net=0, squares=0) for count in range(-4, 5)})
    rows = count_rows(tally, Ramp(((0, 1),)), Grouping(first=-2, last=2, width=1))
    assert (rows[2].start, rows[2].end) == (0, 0.5)
