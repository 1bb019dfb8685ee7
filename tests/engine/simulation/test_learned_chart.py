"""Which parts of the learner's chart are shown."""

import pytest

from engine.analysis.learning import Variant
from engine.blackjack.cards import ACE
from engine.simulation.learned_chart import rows_to_show, scored_first, sureness
from engine.strategy.chart import Kind, Row


@pytest.mark.parametrize(
    ("variant", "kind", "numbers"),
    [
        (Variant.CASINO, Kind.HARD, range(5, 21)),
        (Variant.CASINO, Kind.SOFT, range(13, 21)),
        (Variant.CASINO, Kind.PAIR, [*range(2, 11), ACE]),
        (Variant.HIT_STAND, Kind.HARD, range(5, 21)),
        (Variant.HIT_STAND, Kind.SOFT, range(12, 21)),  # two aces, which it cannot split
    ],
)
def test_the_rows_with_a_choice_are_shown_in_order(variant, kind, numbers):
    assert rows_to_show(variant, kind, differing_rows=()) == [Row(kind, n) for n in numbers]


def test_a_row_with_no_choice_is_shown_if_the_learner_got_it_wrong():
    rows = rows_to_show(Variant.HIT_STAND, Kind.HARD, differing_rows={Row(Kind.HARD, 21)})
    assert [row.number for row in rows] == list(range(5, 22))


def test_cells_that_are_scored_come_first_and_otherwise_keep_their_order():
    nine, sixteen, soft_18, eights = cells = [
        (Row(Kind.HARD, 9), 3),
        (Row(Kind.HARD, 16), 10),
        (Row(Kind.SOFT, 18), 9),
        (Row(Kind.PAIR, 8), 10),
    ]
    assert scored_first(Variant.HIT_STAND, cells) == [sixteen, soft_18, nine, eights]
    assert scored_first(Variant.CASINO, cells) == cells


@pytest.mark.parametrize(("lead", "rating"), [(0, 0), (0.03, 0.2), (0.15, 1), (1, 1)])
def test_sureness_grows_with_the_lead_up_to_a_limit(lead, rating):
    assert sureness(lead) == pytest.approx(rating)
