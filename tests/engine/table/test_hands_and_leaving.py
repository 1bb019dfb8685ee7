"""Ramps that play two hands, leave a shoe or go by the aces, at a table with no chat."""

import pytest

from engine.blackjack.cards import Card
from engine.blackjack.events import Shown
from engine.counting.catalog import SYSTEMS
from engine.counting.ramp_notation import read_ramp
from engine.players.drill_settings import AceCount, DrillSettings
from engine.players.profile import Profile
from engine.table.bets import counting_bets, limits_that_allow, read_bet
from engine.table.coach import Coach
from engine.table.decisions import Topic
from engine.table.exam import Exam
from engine.table.setup import Limits, Mode
from engine.table.slips import bet_record
from engine.table.wager import Wager
from tests.support.tables import decision, newcomer, sit, table_with

RAMP = read_ramp("-2:leave 0:1 1:1.5 2:2x4 5:2x8")
BETS = ["leave", "0", "10", "15", "40", "50", "60", "80", "2x10", "2x30", "2x40", "2x80"]


def one_deck_left(shown, **player):
    """A table of two decks that has shown these ranks, and enough eights to make one deck."""
    table = table_with(game="2D")
    ann = sit(table, "Ann", **{"ramp": RAMP} | player)
    ranks = shown.split()
    ranks += ["8"] * (52 - len(ranks))
    table.history += [Shown(Card.from_code(f"{rank}h"), seat=0) for rank in ranks]
    return table, ann


def graded(table, player, typed):
    if typed == "leave":
        return Coach(table, player).grade_leaving()
    wager = Wager.read(typed)
    chips = player.chips
    table.note_bet(player, wager)
    if chips is not None:
        player.chips -= table.cost_of(player, wager)
    grade = Coach(table, player).grade_bet()
    player.chips = chips
    table.ready_for_bets()
    return grade


def accepted(table, player, bets=BETS):
    return [typed for typed in bets if graded(table, player, typed).correct]


@pytest.mark.parametrize(
    "typed",
    ["2x40", "2 × 40", "2X$40", "2*40 chips", "40x2", "two hands of 40", "40 on 2 spots", "2x40!"],
)
def test_a_bet_on_two_spots_is_read_as_people_type_it(typed):
    assert read_bet(typed, Limits()) == Wager(400, spots=2)


@pytest.mark.parametrize("typed", ["3x40", "2x5", "2x201", "2x", "x40", "2x40x2", "0x40"])
def test_a_bet_on_other_spots_or_beyond_the_limits_is_none(typed):
    assert read_bet(typed, Limits()) is None


@pytest.mark.parametrize(
    ("shown", "right"),
    [("T T", "leave"), ("T", "10"), ("5", "15"), ("5 5 5", "2x40"), ("5 5 5 5 5 5", "2x80")],
)
def test_the_spots_are_graded_with_the_amount_and_each_hand_has_the_ramps_own_bet(shown, right):
    table, ann = one_deck_left(shown)
    assert accepted(table, ann) == [right]
    assert graded(table, ann, "2x10").right == right


def test_where_the_tray_could_mean_one_hand_or_two_either_is_close():
    # +2 with 65 cards left is a true +1 by a deck and a half, and a true +2 by one deck.
    table, ann = one_deck_left("5 5")
    del table.history[39:]
    assert accepted(table, ann) == ["15", "2x40"]
    assert graded(table, ann, "2x40").is_close


def test_with_no_seat_for_a_second_spot_one_hand_that_is_as_risky_is_right():
    table, ann = one_deck_left("5 5 5")
    for name in "BCDEFG":
        sit(table, name)
    # 4 units on each of two are as risky as 4 / 0.73 = 5.47 on one.
    assert graded(table, ann, "10").right == "50"
    assert accepted(table, ann, ["15", "40", "50", "60", "80"]) == ["40", "50"]


def test_a_seat_that_comes_free_after_a_bet_does_not_make_it_a_slip():
    table, ann = one_deck_left("5 5 5")
    *_, last = [sit(table, name) for name in "BCDEFG"]
    table.note_bet(ann, Wager(500))
    table.seating.unseat(last)
    assert Coach(table, ann).grade_bet().correct


def test_without_the_chips_for_two_hands_one_will_do_or_all_of_them_on_two():
    table, ann = one_deck_left("5 5 5", chips=60)
    assert graded(table, ann, "10").right == "50"
    assert accepted(table, ann, ["15", "40", "50", "60", "2x10", "2x30"]) == ["40", "50", "2x30"]


def test_in_company_sitting_out_passes_for_leaving():
    table, ann = one_deck_left("T T")
    sit(table, "Bob")
    assert accepted(table, ann) == ["leave", "0"]


def test_nobody_has_to_leave_before_a_shoes_first_round():
    # KO starts eight decks at -28, which a ramp that was made for six would leave.
    table = table_with(game="8D")
    profile = Profile(drill=DrillSettings(system=SYSTEMS["ko"]))
    ann = sit(table, "Ann", profile=profile, ramp=read_ramp("-24:leave -23:1 -4:2"))
    assert graded(table, ann, "10").correct


