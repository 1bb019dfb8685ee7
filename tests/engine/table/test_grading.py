"""The coach, the scorecard, the test-out and the record of slips, with no chat."""

import csv
from collections import defaultdict
from io import StringIO

import pytest

from engine.blackjack.cards import Card
from engine.blackjack.events import Shown
from engine.blackjack.hand import Action
from engine.blackjack.notation import Matchup
from engine.counting.ramp import Ramp
from engine.counting.ramp_notation import read_ramp
from engine.counting.tracker import Count
from engine.drills.review_item import ReviewItem
from engine.players.profile import Coaching, Profile
from engine.strategy.chart import Chart
from engine.strategy.grader import Grader, Situation
from engine.strategy.index_notation import read_indices
from engine.table.coach import Coach
from engine.table.decisions import Topic
from engine.table.exam import Exam
from engine.table.scorecard import Scorecard, Tally
from engine.table.setup import Limits, Mode
from engine.table.slips import Slip, bet_record, priced, review_item_for
from engine.table.slips_csv import slips_csv
from engine.table.standings import by_chips, by_skill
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
        (8, {"spots": 2}, 60),
        (1, {"spots": 2}, 10),
        (8, {"chips": 50, "spots": 2, "bet": 20}, 45),  # the 40 that are bet can be bet again
        (8, {"chips": 9}, 0),
    ],
)
def test_the_right_bet_is_the_ramps_within_the_limits_and_ones_chips(units, player, chips):
    table = table_with(limits=Limits(least=100, most=1000))
    ann = sit(table, "Ann", ramp=Ramp(((0, units),)), **player)
    assert Coach(table, ann).bet_at(Count(running=0, true=0)).bet == chips * 10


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
    evs = {Action.DOUBLE: 0.1, Action.HIT: 0, Action.STAND: -0.5}
    play = coach.grade_play(Action.HIT, situation, evs=evs, hands=1)
    assert (play.right, play.correct, play.count) == ("double", False, Count(running=2, true=2))
    assert coach.grade_play(Action.DOUBLE, situation, evs=evs, hands=1).correct

    counts = [coach.grade_answer(Topic.COUNT, given).correct for given in (2, 1, None)]
    assert counts == [True, False, False]
    assert [coach.grade_answer(Topic.ACES, given).correct for given in (1, 0)] == [True, False]


def after_cards(small, neutral, game, **player):
    """A table whose shoe has shown so many fives and so many eights, and its one player."""
    table = table_with(game=game)
    ann = sit(table, "Ann", **player)
    cards = [Card.from_code("5h")] * small + [Card.from_code("8h")] * neutral
    table.history += [Shown(card, seat=0) for card in cards]
    return table, ann


def graded_bet(table, player, chips):
    player.bet = chips * 10
    return Coach(table, player).grade_bet()


@pytest.mark.parametrize(("dealt", "right", "other"), [(12, 10, 40), (14, 40, 10)])
def test_within_a_quarter_deck_of_a_boundary_either_bet_is_accepted_and_called_close(
    dealt, right, other
):
    # +3 is a true +1 with two decks left, and a true +2 with a deck and a half.
    table, ann = after_cards(3, dealt - 3, "2D", ramp=read_ramp("1:1 2:4 3:6"))
    bets = [graded_bet(table, ann, chips) for chips in (right, other, 20, 60)]
    assert [bet.correct for bet in bets] == [True, True, False, False]
    assert [bet.is_close for bet in bets] == [False, True, False, False]
    assert {bet.right for bet in bets} == {str(right)}


def test_a_quarter_deck_from_any_boundary_only_one_bet_is_right():
    # With 26 cards dealt, the boundaries at 13 and at 39 are each a quarter deck away.
    table, ann = after_cards(3, 22, "2D", ramp=read_ramp("1:1 2:4 3:6"))
    assert [graded_bet(table, ann, chips).correct for chips in (10, 40, 60)] == [True, True, False]
    table, ann = after_cards(3, 23, "2D", ramp=read_ramp("1:1 2:4 3:6"))
    assert [graded_bet(table, ann, chips).correct for chips in (10, 40, 60)] == [False, True, False]


def test_the_exact_true_count_is_accepted_where_half_decks_skip_it():
    # +3 with 36 cards left is a true +4.3. By half decks it is +6, or else +3.
    table, ann = after_cards(3, 13, "1D")
    accepted = [chips for chips in range(10, 130, 10) if graded_bet(table, ann, chips).correct]
    assert accepted == [40, 60, 80, 100]


@pytest.mark.parametrize("dealt", [12, 14])
def test_an_index_play_and_a_true_count_near_a_boundary_are_accepted_either_way(dealt):
    table, ann = after_cards(3, dealt - 3, "2D", indices=read_indices("12 v 3 stand 2"))
    coach = Coach(table, ann)
    legal = [Action.STAND, Action.HIT, Action.SURRENDER]
    situation = Situation(hand=(10, 2), up=3, legal=legal, count=table.count(ann))
    plays = [coach.grade_play(action, situation, evs={}, hands=1) for action in legal]
    assert [play.correct for play in plays] == [True, True, False]
    assert [play.is_close for play in plays[:2]] == [dealt == 12, dealt == 14]
    true_counts = [coach.grade_answer(Topic.TRUE_COUNT, given) for given in (0, 1, 2, 3)]
    assert [each.correct for each in true_counts] == [False, True, True, False]


def test_on_two_spots_the_coach_asks_for_about_73_percent_of_the_ramps_bet_on_each():
    table, ann = after_cards(0, 0, "", ramp=Ramp(((0, 8),)), spots=2)
    bets = {chips: graded_bet(table, ann, chips) for chips in (40, 55, 58, 60, 70, 80)}
    assert [chips for chips, bet in bets.items() if bet.correct] == [55, 58, 60]
    assert bets[80].right == "60"


def test_a_count_is_stored_with_the_cards_since_the_player_was_last_told_it():
    table, ann = after_cards(3, 2, "")
    table.note_look_at_count(ann, events_seen=2)
    cards = Coach(table, ann).grade_answer(Topic.COUNT, 3).cards
    assert [card.rank.points for card in cards] == [5, 8, 8]


def test_on_a_night_the_coach_says_nothing():
    coach = Coach(table_with(mode=Mode.NIGHT), newcomer("Ann", chosen_coach=Coaching.ON))
    assert not coach.speaks_up(decision(Topic.BET, "10", "20"))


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
    scorecard.add(decision(Topic.INSURANCE, "decline", "decline"))
    assert scorecard == Scorecard(bets=Tally(3, 1), plays=Tally(1, 1), slips=1)


def test_48_of_50_shows_more_skill_than_2_of_2():
    players = [
        newcomer("Ann"),
        newcomer("Bob", scorecard=Scorecard(plays=Tally(2, 2))),
        newcomer("Cat", scorecard=Scorecard(plays=Tally(30, 30), bets=Tally(20, 18))),
    ]
    assert [player.name for _, player in by_skill(players)] == ["Cat", "Bob"]


def test_players_who_tie_share_a_place():
    players = [newcomer(name, net=net) for name, net in zip("ABCD", (0, 50, 50, -10), strict=True)]
    places = [(place, player.name) for place, player in by_chips(players)]
    assert places == [(1, "B"), (1, "C"), (3, "A"), (4, "D")]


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
