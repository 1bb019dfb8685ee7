"""A table's seats, its rounds and its count questions, with no chat. Money is in tenths."""

from dataclasses import replace

import pytest

from engine.blackjack.hand import Action
from engine.blackjack.play_out import InsuranceOffer
from engine.blackjack.round import Phase
from engine.blackjack.seat import points_of
from engine.counting.ramp import FLAT, HI_LO_RAMP
from engine.players.drill_settings import AceCount
from engine.players.profile import Profile
from engine.table import count_checks
from engine.table.decisions import Topic
from engine.table.exam import Exam
from engine.table.news import Departure, NewsItem
from engine.table.replay import cards_to_replay
from engine.table.scorecard import Tally
from engine.table.setup import Mode
from tests.support.tables import decision, newcomer, sit, table_with


def play_a_round(table):
    table.deal()
    table.stand_all_hands()
    table.note_results()


def test_coming_back_keeps_a_result_and_takes_new_settings_but_not_in_a_test_out():
    table = table_with(exam=Exam("Bob", count_tolerance=1))
    ann = sit(table, "Ann", net=-300)
    bob = sit(table, "Bob")
    table.unseat(ann, Departure.LEFT)
    assert not table.exam_is_failed
    assert table.admit(newcomer("Ann", ramp=FLAT)) is ann
    assert (ann.net, ann.ramp) == (-300, FLAT)
    assert table.admit(newcomer("Bob", ramp=FLAT)).ramp == HI_LO_RAMP
    table.unseat(bob, Departure.LEFT)
    assert table.exam_is_failed


def test_only_someone_who_missed_a_deal_gets_one_free_look_at_the_count():
    table = table_with("T 9 T 9")
    ann = sit(table, "Ann", bet=10)
    play_a_round(table)
    table.unseat(ann, Departure.LEFT)
    table.seat(ann)
    bob = sit(table, "Bob")
    for player in ann, bob, bob:
        table.note_look_at_count(player, len(table.history))
    assert (ann.scorecard.hints, bob.scorecard.hints) == (1, 1)


def test_a_departure_is_news_once_its_result_is_final_and_not_if_they_came_back():
    table = table_with()
    ann, bob, cat = (sit(table, name, bet=10) for name in ("Ann", "Bob", "Cat"))
    table.unseat(cat, Departure.WAS_UNSEATED)
    table.deal()
    table.unseat(ann, Departure.LEFT)
    table.unseat(bob, Departure.LEFT)
    table.seat(bob)
    assert table.news.items == [NewsItem(cat, Departure.WAS_UNSEATED)]
    table.stand_all_hands()
    table.ready_for_bets()
    assert table.news.items == [NewsItem(ann, Departure.LEFT)]


def test_the_opener_or_the_only_player_is_in_charge():
    table = table_with()
    sit(table, "Bob")
    assert table.is_in_charge("Bob", opener_id="Ann")
    sit(table, "Cat")
    assert not table.is_in_charge("Bob", opener_id="Ann")
    assert table.is_in_charge("Ann", opener_id="Ann")


def test_each_spot_with_a_bet_is_dealt_and_each_computer_at_the_minimum():
    table = table_with("2 3 4 9 5 6 7 9", computers=1, pitch=True)
    ann = sit(table, "Ann", bet=50, spots=2)
    sit(table, "Bob", bet=0)
    sit(table, "Cat")
    table.deal()
    assert table.dealt_seats == [(1, ann), (2, ann), (3, None)]
    assert [seat.bet for seat in table.round.seats] == [500, 500, 100]
    assert table.insurance_cost(ann) == 500
    # 2, 3, 5 and 6 are up, and the computer's 4 is not.
    assert table.count(ann).running == 4
    assert sum(table.unseen()) == 312 - 5


def test_the_cards_still_run_when_everyone_sits_out():
    table = table_with()
    sit(table, "Ann", bet=0)
    table.deal()
    assert table.dealt_seats == [(2, None)]


def test_only_people_who_are_there_are_asked_and_only_for_what_they_can_pay():
    table = table_with("8 5 8 9 8 6 8 9 T", computers=1)
    ann = sit(table, "Ann", bet=10, chips=9)
    bob = sit(table, "Bob", bet=10)
    table.deal()
    table.unseat(bob, Departure.LEFT)
    asked = [set(table.situation(step, ann).legal) for step in table.steps_for_people()]
    assert asked == [{Action.HIT, Action.STAND}]
    # Both 16s stand and lose to 18. The computer doubles its 11 by the chart, and makes 21.
    assert [seat.net for seat in table.round.seats] == [-100, 200, -100]
    assert table.nets() == {ann: -100, bob: -100}


