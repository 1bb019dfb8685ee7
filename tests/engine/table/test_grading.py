"""The coach, the scorecard, the test-out and the record of slips, with no chat."""

import csv
from collections import defaultdict
from io import StringIO

import pytest

from engine.blackjack.hand import Action
from engine.blackjack.notation import Matchup
from engine.counting.ramp import Ramp
from engine.counting.tracker import Count
from engine.drills.review_item import ReviewItem
from engine.players.profile import Coaching, Profile
from engine.strategy.chart import Chart
from engine.strategy.grader import Grader
from engine.strategy.index_notation import read_indices
from engine.table.coach import Coach
from engine.table.decisions import Topic
from engine.table.exam import Exam
from engine.table.player import Scorecard, ranked_by_skill
from engine.table.setup import Limits
from engine.table.slips import Slip, bet_record, priced, review_item_for
from engine.table.slips_csv import slips_csv
from tests.support.tables import decision, newcomer, sit, table_with

SIXTEEN_V_TEN = Matchup((10, 6), 10)


@pytest.mark.parametrize(
    ("units", "player", "chips"),
    [
        (4, {}, 40),
        (0, {}, 0),
        (0.5, {}, 10),  # the minimum
        (1.26, {}, 13),
        (12, {}, 100),  # the maximum
        (12, {"chips": 5000}, 100),
        (8, {"chips": 55.5}, 55),
        (8, {"chips": 50, "spots": 2}, 25),
        (8, {"chips": 50, "spots": 2, "bet": 20}, 45),  # the 40 that are bet can be bet again
        (8, {"chips": 9}, 0),
    ],
)
def test_the_right_bet_is_the_ramps_within_the_limits_and_ones_chips(units, player, chips):
    table = table_with(limits=Limits(least=100, most=1000))
    ann = sit(table, "Ann", ramp=Ramp(((0, units),)), **player)
    assert Coach(table, ann).bet_at(Count(running=0, true=0)) == chips * 10


def test_insurance_a_play_and_counts_are_graded_by_the_cards_shown():
    # Three small cards, a 9 and the dealer's ace make +2, with one deck left to divide by.
    table = table_with("2 3 A 4 9 5", "1D")
    ann = sit(table, "Ann", bet=10, indices=read_indices("insurance 2"))
    bob = sit(table, "Bob", bet=10)
    table.deal()
    steps = table.steps_for_people()
    next(steps)
    coach = Coach(table, ann)
    assert coach.grade_insurance("insure").correct
    declined = Coach(table, bob).grade_insurance("decline")
    assert (declined.correct, declined.matchup) == (True, Matchup((3, 9), 1))

    situation = table.situation(next(steps), ann)
    play = coach.grade_play(Action.HIT, situation, accepted={Action.DOUBLE}, hands=1)
    assert (play.right, play.correct, play.count) == ("double", False, Count(running=2, true=2))
    assert coach.grade_play(Action.HIT, situation, accepted={Action.HIT}, hands=1).correct

    assert [coach.grade_count(given).correct for given in (2, 1, None)] == [True, False, False]
    assert [coach.grade_aces(given).correct for given in (1, 0)] == [True, False]


@pytest.mark.parametrize("coaching", Coaching)
def test_only_a_coach_that_is_on_speaks_up_and_only_of_a_slip(coaching):
    coach = Coach(table_with(), newcomer("Ann", profile=Profile(coach=coaching)))
    assert coach.speaks_up(decision(Topic.BET, "10", "20")) == (coaching is Coaching.ON)
    assert not coach.speaks_up(decision(Topic.BET, "20", "20"))


def test_a_scorecard_credits_only_what_was_right_with_no_hint():
    scorecard = Scorecard()
    scorecard.add(decision(Topic.BET, "10", "10"))
    scorecard.add(decision(Topic.BET, "10", "10", hinted=True))
    scorecard.add(decision(Topic.BET, "10", "20", hinted=True))
    assert scorecard == Scorecard(decisions=3, unaided=1, slips=1)