def test_a_second_spot_that_came_with_a_bet_goes_after_the_round_and_its_computer_is_back():
    table = table_with(computers=6)
    ann = sit(table, "Ann", ramp=RAMP)
    table.note_bet(ann, Wager(400, spots=2))
    assert (table.seating.seats_of(ann), len(table.seating.computers)) == ([1, 2], 5)
    table.ready_for_bets()
    assert (table.seating.seats_of(ann), len(table.seating.computers)) == ([1], 6)


def test_with_a_ramp_of_one_hand_a_plain_bet_stays_on_both_spots():
    table = table_with()
    ann = sit(table, "Ann", spots=2)
    table.note_bet(ann, Wager(400))
    table.ready_for_bets()
    assert table.seating.seats_of(ann) == [1, 2]


def hi_opt_ii(aces):
    return Profile(drill=DrillSettings(system=SYSTEMS["hi-opt-ii"], aces=aces))


@pytest.mark.parametrize(
    ("shown", "aces", "right", "plain_count"),
    [
        ("2 A A A", AceCount.BETS, "2x40", 1),  # 5 aces left for 4: +1 + 2
        ("2 A A A", AceCount.ON, "15", 1),
        ("2 A A A A", AceCount.BETS, "15", 1),
        ("2 A A A A A A", AceCount.BETS, "leave", 1),  # 2 left for 4: +1 - 4
        ("T A A", AceCount.BETS, "2x40", -2),  # 6 left for 4: -2 + 4
    ],
)
def test_the_aces_move_the_bet_and_not_the_counts(shown, aces, right, plain_count):
    table, ann = one_deck_left(shown, profile=hi_opt_ii(aces))
    bet = graded(table, ann, "10")
    assert (bet.right, bet.count.true) == (right, plain_count)
    assert Coach(table, ann).grade_answer(Topic.TRUE_COUNT, plain_count).correct
    assert not Coach(table, ann).grade_answer(Topic.TRUE_COUNT, plain_count + 2).correct


def test_a_misjudged_tray_may_mean_one_ace_more_or_fewer_to_expect():
    # With 52 cards left, 3 to 5 aces can be expected. So +1 may be anything from -1 to +3.
    table, ann = one_deck_left("2 A A A A", profile=hi_opt_ii(AceCount.BETS))
    assert accepted(table, ann) == ["10", "15", "2x40"]


@pytest.mark.parametrize(
    ("has_a_spare_seat", "offered"),
    [(True, ["10", "15", "2x40", "2x80"]), (False, ["10", "15", "50", "110"])],
)
def test_the_buttons_are_the_ramps_bets_as_they_can_be_played(has_a_spare_seat, offered):
    players = [newcomer("Ann", ramp=RAMP)]
    wagers = counting_bets(players, Limits(), has_a_spare_seat=has_a_spare_seat)
    assert [str(wager) for wager in wagers] == offered


def test_in_company_each_ramp_keeps_the_buttons_of_its_commonest_bets():
    table = table_with()
    sit(table, "Ann", ramp=read_ramp("0:1 1:1.5 2:2x3 3:2x7 4:2x8 5:2x11 6:2x12"))
    sit(table, "Bob", ramp=read_ramp("1:1 2:2 3:4 4:6 5:8 6:10 7:12"))
    offered = " ".join(map(str, counting_bets(table.seated, Limits())))
    assert offered == "10 15 20 40 60 80 2x30 2x70 2x80 2x120"


def test_a_computer_moves_over_for_a_second_spot():
    table = table_with(computers=2)
    ann = sit(table, "Ann", ramp=RAMP)
    table.note_bet(ann, Wager.read("2x40"))
    assert (table.seating.seats_of(ann), table.seating.computers) == ([1, 2], {3, 4})


def test_limits_are_raised_to_a_ramps_top_bet_and_never_lowered():
    assert str(limits_that_allow(read_ramp("0:1 4:2x24.5"), Limits())) == "10-245"
    assert str(limits_that_allow(RAMP, Limits())) == "10-200"


def test_a_shoe_is_abandoned_only_once_everyone_has_left_it_and_uses_up_one_of_a_nights():
    table = table_with(mode=Mode.NIGHT, buyin=10_000, shoes=1)
    ann, bob = sit(table, "Ann"), sit(table, "Bob")
    table.note_leaving(ann)
    assert (table.shoe_is_abandoned, table.yet_to_bet) == (False, [bob])
    table.note_leaving(bob)
    assert table.shoe_is_abandoned
    table.note_abandoned_shoe()
    assert table.is_done


def test_in_a_test_out_abandoned_shoes_count_only_as_their_cards_add_up():
    table = table_with(game="2D 50%", shoes=2, exam=Exam("Ann", count_tolerance=1))
    shoes_done = []
    for _ in range(4):
        table.shoe.discard([table.shoe.draw() for _ in range(20)])
        table.note_abandoned_shoe()
        table.start_shoe(table.shoe_as_shuffled)
        shoes_done.append(table.shoes_done)
    assert shoes_done == [0, 0, 1, 1]  # the cut card is 52 cards in


def test_a_record_of_bets_takes_two_hands_and_leaving():
    stored = [("leave", "leave"), ("10", "10"), ("2x40", "2x40")]
    record = bet_record([decision(Topic.BET, chosen, right) for chosen, right in stored])
    assert (record.on_ramp, record.correlation) == (3, pytest.approx(1))