def test_a_round_that_is_cut_short_insures_nobody_and_is_paid():
    table = table_with("T 9 A T 7 8")
    ann = sit(table, "Ann", bet=20, spots=2)
    table.deal()
    offer = next(table.steps_for_people())
    assert isinstance(offer, InsuranceOffer)
    offer.insured_seats = [0, 1]
    table.stand_all_hands()
    table.note_results()
    assert (table.round.phase, table.was_cut_short) == (Phase.OVER, True)
    assert (ann.net, ann.rounds_played) == (0, 1)  # against 19, the 20 wins and the 16 loses


def test_a_second_miss_of_either_kind_makes_a_player_absent():
    table = table_with()
    ann = sit(table, "Ann")
    table.note_missed_bet(ann)
    assert not ann.is_absent
    table.note_missed_turn(ann)
    assert ann.is_absent
    assert ann.scorecard.plays == Tally(asked=1, unaided=0)


@pytest.mark.parametrize(
    ("game", "stack", "replayed"),
    [("", "T 5 6 9 4 7 2 8", [5, 6, 4, 7, 2, 8]), ("ENHC", "T 5 6 9 4 2 7 8", [5, 6, 4, 2, 7, 8])],
)
def test_a_replay_holds_one_seats_cards_and_the_dealers_in_dealing_order(game, stack, replayed):
    # Bob's 5,4 doubles and gets a 2. The dealer has 6,7 and draws an 8.
    table = table_with(stack, game)
    sit(table, "Ann", bet=10)
    bob = sit(table, "Bob", bet=10)
    table.deal()
    for step in table.steps_for_people():
        if step.turn.seat == 1:
            step.action = Action.DOUBLE
    assert points_of(cards_to_replay(table, bob)) == replayed


def after_four_cards(**setup):
    table = table_with("T 9 T 9", **setup)
    sit(table, "Ann", bet=10)
    play_a_round(table)
    return table


@pytest.mark.parametrize(("checks", "share"), [(0, 0), (1.3, 0.1), (6.5, 0.5)])
def test_the_count_is_asked_so_many_times_a_deck(checks, share):
    table = after_four_cards(checks=checks)  # a thirteenth of a deck
    asked = [count_checks.is_time_to_ask(table) for _ in range(4000)]
    assert asked.count(True) / 4000 == pytest.approx(share, abs=0.02)


def test_a_count_that_is_shown_is_never_asked():
    table = after_four_cards(checks=10, count_shown=True)
    assert not any(count_checks.is_time_to_ask(table) for _ in range(50))


def test_a_test_out_asks_at_least_once_in_each_shoe():
    table = after_four_cards(checks=0, exam=Exam("Ann", count_tolerance=1))
    [ann] = table.seated
    assert count_checks.is_time_to_ask(table)
    table.note_decision(ann, decision(Topic.COUNT, "-2", "-2"))
    assert not count_checks.is_time_to_ask(table)
    table.start_shoe(table.shoe_as_shuffled)
    assert not count_checks.is_time_to_ask(table)  # until a card has been shown
    play_a_round(table)
    assert count_checks.is_time_to_ask(table)


def test_only_those_who_watched_the_whole_round_are_asked():
    table = table_with()
    side_counter = Profile(drill=replace(Profile().drill, aces=AceCount.ON))
    ann = sit(table, "Ann", bet=0)
    bob = sit(table, "Bob", bet=10, profile=side_counter)
    sit(table, "Cat", profile=side_counter)
    watchers = count_checks.asked_the_count(table, seated_before_bets=[ann])
    assert watchers == [ann, bob]
    assert count_checks.asked_the_aces(table, watchers) == [bob]


def test_a_casual_table_never_asks():
    table = after_four_cards(checks=10, mode=Mode.CASUAL)
    assert not any(count_checks.is_time_to_ask(table) for _ in range(50))


def test_a_round_leaves_a_moment_for_each_card_in_the_order_of_dealing():
    table = table_with("T 5 9 6 7 4")
    sit(table, "Ann", bet=10)
    play_a_round(table)
    seen = [
        (points_of(moment.seats[0].hands[0].cards), points_of(moment.dealer), moment.has_hole_card)
        for moment in table.moments
    ]
    assert seen == [
        ([10], [], False),
        ([10], [5], False),
        ([10, 9], [5], False),
        ([10, 9], [5], True),
        ([10, 9], [5, 6], False),
        ([10, 9], [5, 6, 7], False),
    ]
    assert [moment.events for moment in table.moments] == [1, 2, 3, 3, 4, 5]
    assert not any(moment.is_settled for moment in table.moments)
    assert table.current_moment().is_settled


def test_a_look_at_the_count_over_a_result_is_a_hint_for_the_next_bet_but_not_the_one_after():
    table = after_four_cards()
    [ann] = table.seated
    table.note_look_at_count(ann, len(table.history))
    helped = []
    for _ in range(2):
        table.ready_for_bets()
        helped.append(ann.hinted)
    assert helped == [True, False]
