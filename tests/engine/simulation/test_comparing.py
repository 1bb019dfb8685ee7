"""The changes that a run offers, and what differs between two runs."""

import pytest

from engine.analysis.simulation.tally import Yield
from engine.blackjack.shorthand import parse_rules
from engine.simulation.comparing import (
    is_better_for_its_risk,
    new_plays,
    payout_to_try,
    penetration_to_try,
)
from engine.strategy.index_notation import read_indices


@pytest.mark.parametrize(("played", "offered"), [("3:2", "6:5"), ("6:5", "3:2"), ("1:1", "6:5")])
def test_the_payout_to_try_is_never_the_one_played(played, offered):
    assert payout_to_try(parse_rules(played)).token == offered


@pytest.mark.parametrize(("played", "offered"), [("75%", "50%"), ("51%", "50%"), ("50%", "75%")])
def test_the_penetration_to_try_is_never_the_one_played(played, offered):
    assert penetration_to_try(parse_rules(played)).token == offered


def test_a_play_is_new_if_it_was_added_or_moved_and_not_if_it_was_kept_or_dropped():
    before = read_indices("16 v 10 stand 0, 12 v 3 stand 2, 12 v 2 stand 3")
    after = read_indices("16 v 10 stand 0, 12 v 3 stand 1, 15 v 10 stand 4")
    plays = {(play.row.number, play.up, play.count) for play in new_plays(before, after)}
    assert plays == {(12, 3, 1), (15, 10, 4)}


def test_twice_the_win_for_three_times_the_swing_is_the_worse_game():
    modest = Yield(ev=0.01, sd=2)
    bold = Yield(ev=0.02, sd=6)
    assert is_better_for_its_risk(modest, bold) is False
    assert is_better_for_its_risk(bold, modest) is True


def test_a_losing_game_has_no_score_to_compare():
    winning = Yield(ev=0.01, sd=2)
    losing = Yield(ev=-0.01, sd=2)
    assert is_better_for_its_risk(winning, losing) is None
    assert is_better_for_its_risk(losing, winning) is None