def test_48_of_50_shows_more_skill_than_2_of_2():
    players = [
        newcomer("Ann"),
        newcomer("Bob", scorecard=Scorecard(decisions=2, unaided=2)),
        newcomer("Cat", scorecard=Scorecard(decisions=50, unaided=48)),
    ]
    assert [player.name for player in ranked_by_skill(players)] == ["Cat", "Bob", "Ann"]


@pytest.mark.parametrize(
    ("made", "fails"),
    [
        (decision(Topic.PLAY, "hit", "hit"), False),
        (decision(Topic.PLAY, "hit", "hit", hinted=True), True),
        (decision(Topic.PLAY, "stand", "hit"), True),
        (decision(Topic.BET, "11", "10"), True),
        (decision(Topic.COUNT, "+2", "+3"), False),
        (decision(Topic.COUNT, "+1", "+3"), True),
        (decision(Topic.COUNT, "", "0"), True),
        (decision(Topic.ACES, "5", "4"), False),
    ],
)
def test_a_test_out_forgives_only_a_count_that_is_close(made, fails):
    exam = Exam("Ann", count_tolerance=1)
    exam.note(made)
    assert exam.failed == fails


def test_a_test_out_keeps_the_first_slip():
    exam = Exam("Ann", count_tolerance=1)
    first = decision(Topic.PLAY, "stand", "hit")
    exam.note(first)
    exam.note(decision(Topic.BET, "10", "20"))
    assert exam.slip is first


@pytest.mark.parametrize(("indices", "count"), [("16 v T stand 0", 2), ("12 v 2 stand 3", None)])
def test_a_slip_is_reviewed_at_its_count_only_if_an_index_had_a_say(indices, count):
    always_hit = Chart(defaultdict(lambda: (Action.HIT,)))
    grader = Grader(always_hit, read_indices(indices))
    slip = decision(Topic.PLAY, "hit", "stand", matchup=SIXTEEN_V_TEN)
    assert review_item_for(slip, grader) == ReviewItem(Matchup((6, 10), 10), count)


def test_right_plays_and_wrong_bets_are_not_reviewed():
    grader = newcomer("Ann").grader
    right_play = decision(Topic.PLAY, "hit", "hit", matchup=SIXTEEN_V_TEN)
    assert review_item_for(right_play, grader) is None
    assert review_item_for(decision(Topic.BET, "10", "20"), grader) is None


@pytest.mark.parametrize(
    ("chosen", "right", "cost"), [("decline", "insure", 0.25), ("insure", "decline", -0.25)]
)
async def test_insurance_is_priced_by_the_share_of_tens(chosen, right, cost):
    # Half the cards are tens, so half a bet wins a whole bet as often as it is lost.
    unseen = (0, 5, 0, 0, 0, 0, 0, 0, 0, 5)
    slip = decision(Topic.INSURANCE, chosen, right, matchup=Matchup((10, 6), 1), unseen=unseen)
    assert (await priced(None, slip)).cost == pytest.approx(cost)


def test_bets_are_compared_with_the_ramp():
    def record(*pairs):
        return bet_record([decision(Topic.BET, chosen, right) for chosen, right in pairs])

    swapped = record(("10", "10"), ("30", "20"), ("20", "30"))
    assert (swapped.bets, swapped.on_ramp, swapped.correlation) == (3, 1, pytest.approx(0.5))
    assert record(("10", "10"), ("10", "20")).correlation is None


def test_the_file_of_slips_has_plain_numbers_and_empty_cells():
    play = decision(Topic.PLAY, "stand", "hit", matchup=SIXTEEN_V_TEN, hinted=True)
    count = decision(Topic.COUNT, "+3", "-1.5", count=Count(-1.5, None), system="ko")
    file = slips_csv([Slip(play, cost=0.00627812), Slip(count, cost=None)])
    rows = list(csv.reader(StringIO(file.decode())))
    assert [",".join(row[:-1]) for row in rows] == [
        "topic,hand,chosen,right,cost_in_bets,running_count,true_count,hinted,system",
        "play,T,6 v T,stand,hit,0.006278,6,2,1,hi-lo",
        "count,,3,-1.5,,-1.5,,0,ko",
    ]
